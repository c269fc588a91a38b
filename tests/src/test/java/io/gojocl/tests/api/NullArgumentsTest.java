package io.gojocl.tests.api;

import static org.jocl.CL.*;

import io.gojocl.tests.support.Driver;
import io.gojocl.tests.support.Jvm;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.jocl.CL;
import org.jocl.NativePointerObject;
import org.jocl.Pointer;
import org.jocl.cl_buffer_region;
import org.jocl.cl_event;
import org.jocl.cl_image_desc;
import org.jocl.cl_image_format;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.jocl.cl_program;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Real drivers do not all look for null, so each argument of each core function is null in turn. */
@Tag("once")
class NullArgumentsTest {
    @Test
    void noNullCrashesPocl() {
        noNullCrashes(Driver.POCL);
    }

    @Tag("all")
    @ParameterizedTest
    @EnumSource(names = {"POCL7", "INTEL", "RUSTICL"})
    void noNullCrashes(Driver driver) {
        // After this function, Intel's driver aborts at exit, in a C program too.
        String leftOut = driver == Driver.INTEL ? "clCreateProgramWithBuiltInKernels" : "none";
        Jvm.main(Child.class, leftOut).env(driver.environment()).limitSeconds(300).run().succeeded()
                .printed("survived");
    }

    static final class Child {
        private final Session s = new Session();
        private final Map<Class<?>, Object> valid = new HashMap<>();
        private final Pointer shared;
        private final long[] binarySize = {0};
        private final cl_mem[] memory = new cl_mem[4];

        Child() {
            cl_kernel kernel = s.kernel("kernel void k() { }");
            cl_event done = clCreateUserEvent(s.context, null);
            clSetUserEventStatus(done, CL_COMPLETE);
            cl_image_format format = new cl_image_format();
            format.image_channel_order = CL_RGBA;
            format.image_channel_data_type = CL_UNORM_INT8;
            cl_image_desc desc = new cl_image_desc();
            desc.image_type = CL_MEM_OBJECT_IMAGE2D;
            desc.image_width = 8;
            desc.image_height = 8;
            setExceptionsEnabled(false);
            shared = clSVMAlloc(s.context, CL_MEM_READ_WRITE, 4096, 0);
            for (int i = 0; i < 2; i++) {
                memory[i] = s.buffer(4096);
                memory[2 + i] = clCreateImage(s.context, CL_MEM_READ_ONLY, format, desc, null, null);
            }
            for (Object object : new Object[] {s.platform, s.device, s.context, s.queue, kernel, done, format, desc,
                s.build(s.source("kernel void k() { }")), "-w", binary(), new cl_buffer_region(0, 4), memory[0],
                Pointer.to(ByteBuffer.allocateDirect(4096)), true}) {
                valid.put(object.getClass(), object);
            }
        }

        private byte[] binary() {
            cl_program program = s.build(s.source("kernel void k() { }"));
            clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, 8, Pointer.to(binarySize), null);
            byte[] binary = new byte[(int) binarySize[0]];
            clGetProgramInfo(program, CL_PROGRAM_BINARIES, 8, Pointer.to(Pointer.to(binary)), null);
            return binary;
        }

        public static void main(String[] args) throws Exception {
            Child child = new Child();
            Method[] methods = CL.class.getMethods();
            Arrays.sort(methods, Comparator.comparing(Method::toString));
            for (Method method : methods) {
                if (method.getName().matches("cl(?!Release|.*Free).*") && !method.getName().equals(args[0])) {
                    child.sweep(method);
                }
            }
            System.out.println("survived");
        }

        private void sweep(Method method) throws Exception {
            Class<?>[] types = method.getParameterTypes();
            for (int place = 0; place < types.length; place++) {
                for (int way = 0; way < 4 && !types[place].isPrimitive(); way++) {
                    Object[] arguments = arguments(method, way % 2 * 4);
                    boolean element = way >= 2 && arguments[place] instanceof Object[];
                    if (element) {
                        Arrays.fill((Object[]) arguments[place], null);
                    } else {
                        arguments[place] = null;
                    }
                    System.out.println(method.getName() + " " + place + (element ? " element" : ""));
                    try {
                        Object result = method.invoke(null, arguments);
                        awaitBuild(result instanceof cl_program ? result : arguments[0]);
                    } catch (InvocationTargetException e) {
                        if (!(e.getCause() instanceof IllegalArgumentException
                                || e.getCause() instanceof UnsupportedOperationException)) {
                            throw e;
                        }
                    }
                    clFinish(s.queue);
                }
            }
        }

        /** A build with a callback goes on after its call. */
        private void awaitBuild(Object program) throws InterruptedException {
            int[] state = {CL_BUILD_IN_PROGRESS};
            while (program instanceof cl_program && clGetProgramBuildInfo((cl_program) program, s.device,
                    CL_PROGRAM_BUILD_STATUS, 4, Pointer.to(state), null) == 0 && state[0] == CL_BUILD_IN_PROGRESS) {
                Thread.sleep(1);
            }
        }

        private Object[] arguments(Method method, long size) throws Exception {
            Class<?>[] types = method.getParameterTypes();
            Object[] arguments = new Object[types.length];
            String name = method.getName();
            int memories = 0;
            int triples = 0;
            long regionAt = Arrays.stream(types).filter(type -> type == long[].class).count() - (name.contains("Map")
                    ? 3 : 1);
            for (int i = 0; i < types.length; i++) {
                if (types[i] == cl_mem.class) {
                    boolean image = name.contains("Image") && !name.contains(memories == 0 ? "BufferTo" : "ToBuffer");
                    arguments[i] = memory[(image ? 2 : 0) + memories++];
                } else if (types[i] == Pointer.class && name.contains("SVM")) {
                    arguments[i] = shared;
                } else if (types[i] == cl_program.class && name.matches("cl(Build|Compile).*")) {
                    arguments[i] = s.source("kernel void k() { }");
                } else if (types[i] == long[].class && name.endsWith("WithBinary")) {
                    arguments[i] = binarySize;
                } else if (types[i] == long[].class) {
                    arguments[i] = triples++ >= regionAt || name.contains("NDRange") ? new long[] {1, 1, 1}
                            : new long[3];
                } else {
                    arguments[i] = types[i] == long.class ? size : make(types[i]);
                }
            }
            if (types[types.length - 1] == cl_event.class && name.startsWith("clEnqueue")) {
                arguments[types.length - 1] = null;
            }
            return arguments;
        }

        private Object make(Class<?> type) throws Exception {
            if (type == int.class || type == boolean.class) {
                return type == int.class ? (Object) 1 : (Object) true;
            } else if (type.isInterface()) {
                return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (p, m, a) -> null);
            } else if (type.isArray() && !valid.containsKey(type)) {
                Object array = Array.newInstance(type.getComponentType(), 1);
                Array.set(array, 0, make(type.getComponentType()));
                return array;
            }
            Object object = valid.get(type);
            // A copy, since an output would otherwise overwrite the handle.
            return object != null && StrictDriver.isHandle(type)
                    ? type.getMethod("of", long.class).invoke(null, ((NativePointerObject) object).getNativePointer())
                    : object;
        }
    }
}
