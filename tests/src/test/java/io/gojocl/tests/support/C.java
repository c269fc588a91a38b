package io.gojocl.tests.support;

import java.nio.file.Path;
import java.util.Arrays;

/** Compiles the tests' C files, such as mock drivers. */
public final class C {
    private C() {
    }

    /** Compiles "tests/drivers/x.c" to a new libx.so in a folder of its own. Flags may name further sources. */
    public static Path library(String source, String... flags) {
        String name = Project.path(source).getFileName().toString().replace(".c", ".so");
        return libraryAt(Project.scratchFolder().resolve("lib" + name), source, flags);
    }

    public static Path libraryAt(Path library, String source, String... flags) {
        return compile(new String[] {"cc"}, library, source, flags);
    }

    /** Compiles for a zig target such as "x86_64-windows-gnu". The test needs the tag "all". */
    public static Path crossLibraryAt(String target, Path library, String source, String... flags) {
        String zig = Tools.folder("zig").resolve("bin/zig").toString();
        return compile(new String[] {zig, "cc", "-target", target}, library, source, flags);
    }

    private static Path compile(String[] compiler, Path library, String source, String[] flags) {
        new Command(Arrays.asList(compiler), "-shared", "-fPIC", "-O1", "-pthread", "-Wall", "-Wextra", "-Werror",
                "-Iheaders", "-Igen/standins", "-Itests/drivers", "-o", library, source, Arrays.asList(flags))
                .limitSeconds(600).run().succeeded();
        return library;
    }
}
