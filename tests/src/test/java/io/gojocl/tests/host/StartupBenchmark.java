package io.gojocl.tests.host;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Times a JVM from its launch to the end of its first OpenCL call, for each jar that is given as an argument. */
public final class StartupBenchmark {
    private static final int WARM_UPS = 3;
    private static final int RUNS = 41;

    private StartupBenchmark() {
    }

    public static void main(String[] jars) throws IOException, InterruptedException {
        double[][] millis = new double[jars.length][RUNS];
        // The jars take turns, so that a change in the machine's load hits all of them.
        for (int run = -WARM_UPS; run < RUNS; run++) {
            for (int jar = 0; jar < jars.length; jar++) {
                millis[jar][Math.max(run, 0)] = time(jars[jar]);
            }
        }
        for (int jar = 0; jar < jars.length; jar++) {
            Arrays.sort(millis[jar]);
            System.out.printf("%s: least %.1f ms, median %.1f ms%n", jars[jar], millis[jar][0], millis[jar][RUNS / 2]);
        }
    }

    private static double time(String jar) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(System.getProperty("java.home") + "/bin/java",
                "-cp", System.getProperty("java.class.path") + File.pathSeparator + jar, FirstCall.class.getName());
        long start = System.nanoTime();
        Process jvm = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        try (BufferedReader out =
                new BufferedReader(new InputStreamReader(jvm.getInputStream(), StandardCharsets.UTF_8))) {
            String platforms = out.readLine();
            double millis = (System.nanoTime() - start) / 1e6;
            if (jvm.waitFor() != 0 || "0".equals(platforms)) {
                throw new IllegalStateException(jar + " found no OpenCL platform");
            }
            return millis;
        }
    }
}
