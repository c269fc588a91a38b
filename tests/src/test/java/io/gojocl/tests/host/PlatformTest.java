package io.gojocl.tests.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.gojocl.tests.support.Jvm;
import io.gojocl.tests.support.Project;
import java.io.IOException;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformTest {
    /** A jar whose natives are gone names the platform that it looked for. */
    @ParameterizedTest
    @CsvSource({
        "Linux, amd64, linux-x86_64", "Linux, x86_64, linux-x86_64",
        "Linux, aarch64, linux-aarch64", "Linux, arm64, linux-aarch64",
        "Mac OS X, x86_64, macos-x86_64", "Mac OS X, arm64, macos-aarch64",
        "Windows 11, amd64, windows-x86_64", "Windows Server 2022, aarch64, windows-aarch64",
    })
    void everySpellingAsksForTheSameNative(String os, String arch, String platform) throws IOException {
        Map<String, byte[]> entries = Fixtures.entriesOf(Project.jar());
        entries.keySet().removeIf(name -> name.startsWith(Fixtures.NATIVES));
        Jvm.main(AsPlatform.class, os, arch).classPath(Fixtures.jarOf(entries), Project.testClasses())
                .property("gojocl.native.dir", Project.scratchFolder()).run()
                .printed("UnsatisfiedLinkError: This gojocl jar has no native for " + platform, "./build.sh dist");
    }

    @Test
    void theOtherSpellingOfThisProcessorLoadsTheSameFile() {
        String otherSpelling = System.getProperty("os.arch").equals("amd64") ? "x86_64" : "arm64";
        assertEquals(Jvm.main(LoadNative.class).run().succeeded().out,
                Jvm.main(AsPlatform.class, "Linux", otherSpelling).run().succeeded().out);
    }

    @ParameterizedTest
    @CsvSource({"Linux, i386", "Linux, arm", "Windows 10, x86", "FreeBSD, amd64"})
    void anUnsupportedPlatformIsToldWhatToUse(String os, String arch) {
        Jvm.main(AsPlatform.class, os, arch).run()
                .printed("UnsatisfiedLinkError: gojocl does not support", "Use a 64-bit JVM");
    }

    @Test
    void muslIsToldToUseGlibc() throws IOException {
        Path loader = Files.write(Project.scratchFolder().resolve("ld-musl-x86_64.so.1"), new byte[1]);
        Jvm.main(WithFileMapped.class, loader).run().printed("UnsatisfiedLinkError: gojocl needs glibc");
    }

    static final class AsPlatform {
        public static void main(String[] args) throws IOException {
            // The JDK chooses its file system by os.name on first use.
            Files.exists(Paths.get("."));
            System.setProperty("os.name", args[0]);
            System.setProperty("os.arch", args[1]);
            LoadNative.main(new String[0]);
        }
    }

    /** Stands in for a JVM on musl, which has that C library's loader mapped. */
    static final class WithFileMapped {
        static MappedByteBuffer mapping;

        public static void main(String[] args) throws IOException {
            try (FileChannel file = FileChannel.open(Paths.get(args[0]))) {
                mapping = file.map(FileChannel.MapMode.READ_ONLY, 0, 1);
            }
            LoadNative.main(new String[0]);
        }
    }
}
