package io.gojocl.tests.host;

import static io.gojocl.tests.host.Fixtures.KERNEL_RAN;
import static io.gojocl.tests.host.Fixtures.VECTOR_ADD;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.gojocl.tests.support.C;
import io.gojocl.tests.support.Command;
import io.gojocl.tests.support.Project;
import io.gojocl.tests.support.Result;
import io.gojocl.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The windows-x86_64 native, in a Windows JDK under Wine. Wine's OpenCL.dll passes calls on to PoCL. */
@Tag("all")
class WindowsTest {
    private static final String TARGET = "x86_64-windows-gnu";
    private static final String VENDORS = "HKLM\\SOFTWARE\\Khronos\\OpenCL\\Vendors";
    private static final String OVERRIDES = "HKCU\\Software\\Wine\\DllOverrides";
    private static final Path PREFIX = Project.scratchFolder();
    private static final Path SIGNAL_KEEPER = C.library("tests/libraries/windows/keep_wines_signals.c");

    @BeforeAll
    static void createPrefix() {
        Tools.folder("wine");
        Tools.folder("pocl");
        wine("wineboot", "--init").succeeded();
        C.crossLibraryAt(TARGET, PREFIX.resolve("drive_c/windows/system32/bcryptprimitives.dll"),
                "tests/libraries/windows/bcryptprimitives.c", "-ladvapi32");
    }

    @AfterAll
    static void deletePrefix() {
        new Command("wineserver", "--wait").env("WINEPREFIX", PREFIX).run().succeeded();
        new Command("rm", "-rf", PREFIX).run().succeeded();
    }

    private static Result wine(Object... words) {
        // The overrides stop Wine from offering to download .NET and a browser engine, and from adding menus.
        return new Command("wine", Arrays.asList(words)).env("WINEPREFIX", PREFIX).env("WINEDEBUG", "-all")
                .env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=").env("DISPLAY", null)
                .env("LC_ALL", "C.UTF-8").env("LD_LIBRARY_PATH", SIGNAL_KEEPER.getParent())
                .env("LD_PRELOAD", SIGNAL_KEEPER.getFileName()).limitSeconds(200).run();
    }

    private static Result java(Object... args) {
        return wine(Tools.folder("jdk-windows").resolve("Library/lib/jvm/bin/java.exe"), Arrays.asList(args));
    }

    private static String windows(Path... paths) {
        return Stream.of(paths).map(path -> "Z:" + path.toString().replace('/', '\\')).collect(Collectors.joining(";"));
    }

    @Test
    void extractsToTheUsersFolderAndRunsAKernel() throws IOException {
        java("-cp", windows(Fixtures.distJar(""), Project.samplesJar()), VECTOR_ADD).succeeded().printed(KERNEL_RAN);
        assertEquals(1, Fixtures.filesUnder(PREFIX.resolve("drive_c/users")).stream().map(Path::toString)
                .filter(file -> file.matches(".*/AppData/Local/gojocl-natives.*/gojocl-[\\d.]+dll")).count());
    }

    @Test
    void findsADriverInTheRegistry() {
        String driver = windows(C.crossLibraryAt(TARGET, Project.scratchFolder().resolve("mock driver.dll"),
                "tests/drivers/loading/driver.c", "-Itests/libraries/windows", "-Wno-pointer-type-mismatch"));
        wine("reg", "add", VENDORS, "/v", driver, "/t", "REG_DWORD", "/d", "0", "/f").succeeded();
        // Wine's OpenCL.dll is no ICD loader, and cannot be combined with drivers, so it is switched off.
        wine("reg", "add", OVERRIDES, "/v", "opencl", "/d", "", "/f").succeeded();
        try {
            java("-jar", windows(Fixtures.distJar("")), "devices").succeeded().printed("Platform 0: Mock", driver);
        } finally {
            wine("reg", "delete", VENDORS, "/v", driver, "/f").succeeded();
            wine("reg", "delete", OVERRIDES, "/v", "opencl", "/f").succeeded();
        }
    }

    @Test
    void twoClassLoadersLoadAndUnload() {
        // Wine 8's OpenCL.dll refuses callbacks.
        java("-DwithoutCallback=true", "-cp", windows(Project.testClasses()), Container.class.getName(), 3, 2,
                windows(Fixtures.distJar("")), windows(Project.samplesJar()), windows(Project.testClasses()))
                .succeeded().printed("6 deployments, class loaders left: 0");
    }
}
