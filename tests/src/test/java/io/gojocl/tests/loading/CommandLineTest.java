package io.gojocl.tests.loading;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.gojocl.tests.support.Command;
import io.gojocl.tests.support.Driver;
import io.gojocl.tests.support.Jvm;
import io.gojocl.tests.support.Project;
import io.gojocl.tests.support.Result;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The jar's commands, end to end. The Go tests of bridge/cli cover each verdict and the JSON. */
class CommandLineTest {
    private static List<String> names(Result listing) {
        return listing.succeeded().lines().stream().filter(line -> line.matches("[ `+|-]*(Platform|Device) #?\\d+: .*"))
                .map(line -> line.replaceFirst("^[ `+|-]*(\\w+) #?", "$1 ").trim()).collect(Collectors.toList());
    }

    @Test
    void devicesNamesWhatClinfoNames() {
        List<String> expected = names(new Command("clinfo", "-l").run());
        assertTrue(expected.size() >= 2, expected::toString);
        Result devices = Jvm.jar(Project.jar(), "devices").property("gojocl.discover", false).run();
        assertEquals(expected, names(devices.printed("iB\n", "ROUND_TO_NEAREST")));
    }

    @Test
    void doctorPassesPocl() {
        Jvm.jar(Project.jar(), "doctor").env(Driver.POCL.environment()).run().succeeded()
                .printed("Testing ", "/libpocl.so", "1 ok, 0 failed");
    }

    @Test
    void doctorNamesTheCallThatCrashesAndLeavesNoFiles() {
        Path driver = Mock.driver("Wild", "-DAT_EnqueueNDRangeKernel=*(volatile int *)offset = 0");
        Path folder = Project.scratchFolder();
        Result result = Jvm.jar(Project.jar(), "doctor").property("gojocl.library", driver).in(folder).run();
        result.printed("crashed       Wild device (Wild, " + driver, "at clEnqueueNDRangeKernel");
        assertEquals(1, result.exitCode);
        assertArrayEquals(new String[0], folder.toFile().list());
    }

    @Test
    @Tag("all")
    void doctorEndsWithinThirtySecondsOfAHungDriver() {
        Path vendors = Driver.vendorsFolder(Mock.driver("Hung", "-DAT_Load=for (;;) pause()"), Mock.driver("Good"));
        Result result = Jvm.jar(Project.jar(), "doctor").env("OCL_ICD_VENDORS", vendors).limitSeconds(30).run();
        assertEquals(1, result.printed("timed out", "1 ok, 1 failed").exitCode);
    }

    @Test
    @Tag("all")
    void doctorStartsItsChildrenOnOldAndNewJdks() {
        Path driver = Mock.driver("Good");
        for (int jdk : new int[] {8, 11, 25}) {
            Jvm.jar(Project.jar(), "doctor").jdk(jdk).property("gojocl.library", driver).run().succeeded();
        }
    }
}
