package io.gojocl.bench;

import static org.jocl.CL.*;

import java.util.Arrays;
import org.jocl.Pointer;
import org.jocl.cl_command_queue;
import org.jocl.cl_mem;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Blocking transfers between a float[] and a buffer. */
@State(Scope.Thread)
public class ArrayTransfers {
    @Param("4")
    int bytes;

    private final cl_command_queue queue = Session.newQueue();
    private float[] array;
    private cl_mem buffer;

    @Setup
    public void allocate() {
        array = new float[bytes / 4];
        Arrays.fill(array, 1);
        buffer = Session.newBuffer(bytes);
        write();
    }

    @TearDown
    public void release() {
        clReleaseMemObject(buffer);
        clReleaseCommandQueue(queue);
        array = null;
    }

    // A driver may return from a blocking write before the data has arrived.
    @Benchmark
    public int write() {
        clEnqueueWriteBuffer(queue, buffer, true, 0, bytes, Pointer.to(array), 0, null, null);
        return clFinish(queue);
    }

    @Benchmark
    public int read() {
        return clEnqueueReadBuffer(queue, buffer, true, 0, bytes, Pointer.to(array), 0, null, null);
    }
}
