package io.gojocl.tests.api;

import io.gojocl.tests.support.C;
import io.gojocl.tests.support.Jvm;
import io.gojocl.tests.support.Project;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.jocl.CL;
import org.jocl.NativePointerObject;
import org.jocl.Pointer;
import org.jocl.cl_platform_id;

/** Starts a JVM on tests/drivers/strict, and inside it reads that driver's records. */
final class StrictDriver {
    static final int SNAPSHOT = 32;
    private static final int MOST_ARGUMENTS = 20;
    private static final int WORDS = 80;
    private static final int BEFORE = WORDS + 8 * MOST_ARGUMENTS;
    private static final int AFTER = BEFORE + SNAPSHOT * MOST_ARGUMENTS;
    private static final int RECORD = AFTER + SNAPSHOT * MOST_ARGUMENTS;

    private final cl_platform_id platform;
    private final long records = CL.clGetExtensionFunctionAddress("strict_records");
    private final long slots = CL.clGetExtensionFunctionAddress("strict_slots");

    StrictDriver() {
        cl_platform_id[] platforms = new cl_platform_id[1];
        CL.clGetPlatformIDs(1, platforms, null);
        platform = platforms[0];
    }

    static Jvm jvm(Class<?> main, Object... args) {
        Path library = C.library("tests/drivers/strict/strict.c");
        // LD_PRELOAD cannot hold a path with a space.
        return Jvm.main(main, args).property("gojocl.library", library).property("strict.jar", Project.jar())
                .env("LD_LIBRARY_PATH", library.getParent()).env("LD_PRELOAD", library.getFileName());
    }

    /** Every public OpenCL function of a jar. */
    static List<Method> functions(String jar) throws IOException, ClassNotFoundException {
        List<Method> functions = new ArrayList<>();
        for (Class<?> type : apiClasses(jar)) {
            for (Method method : type.getDeclaredMethods()) {
                if (Modifier.isPublic(method.getModifiers()) && method.getName().startsWith("cl")) {
                    functions.add(method);
                }
            }
        }
        functions.sort(Comparator.comparing(Method::getName).thenComparing(Method::toString));
        return functions;
    }

    static List<Class<?>> apiClasses(String jar) throws IOException, ClassNotFoundException {
        List<Class<?>> classes = new ArrayList<>();
        try (JarFile file = new JarFile(jar)) {
            for (JarEntry entry : Collections.list(file.entries())) {
                String name = entry.getName();
                if (name.matches("org/jocl/(CL|cl_)\\w*\\.class")) {
                    classes.add(Class.forName(name.replace(".class", "").replace('/', '.'), false,
                            StrictDriver.class.getClassLoader()));
                }
            }
        }
        classes.removeIf(type -> !Modifier.isPublic(type.getModifiers()));
        return classes;
    }

    static boolean isHandle(Class<?> type) {
        return type.getSuperclass() == NativePointerObject.class && type != Pointer.class;
    }

    /** One of the driver's objects, each of which passes for any type. There is one platform. */
    NativePointerObject handle(Class<?> type, int index) throws ReflectiveOperationException {
        long address = platform.getNativePointer() + (type == cl_platform_id.class ? 0 : 16L * (1 + index % 100));
        try {
            return (NativePointerObject) type.getMethod("of", long.class).invoke(null, address);
        } catch (NoSuchMethodException extensionType) {
            return (NativePointerObject) type.getMethod("of", long.class, cl_platform_id.class)
                    .invoke(null, address, platform);
        }
    }

    static ByteBuffer memory(long address, int size) {
        return Pointer.toAddress(address, size).getByteBuffer(0, size).order(ByteOrder.nativeOrder());
    }

    /** The last call of a function; null if there has been none. */
    Call lastCall(String function) {
        byte[] name = (function + "\0").getBytes(StandardCharsets.US_ASCII);
        for (int slot = 0; slot < slots; slot++) {
            if (memory(records + (long) RECORD * slot, name.length).equals(ByteBuffer.wrap(name))) {
                return new Call(records + (long) RECORD * slot);
            }
        }
        return null;
    }

    /** A live view of one record. */
    static final class Call {
        private final long address;

        Call(long address) {
            this.address = address;
        }

        long calls() {
            return memory(address + 64, 8).getLong();
        }

        long count() {
            return memory(address + 72, 8).getLong();
        }

        long word(int index) {
            return memory(address + WORDS + 8L * index, 8).getLong();
        }

        ByteBuffer before(int index, int size) {
            return memory(address + BEFORE + (long) SNAPSHOT * index, size);
        }

        ByteBuffer after(int index, int size) {
            return memory(address + AFTER + (long) SNAPSHOT * index, size);
        }
    }
}
