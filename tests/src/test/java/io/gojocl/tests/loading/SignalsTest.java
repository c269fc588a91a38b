package io.gojocl.tests.loading;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.gojocl.tests.support.Driver;
import io.gojocl.tests.support.Jvm;
import io.gojocl.tests.support.Project;
import io.gojocl.tests.support.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Drivers replace the JVM's signal handlers. Programs must not notice. */
class SignalsTest {
    private static final int ENDED_BY_SIGTERM = 143;
    private static final Path LIBJSIG = Paths.get(System.getProperty("java.home"), "lib", "libjsig.so");

    private static Path careless(String... flags) {
        String[] all = Arrays.copyOf(flags, flags.length + 1);
        all[flags.length] = Mock.SOURCES + "signals.c";
        return Mock.driver("Careless", all);
    }

    private static void assertBehaves(Jvm jvm) {
        Result result = jvm.run().printed("All faults were exceptions", "Full thread dump", "The shutdown hook ran");
        assertEquals(ENDED_BY_SIGTERM, result.exitCode, result::toString);
    }

    @Test
    void theJvmBehavesAfterPoclDividesByZero() {
        assertBehaves(Jvm.main(SignalUser.class).env(Driver.POCL.environment()));
    }

    @Test
    void aKernelMayDivideByZeroOnAJavaThread() {
        assertBehaves(Jvm.main(SignalUser.class).env(Driver.POCL.environment()).env("POCL_DEVICES", "basic"));
    }

    @Test
    void theJdksSignalChainingWorksToo() throws IOException {
        assertBehaves(Jvm.main(SignalUser.class).env(Driver.POCL.environment()).env("LD_PRELOAD", LIBJSIG));
        assertCrashIsReported("EnqueueNDRangeKernel", LIBJSIG);
    }

    @Test
    void theJvmBehavesWheneverADriverTakesItsSignals() {
        for (String function : Arrays.asList("Load", "GetDeviceIDs", "CreateContext", "BuildProgram")) {
            assertBehaves(Jvm.main(SignalUser.class)
                    .property("gojocl.library", careless("-DAT_" + function + "=take_signals()")));
        }
    }

    @Test
    void aDriverStillSeesFaultsOnItsOwnProtectedPages() {
        assertBehaves(Jvm.main(SignalUser.class).property("gojocl.library",
                careless("-DAT_Load=take_signals()", "-DAT_EnqueueNDRangeKernel=touch_shared_page()")));
    }

    @Test
    void aNativeCrashStillWritesAnErrorFile() throws IOException {
        // The first is called directly, and the second through Go.
        assertCrashIsReported("EnqueueNDRangeKernel", null);
        assertCrashIsReported("BuildProgram", null);
    }

    private static void assertCrashIsReported(String function, Path preloaded) throws IOException {
        Path report = Project.scratchFolder().resolve("hs_err.log");
        Path driver = careless("-DAT_Load=take_signals()", "-DAT_" + function + "=*(volatile int *)0 = 0");
        Jvm.main(Session.class, "run").property("gojocl.library", driver).env("LD_PRELOAD", preloaded)
                .flags("-XX:ErrorFile=" + report, "-XX:-CreateCoredumpOnCrash").run().printed("SIGSEGV");
        assertTrue(Files.readAllLines(report).stream().anyMatch(line -> line.startsWith("# C  [libmock.so")));
    }

    @Test
    @Tag("all")
    void theJvmBehavesWithEachRealDriverAndWithAllAtOnce() {
        for (Driver driver : Arrays.asList(Driver.POCL7, Driver.INTEL, Driver.RUSTICL, Driver.OCLGRIND)) {
            assertBehaves(Jvm.main(SignalUser.class).env(driver.environment()));
        }
        assertBehaves(Jvm.main(SignalUser.class).env(Driver.INTEL.environment()).property("gojocl.library",
                Mock.pathList(Driver.POCL7.library(), Driver.INTEL.library(), Driver.RUSTICL.library())));
    }

    @Test
    @Tag("all")
    void oldAndNewJdksBehave() {
        for (int jdk : new int[] {8, 25}) {
            assertBehaves(Jvm.main(SignalUser.class).jdk(jdk).env(Driver.POCL.environment()));
        }
    }
}
