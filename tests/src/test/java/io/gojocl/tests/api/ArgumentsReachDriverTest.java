package io.gojocl.tests.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.gojocl.tests.support.Project;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jocl.CL;
import org.jocl.NativePointerObject;
import org.jocl.Pointer;
import org.jocl.cl_context;
import org.jocl.cl_context_properties;
import org.jocl.cl_mem;
import org.jocl.cl_mutable_dispatch_config_khr;
import org.jocl.cl_platform_id;
import org.junit.jupiter.api.Test;

/** Calls every function with a different value in each place, and compares what the generated driver recorded. */
class ArgumentsReachDriverTest {
    private static final int MEMORY = 1 << 20;

    /** How Pointers are passed. With none, nothing limits the sizes, so they can fill 64 bits. */
    private enum Pass { NATIVE, ARRAY, NONE }

    @Test
    void everyArgumentOfEveryFunctionArrivesInItsPlace() throws Exception {
        int functions = StrictDriver.functions(Project.jar().toString()).size();
        assertTrue(functions > 200, "found " + functions);
        StrictDriver.jvm(Child.class).env("STRICT_SNAPSHOTS", 1).env("LD_PRELOAD", null).run().succeeded()
                .printed("checked " + functions + " functions");
    }

    static final class Child {
        private final StrictDriver driver = new StrictDriver();
        private Pass pass;
        private int nextInt;

        public static void main(String[] args) throws Exception {
            List<Method> functions = StrictDriver.functions(System.getProperty("strict.jar"));
            Child child = new Child();
            for (Method function : functions) {
                for (Pass pass : Pass.values()) {
                    child.check(function, pass);
                }
            }
            System.out.println("checked " + functions.size() + " functions");
        }

        /** An argument, and a view of it as C lays it out; null where the word itself is compared. */
        private static final class Argument {
            Object value;
            Long word;
            Supplier<byte[]> bytes;
            byte[] given;
        }

        private void check(Method function, Pass how) throws Exception {
            pass = how;
            nextInt = 2;
            Class<?>[] types = function.getParameterTypes();
            Argument[] arguments = new Argument[types.length];
            for (int i = 0; i < types.length; i++) {
                arguments[i] = make(function, types[i], i);
                arguments[i].given = arguments[i].bytes == null ? null : arguments[i].bytes.get();
            }
            Object result;
            try {
                result = function.invoke(null, Arrays.stream(arguments).map(argument -> argument.value).toArray());
            } catch (InvocationTargetException e) {
                if (pass == Pass.ARRAY && String.valueOf(e.getCause().getMessage()).contains("no fixed address")) {
                    return;
                }
                throw new AssertionError(function.getName() + " with " + pass, e.getCause());
            }
            if (pass == Pass.NONE && refused(result, arguments)) {
                return;
            } else if (function.getName().equals("clGetPlatformIDs")) {
                // It is answered from the list that was read while loading.
                assertEquals(driver.handle(cl_platform_id.class, 0), Array.get(arguments[1].value, 0));
                assertEquals(1, Array.get(arguments[2].value, 0));
                return;
            }
            StrictDriver.Call call = driver.lastCall(function.getName());
            assertEquals(types.length, call.count(), function.getName());
            for (int i = 0; i < types.length; i++) {
                compare(function.getName() + " with " + pass + ", argument " + i, arguments[i], call, i);
            }
            if (StrictDriver.isHandle(function.getReturnType())) {
                long last = driver.handle(cl_context.class, 0).getNativePointer() + 16 * 126;
                assertEquals(last, ((NativePointerObject) result).getNativePointer(), function.getName());
            }
        }

        /** A null input that has a size is refused before it reaches the driver. */
        private static boolean refused(Object result, Argument[] arguments) {
            Object last = arguments.length == 0 ? null : arguments[arguments.length - 1].value;
            Object status = result == null && last instanceof int[] ? ((int[]) last)[0] : result;
            return Objects.equals(status, CL.CL_INVALID_VALUE);
        }

        private void compare(String where, Argument argument, StrictDriver.Call call, int i) {
            if (argument.word != null && argument.word == call.word(i)) {
                return;
            } else if (argument.bytes == null) {
                assertEquals(null, argument.word, where + " arrived as " + call.word(i));
                assertNotEquals(0, call.word(i), where);
                return;
            }
            byte[] now = argument.bytes.get();
            ByteBuffer seen = call.before(i, argument.given.length);
            if (argument.value instanceof String[] || argument.value instanceof byte[][]) {
                seen = StrictDriver.memory(call.before(i, 16).getLong(8), argument.given.length);
            }
            int element = Math.min(4, now.length);
            boolean read = seen.equals(ByteBuffer.wrap(argument.given)) && Arrays.equals(now, argument.given);
            boolean written = !Arrays.equals(now, argument.given)
                    && call.after(i, element).equals(ByteBuffer.wrap(now, 0, element));
            assertTrue(read || written, where + " was neither read nor written: " + Arrays.toString(now));
        }

