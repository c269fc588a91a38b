package io.gojocl.tests.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;

/** Where things are in the checkout. Tests run in its root folder. */
public final class Project {
    public static final String VERSION = System.getProperty("tests.version");

    private Project() {
    }

    public static Path path(String relative) {
        return Paths.get(relative).toAbsolutePath();
    }

    public static Path jar() {
        return path("java/target/gojocl-" + VERSION + ".jar");
    }

    public static Path samplesJar() {
        return path("samples/target/gojocl-samples-" + VERSION + ".jar");
    }

    public static Path joclJar() {
        return path("tests/target/jars/jocl.jar");
    }

    public static Path testClasses() {
        return path("tests/target/test-classes");
    }

    /** Returns a new folder, which lasts until the next test run. */
    public static Path scratchFolder() {
        try {
            return Files.createTempDirectory(Files.createDirectories(path("tests/target/scratch")), "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
