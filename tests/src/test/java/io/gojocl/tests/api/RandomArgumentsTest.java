package io.gojocl.tests.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.gojocl.tests.support.Project;
import io.gojocl.tests.support.Result;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jocl.CL;
import org.jocl.NativePointerObject;
import org.jocl.Pointer;
import org.jocl.cl_command_queue;
import org.jocl.cl_context;
import org.jocl.cl_image_desc;
import org.jocl.cl_image_format;
import org.jocl.cl_mem;
import org.junit.jupiter.api.Test;

/** No nulls, counts or sizes make the driver leave the memory it was given. */
class RandomArgumentsTest {
    @Test
    void noFunctionCrashesOrTouchesAGuardPage() {
        StrictDriver.jvm(Child.class, Long.getLong("seed", 20240607), 500).limitSeconds(300).run().succeeded()
                .printed("every function reached the driver");
    }

    @Test
    void theGuardPagesCatchOneByteTooMany() {
        Result result = StrictDriver.jvm(Overrun.class).flags("-XX:-CreateCoredumpOnCrash",
                "-XX:+IgnoreUnrecognizedVMOptions").in(Project.scratchFolder()).run().printed("100 bytes fit",
                "SIGSEGV");
        assertNotEquals(0, result.exitCode);
    }

    static final class Overrun {
        public static void main(String[] args) throws Exception {
            StrictDriver driver = new StrictDriver();
            long start = CL.clSVMAlloc((cl_context) driver.handle(cl_context.class, 0), 0, 100, 0).getNativePointer();
            for (int size = 100; size <= 101; size++) {
                CL.clEnqueueReadBuffer((cl_command_queue) driver.handle(cl_command_queue.class, 0),
                        (cl_mem) driver.handle(cl_mem.class, 1), true, 0, size, Pointer.toAddress(start, size), 0, null,
                        null);
                System.out.println(size + " bytes fit");
            }
        }
    }

    static final class Child {
        private static final int[] SIZES = {0, 1, 3, 4, 8, 12, 16, 17, 64, 600, 4096, 70000};
        private static final long[] EXTREMES = {-1, -16, Integer.MAX_VALUE, Integer.MIN_VALUE, 1L << 31, 1L << 32,
            1L << 61, Long.MAX_VALUE, Long.MIN_VALUE};

        private final StrictDriver driver = new StrictDriver();
        private final List<Pointer> guarded = new ArrayList<>();
        private final Random random;
        /** The chance that an argument is odd. Where many are, no call gets past the checks. */
        private double oddness;

        Child(long seed) throws ReflectiveOperationException {
            random = new Random(seed);
            for (int size : SIZES) {
                guarded.add(CL.clSVMAlloc((cl_context) driver.handle(cl_context.class, 0), 0, Math.max(size, 1), 0));
            }
            guardScratchMemory();
        }

        public static void main(String[] args) throws Exception {
            Child child = new Child(Long.parseLong(args[0]));
            List<String> unreached = new ArrayList<>();
            for (Method function : StrictDriver.functions(System.getProperty("strict.jar"))) {
                for (int i = 0; i < Integer.parseInt(args[1]); i++) {
                    child.call(function);
                }
                if (child.driver.lastCall(function.getName()) == null) {
                    unreached.add(function.getName());
                }
            }
            assertEquals(new ArrayList<>(), unreached);
            System.out.println("every function reached the driver");
        }

        /** With no room of its own, the binding allocates each list separately, and so before a guard page. */
        private static void guardScratchMemory() throws ReflectiveOperationException {
            Class<?> frames = Class.forName("org.jocl.Frame");
            Method open = frames.getDeclaredMethod("open");
            Method close = frames.getDeclaredMethod("close");
            Class<?> chunks = Class.forName("org.jocl.Frame$Chunk");
            Constructor<?> newChunk = chunks.getDeclaredConstructor(ByteBuffer.class, chunks);
            Field first = frames.getDeclaredField("first");
            Field last = frames.getDeclaredField("last");
            AccessibleObject.setAccessible(new AccessibleObject[] {open, close, newChunk, first, last}, true);
            Object frame = open.invoke(null);
            first.set(frame, newChunk.newInstance(ByteBuffer.allocateDirect(0), null));
            last.set(frame, first.get(frame));
            close.invoke(frame);
            long before = CL.clGetExtensionFunctionAddress("strict_guarded_bytes");
            assertTrue(CL.clGetExtensionFunctionAddress("strict_guarded_bytes") > before, "scratch memory is guarded");
        }

