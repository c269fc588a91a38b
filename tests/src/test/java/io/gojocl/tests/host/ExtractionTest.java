package io.gojocl.tests.host;

import static io.gojocl.tests.host.Fixtures.LAUNCHER;
import static io.gojocl.tests.host.Fixtures.LIBRARY;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.gojocl.tests.support.Command;
import io.gojocl.tests.support.Jvm;
import io.gojocl.tests.support.Project;
import io.gojocl.tests.support.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExtractionTest {
    private static final String PRIVATE_FOLDER = "gojocl-natives-v1-" + System.getProperty("user.name");
    private static final String FIX = "-Dgojocl.native.dir=FOLDER";

    private final Path home = Project.scratchFolder();
    private final Path temp = Project.scratchFolder();
    private final Path chosen = Project.scratchFolder();

    private Jvm jvm(Object... foldersToTry) {
        return Jvm.main(LoadNative.class, foldersToTry).property("user.home", home).property("java.io.tmpdir", temp)
                .env("XDG_CACHE_HOME", null).env("GOJOCL_NATIVE_DIR", null);
    }

    private static Path loaded(Result result) {
        assertEquals(1, result.succeeded().lines().size(), result::toString);
        return Paths.get(result.lines().get(0));
    }

    private static void assertLoadedFrom(Path folder, Result result) {
        assertTrue(loaded(result).startsWith(folder), result::toString);
    }

    private static void assertRefused(Result result, String... texts) {
        assertNotEquals(0, result.printed("java.lang.UnsatisfiedLinkError").printed(texts).exitCode);
    }

    @Test
    void extractsOnceToAPrivateFolderNamedByContent() throws IOException {
        Path library = loaded(jvm().run());
        assertTrue(home.relativize(library).toString()
                .matches("\\.cache/\\Q" + PRIVATE_FOLDER + "\\E/gojocl/[0-9a-f]{32}/" + LIBRARY), library::toString);
        assertEquals("rwx------", PosixFilePermissions.toString(
                Files.getPosixFilePermissions(home.resolve(".cache").resolve(PRIVATE_FOLDER))));

        Object inode = Files.getAttribute(library, "fileKey");
        assertEquals(library, loaded(jvm().run()));
        assertEquals(inode, Files.getAttribute(library, "fileKey"));
    }

    @Test
    void sixteenJvmsStartAtOnce() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(16);
        Callable<Result> start = () -> jvm().run();
        List<Future<Result>> results = threads.invokeAll(Collections.nCopies(16, start));
        threads.shutdown();
        for (Future<Result> result : results) {
            assertLoadedFrom(home, result.get());
        }
        assertEquals(2, Fixtures.filesUnder(home).size(), "only the library and the launcher");
    }

    @ParameterizedTest
    @ValueSource(strings = {"empty", "truncated", "zeroed"})
    void replacesDamagedFiles(String damage) throws IOException {
        Path library = loaded(jvm().run());
        byte[] intact = Files.readAllBytes(library);
        for (Path file : Fixtures.filesUnder(home)) {
            byte[] content = Files.readAllBytes(file);
            byte[] kept = Arrays.copyOf(content, damage.equals("empty") ? 0 : content.length / 2);
            Files.write(file, damage.equals("zeroed") ? Arrays.copyOf(kept, content.length) : kept);
        }
        assertEquals(library, loaded(jvm().run()));
        assertArrayEquals(intact, Files.readAllBytes(library));
    }

    @Test
    void removesOldVersionsButNotOneInUse() throws IOException {
        Path versions = Files.createDirectories(chosen.resolve(PRIVATE_FOLDER).resolve("gojocl"));
        Files.setPosixFilePermissions(versions.getParent(), PosixFilePermissions.fromString("rwx------"));
        for (String version : Arrays.asList("old", "inUse")) {
            Files.createFile(Files.createDirectory(versions.resolve(version)).resolve(LIBRARY));
        }
        Files.setLastModifiedTime(versions.resolve("old"), FileTime.from(Instant.now().minus(Duration.ofHours(1))));
        assertLoadedFrom(versions, jvm(chosen).run());
        assertFalse(Files.exists(versions.resolve("old")));
        assertTrue(Files.exists(versions.resolve("inUse").resolve(LIBRARY)));
    }

    @Test
    void ignoresAnOlderNativeOfTheSameNameInTheTempFolder() throws IOException {
        Files.write(temp.resolve(LIBRARY), new byte[100]);
        Files.write(temp.resolve(LAUNCHER), new byte[100]);
        assertLoadedFrom(temp.resolve(PRIVATE_FOLDER), jvm().property("user.home", "?").run());
    }

    @Test
    void usesTheTempFolderWhenHomeIsReadOnly() {
        // Not even root can create anything in /proc.
        assertLoadedFrom(temp, jvm().property("user.home", "/proc").run());
    }

    @Test
    void namesEachFolderAndTheFixWhenNoneIsWritable() {
        assertRefused(jvm().property("user.home", "/proc").property("java.io.tmpdir", "/proc/tmp").run(),
                "/proc/.cache: ", "/proc/tmp: ", FIX);
    }

    @Test
    void passesOverANoexecFolder() {
        assertLoadedFrom(temp, withNoexec(home, jvm()));
    }

    @Test
    void explainsANoexecTempFolder() {
        assertRefused(withNoexec(temp, jvm().property("user.home", "/proc")), temp + ": ", "noexec", FIX);
    }

    @Test
    void worksForAUserWithNoNameOrHome() {
        Jvm jvm = Jvm.main(LoadNative.class).property("java.io.tmpdir", temp);
        assertLoadedFrom(temp.resolve("gojocl-natives-v1-54321"),
                unshared("--map-user=54321", jvm.property("user.home", "?").commandLine()));
    }

    /** The mount exists only for the JVM, in a namespace of its own. */
    private static Result withNoexec(Path folder, Jvm jvm) {
        return unshared("--map-root-user", "--mount", "sh", "-c", "mount -t tmpfs -o noexec none \"$0\" && exec \"$@\"",
                folder, jvm.commandLine());
    }

    private static Result unshared(Object... words) {
        assumeTrue(new Command("unshare", "--map-root-user", "--mount", "true").run().exitCode == 0,
                "this system does not allow user namespaces");
        return new Command("unshare", Arrays.asList(words)).env("XDG_CACHE_HOME", null).env("GOJOCL_NATIVE_DIR", null)
                .run();
    }

    @ParameterizedTest
    @ValueSource(strings = {"writable by all", "a link", "another user's"})
    void refusesAFolderThatIsNotPrivate(String flaw) throws IOException {
        Path folder = chosen.resolve(PRIVATE_FOLDER);
        if (flaw.equals("a link")) {
            Files.createSymbolicLink(folder, temp);
        } else if (flaw.equals("writable by all")) {
            Files.setPosixFilePermissions(Files.createDirectory(folder), PosixFilePermissions.fromString("rwxrwxrwx"));
        } else {
            assumeTrue(System.getProperty("user.name").equals("root"), "only root can give a folder away");
            Files.setAttribute(Files.createDirectory(folder), "unix:uid", 54321);
        }
        assertRefused(jvm(chosen).run(), folder + " is not a folder that only");
        assertEquals(0, folder.toFile().list().length);
    }

    @Test
    void thePropertyPicksTheFolderBeforeTheVariable() {
        assertLoadedFrom(chosen, jvm().env("GOJOCL_NATIVE_DIR", chosen).run());
        assertLoadedFrom(temp, jvm().env("GOJOCL_NATIVE_DIR", chosen).property("gojocl.native.dir", temp).run());
    }

    @Test
    void aChosenFolderHasNoFallback() {
        assertRefused(jvm().property("gojocl.native.dir", "/proc/natives").run(), "/proc/natives: ");
    }

    @Test
    void aFailedLoadCanBeRetried() {
        assertLoadedFrom(chosen, jvm("/proc/natives", chosen).run().printed("UnsatisfiedLinkError"));
    }

    @Test
    void acceptsARelativeFolderWithSpacesAndNonAsciiLetters() {
        // The shell spells the name, since this JVM's locale may be unable to.
        new Command("sh", "-c", "GOJOCL_NATIVE_DIR=$(printf 'gr\\303\\266\\303\\237e 1') exec \"$@\"", "sh",
                jvm().commandLine()).env("LC_ALL", "C.UTF-8").in(chosen).run().succeeded()
                .printed(chosen + "/gr\u00f6\u00dfe 1/");
    }

    @Test
    void loadsFromTheLibraryPathWithoutExtracting() throws IOException {
        Path installed = Fixtures.unpackedNatives();
        assertLoadedFrom(installed, jvm().property("java.library.path", temp + ":" + installed).run());
        assertEquals(Collections.emptyList(), Fixtures.filesUnder(home));
    }

    @Test
    void explainsHalfAnInstallationOnTheLibraryPath() throws IOException {
        Path installed = Fixtures.unpackedNatives();
        Files.delete(installed.resolve(LAUNCHER));
        assertRefused(jvm().property("java.library.path", installed).run(), "Put both", LAUNCHER);
    }
}