        private Argument make(Method function, Class<?> type, int place) throws Exception {
            Argument argument = new Argument();
            boolean nativeKernel = function.getName().equals("clEnqueueNativeKernel");
            if (function.getName().equals("clCancelCommandsIMG") && type == long.class) {
                argument.word = 2L; // the one count that is a size_t
                argument.value = 2L;
            } else if (type == int.class) {
                argument.word = (long) nextInt;
                argument.value = nextInt++;
            } else if (type == long.class) {
                boolean wide = pass == Pass.NONE && function.getReturnType() != ByteBuffer.class;
                boolean creates = function.getReturnType() == cl_mem.class;
                boolean flags = creates && place == Arrays.asList(function.getParameterTypes()).indexOf(long.class);
                long unit = creates ? 5 : 16;
                argument.value = (wide ? 1L << 40 : 0) + (flags ? CL.CL_MEM_COPY_HOST_PTR : unit * (place + 2));
                argument.word = nativeKernel ? null : (Long) argument.value;
            } else if (type == boolean.class) {
                argument.value = pass != Pass.NONE;
                argument.word = pass != Pass.NONE ? 1L : 0L;
            } else if (type == Pointer.class || type == ByteBuffer.class) {
                makeMemory(argument, type, place);
            } else if (type.isInterface()) {
                argument.value = Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (p, m, a) ->
                        null);
            } else if (type == Object.class) {
                argument.value = "user data";
            } else {
                argument.value = sample(type, place);
                argument.word = StrictDriver.isHandle(type) ? ((NativePointerObject) argument.value).getNativePointer()
                        : null;
                // The binding builds these lists itself.
                boolean rebuilt = type == cl_mutable_dispatch_config_khr[].class || nativeKernel
                        && type == Pointer[].class;
                argument.bytes = rebuilt ? null : () -> layOut(argument.value);
            }
            return argument;
        }

        private void makeMemory(Argument argument, Class<?> type, int place) throws Exception {
            argument.word = 0L;
            if (pass == Pass.NONE) {
                return;
            }
            Pointer shared = CL.clSVMAlloc((cl_context) driver.handle(cl_context.class, 0), 0, MEMORY, 0);
            boolean array = pass == Pass.ARRAY && type == Pointer.class;
            ByteBuffer bytes = array ? ByteBuffer.allocate(MEMORY) : shared.getByteBuffer(0, MEMORY);
            for (int i = 0; i < MEMORY; i += 8) {
                bytes.putLong(i, 0x8182838485868788L + place);
            }
            argument.word = array ? null : shared.getNativePointer();
            argument.value = type == ByteBuffer.class ? bytes : Pointer.to(bytes);
            argument.bytes = () -> {
                byte[] start = new byte[16];
                bytes.duplicate().get(start);
                return start;
            };
        }

        private Object sample(Class<?> type, int place) throws Exception {
            if (type == int.class || type == long.class) {
                return type == int.class ? (Object) (place + 2) : (Object) (place % 5 + 2L);
            } else if (type == String.class) {
                return "text " + place + " größe, long enough to be cut to any of the lengths";
            } else if (type == byte[].class) {
                return ((String) sample(String.class, place)).getBytes(StandardCharsets.UTF_8);
            } else if (type == Pointer.class) {
                return Pointer.toAddress(0x1000L * (place + 1), 16);
            } else if (StrictDriver.isHandle(type)) {
                return driver.handle(type, place);
            } else if (type.isArray()) {
                Object array = Array.newInstance(type.getComponentType(), 8);
                for (int i = 0; i < 8; i++) {
                    Array.set(array, i, sample(type.getComponentType(), place + 20 * i + i));
                }
                return array;
            }
            Object object = type.getConstructor().newInstance();
            if (object instanceof NativePointerObject) {
                type.getMethod("addProperty", long.class, long.class).invoke(object, 7, 11);
            }
            if (object instanceof cl_context_properties) {
                ((cl_context_properties) object).addProperty(CL.CL_CONTEXT_PLATFORM,
                        (cl_platform_id) driver.handle(cl_platform_id.class, 0));
            }
            for (Field field : type == cl_mutable_dispatch_config_khr.class ? new Field[0] : type.getFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    field.set(object, sample(field.getType(), ++place));
                }
            }
            return object;
        }

        /** The start of an object in C: for a list, two elements; for a list of texts, the second text. */
        private static byte[] layOut(Object value) {
            ByteBuffer bytes = ByteBuffer.allocate(256).order(ByteOrder.nativeOrder());
            if (value instanceof String[] || value instanceof byte[][]) {
                return Arrays.copyOf(layOut(Array.get(value, 1)), 2);
            } else if (value instanceof String || value instanceof byte[]) {
                bytes.put(value instanceof String ? ((String) value).getBytes(StandardCharsets.UTF_8) : (byte[]) value);
            } else if (value.getClass().isArray()) {
                byte[] first = layOut(Array.get(value, 0));
                boolean structs = value instanceof Object[] && !(value instanceof NativePointerObject[]);
                bytes.put(first).put(structs ? new byte[0] : layOut(Array.get(value, 1)));
            } else if (value instanceof Integer) {
                bytes.putInt((Integer) value);
            } else if (value instanceof Long) {
                bytes.putLong((Long) value);
            } else if (value instanceof Pointer || StrictDriver.isHandle(value.getClass())) {
                bytes.putLong(((NativePointerObject) value).getNativePointer());
            } else if (value instanceof NativePointerObject) {
                bytes.putLong(7).putLong(11);
            } else {
                bytes.put(toBytes(value));
            }
            return Arrays.copyOf(bytes.array(), Math.min(bytes.position(), StrictDriver.SNAPSHOT));
        }

        private static byte[] toBytes(Object struct) {
            try {
                return (byte[]) struct.getClass().getMethod("toBytes").invoke(struct);
            } catch (ReflectiveOperationException e) {
                throw new AssertionError(e);
            }
        }
    }
}