        private void call(Method function) throws Exception {
            oddness = random.nextDouble() * random.nextDouble() * 0.6;
            Class<?>[] types = function.getParameterTypes();
            Object[] arguments = new Object[types.length];
            for (int i = 0; i < types.length; i++) {
                arguments[i] = make(types[i]);
            }
            try {
                function.invoke(null, arguments);
            } catch (InvocationTargetException e) {
                if (!(e.getCause() instanceof IllegalArgumentException)) {
                    throw new AssertionError(function.getName() + " threw something else than a refusal", e.getCause());
                }
            }
        }

        private boolean odd() {
            return random.nextDouble() < oddness;
        }

        private int size() {
            return SIZES[random.nextInt(SIZES.length)];
        }

        private long number() {
            if (odd()) {
                return random.nextBoolean() ? EXTREMES[random.nextInt(EXTREMES.length)] : size() + 1;
            }
            return random.nextInt(3) > 0 ? random.nextInt(4) : size() % 5000;
        }

        private Object make(Class<?> type) throws Exception {
            if (type == int.class) {
                return odd() ? (int) number() : random.nextInt(4);
            } else if (type == long.class) {
                return random.nextInt(8) == 0 ? CL.CL_MEM_COPY_HOST_PTR >> 2 * random.nextInt(2) : number();
            } else if (type == boolean.class) {
                return !odd();
            } else if (type == byte.class) {
                return (byte) 1;
            } else if (odd()) {
                return null;
            } else if (type == String.class || type == Object.class) {
                return odd() ? "a\0b" : "größe".substring(random.nextInt(5));
            } else if (type == Pointer.class) {
                return odd() ? pointer().withByteOffset(odd() ? -size() : size()) : pointer();
            } else if (type == ByteBuffer.class) {
                return odd() ? ByteBuffer.allocate(8) : guardedBuffer();
            } else if (type.isInterface()) {
                return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (p, m, a) -> null);
            } else if (type.isArray()) {
                Object array = Array.newInstance(type.getComponentType(), odd() ? random.nextInt(3) : 3);
                for (int i = 0; i < Array.getLength(array); i++) {
                    Array.set(array, i, make(type.getComponentType()));
                }
                return array;
            }
            return StrictDriver.isHandle(type) && !odd() ? driver.handle(type, random.nextInt(100)) : object(type);
        }

        private Object object(Class<?> type) throws Exception {
            Object object = type.getConstructor().newInstance();
            if (object instanceof NativePointerObject && !StrictDriver.isHandle(type)) {
                type.getMethod("addProperty", long.class, long.class).invoke(object, number(), number());
            }
            for (Field field : type.getFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    field.set(object, make(field.getType()));
                }
            }
            if (object instanceof cl_image_format) {
                ((cl_image_format) object).image_channel_order = CL.CL_RGBA;
                ((cl_image_format) object).image_channel_data_type = random.nextBoolean() ? CL.CL_FLOAT
                        : CL.CL_UNORM_INT8;
            } else if (object instanceof cl_image_desc) {
                ((cl_image_desc) object).image_type = CL.CL_MEM_OBJECT_BUFFER + random.nextInt(7);
            }
            return object;
        }

        private ByteBuffer guardedBuffer() {
            int which = 1 + random.nextInt(SIZES.length - 1);
            return guarded.get(which).getByteBuffer(0, SIZES[which]);
        }

        private Pointer pointer() throws Exception {
            switch (random.nextInt(odd() ? 9 : 5)) {
                case 0:
                    return Pointer.to(new byte[size()]);
                case 1:
                    return Pointer.to(new float[size() / 4]);
                case 2:
                    return Pointer.to(new double[size() / 8]);
                case 3:
                    return Pointer.to(guardedBuffer().asIntBuffer());
                case 4:
                    return Pointer.to(guardedBuffer());
                case 5:
                    return Pointer.to(guardedBuffer().asReadOnlyBuffer());
                case 6:
                    return Pointer.to(new cl_mem[random.nextInt(4)]);
                case 7:
                    return Pointer.to(Pointer.to(new byte[size()]), Pointer.to(guardedBuffer()));
                default:
                    return new Pointer();
            }
        }
    }
}
