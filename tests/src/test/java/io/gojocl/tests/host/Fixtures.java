package io.gojocl.tests.host;

import io.gojocl.tests.support.Project;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** Names and files that the host tests share. */
final class Fixtures {
    static final String LIBRARY = "libgojocl-" + Project.VERSION + ".so";
    static final String LAUNCHER = "libgojocl-launcher-" + Project.VERSION + ".so";
    static final String NATIVES = "io/gojocl/natives/";
    static final String PLATFORM = "linux-" + System.getProperty("os.arch").replace("amd64", "x86_64");
    static final String DEVICE_QUERY = "io.gojocl.samples.JOCLDeviceQuery";
    static final String VECTOR_ADD = "io.gojocl.samples.VectorAdd";
    static final String KERNEL_RAN = "all sums are correct";

    private Fixtures() {
    }

    /** Returns a jar that `./build.sh dist` built. The suffix is empty or a dash and a classifier. */
    static Path distJar(String suffix) {
        Path jar = Project.path("build/dist/gojocl-" + Project.VERSION + suffix + ".jar");
        if (!Files.exists(jar)) {
            throw new AssertionError(jar + " is missing. Run this test with `./build.sh test all NAME`.");
        }
        return jar;
    }

    static List<Path> filesUnder(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile).sorted().collect(Collectors.toList());
        }
    }

    /** Returns the jars' files by name. The last jar wins. */
    static Map<String, byte[]> entriesOf(Path... jars) throws IOException {
        Map<String, byte[]> entries = new TreeMap<>();
        for (Path jar : jars) {
            try (FileSystem zip = FileSystems.newFileSystem(jar, (ClassLoader) null)) {
                for (Path file : filesUnder(zip.getPath("/"))) {
                    entries.put(file.toString().substring(1), Files.readAllBytes(file));
                }
            }
        }
        return entries;
    }

    /** Stores the entries uncompressed, as nested jars must be. */
    static Path jarOf(Map<String, byte[]> entries) throws IOException {
        Path jar = Project.scratchFolder().resolve("app.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, byte[]> file : entries.entrySet()) {
                CRC32 crc = new CRC32();
                crc.update(file.getValue());
                JarEntry entry = new JarEntry(file.getKey());
                entry.setMethod(JarEntry.STORED);
                entry.setSize(file.getValue().length);
                entry.setCrc(crc.getValue());
                out.putNextEntry(entry);
                out.write(file.getValue());
            }
        }
        return jar;
    }

    /** Copies this machine's natives out of the jar, into a new folder. */
    static Path unpackedNatives() throws IOException {
        Path folder = Project.scratchFolder();
        Map<String, byte[]> entries = entriesOf(Project.jar());
        for (String name : new String[] {LIBRARY, LAUNCHER}) {
            Files.write(folder.resolve(name), entries.get(NATIVES + PLATFORM + "/" + name));
        }
        return folder;
    }
}
