package io.gojocl.bench;

import static org.jocl.CL.*;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jocl.Pointer;
import org.jocl.cl_command_queue;
import org.jocl.cl_image_format;
import org.jocl.cl_mem;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The other ways to move 64 MiB, and small transfers that do not block. */
@State(Scope.Thread)
public class OtherTransfers {
    static final int SIDE = 4096;
    static final int BYTES = 4 * SIDE * SIDE;
    private static final int BATCH = 64;
    private static final long[] ORIGIN = {0, 0, 0};

    private final cl_command_queue queue = Session.newQueue();
    private final float[] array = new float[BYTES / 4];
    private final ByteBuffer direct = ByteBuffer.allocateDirect(4096);
    private final cl_mem buffer = Session.newBuffer(BYTES);
    private final cl_mem pinnedBuffer = clCreateBuffer(Session.CONTEXT, CL_MEM_ALLOC_HOST_PTR, BYTES, null, null);
    private final ByteBuffer pinned = clEnqueueMapBuffer(queue, pinnedBuffer, true, CL_MAP_READ | CL_MAP_WRITE, 0,
            BYTES, 0, null, null, null);
    private final cl_mem image = newImage();

    @SuppressWarnings("deprecation")
    private static cl_mem newImage() {
        cl_image_format format = new cl_image_format();
        format.image_channel_order = CL_RGBA;
        format.image_channel_data_type = CL_UNORM_INT8;
        return clCreateImage2D(Session.CONTEXT, 0, new cl_image_format[] {format}, SIDE, SIDE, 0, null, null);
    }

    // Untouched memory is all one page of zeros, which stays in the cache.
    @Setup
    public void fill() {
        Arrays.fill(array, 1);
        pinned.asFloatBuffer().put(array);
        writeRectangle();
        writeImage();
    }

    @TearDown
    public void release() {
        clEnqueueUnmapMemObject(queue, pinnedBuffer, pinned, 0, null, null);
        clFinish(queue);
        clReleaseMemObject(pinnedBuffer);
        clReleaseMemObject(buffer);
        clReleaseMemObject(image);
        clReleaseCommandQueue(queue);
    }

    @Benchmark
    public int writePinned() {
        clEnqueueWriteBuffer(queue, buffer, true, 0, BYTES, Pointer.to(pinned), 0, null, null);
        return clFinish(queue);
    }

    @Benchmark
    public int readPinned() {
        return clEnqueueReadBuffer(queue, buffer, true, 0, BYTES, Pointer.to(pinned), 0, null, null);
    }

    @Benchmark
    public int createBuffer() {
        cl_mem copy = clCreateBuffer(Session.CONTEXT, CL_MEM_COPY_HOST_PTR, BYTES, Pointer.to(array), null);
        return clReleaseMemObject(copy);
    }

    @Benchmark
    public int writeRectangle() {
        clEnqueueWriteBufferRect(queue, buffer, true, ORIGIN, ORIGIN, new long[] {4 * SIDE, SIDE, 1}, 0, 0, 0, 0,
                Pointer.to(array), 0, null, null);
        return clFinish(queue);
    }

    @Benchmark
    public int readRectangle() {
        return clEnqueueReadBufferRect(queue, buffer, true, ORIGIN, ORIGIN, new long[] {4 * SIDE, SIDE, 1}, 0, 0, 0, 0,
                Pointer.to(array), 0, null, null);
    }

    @Benchmark
    public int writeImage() {
        clEnqueueWriteImage(queue, image, true, ORIGIN, new long[] {SIDE, SIDE, 1}, 0, 0, Pointer.to(array), 0, null,
                null);
        return clFinish(queue);
    }

    @Benchmark
    public int readImage() {
        return clEnqueueReadImage(queue, image, true, ORIGIN, new long[] {SIDE, SIDE, 1}, 0, 0, Pointer.to(array), 0,
                null, null);
    }

    @Benchmark
    @OperationsPerInvocation(BATCH)
    public int writeWithoutBlocking() {
        for (int i = 0; i < BATCH; i++) {
            clEnqueueWriteBuffer(queue, buffer, false, 0, direct.capacity(), Pointer.to(direct), 0, null, null);
        }
        return clFinish(queue);
    }
}
