package io.gojocl.tests.cache;

import static org.jocl.CL.*;

import io.gojocl.ProgramCache;
import io.gojocl.tests.loading.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_program;

/**
 * Times cold and warm builds on the first platform, each in a new process, and prints a Markdown table.
 * GOJOCL_LIBRARY picks the driver. The only argument is the number of rounds, 5 by default.
 */
public final class BuildBenchmark {
    /** "binaries" caches by hand, to show what ProgramCache would do on a driver that it bypasses. */
    private static final List<String> WAYS = Arrays.asList("source", "binaries", "ProgramCache");
    private static final List<String> CACHE_FOLDERS =
            Arrays.asList("GOJOCL_CACHE", "POCL_CACHE_DIR", "CUDA_CACHE_PATH", "MESA_SHADER_CACHE_DIR");
    private static final int KERNELS = 12;
    private static final String SOURCE = source();

    private BuildBenchmark() {
    }

    /** Like a library of kernels, of which a program runs few: here only the first. */
    private static String source() {
        StringBuilder source = new StringBuilder();
        for (int n = 0; n < KERNELS; n++) {
            String kernel = Session.kernel("a[i] + (int) (sin((float) b[i]) * exp((float) b[i] + " + n + "))");
            source.append(n == 0 ? kernel : kernel.replace("run", "other" + n)).append('\n');
        }
        return source.toString();
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 5;
        System.out.println("| Driver's cache | Way | Cold build | Warm build | Cold, to result | Warm, to result |");
        System.out.println("|---|---|--:|--:|--:|--:|");
        for (boolean driverCaches : new boolean[] {false, true}) {
            for (String way : WAYS) {
                double[][] millis = new double[4][rounds];
                for (int round = 0; round < rounds; round++) {
                    Path folder = Files.createTempDirectory("gojocl-bench");
                    for (int warm = 0; warm < 2; warm++) {
                        List<String> times = runChild(way, folder, driverCaches);
                        millis[warm][round] = Long.parseLong(times.get(0)) / 1e6;
                        millis[2 + warm][round] = Long.parseLong(times.get(1)) / 1e6;
                    }
                    try (Stream<Path> files = Files.walk(folder)) {
                        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
                    }
                }
                System.out.printf("| %s | %s |", driverCaches ? "on" : "off", way);
                for (double[] samples : millis) {
                    Arrays.sort(samples);
                    System.out.printf(Locale.ROOT, " %.1f ms |", samples[rounds / 2]);
                }
                System.out.println();
            }
        }
    }

    private static List<String> runChild(String way, Path folder, boolean driverCaches)
            throws IOException, InterruptedException {
        ProcessBuilder child = new ProcessBuilder(Paths.get(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp", System.getProperty("java.class.path"), OneBuild.class.getName(), way, folder.toString());
        Map<String, String> variables = child.environment();
        for (String name : CACHE_FOLDERS) {
            variables.put(name, folder.resolve(name).toString());
        }
        variables.put("POCL_KERNEL_CACHE", driverCaches ? "1" : "0");
        variables.put("CUDA_CACHE_DISABLE", driverCaches ? "0" : "1");
        variables.put("MESA_SHADER_CACHE_DISABLE", String.valueOf(!driverCaches));
        if (child.inheritIO().start().waitFor() != 0) {
            throw new IllegalStateException("A build failed");
        }
        return Files.readAllLines(folder.resolve("times"));
    }

    /** Writes the nanoseconds to a built program, and to its first result. */
    static final class OneBuild {
        public static void main(String[] args) throws IOException {
            Path folder = Paths.get(args[1]);
            Path binary = folder.resolve("binary");
            Session session = new Session(Session.platforms()[0]);
            long start = System.nanoTime();
            cl_program program;
            if (args[0].equals("ProgramCache")) {
                program = ProgramCache.build(session.context, SOURCE, "");
            } else if (Files.exists(binary)) {
                program = session.build(Files.readAllBytes(binary));
            } else {
                program = session.build(SOURCE);
                if (args[0].equals("binaries")) {
                    Files.write(binary, binaryOf(program));
                }
            }
            long built = System.nanoTime();
            int result = session.run(program, 5, 0);
            long ran = System.nanoTime();
            if (result != 5) {
                throw new IllegalStateException("The kernel gave " + result);
            }
            Files.write(folder.resolve("times"),
                    Arrays.asList(Long.toString(built - start), Long.toString(ran - start)));
        }

        private static byte[] binaryOf(cl_program program) {
            long[] size = new long[1];
            clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, Sizeof.size_t, Pointer.to(size), null);
            byte[] binary = new byte[(int) size[0]];
            clGetProgramInfo(program, CL_PROGRAM_BINARIES, Sizeof.POINTER, Pointer.to(Pointer.to(binary)), null);
            return binary;
        }
    }
}
