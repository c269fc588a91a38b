package io.gojocl.tests.host;

import static io.gojocl.tests.host.Fixtures.KERNEL_RAN;
import static io.gojocl.tests.host.Fixtures.VECTOR_ADD;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.gojocl.tests.support.Jvm;
import io.gojocl.tests.support.Project;
import io.gojocl.tests.support.Result;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The ways in which applications ship the jar. */
class PackagingTest {
    private static final String MANIFEST = "META-INF/MANIFEST.MF";

    /** An empty folder makes the JVM read the natives from wherever the jar lies. */
    private static Result runKernel(Jvm jvm) {
        return jvm.property("gojocl.native.dir", Project.scratchFolder()).run().succeeded().printed(KERNEL_RAN);
    }

    private static byte[] manifest(String attributes) {
        return ("Manifest-Version: 1.0\n" + attributes + "\n").getBytes(StandardCharsets.UTF_8);
    }

    @Test
    void runsFromTheClassPathWithoutAWord() {
        assertEquals("", runKernel(Jvm.main(VECTOR_ADD).classPath(Project.jar(), Project.samplesJar())).err);
    }

    @Test
    void runsFromTheModulePath() {
        runKernel(Jvm.main("--module=gojocl.samples/" + VECTOR_ADD).classPath(Project.scratchFolder())
                .flags("--module-path=" + Project.jar() + ":" + Project.samplesJar(), "--add-modules=jocl",
                        "--limit-modules=jocl"));
    }

    @Test
    void runsMergedIntoOneJar() throws IOException {
        Map<String, byte[]> entries = Fixtures.entriesOf(Project.jar(), Project.samplesJar());
        entries.put(MANIFEST, manifest("Main-Class: " + VECTOR_ADD));
        runKernel(Jvm.jar(Fixtures.jarOf(entries)));
    }

    @Test
    void runsNestedInASpringBootJar() throws IOException {
        Map<String, byte[]> entries = Fixtures.entriesOf(Project.path("tests/target/jars/spring-boot-loader.jar"));
        entries.put("BOOT-INF/lib/gojocl.jar", Files.readAllBytes(Project.jar()));
        entries.put("BOOT-INF/lib/samples.jar", Files.readAllBytes(Project.samplesJar()));
        entries.put(MANIFEST,
                manifest("Main-Class: org.springframework.boot.loader.launch.JarLauncher\nStart-Class: " + VECTOR_ADD));
        runKernel(Jvm.jar(Fixtures.jarOf(entries)));
    }

    @Test
    void explainsANativeThatRepackagingDamaged() throws IOException {
        Map<String, byte[]> entries = Fixtures.entriesOf(Project.jar(), Project.samplesJar());
        entries.get(Fixtures.NATIVES + Fixtures.PLATFORM + "/" + Fixtures.LIBRARY)[1000] ^= 1;
        Jvm.main(VECTOR_ADD).classPath(Fixtures.jarOf(entries)).property("gojocl.native.dir", Project.scratchFolder())
                .run().printed("UnsatisfiedLinkError", Fixtures.LIBRARY + " is damaged");
    }

    @Test
    void warnsOnceWhenJoclIsBehindUsOnTheClassPath() {
        Result result = runKernel(Jvm.main(VECTOR_ADD).addToClassPath(Project.joclJar()));
        result.printed("JOCL's jar is on the class path too", "<artifactId>jocl</artifactId></exclusion>");
        assertEquals(1, result.err.split("\n").length, result.err);
    }

    @Test
    void warnsOnFirstUseOfOurOwnClassesWhenJoclIsAhead() {
        Jvm.main(LoadNative.class).classPath(Project.joclJar(), Project.jar(), Project.testClasses()).run()
                .printed("JOCL's jar is on the class path too");
    }
}
