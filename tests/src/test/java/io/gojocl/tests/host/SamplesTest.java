package io.gojocl.tests.host;

import static io.gojocl.tests.host.Fixtures.DEVICE_QUERY;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.gojocl.tests.support.Driver;
import io.gojocl.tests.support.Jvm;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SamplesTest {
    @Test
    void vectorAddRunsOnBothJars() {
        Jvm.main(Fixtures.VECTOR_ADD).run().succeeded().printed(Fixtures.KERNEL_RAN);
        Jvm.main(Fixtures.VECTOR_ADD).onJocl().env(Driver.POCL.environment()).run().succeeded()
                .printed(Fixtures.KERNEL_RAN);
    }

    @Test
    void theDeviceQueryPrintsWhatItDoesOnJocl() {
        List<String> expected = listing(Jvm.main(DEVICE_QUERY).onJocl());
        // Drivers that are installed but not registered come last, and JOCL does not see them.
        assertEquals(expected, listing(Jvm.main(DEVICE_QUERY)).subList(0, expected.size()));
    }

    @Tag("all")
    @ParameterizedTest
    @EnumSource(Driver.class)
    void bothSamplesRunOnEveryDriver(Driver driver) {
        Jvm.main(DEVICE_QUERY).env(driver.environment()).run().succeeded().printed("compute units");
        Jvm.main(Fixtures.VECTOR_ADD).env(driver.environment()).run().succeeded().printed(Fixtures.KERNEL_RAN);
    }

    /** Leaves out the figures that PoCL takes from the machine's state at that moment. */
    private static List<String> listing(Jvm jvm) {
        return jvm.env(Driver.POCL.environment()).run().succeeded().printed("compute units").lines().stream()
                .filter(line -> !line.matches(".* (MHz|MiB)")).collect(Collectors.toList());
    }
}
