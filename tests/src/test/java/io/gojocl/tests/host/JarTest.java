package io.gojocl.tests.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;

import io.gojocl.tests.support.Command;
import io.gojocl.tests.support.Jvm;
import io.gojocl.tests.support.Project;
import java.io.IOException;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class JarTest {
    @Test
    void theNativeIsNotLinkedToOpenCl() throws IOException {
        String dynamicSection = new Command("readelf", "-d", Fixtures.unpackedNatives().resolve(Fixtures.LIBRARY))
                .run().succeeded().printed("libc.so.6").out;
        assertFalse(dynamicSection.contains("OpenCL"), dynamicSection);
    }

    @Test
    void everyClassIsJava8Bytecode() throws IOException {
        Set<Integer> majorVersions = new TreeSet<>();
        Fixtures.entriesOf(Project.jar()).forEach((name, content) -> {
            if (name.endsWith(".class") && !name.startsWith("META-INF/versions/")) {
                majorVersions.add((int) content[7]);
            }
        });
        assertEquals("[52]", majorVersions.toString());
    }

    /** ClojureCL adds a class to org.jocl. */
    @Test
    void theJarIsNeitherSealedNorSigned() throws IOException {
        try (JarFile jar = new JarFile(Project.jar().toFile())) {
            assertNull(jar.getManifest().getMainAttributes().getValue("Sealed"));
            assertEquals(0, jar.getManifest().getEntries().size());
        }
    }

    @Test
    void theModuleExportsEveryPackageButTheInternalOnes() throws IOException {
        Set<String> expected = Fixtures.entriesOf(Project.jar()).keySet().stream()
                .filter(name -> name.matches("(io|org)/.*\\.class") && !name.startsWith("io/gojocl/internal/"))
                .map(name -> "exports " + name.substring(0, name.lastIndexOf('/')).replace('/', '.'))
                .collect(Collectors.toSet());
        Set<String> exports = Jvm.main("--describe-module=jocl").flags("--module-path=" + Project.jar()).run()
                .succeeded().lines().stream().filter(line -> line.startsWith("exports")).collect(Collectors.toSet());
        assertEquals(expected, exports);
    }
}
