package io.gojocl.tests.regenerate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.gojocl.tests.support.C;
import io.gojocl.tests.support.Command;
import io.gojocl.tests.support.Jvm;
import io.gojocl.tests.support.Project;
import io.gojocl.tests.support.Result;
import io.gojocl.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A user's copy of the project, regenerated from other headers with no edit by hand, builds a jar that works. */
@Tag("all")
class RegenerateTest {
    private final Path copy = Project.scratchFolder();
    private final Path jar = copy.resolve(Project.path("").relativize(Project.jar()));

    RegenerateTest() throws IOException {
        for (String name : new Command("git", "ls-files", "-co", "--exclude-standard").run().succeeded().lines()) {
            Files.createDirectories(copy.resolve(name).getParent());
            Files.copy(Project.path(name), copy.resolve(name), StandardCopyOption.COPY_ATTRIBUTES);
        }
    }

    private Result build(Object... arguments) {
        return new Command(copy.resolve("build.sh"), Arrays.asList(arguments)).in(copy).limitSeconds(900).run()
                .succeeded();
    }

    @Test
    void fromTheReleaseOf2024() {
        build("generate", Tools.headers2024()).printed("(kept, since it was released)");
        build("run");
    }

    @Test
    void fromDebiansHeaders() {
        build("generate", Tools.debianHeaders().resolve("CL")).printed("changed  function clCommandNDRangeKernelKHR");
        build("run");
    }

    @Test
    void fromAnInventedVersionAndVendorHeader() throws IOException {
        Path headers = Project.scratchFolder();
        new Command("cp", "-r", Project.path("headers/CL"), headers).run().succeeded();
        String core = read(headers.resolve("CL/cl.h"));
        int end = core.lastIndexOf("#endif");
        String invented = core.substring(0, end) + read(Project.path("gen/testdata/opencl_3_9.h"))
                + core.substring(end);
        Files.write(headers.resolve("CL/cl.h"), invented.getBytes(UTF_8));
        build("generate", headers).printed("added    function clCreateWidget (OpenCL 3.9)");
        build("generate", Project.path("gen/testdata/cl_acme.h")).printed("clEnqueueLaunchRocketACME");
        build("run");

        Path classes = Project.scratchFolder();
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, "-cp", jar.toString(), "-d",
                classes.toString(), Project.path("gen/testdata/Widgets.java").toString()));
        Path driver = C.library("tests/drivers/widgets.c", "-iquote", copy.resolve("headers").toString());
        Jvm.main("Widgets").classPath(jar, classes).property("gojocl.library", driver).run().succeeded()
                .printed("widget: property 5=6, flags 1, 7 gears, span 8589934592, label größe, 1 device",
                        "rocket Ariane with 1099511627776 fuel", "CL_WIDGET_GEARS is 7; null gives CL_INVALID_WIDGET");
    }

    private static String read(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8);
    }
}
