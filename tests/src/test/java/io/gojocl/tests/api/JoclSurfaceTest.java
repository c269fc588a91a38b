package io.gojocl.tests.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.gojocl.tests.support.Project;
import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.config.Options;
import japicmp.model.AccessModifier;
import japicmp.model.JApiClass;
import japicmp.output.OutputFilter;
import japicmp.output.stdout.StdoutOutputGenerator;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.Buffer;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeSet;
import org.jocl.CL;
import org.jocl.NativePointerObject;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("once")
class JoclSurfaceTest {
    private static final ClassLoader JOCL = load();

    private static ClassLoader load() {
        try {
            return new URLClassLoader(new URL[] {Project.joclJar().toUri().toURL()}, null);
        } catch (MalformedURLException e) {
            throw new AssertionError(e);
        }
    }

    private static List<JApiClass> breaks(Path before, Path after) {
        JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
        options.setAccessModifier(AccessModifier.PROTECTED);
        List<JApiClass> changes = new JarArchiveComparator(options)
                .compare(new JApiCmpArchive(before.toFile(), "before"), new JApiCmpArchive(after.toFile(), "after"));
        new OutputFilter(visibleMembers()).filter(changes);
        changes.removeIf(type -> type.isBinaryCompatible() && type.isSourceCompatible());
        return changes;
    }

    private static Options visibleMembers() {
        Options options = Options.newDefault();
        options.setAccessModifier(AccessModifier.PROTECTED);
        return options;
    }

    @Test
    void japicmpFindsNoBreak() {
        List<JApiClass> breaks = breaks(Project.joclJar(), Project.jar());
        assertEquals(0, breaks.size(), () -> breaks + new StdoutOutputGenerator(visibleMembers(), breaks).generate());
        assertTrue(breaks(Project.jar(), Project.joclJar()).size() > 10, "going back to JOCL loses classes");
    }

    @Test
    void constantsKeepTheirTypeAndValue() throws Exception {
        assertEquals(472, JOCL.loadClass("org.jocl.CL").getFields().length);
        for (Class<?> ours : new Class<?>[] {CL.class, Sizeof.class}) {
            for (Field theirs : JOCL.loadClass(ours.getName()).getFields()) {
                assertEquals(theirs.get(null), ours.getField(theirs.getName()).get(null), theirs.getName());
            }
        }
    }

    @Test
    void everyValueThatJoclNamesKeepsItsName() throws Exception {
        Class<?> theirs = JOCL.loadClass("org.jocl.CL");
        TreeSet<Long> values = new TreeSet<>();
        for (Field field : theirs.getFields()) {
            values.add(field.get(null) instanceof Number ? ((Number) field.get(null)).longValue() : 0x7654321);
        }
        int compared = 0;
        for (Method method : theirs.getMethods()) {
            for (long value : method.getName().startsWith("stringFor_") ? values : new TreeSet<Long>()) {
                boolean flags = method.getParameterTypes()[0] == long.class;
                Object argument = flags ? (Object) value : (Object) (int) value;
                String expected = (String) method.invoke(null, argument);
                String actual = (String) CL.class.getMethod(method.getName(), method.getParameterTypes())
                        .invoke(null, argument);
                if (flags) {
                    // Flags that are newer than JOCL follow the ones it knows.
                    assertTrue(actual.startsWith(expected), method.getName() + "(" + value + ") is " + actual);
                } else if (expected.startsWith("CL_") || expected.startsWith("INVALID") && !actual.startsWith("CL_")) {
                    assertEquals(expected, actual, method.getName());
                    compared += expected.startsWith("CL_") ? 1 : 0;
                }
            }
        }
        assertTrue(compared > 300, compared + " names");
    }

    @Test
    void nativeLibrariesFindTheFieldsTheyRead() throws Exception {
        assertEquals(long.class, NativePointerObject.class.getDeclaredField("nativePointer").getType());
        assertEquals(long.class, NativePointerObject.class.getDeclaredField("byteOffset").getType());
        assertEquals(NativePointerObject[].class, NativePointerObject.class.getDeclaredField("pointers").getType());
        Field buffer = NativePointerObject.class.getDeclaredField("buffer");
        buffer.setAccessible(true);
        float[] array = {1};
        assertEquals(Buffer.class, buffer.getType());
        assertEquals(array, ((Buffer) buffer.get(Pointer.to(array))).array());
    }
}
