package io.gojocl.bench;

import static org.lwjgl.opencl.CL10.*;

import org.lwjgl.system.MemoryStack;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** {@link Calls} in LWJGL, with its by-value helpers and its memory stack. */
public class LwjglCalls extends Launch {
    @Benchmark
    public int argument() {
        return check(clSetKernelArg1i(kernel.getNativePointer(), 3, step++));
    }

    @Benchmark
    public int launch() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            return check(clEnqueueNDRangeKernel(queue.getNativePointer(), kernel.getNativePointer(), 1, null,
                    stack.pointers(WORK_ITEMS), null, null, null));
        }
    }

    @Benchmark
    @OperationsPerInvocation(BATCH)
    public int sequence() {
        long handle = kernel.getNativePointer();
        for (int i = 0; i < BATCH; i++) {
            check(clSetKernelArg1p(handle, 0, a.getNativePointer()));
            check(clSetKernelArg1p(handle, 1, b.getNativePointer()));
            check(clSetKernelArg1p(handle, 2, sum.getNativePointer()));
            check(clSetKernelArg1i(handle, 3, i));
            check(clSetKernelArg1f(handle, 4, 2));
            check(clSetKernelArg1i(handle, 5, WORK_ITEMS));
            launch();
        }
        return check(clFinish(queue.getNativePointer()));
    }
}
