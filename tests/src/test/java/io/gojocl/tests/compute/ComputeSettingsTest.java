package io.gojocl.tests.compute;

import static org.junit.jupiter.api.Assertions.*;

import io.gojocl.tests.support.C;
import io.gojocl.tests.support.Driver;
import io.gojocl.tests.support.Jvm;
import io.gojocl.tests.support.Project;
import io.gojocl.tests.support.Recording;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ComputeSettingsTest {
    private static final String RESULT = "[0.0, 1.0, 2.0]";
    private static final String MOCKS = String.join(":", mock("Alpha", "CPU", "-DUNITS=64"),
            mock("Empty", "GPU", "-DDEVICES=0"), mock("Gamma", "ACCELERATOR", "-DUNITS=32"),
            mock("Small", "GPU", "-DUNITS=2"), mock("Delta", "GPU", "-DUNITS=4"), mock("Mute", "GPU", "-UUNITS"));

    @ParameterizedTest
    @CsvSource({"'', Delta", "CPU, Alpha", "accelerator, Gamma", "2:0, Gamma", "' alph ', Alpha"})
    void theBestDeviceIsAGpuUnlessTheVariableSaysOtherwise(String wish, String platform) {
        onMocks().env("GOJOCL_DEVICE", wish).run().succeeded().printed("(" + platform);
    }

    @Test
    void aWishThatNoDeviceMeetsListsTheChoices() {
        onMocks().env("GOJOCL_DEVICE", "cpu").property("gojocl.device", "1:0").run()
                .printed("No available device matches \"1:0\"", "GOJOCL_DEVICE=0:0", "not available");
    }

    @Test
    void anUnchangedArgumentIsNotSentAgain() throws IOException {
        Recording recording = new Recording();
        recording.on(Jvm.main(Scenarios.class, "close")).run().succeeded().printed(RESULT);
        assertEquals(3 + 2 + 2, recording.counts().get("clSetKernelArg"));
    }

    @Test
    void withoutASignatureTheDriversRefusalNamesTheArgument() {
        new Recording().on(Jvm.main(Scenarios.class, "wrongSize")).env("RECORD_NO_SIGNATURES", 1).run()
                .printed(RESULT, "CL_INVALID_ARG_SIZE: could not pass Short as argument 2 of put");
    }

    @Test
    void theSecondRunBuildsFromTheCache() throws IOException {
        Path cache = Project.scratchFolder().resolve("cache");
        for (String creation : new String[] {"clCreateProgramWithSource", "clCreateProgramWithBinary"}) {
            Recording recording = new Recording();
            recording.on(Jvm.main(Scenarios.class, "close")).env("POCL_KERNEL_CACHE", 0).property("gojocl.cache", cache)
                    .run().succeeded().printed(RESULT);
            assertEquals(1, recording.counts().get(creation));
        }
    }

    @Test
    void debugModeSeesLaunchesAndLeaks() {
        debugging("released").run().printed(RESULT, "is used after its release");
        debugging("leak").run().succeeded().printed("never released", "1 x cl_mem, 12 bytes", "1 x cl_kernel");
        assertEquals("", debugging("close").run().succeeded().err);
    }

    @Tag("all")
    @ParameterizedTest
    @EnumSource(value = Driver.class, names = "RUSTICL", mode = EnumSource.Mode.EXCLUDE)
    void everyDriverThatHasSignaturesGivesThem(Driver driver) {
        Jvm.main(Scenarios.class, "wrongType").env(driver.environment()).property("gojocl.cache", "off").run()
                .printed(RESULT, "Cannot pass Float as argument 2 (int n)");
    }

    private static Jvm debugging(String scenario) {
        return Jvm.main(Scenarios.class, scenario).env(Driver.POCL.environment()).property("gojocl.debug", true);
    }

    private static Jvm onMocks() {
        return Jvm.main(Scenarios.class).property("gojocl.library", MOCKS);
    }

    private static String mock(String name, String type, String flag) {
        return C.library("tests/drivers/loading/driver.c", "-DNAME=\"" + name + "\"", "-DTYPE=CL_DEVICE_TYPE_" + type,
                flag).toString();
    }
}
