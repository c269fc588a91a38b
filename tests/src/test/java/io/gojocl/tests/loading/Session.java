package io.gojocl.tests.loading;

import static org.jocl.CL.*;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_command_queue;
import org.jocl.cl_context;
import org.jocl.cl_device_id;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.jocl.cl_platform_id;
import org.jocl.cl_program;

/** A context on a platform's first device, for the short-lived programs that tests run. */
public final class Session {
    static final String ADD = kernel("a[i] + b[i]");

    public final cl_context context;
    final cl_device_id device;
    final cl_command_queue queue;

    public Session(cl_platform_id platform) {
        cl_device_id[] devices = new cl_device_id[1];
        clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, devices, null);
        device = devices[0];
        context = clCreateContext(null, 1, devices, null, null, null);
        queue = clCreateCommandQueueWithProperties(context, device, null, null);
    }

    /** Prints the platforms' names on one line. With an argument, also adds 2 and 3 on each, in turns. */
    public static void main(String[] args) {
        List<String> names = new ArrayList<>();
        List<Session> sessions = new ArrayList<>();
        for (cl_platform_id platform : platforms()) {
            names.add(nameOf(platform));
            if (args.length > 0) {
                sessions.add(new Session(platform));
            }
        }
        System.out.println(names);
        for (Session session : sessions) {
            System.out.println(session.run(session.build(ADD), 2, 3));
        }
    }

    public static cl_platform_id[] platforms() {
        setExceptionsEnabled(true);
        int[] count = new int[1];
        clGetPlatformIDs(0, null, count);
        cl_platform_id[] platforms = new cl_platform_id[count[0]];
        clGetPlatformIDs(count[0], platforms, null);
        return platforms;
    }

    static String nameOf(cl_platform_id platform) {
        byte[] name = new byte[256];
        clGetPlatformInfo(platform, CL_PLATFORM_NAME, name.length, Pointer.to(name), null);
        return new String(name, StandardCharsets.UTF_8).trim();
    }

    /** Returns the source of a kernel that computes an expression of a[i] and b[i]. */
    public static String kernel(String expression) {
        return "__kernel void run(__global int *a, __global int *b, __global int *c) {"
                + " size_t i = get_global_id(0); c[i] = " + expression + "; }";
    }

    public cl_program build(String source) {
        return built(clCreateProgramWithSource(context, 1, new String[] {source}, null, null));
    }

    public cl_program build(byte[] binary) {
        return built(clCreateProgramWithBinary(context, 1, new cl_device_id[] {device}, new long[] {binary.length},
                new byte[][] {binary}, null, null));
    }

    private static cl_program built(cl_program program) {
        clBuildProgram(program, 0, null, null, null, null);
        return program;
    }

    public int run(cl_program program, int a, int b) {
        cl_kernel kernel = clCreateKernel(program, "run", null);
        int[][] values = {{a}, {b}, {-1}};
        cl_mem buffer = null;
        for (int i = 0; i < values.length; i++) {
            buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, Sizeof.cl_int, Pointer.to(values[i]), null);
            clSetKernelArg(kernel, i, Sizeof.cl_mem, Pointer.to(buffer));
        }
        clEnqueueNDRangeKernel(queue, kernel, 1, null, new long[] {1}, null, 0, null, null);
        clEnqueueReadBuffer(queue, buffer, true, 0, Sizeof.cl_int, Pointer.to(values[2]), 0, null, null);
        return values[2][0];
    }
}
