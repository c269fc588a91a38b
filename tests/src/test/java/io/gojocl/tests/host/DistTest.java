package io.gojocl.tests.host;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.gojocl.tests.support.Command;
import io.gojocl.tests.support.Jvm;
import io.gojocl.tests.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The jars of `./build.sh dist`. tools/build's own tests look inside the natives. */
@Tag("all")
class DistTest {
    private static final List<String> PLATFORMS = Arrays.asList(
            "linux-aarch64", "linux-x86_64", "macos-aarch64", "macos-x86_64", "windows-aarch64", "windows-x86_64");

    private static List<String> platformsIn(Path jar) throws IOException {
        return Fixtures.entriesOf(jar).keySet().stream().filter(name -> name.startsWith(Fixtures.NATIVES))
                .map(name -> name.split("/")[3]).distinct().collect(Collectors.toList());
    }

    @Test
    void theDefaultJarHasEveryPlatform() throws IOException {
        assertEquals(PLATFORMS, platformsIn(Fixtures.distJar("")));
    }

    @Test
    void eachClassifierJarHasOnePlatform() throws IOException {
        for (String platform : PLATFORMS) {
            assertEquals(Arrays.asList(platform), platformsIn(Fixtures.distJar("-" + platform)));
        }
    }

    @Test
    void aClassifierJarIsEnoughByItself() {
        vectorAddOn(Fixtures.PLATFORM).run().succeeded().printed(Fixtures.KERNEL_RAN);
    }

    @Test
    void anotherPlatformsJarSaysWhichToUse() {
        vectorAddOn("macos-aarch64").run().printed("has no native for " + Fixtures.PLATFORM);
    }

    private static Jvm vectorAddOn(String classifier) {
        return Jvm.main(Fixtures.VECTOR_ADD).classPath(Fixtures.distJar("-" + classifier), Project.samplesJar())
                .property("gojocl.native.dir", Project.scratchFolder());
    }

    @Test
    void sourcesAndJavadocCoverTheApi() throws IOException {
        assertTrue(Fixtures.entriesOf(Fixtures.distJar("-sources")).containsKey("org/jocl/CL.java"));
        Set<String> pages = Fixtures.entriesOf(Fixtures.distJar("-javadoc")).keySet();
        assertTrue(pages.contains("org/jocl/CL.html"));
        assertFalse(pages.stream().anyMatch(page -> page.contains("/internal/")));
    }

    @Test
    void anotherCheckoutBuildsTheSameNatives() throws IOException {
        Path copy = Project.scratchFolder();
        new Command("cp", "-R", "build.sh", "pom.xml", "go.mod", "go.sum", "headers", "gen", "bridge", "jni", "tools",
                copy).run().succeeded();
        new Command(copy.resolve("build.sh"), "natives", "all").limitSeconds(800).run().succeeded();

        Map<String, byte[]> shipped = Fixtures.entriesOf(Fixtures.distJar(""));
        Path classes = copy.resolve("java/target/classes");
        List<Path> rebuilt = Fixtures.filesUnder(classes);
        assertEquals(2 * PLATFORMS.size(), rebuilt.size());
        for (Path file : rebuilt) {
            String name = classes.relativize(file).toString();
            assertArrayEquals(shipped.get(name), Files.readAllBytes(file), name);
        }
    }
}
