package io.gojocl.tests.transfers;

import io.gojocl.tests.support.C;
import io.gojocl.tests.support.Driver;
import io.gojocl.tests.support.Jvm;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ArrayTransferTest {
    @Test
    void transfersAreExactOnACpuDevice() {
        checks(Driver.POCL).run().succeeded().printed("rectangles passed");
    }

    @Test
    void stagedTransfersAreExact() {
        asDiscreteGpu(checks(Driver.POCL)).run().succeeded().printed("rectangles passed").printed("staged chunks");
    }

    @Test
    void aTransferBehindAKernelLetsTheCollectorRun() {
        checks(Driver.POCL, "behindKernel").run().succeeded().printed("behindKernel passed");
    }

    @Tag("all")
    @ParameterizedTest
    @EnumSource(names = {"POCL7", "INTEL"})
    void transfersAreExactOnOtherDrivers(Driver driver) {
        checks(driver).run().succeeded().printed("rectangles passed");
    }

    /** Rusticl has no out-of-order queues. */
    @Tag("all")
    @Test
    void transfersAreExactOnRusticl() {
        checks(Driver.RUSTICL, "oddSizes", "manyThreads", "events").run().succeeded().printed("events passed");
    }

    @Tag("all")
    @Test
    void threeGibibytesAreMappedAndStaged() {
        checks(Driver.POCL, "huge").flags("-Xmx4g").run().succeeded().printed("huge passed");
        asDiscreteGpu(checks(Driver.POCL, "huge")).flags("-Xmx4g").run().succeeded().printed("staged chunks");
    }

    private static Jvm checks(Driver driver, Object... names) {
        return Jvm.main(TransferChecks.class, names).env(driver.environment()).flags("-XX:+UseG1GC", "-Xmx1g");
    }

    private static Jvm asDiscreteGpu(Jvm jvm) {
        return jvm.property("gojocl.library",
                C.library("tests/drivers/discrete.c", "-Wl,--no-as-needed", "-l:libOpenCL.so.1"));
    }
}
