package io.gojocl.tests.host;

import io.gojocl.tests.support.Command;
import io.gojocl.tests.support.Driver;
import io.gojocl.tests.support.Project;
import io.gojocl.tests.support.Result;
import io.gojocl.tests.support.Tools;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The linux-aarch64 native, in Debian's arm64 JDK under qemu. The driver is Oclgrind, which needs no linker. */
@Tag("all")
class Aarch64Test {
    private static Result java(Object... args) {
        Tools.folder("qemu");
        Path root = Tools.folder("debian-aarch64");
        return new Command("qemu-aarch64", "-L", root, root.resolve("usr/lib/jvm/java-17-openjdk-arm64/bin/java"),
                "-Dgojocl.native.dir=" + Project.scratchFolder(), Arrays.asList(args))
                .env("OCL_ICD_VENDORS", Driver.vendorsFolder(root.resolve("usr/lib/oclgrind/liboclgrind-rt-icd.so")))
                .limitSeconds(400).run();
    }

    @Test
    void runsAKernel() {
        java("-cp", Fixtures.distJar("") + ":" + Project.samplesJar(), Fixtures.VECTOR_ADD).succeeded()
                .printed("Oclgrind", Fixtures.KERNEL_RAN);
    }

    @Test
    void listsDevicesFromTheClassifierJar() {
        // Not with the jar's own command, whose child JVM would start outside qemu.
        java("-cp", Fixtures.distJar("-linux-aarch64") + ":" + Project.samplesJar(), Fixtures.DEVICE_QUERY).succeeded()
                .printed("Oclgrind Simulator");
    }
}
