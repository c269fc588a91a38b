package io.gojocl.bench;

import static org.jocl.CL.*;

import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** Calls as JOCL programs write them. The same classes run on JOCL's jar and on gojocl's. */
public class Calls extends Launch {
    @Benchmark
    public int argument() {
        return clSetKernelArg(kernel, 3, Sizeof.cl_int, Pointer.to(new int[] {step++}));
    }

    @Benchmark
    public int launch() {
        return clEnqueueNDRangeKernel(queue, kernel, 1, null, new long[] {WORK_ITEMS}, null, 0, null, null);
    }

    @Benchmark
    @OperationsPerInvocation(BATCH)
    public int sequence() {
        for (int i = 0; i < BATCH; i++) {
            clSetKernelArg(kernel, 0, Sizeof.cl_mem, Pointer.to(a));
            clSetKernelArg(kernel, 1, Sizeof.cl_mem, Pointer.to(b));
            clSetKernelArg(kernel, 2, Sizeof.cl_mem, Pointer.to(sum));
            clSetKernelArg(kernel, 3, Sizeof.cl_int, Pointer.to(new int[] {i}));
            clSetKernelArg(kernel, 4, Sizeof.cl_float, Pointer.to(new float[] {2}));
            clSetKernelArg(kernel, 5, Sizeof.cl_int, Pointer.to(new int[] {WORK_ITEMS}));
            clEnqueueNDRangeKernel(queue, kernel, 1, null, new long[] {WORK_ITEMS}, null, 0, null, null);
        }
        return clFinish(queue);
    }
}
