package io.gojocl.tests.host;

import static io.gojocl.tests.host.Fixtures.KERNEL_RAN;
import static io.gojocl.tests.host.Fixtures.VECTOR_ADD;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.gojocl.tests.support.Command;
import io.gojocl.tests.support.Jvm;
import io.gojocl.tests.support.Project;
import io.gojocl.tests.support.Result;
import io.gojocl.tests.support.Tools;
import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("all")
class JdkTest {
    private static final String JARS = Project.jar() + ":" + Project.samplesJar();
    private static final String DENY = "--illegal-native-access=deny";

    private static Result onJdk25(Object... args) {
        return new Command(Tools.jdk(25).resolve("bin/java"), Arrays.asList(args)).run();
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 11, 17, 21, 25})
    void extractsAndRunsAKernelWithoutWarnings(int jdk) {
        assertEquals("", Jvm.main(VECTOR_ADD).jdk(jdk).property("gojocl.native.dir", Project.scratchFolder()).run()
                .succeeded().printed(KERNEL_RAN).err);
    }

    @Test
    void withoutTheNativeAccessFlagJdk25OnlyWarns() {
        onJdk25("-cp", JARS, VECTOR_ADD).succeeded().printed(KERNEL_RAN, "--enable-native-access=ALL-UNNAMED");
    }

    @Test
    void theDocumentedFlagsGrantNativeAccess() {
        onJdk25(DENY, "--enable-native-access=ALL-UNNAMED", "-cp", JARS, VECTOR_ADD).succeeded().printed(KERNEL_RAN);
        onJdk25(DENY, "--enable-native-access=jocl", "-p", JARS, "--add-modules=jocl",
                "-m", "gojocl.samples/" + VECTOR_ADD).succeeded().printed(KERNEL_RAN);
    }

    @Test
    void theJarsOwnCommandsNeedNoFlag() {
        onJdk25(DENY, "-jar", Project.jar(), "devices").succeeded();
    }

    @Test
    void deniedNativeAccessIsAFailedLoadThatNamesTheFlag() {
        onJdk25(DENY, "-cp", JARS, VECTOR_ADD).printed("UnsatisfiedLinkError", "--enable-native-access=ALL-UNNAMED");
    }
}
