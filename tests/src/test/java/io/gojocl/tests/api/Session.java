package io.gojocl.tests.api;

import java.nio.charset.StandardCharsets;
import org.jocl.CL;
import org.jocl.CLException;
import org.jocl.Pointer;
import org.jocl.cl_command_queue;
import org.jocl.cl_context;
import org.jocl.cl_device_id;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.jocl.cl_platform_id;
import org.jocl.cl_program;

/** A context and a queue, made with JOCL's API alone. It is on PoCL if that is listed, else on the first device. */
final class Session {
    /** CL_DEVICE_TYPE_ALL as C has it: on JOCL, rusticl refuses the Java constant. */
    static final long ANY_DEVICE = 0xFFFFFFFFL;

    final cl_platform_id platform;
    final cl_device_id device;
    final cl_device_id[] devices = new cl_device_id[1];
    final cl_context context;
    final cl_command_queue queue;

    Session() {
        CL.setExceptionsEnabled(true);
        platform = choosePlatform();
        CL.clGetDeviceIDs(platform, ANY_DEVICE, 1, devices, null);
        device = devices[0];
        context = CL.clCreateContext(null, 1, devices, null, null, null);
        queue = CL.clCreateCommandQueue(context, device, CL.CL_QUEUE_PROFILING_ENABLE, null);
    }

    private static cl_platform_id choosePlatform() {
        cl_platform_id[] platforms = new cl_platform_id[16];
        int[] count = {0};
        CL.clGetPlatformIDs(platforms.length, platforms, count);
        for (int i = 0; i < count[0]; i++) {
            byte[] name = new byte[256];
            CL.clGetPlatformInfo(platforms[i], CL.CL_PLATFORM_NAME, name.length, Pointer.to(name), null);
            if (text(name).startsWith("Portable")) {
                return platforms[i];
            }
        }
        return platforms[0];
    }

    static String text(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        return text.substring(0, (text + "\0").indexOf(0));
    }

    cl_mem buffer(long size) {
        return CL.clCreateBuffer(context, CL.CL_MEM_READ_WRITE, size, null, null);
    }

    cl_mem holding(int... values) {
        return CL.clCreateBuffer(context, CL.CL_MEM_COPY_HOST_PTR, 4L * values.length, Pointer.to(values), null);
    }

    int[] read(cl_mem buffer, int count) {
        int[] values = new int[count];
        CL.clEnqueueReadBuffer(queue, buffer, true, 0, 4L * count, Pointer.to(values), 0, null, null);
        return values;
    }

    cl_program source(String... texts) {
        return CL.clCreateProgramWithSource(context, texts.length, texts, null, null);
    }

    cl_program build(cl_program program) throws CLException {
        CL.clBuildProgram(program, 0, null, "-cl-kernel-arg-info", null, null);
        return program;
    }

    /** The kernel named k. */
    cl_kernel kernel(String... texts) {
        return CL.clCreateKernel(build(source(texts)), "k", null);
    }

    /** Runs a kernel whose first argument is its output. */
    int[] run(cl_kernel kernel, int items, int outputs) {
        cl_mem output = holding(new int[outputs]);
        CL.clSetKernelArg(kernel, 0, 8, Pointer.to(output));
        CL.clEnqueueNDRangeKernel(queue, kernel, 1, null, new long[] {items}, null, 0, null, null);
        int[] values = read(output, outputs);
        CL.clReleaseMemObject(output);
        return values;
    }
}
