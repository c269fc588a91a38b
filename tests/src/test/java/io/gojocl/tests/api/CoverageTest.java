package io.gojocl.tests.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.gojocl.tests.support.Command;
import io.gojocl.tests.support.Project;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Compares the jar with what gcc makes of the headers. Nothing here comes from the generator. */
@Tag("once")
class CoverageTest {
    private static final String HEADERS =
            "#define CL_ENABLE_BETA_EXTENSIONS\n#define CL_USE_DEPRECATED_OPENCL_1_0_APIS\n"
            + "#include <foreign_types.h>\n#include <CL/opencl.h>\n#include <CL/cl_egl.h>\n#include <CL/cl_d3d10.h>\n"
            + "#include <CL/cl_d3d11.h>\n#include <CL/cl_va_api_media_sharing_intel.h>\n"
            + "#define _WIN32\n#include <CL/cl_dx9_media_sharing.h>\n#undef _WIN32\n";
    private static final String NOT_CONSTANTS =
            "CL_(API_|CALLBACK|HAS_|VERSION_\\d|TARGET_OPENCL|PROGRAM_STRING_DEBUG).*";

    private final Path folder = Project.scratchFolder();
    private final List<Class<?>> classes;

    CoverageTest() throws Exception {
        classes = StrictDriver.apiClasses(Project.jar().toString());
    }

    private String gcc(String source, String... flags) throws Exception {
        Files.write(folder.resolve("probe.c"), (HEADERS + source).getBytes("UTF-8"));
        return new Command("gcc", "-w", "-I", Project.path("headers"), "-I", Project.path("gen/standins"), "probe.c",
                Arrays.asList(flags)).in(folder).run().succeeded().out;
    }

    private List<String> runMain(CharSequence statements) throws Exception {
        gcc("#include <stdio.h>\n#include <string.h>\nint main(void) {\n" + statements + "}\n", "-o", "probe");
        return new Command(folder.resolve("probe")).run().succeeded().lines();
    }

    private static Set<String> findAll(String regex, String text) {
        Set<String> found = new TreeSet<>();
        for (Matcher matcher = Pattern.compile(regex, Pattern.MULTILINE).matcher(text); matcher.find();) {
            found.add(matcher.group(1));
        }
        return found;
    }

    @Test
    void everyFunctionIsBound() throws Exception {
        gcc("", "-fsyntax-only", "-aux-info", "prototypes");
        Set<String> declared = findAll("extern .*?\\b(cl[A-Z]\\w+) \\(",
                new String(Files.readAllBytes(folder.resolve("prototypes")), "UTF-8"));
        assertTrue(declared.size() > 230, declared.size() + " functions");
        declared.removeIf(name -> name.startsWith("clIcd") || name.startsWith("clLogMessages"));
        StrictDriver.functions(Project.jar().toString()).stream().map(Method::getName).forEach(declared::remove);
        assertEquals(new TreeSet<>(), declared);
    }

    @Test
    void everyConstantIsBoundOnceWithTheCompilersValue() throws Exception {
        Map<String, Object> bound = new TreeMap<>();
        for (Class<?> type : classes) {
            for (Field field : type.getFields()) {
                if (field.getName().startsWith("CL_")) {
                    assertEquals(null, bound.put(field.getName(), field.get(null)), field.getName());
                }
            }
        }
        Set<String> macros = findAll("^#define (CL_\\w+) \\S", gcc("", "-E", "-dM"));
        macros.removeIf(name -> name.matches(NOT_CONSTANTS));
        assertTrue(macros.size() > 1400, macros.size() + " constants");
        StringBuilder checks = new StringBuilder();
        for (String name : macros) {
            assertTrue(bound.containsKey(name), name);
            checks.append("if (!(" + equal(name, bound.get(name)) + ")) puts(\"" + name + "\");\n");
        }
        assertEquals(Arrays.asList("CL_DEVICE_TYPE_ALL", "CL_UINT_MAX"), runMain(checks), "JOCL has these as -1L");
    }

    private static String equal(String macro, Object value) {
        if (value instanceof String) {
            return "strcmp(" + macro + ", \"" + value + "\") == 0";
        } else if (value instanceof Float || value instanceof Double) {
            double number = ((Number) value).doubleValue();
            return Double.isNaN(number) ? macro + " != " + macro
                    : macro + " == " + (Double.isInfinite(number) ? "1.0 / 0" : Double.toHexString(number));
        } else if (value instanceof Integer) {
            return "sizeof(" + macro + ") == 4 && (int)(" + macro + ") == " + value + "LL";
        }
        return "(long long)(" + macro + ") == " + (value instanceof Boolean ? (Boolean) value ? 1 : 0 : value + "ULL");
    }

    @Test
    void everyHandleHasAClass() throws Exception {
        Set<String> handles = findAll("typedef struct _cl_\\w+ *\\* *(cl_\\w+);", gcc("", "-E"));
        assertEquals(handles, classes.stream().filter(StrictDriver::isHandle).map(Class::getSimpleName)
                .filter(handles::contains).collect(Collectors.toSet()));
    }

    @Test
    void everyStructHasTheCompilersLayout() throws Exception {
        Set<String> structs = findAll("typedef struct _(cl_\\w+) *\\{", gcc("", "-E"));
        assertTrue(structs.size() > 12, structs.toString());
        StringBuilder statements = new StringBuilder();
        List<String> expected = new ArrayList<>();
        for (String name : structs) {
            Class<?> struct = Class.forName("org.jocl." + name);
            statements.append("printf(\"" + name + " %zu\\n\", sizeof(" + name + "));\n");
            int size = struct.getField("SIZEOF").getInt(null);
            expected.add(name + " " + size);
            boolean plain = Arrays.stream(struct.getMethods()).anyMatch(method -> method.getName().equals("from"));
            for (Field field : struct.getFields()) {
                if (plain && !Modifier.isStatic(field.getModifiers())) {
                    String member = name + ", " + field.getName();
                    statements.append("printf(\"" + member + " %zu\\n\", offsetof(" + member + "));\n");
                    expected.add(member + " " + offsetOf(struct, field, size));
                }
            }
        }
        assertEquals(runMain(statements), expected);
    }

    /** The first byte that changes the field when it is read, and that comes back when the struct is written. */
    private static int offsetOf(Class<?> struct, Field field, int size) throws Exception {
        Method from = struct.getMethod("from", ByteBuffer.class, int.class);
        String zero = String.valueOf(field.get(from.invoke(null, ByteBuffer.allocate(size), 0)));
        for (int at = 0; at < size; at++) {
            ByteBuffer bytes = ByteBuffer.allocate(size).put(at, (byte) 1);
            Object decoded = from.invoke(null, bytes, 0);
            if (!String.valueOf(field.get(decoded)).equals(zero)) {
                assertEquals(bytes, ByteBuffer.wrap((byte[]) struct.getMethod("toBytes").invoke(decoded)));
                return at;
            }
        }
        return -1;
    }
}
