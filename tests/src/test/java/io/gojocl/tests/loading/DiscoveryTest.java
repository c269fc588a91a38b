package io.gojocl.tests.loading;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import io.gojocl.Drivers;
import io.gojocl.tests.support.C;
import io.gojocl.tests.support.Driver;
import io.gojocl.tests.support.Jvm;
import io.gojocl.tests.support.Project;
import io.gojocl.tests.support.Result;
import java.nio.file.Path;
import java.util.Arrays;
import org.jocl.CL;
import org.junit.jupiter.api.Test;

/** What a program with no settings finds. */
class DiscoveryTest {
    static String platformsOf(Jvm jvm) {
        return jvm.run().succeeded().out.trim();
    }

    @Test
    void theLoaderIsFoundUnderEitherName() {
        for (String name : Arrays.asList("libOpenCL.so.1", "libOpenCL.so")) {
            Path folder = Mock.driverAt(Project.scratchFolder().resolve(name), "Only", "-DPLAIN").getParent();
            assertEquals("[Only]", platformsOf(Mock.withoutLoader(Jvm.main(Session.class))
                    .env("LD_LIBRARY_PATH", folder).env("VISIBLE_LOADERS", folder)
                    .env("OCL_ICD_VENDORS", Driver.vendorsFolder())));
        }
    }

    @Test
    void registeredDriversWorkWithNoLoader() {
        Path vendors = Driver.vendorsFolder(Mock.driver("Mock", "-DICD2"), Driver.POCL.library());
        assertEquals("[Mock, Portable Computing Language]\n5\n5",
                platformsOf(Mock.withoutLoader(Jvm.main(Session.class, "run")).env("OCL_ICD_VENDORS", vendors)));
    }

    @Test
    void anUnregisteredNvidiaDriverComesAfterTheRegisteredOnes() {
        Path nvidia = Mock.driverAt(Project.scratchFolder().resolve("libnvidia-opencl.so.1"), "NVIDIA",
                "-DTYPE=CL_DEVICE_TYPE_GPU");
        Jvm jvm = Mock.registering(Driver.vendorsFolder(Mock.driver("CPU")), Jvm.main(Session.class, "run"))
                .env("LD_LIBRARY_PATH", nvidia.getParent());
        assertEquals("[CPU, NVIDIA]\n5\n5", platformsOf(jvm));
        assertEquals("[CPU]\n5", platformsOf(jvm.property("gojocl.discover", "false")));
    }

    @Test
    void icdFilenamesAreHonouredWhateverTheLoader() {
        String found = platformsOf(Jvm.main(Session.class).env("OCL_ICD_FILENAMES", Mock.driver("Named"))
                .env("OCL_ICD_VENDORS", Driver.vendorsFolder(Mock.driver("Registered"))));
        assertEquals("[Registered, Named]", found.replace("Named, Registered", "Registered, Named"));
    }

    @Test
    void aMissingSymbolIsNamedAndPreloadingCuresIt() {
        Jvm jvm = Jvm.main(Session.class).env("OCL_ICD_VENDORS",
                Driver.vendorsFolder(Mock.driver("Needy", "-DAT_GetDeviceIDs=host_function()", "-Wl,-z,now")));
        jvm.run().printed("UnsatisfiedLinkError", "needs the symbol host_function", "gojocl.preload");
        assertEquals("[Needy]", platformsOf(jvm.env("GOJOCL_PRELOAD", C.library(Mock.SOURCES + "host.c"))));
    }

    @Test
    void withNoOpenClEveryCallSaysWhatWasTriedAndWhatToInstall() {
        Result result = Mock.withoutLoader(Jvm.main(KeepsTrying.class)).env("OCL_ICD_VENDORS", Driver.vendorsFolder())
                .run().succeeded().printed("libOpenCL.so.1, libOpenCL.so", "pocl-opencl-icd");
        assertEquals(3, result.lines().stream().filter(line -> line.startsWith("OpenCL is not loaded")).count());
    }

    static final class KeepsTrying {
        public static void main(String[] args) {
            assertFalse(Drivers.isAvailable());
            for (Runnable call : Arrays.<Runnable>asList(() -> CL.setExceptionsEnabled(true),
                    () -> CL.clGetPlatformIDs(0, null, new int[1]), () -> CL.clGetPlatformIDs(0, null, new int[1]))) {
                try {
                    call.run();
                } catch (UnsatisfiedLinkError e) {
                    assertEquals(Drivers.report().toString(), e.getMessage());
                    System.out.println(e.getMessage());
                }
            }
        }
    }
}
