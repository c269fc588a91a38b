package io.gojocl.tests.cache;

import static org.jocl.CL.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.gojocl.ProgramCache;
import io.gojocl.tests.loading.Session;
import io.gojocl.tests.support.Driver;
import io.gojocl.tests.support.Jvm;
import io.gojocl.tests.support.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.jocl.CLException;
import org.jocl.cl_context;
import org.jocl.cl_program;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The cache on real drivers. The Go tests of bridge/cache cover keys, damage and killed writers. */
class ProgramCacheTest {
    private static Jvm building(Driver driver, Path cache, Class<?> program, Object... args) {
        return Jvm.main(program, args).env(driver.environment()).env("GOJOCL_CACHE", cache)
                .env("POCL_KERNEL_CACHE", 0).env("MESA_SHADER_CACHE_DISABLE", true);
    }

    private static List<String> multiply(Driver driver, Path cache, Object... factors) {
        return building(driver, cache, Multiplies.class, factors).run().succeeded().lines();
    }

    /** For each factor, prints where the program came from, and what it makes of 2 * FACTOR + 1. */
    static final class Multiplies {
        public static void main(String[] factors) {
            Session session = new Session(Session.platforms()[0]);
            for (String factor : factors) {
                String source = "\uFEFF// größe 漢字\r\n" + Session.kernel("a[i] * FACTOR + b[i]");
                cl_program program = ProgramCache.build(session.context, source, "-DFACTOR=" + factor);
                long[] sourceSize = new long[1];
                clGetProgramInfo(program, CL_PROGRAM_SOURCE, 0, null, sourceSize);
                System.out.println((sourceSize[0] > 1 ? "source " : "cache ") + session.run(program, 2, 1));
            }
        }
    }

    @Test
    void theNextProcessGetsTheCachedProgram() {
        Path cache = Project.scratchFolder();
        assertEquals(Arrays.asList("source 7"), multiply(Driver.POCL, cache, 3));
        assertEquals(Arrays.asList("cache 7", "source 9"), multiply(Driver.POCL, cache, 3, 4));
        building(Driver.POCL, cache, Multiplies.class, 3).property("gojocl.cache", "off").run().printed("source 7");
    }

    @Test
    void failuresCarryTheirCause() {
        building(Driver.POCL, Project.scratchFolder(), Fails.class).run().succeeded()
                .printed("CL_BUILD_PROGRAM_FAILURE\nBuild log for", "undeclared identifier 'nonsense'");
    }

    static final class Fails {
        public static void main(String[] args) {
            cl_context context = new Session(Session.platforms()[0]).context;
            setExceptionsEnabled(false);
            CLException failure = assertThrows(CLException.class,
                    () -> ProgramCache.build(context, Session.kernel("nonsense"), null));
            assertEquals(CL_BUILD_PROGRAM_FAILURE, failure.getStatus());
            System.out.println(failure.getMessage());
            assertEquals(CL_INVALID_CONTEXT,
                    assertThrows(CLException.class, () -> ProgramCache.build(new cl_context(), "", "")).getStatus());
            assertThrows(IllegalArgumentException.class, () -> ProgramCache.build(context, "a\0b", ""));
            assertThrows(NullPointerException.class, () -> ProgramCache.build(context, null, ""));
        }
    }

    @Test
    @Tag("all")
    void otherDriversRunTheirCachedPrograms() {
        for (Driver driver : Arrays.asList(Driver.POCL7, Driver.INTEL, Driver.RUSTICL, Driver.OCLGRIND)) {
            Path cache = Project.scratchFolder();
            assertEquals(Arrays.asList("source 7"), multiply(driver, cache, 3), driver.name());
            assertEquals(Arrays.asList("cache 7"), multiply(driver, cache, 3), driver.name());
        }
    }

    @Test
    @Tag("all")
    void eightJvmsShareOneCache() throws Exception {
        Path cache = Project.scratchFolder();
        List<FutureTask<List<String>>> runs = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            runs.add(new FutureTask<>(() -> multiply(Driver.POCL, cache, 3, 3)));
            new Thread(runs.get(i)).start();
        }
        for (FutureTask<List<String>> run : runs) {
            assertEquals("7, cache 7", String.join(", ", run.get()).replaceFirst("^\\w+ ", ""));
        }
    }
}
