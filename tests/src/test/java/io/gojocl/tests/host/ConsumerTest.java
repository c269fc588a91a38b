package io.gojocl.tests.host;

import io.gojocl.tests.support.Command;
import io.gojocl.tests.support.Jvm;
import io.gojocl.tests.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A Maven project outside the checkout that knows only our coordinates. */
@Tag("all")
class ConsumerTest {
    /** Not the user's repository, which stays as it is. This one is kept for the plug-ins in it. */
    private static final Path REPOSITORY = Project.path("build/consumer-repository");
    private static final String INSTALL_FILE = "org.apache.maven.plugins:maven-install-plugin:3.1.4:install-file";

    @TempDir
    Path outside;

    @BeforeEach
    void forgetEarlierInstallations() {
        new Command("rm", "-rf", REPOSITORY.resolve("io/gojocl")).run().succeeded();
    }

    @Test
    void runsAKernelFromTheJarBuiltHere() throws IOException {
        installJarBuiltHere();
        buildConsumer().run().succeeded().printed(Fixtures.KERNEL_RAN);
    }

    @Test
    void runsAKernelAfterMvnInstallInAFreshClone() throws IOException {
        Path clone = outside.resolve("a clone");
        new Command("git", "clone", "file://" + Project.path(""), clone).run().succeeded();
        maven(clone, "install");
        new Command("rm", "-rf", clone).run().succeeded();
        buildConsumer().run().succeeded().printed(Fixtures.KERNEL_RAN);
    }

    @Test
    void isToldNotToRelocateUs() throws IOException {
        installJarBuiltHere();
        buildConsumer("-Prelocated").run().printed("UnsatisfiedLinkError", "Exclude io.gojocl and org.jocl");
    }

    private void installJarBuiltHere() {
        maven(outside, INSTALL_FILE, "-Dfile=" + Project.path("pom.xml"), "-DpomFile=" + Project.path("pom.xml"));
        maven(outside, INSTALL_FILE, "-Dfile=" + Project.jar(), "-DpomFile=" + Project.path("java/pom.xml"));
    }

    /** Builds the vector-add sample into one shaded jar, and returns what runs it. */
    private Jvm buildConsumer(String... options) throws IOException {
        Path consumer = Files.createDirectory(outside.resolve("consumer"));
        new Command("cp", "-R", Project.path("tests/consumer/pom.xml"), Project.path("samples/src"), consumer)
                .run().succeeded();
        maven(consumer, "package", "-Dgojocl.version=" + Project.VERSION, Arrays.asList(options));
        return Jvm.jar(consumer.resolve("target/consumer-1.jar")).property("gojocl.native.dir", outside);
    }

    private static void maven(Path folder, Object... args) {
        new Command("mvn", "--batch-mode", "--quiet", "-Dmaven.repo.local=" + REPOSITORY, Arrays.asList(args))
                .env("MAVEN_OPTS", System.getenv().getOrDefault("MAVEN_OPTS", "-XX:TieredStopAtLevel=1"))
                .in(folder).limitSeconds(600).run().succeeded();
    }
}
