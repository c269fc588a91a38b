package io.gojocl.tests.host;

import static org.junit.jupiter.api.Assertions.assertTrue;

import io.gojocl.tests.support.Driver;
import io.gojocl.tests.support.Jvm;
import io.gojocl.tests.support.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClassLoaderTest {
    private static final String CLEAN = " deployments, class loaders left: 0\nGo runtimes: 1\n";

    private static Jvm container(int rounds, int atOnce) {
        return Jvm.main(Container.class, rounds, atOnce, Project.jar(), Project.samplesJar(), Project.testClasses())
                .classPath(Project.testClasses()).env(Driver.POCL.environment()).limitSeconds(300);
    }

    @Test
    void twoClassLoadersWorkAtOnce() {
        container(1, 2).property("gojocl.native.dir", Project.scratchFolder()).run().succeeded().printed(2 + CLEAN);
    }

    @Test
    void twoClassLoadersShareANativeOnTheLibraryPath() throws IOException {
        container(1, 2).property("java.library.path", Fixtures.unpackedNatives()).run().succeeded().printed(2 + CLEAN);
    }

    @Test
    void fiftyRedeploymentsLeaveNothingBehind() throws IOException {
        Path natives = Project.scratchFolder();
        container(50, 1).property("gojocl.native.dir", natives).run().succeeded().printed(50 + CLEAN);
        List<Path> files = Fixtures.filesUnder(natives);
        assertTrue(files.size() < 25, "launchers of collected class loaders are used again: " + files);
    }

    @Tag("all")
    @ParameterizedTest
    @ValueSource(ints = {8, 11, 21, 25})
    void redeploysOnEveryJdk(int jdk) {
        container(3, 2).jdk(jdk).run().succeeded().printed(6 + CLEAN);
    }
}
