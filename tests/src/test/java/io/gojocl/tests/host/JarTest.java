package io.gojocl.tests.host;

import static org.junit.jupiter.api.Assertions.assertFalse;

import io.gojocl.tests.support.Command;
import io.gojocl.tests.support.Project;
import org.junit.jupiter.api.Test;

class JarTest {
    @Test
    void nativeIsNotLinkedToOpenCl() {
        String dynamicSection = new Command("readelf", "-d", Project.path("build/natives/host/libgojocl-" + Project.VERSION + ".so")).run().succeeded().printed("libc.so.6").out;
        assertFalse(dynamicSection.contains("OpenCL"), dynamicSection);
    }
}
