package io.gojocl.tests.loading;

import static io.gojocl.tests.loading.DiscoveryTest.platformsOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.gojocl.Drivers;
import io.gojocl.LoadReport;
import io.gojocl.tests.support.Command;
import io.gojocl.tests.support.Driver;
import io.gojocl.tests.support.Jvm;
import io.gojocl.tests.support.Project;
import java.nio.file.Path;
import org.jocl.CL;
import org.jocl.cl_platform_id;
import org.junit.jupiter.api.Test;

/** Naming the libraries to load. */
class ChoiceTest {
    @Test
    void thePropertyWinsOverTheVariable() {
        Jvm jvm = Jvm.main(Session.class).env("GOJOCL_LIBRARY", Mock.driver("Variable"));
        assertEquals("[Variable]", platformsOf(jvm));
        assertEquals("[Property]", platformsOf(jvm.property("gojocl.library", Mock.driver("Property"))));
    }

    @Test
    void eachKindOfLibraryGetsItsOwnCalls() {
        Path behindLoader = Mock.driver("Registered", "-DMARK=4");
        String libraries = Mock.pathList(Mock.driver("Plain", "-DPLAIN", "-DMARK=1"),
                Mock.driver("ICD 2", "-DICD2", "-DPLATFORMS=2", "-DMARK=2"), "libOpenCL.so.1", behindLoader,
                Mock.driver("ICD 1", "-DMARK=5"));
        assertEquals("Plain 1\nICD 2 2\nICD 2 2 3\nRegistered 4\nICD 1 5", platformsOf(Jvm.main(Flushes.class)
                .property("gojocl.library", libraries).env("OCL_ICD_VENDORS", Driver.vendorsFolder(behindLoader))));
    }

    static final class Flushes {
        public static void main(String[] args) {
            cl_platform_id[] platforms = Session.platforms();
            CL.setExceptionsEnabled(false);
            for (cl_platform_id platform : platforms) {
                System.out.println(Session.nameOf(platform) + " " + CL.clFlush(new Session(platform).queue));
            }
        }
    }

    @Test
    void aPathWithSpacesAndAccentsWorksInThePosixLocale() {
        // The shell spells the name, since this JVM's own locale may be unable to.
        String script = "d=\"$1/$(printf 'gr\\303\\266\\303\\237e x')\"; mkdir \"$d\"; cp \"$2\" \"$d/a.so\"; shift 2;"
                + " GOJOCL_LIBRARY=\"$d/a.so\" LC_ALL=C exec \"$@\"";
        new Command("sh", "-c", script, "sh", Project.scratchFolder(), Mock.driver("Odd"),
                Jvm.main(Session.class).commandLine()).run().succeeded().printed("[Odd]");
    }

    @Test
    void aProgramCanChooseAgainAfterAFailure() {
        assertEquals("[Second]", platformsOf(Jvm.main(ChoosesAgain.class, Mock.driver("First"), Mock.driver("Second"))
                .property("gojocl.library", "/overruled.so")));
    }

    static final class ChoosesAgain {
        public static void main(String[] drivers) {
            Drivers.choose(drivers[0], "/no/such.so");
            assertThrows(UnsatisfiedLinkError.class, Session::platforms);
            LoadReport report = Drivers.report();
            LoadReport.Candidate absent = report.getCandidates().get(1);
            assertFalse(report.isLoaded() || absent.getFix().isEmpty());
            assertEquals("/no/such.so Drivers.choose ABSENT",
                    absent.getLibrary() + " " + absent.getOrigin() + " " + absent.getOutcome());
            assertTrue(absent.getDetail().contains("No such file"));

            Drivers.choose(drivers[1]);
            assertTrue(Drivers.isAvailable() && Drivers.report().isLoaded());
            Drivers.choose(drivers[1]);
            assertThrows(IllegalStateException.class, () -> Drivers.choose(drivers[0]));
            assertThrows(IllegalArgumentException.class, () -> Drivers.choose(" "));
            Session.main(new String[0]);
        }
    }

    @Test
    void askingNeverThrows() {
        Jvm.main(Asks.class).property("gojocl.discover", "maybe").run().succeeded().printed("false", "true or false");
        Jvm.main(Asks.class).property("os.arch", "sparc").run().succeeded().printed("false", "sparc");
    }

    static final class Asks {
        public static void main(String[] args) {
            System.out.println(Drivers.isAvailable() + " " + Drivers.report());
        }
    }
}
