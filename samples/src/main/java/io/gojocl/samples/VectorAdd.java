package io.gojocl.samples;

import static org.jocl.CL.*;

import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_command_queue;
import org.jocl.cl_context;
import org.jocl.cl_device_id;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.jocl.cl_platform_id;
import org.jocl.cl_program;

/** Adds vectors on the first device there is. One instance may serve many threads. */
public final class VectorAdd implements AutoCloseable {
    private static final String SOURCE =
            "kernel void add(global const float *a, global const float *b, global float *sum) {\n"
            + "    size_t i = get_global_id(0);\n"
            + "    sum[i] = a[i] + b[i];\n"
            + "}\n";

    private final cl_device_id device;
    private final cl_context context;
    private final cl_command_queue queue;
    private final cl_program program;

    @SuppressWarnings("deprecation") // clCreateCommandQueue is the one that every OpenCL version has.
    public VectorAdd() {
        setExceptionsEnabled(true);
        device = firstDevice();
        context = clCreateContext(null, 1, new cl_device_id[] {device}, null, null, null);
        queue = clCreateCommandQueue(context, device, 0, null);
        program = clCreateProgramWithSource(context, 1, new String[] {SOURCE}, null, null);
        clBuildProgram(program, 0, null, null, null, null);
    }

    public static void main(String[] args) {
        float[] a = new float[1 << 16];
        float[] b = new float[a.length];
        for (int i = 0; i < a.length; i++) {
            a[i] = i;
            b[i] = 0.5f * i;
        }
        try (VectorAdd adder = new VectorAdd()) {
            float[] sum = adder.add(a, b);
            for (int i = 0; i < sum.length; i++) {
                if (sum[i] != a[i] + b[i]) {
                    throw new IllegalStateException("sum[" + i + "] is " + sum[i] + ", not " + (a[i] + b[i]));
                }
            }
            System.out.println("Added " + sum.length + " floats on " + Devices.text(adder.device, CL_DEVICE_NAME)
                    + ": all sums are correct");
        }
    }

    /** Returns the sums of two arrays that have the same length, which is not 0. */
    public float[] add(float[] a, float[] b) {
        float[] sum = new float[a.length];
        long bytes = (long) Sizeof.cl_float * a.length;
        cl_mem[] buffers = {
            clCreateBuffer(context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, bytes, Pointer.to(a), null),
            clCreateBuffer(context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, bytes, Pointer.to(b), null),
            clCreateBuffer(context, CL_MEM_WRITE_ONLY, bytes, null, null),
        };
        // A kernel holds its arguments, so threads cannot share one.
        cl_kernel kernel = clCreateKernel(program, "add", null);
        try {
            for (int i = 0; i < buffers.length; i++) {
                clSetKernelArg(kernel, i, Sizeof.cl_mem, Pointer.to(buffers[i]));
            }
            clEnqueueNDRangeKernel(queue, kernel, 1, null, new long[] {a.length}, null, 0, null, null);
            clEnqueueReadBuffer(queue, buffers[2], CL_TRUE, 0, bytes, Pointer.to(sum), 0, null, null);
            return sum;
        } finally {
            clReleaseKernel(kernel);
            for (cl_mem buffer : buffers) {
                clReleaseMemObject(buffer);
            }
        }
    }

    @Override
    public void close() {
        clReleaseProgram(program);
        clReleaseCommandQueue(queue);
        clReleaseContext(context);
    }

    private static cl_device_id firstDevice() {
        for (cl_platform_id platform : Devices.platforms()) {
            cl_device_id[] devices = Devices.of(platform);
            if (devices.length > 0) {
                return devices[0];
            }
        }
        throw new IllegalStateException("No OpenCL platform has a device");
    }
}
