package io.gojocl.tests.loading;

import io.gojocl.tests.support.C;
import io.gojocl.tests.support.Jvm;
import io.gojocl.tests.support.Project;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Mock drivers, whose macros driver.c lists, and machines that lack things. */
final class Mock {
    static final String SOURCES = "tests/drivers/loading/";

    private Mock() {
    }

    static Path driver(String name, String... flags) {
        return driverAt(Project.scratchFolder().resolve("libmock.so"), name, flags);
    }

    static Path driverAt(Path library, String name, String... flags) {
        return C.libraryAt(library, SOURCES + "driver.c",
                Stream.concat(Stream.of(text("NAME", name)), Stream.of(flags)).toArray(String[]::new));
    }

    static String text(String macro, String value) {
        return "-D" + macro + "=\"" + value + "\"";
    }

    static String pathList(Object... libraries) {
        return Arrays.stream(libraries).map(Object::toString).collect(Collectors.joining(File.pathSeparator));
    }

    /** Makes the dynamic linker miss the system's libOpenCL. */
    static Jvm withoutLoader(Jvm jvm) {
        return jvm.env("LD_AUDIT", C.library(SOURCES + "hide_loader.c"));
    }

    /** Puts a folder in the place of /etc/OpenCL/vendors, without switching discovery off. */
    static Jvm registering(Path folder, Jvm jvm) {
        return jvm.env("OPENCL_VENDOR_PATH", folder).env("OCL_ICD_VENDORS", null).env("OCL_ICD_FILENAMES", null);
    }
}
