package io.gojocl.tests.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.gojocl.tests.support.Driver;
import io.gojocl.tests.support.Jvm;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The same class files give the same results, statuses, outputs and exceptions on JOCL 2.0.6 and on gojocl. */
@Tag("once")
class DifferentialTest {
    @Test
    void behavesLikeJoclOnPocl() {
        compare(Driver.POCL);
    }

    @Tag("all")
    @ParameterizedTest
    @EnumSource(names = {"RUSTICL", "INTEL"})
    void behavesLikeJoclOnOtherDrivers(Driver driver) {
        compare(driver);
    }

    private static void compare(Driver driver) {
        // Under JOCL, Intel's driver takes the SIGSEGV by which compiled code stops for the collector.
        List<String> theirs = transcript(Jvm.main(Scenarios.class).onJocl().flags("-Xint"), driver);
        List<String> ours = transcript(Jvm.main(Scenarios.class), driver);
        assertTrue(theirs.size() > 70, "only " + theirs);
        assertEquals(theirs.size(), ours.size());
        List<String> differences = new ArrayList<>();
        for (int i = 0; i < ours.size(); i++) {
            if (!ours.get(i).equals(theirs.get(i))) {
                differences.add("\nJOCL:   " + theirs.get(i) + "\ngojocl: " + ours.get(i));
            }
        }
        assertTrue(differences.isEmpty(), differences.toString());
    }

    private static List<String> transcript(Jvm jvm, Driver driver) {
        return jvm.env(driver.environment()).limitSeconds(300).run().succeeded().printed("done").lines();
    }
}
