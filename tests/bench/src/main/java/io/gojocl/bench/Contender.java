package io.gojocl.bench;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A JVM in which to measure: an org.jocl jar, a device and a class of benchmarks. */
final class Contender {
    /** Where Maven and build.sh leave the jars and the C libraries. */
    static final Path FOLDER = Path.of("tests/bench/target").toAbsolutePath();
    static final String NOTHING = "Do-nothing driver";
    private static final int ROUNDS = Integer.getInteger("bench.rounds", 3);

    final Samples samples = new Samples();
    private final Class<?> benchmarks;
    private final List<String> command = new ArrayList<>();
    private Path vendors;

    private Contender(String jar, Class<?> benchmarks, String device) {
        this.benchmarks = benchmarks;
        this.vendors = device.equals(NOTHING) ? FOLDER.resolve("one-driver") : null;
        String classPath = String.join(File.pathSeparator, jar, FOLDER + "/bench.jar", FOLDER + "/lib/*");
        command.addAll(List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-cp", classPath,
                "--enable-native-access=ALL-UNNAMED", "-Djava.library.path=" + FOLDER, "-Dbench.device=" + device,
                "-Dorg.lwjgl.opencl.libname=libOpenCL.so.1", "-Djmh.ignoreLock=true"));
    }

    static Contender gojocl(Class<?> benchmarks, String device) {
        return new Contender(System.getProperty("bench.jar"), benchmarks, device);
    }

    /** Also sets the device up for LWJGL and C, so that nothing of gojocl is in their process. */
    static Contender jocl(Class<?> benchmarks, String device) {
        return new Contender(FOLDER + "/jocl.jar", benchmarks, device);
    }

    Contender flags(String... flags) {
        command.addAll(List.of(flags));
        return this;
    }

    Contender withTwoDrivers() {
        vendors = FOLDER.resolve("two-drivers");
        return this;
    }

    /** The contenders take turns, so that a change in the machine's load falls on all of them. */
    static void race(String methods, String jmhOptions, Contender... contenders) {
        for (int round = 0; round < ROUNDS; round++) {
            for (Contender contender : contenders) {
                String pattern = "\\." + contender.benchmarks.getSimpleName() + "\\.(" + methods + ")$";
                contender.run(Measure.class, pattern + " -bm avgt -tu ns -v SILENT -foe true " + jmhOptions);
            }
        }
    }

    /** Runs a main class that prints {@link Samples}. */
    Samples run(Class<?> main, String arguments) {
        ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(command));
        builder.command().add(main.getName());
        builder.command().addAll(List.of(arguments.split(" ")));
        if (vendors != null) {
            // Older Khronos loaders need the final slash.
            builder.environment().put("OCL_ICD_VENDORS", vendors + "/");
            builder.environment().remove("OCL_ICD_FILENAMES");
        }
        try {
            Process process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
            process.inputReader().lines().forEach(samples::add);
            if (process.onExit().join().exitValue() != 0) {
                throw new IllegalStateException("this failed: " + String.join(" ", builder.command()));
            }
            return samples;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
