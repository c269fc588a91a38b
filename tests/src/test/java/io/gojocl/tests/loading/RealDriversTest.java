package io.gojocl.tests.loading;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.gojocl.tests.support.Driver;
import io.gojocl.tests.support.Jvm;
import io.gojocl.tests.support.Project;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Drivers of different makers in one JVM, on a machine with no loader. */
@Tag("all")
class RealDriversTest {
    private static Jvm withThreeMakers(Jvm jvm, Driver third) {
        Path vendors = Driver.vendorsFolder(Driver.POCL7.library(), Driver.INTEL.library(), third.library());
        return Mock.withoutLoader(jvm).env(Driver.INTEL.environment()).env("OCL_ICD_VENDORS", vendors);
    }

    @Test
    void threeMakersRunKernelsSideBySide() {
        assertEquals(Arrays.asList("[Portable Computing Language, Intel(R) OpenCL, rusticl]", "5", "5", "5"),
                withThreeMakers(Jvm.main(Session.class, "run"), Driver.RUSTICL).run().succeeded().lines());
        assertEquals(Arrays.asList("[Portable Computing Language, Intel(R) OpenCL, Oclgrind]", "5", "5", "5"),
                withThreeMakers(Jvm.main(Session.class, "run"), Driver.OCLGRIND).run().succeeded().lines());
    }

    @Test
    void doctorPassesThemAll() {
        withThreeMakers(Jvm.jar(Project.jar(), "doctor", "--timeout", 60), Driver.RUSTICL).run().succeeded()
                .printed("libOpenCL.so (from the system's loader names): not found", "3 ok, 0 failed");
    }
}
