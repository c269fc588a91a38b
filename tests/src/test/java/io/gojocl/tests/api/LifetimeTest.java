package io.gojocl.tests.api;

import static org.jocl.CL.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import io.gojocl.tests.support.Jvm;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jocl.Pointer;
import org.jocl.cl_event;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.junit.jupiter.api.Test;

/** Host memory lasts as long as the driver may use it, no longer, and without stopping the garbage collector. */
class LifetimeTest {
    private static final Session S = new Session();
    private static final int[] DATA = IntStream.range(0, 4096).toArray();

    private static WeakReference<ByteBuffer> droppedBuffer(Consumer<Pointer> use) {
        ByteBuffer bytes = ByteBuffer.allocateDirect(4 * DATA.length).order(ByteOrder.nativeOrder());
        bytes.asIntBuffer().put(DATA);
        use.accept(Pointer.to(bytes));
        return new WeakReference<>(bytes);
    }

    private static cl_mem using(Pointer memory) {
        return clCreateBuffer(S.context, CL_MEM_USE_HOST_PTR, 4 * DATA.length, memory, null);
    }

    @Test
    void aBufferOnAnArraySurvivesCollections() throws Exception {
        cl_mem buffer = using(Pointer.to(DATA.clone()));
        Garbage.make(100 << 20);
        Garbage.collect();
        assertArrayEquals(DATA, S.read(buffer, DATA.length));
        clReleaseMemObject(buffer);
    }

    @Test
    void aBlockingMapUpdatesThatPartOfTheArray() throws Exception {
        int[] array = DATA.clone();
        cl_mem buffer = using(Pointer.to(array));
        clEnqueueFillBuffer(S.queue, buffer, Pointer.to(new int[] {-1}), 4, 0, 64, 0, null, null);
        ByteBuffer mapped = clEnqueueMapBuffer(S.queue, buffer, true, CL_MAP_READ, 4, 8, 0, null, null, null);
        clEnqueueUnmapMemObject(S.queue, buffer, mapped, 0, null, null);
        assertArrayEquals(new int[] {0, -1, -1, 3}, Arrays.copyOf(array, 4));
        clFinish(S.queue);
        clReleaseMemObject(buffer);
        WeakReference<int[]> reference = new WeakReference<>(array);
        array = null;
        Garbage.assertCollected(reference);
    }

    @Test
    void aBufferHoldsItsDirectBufferUntilItIsReleased() throws Exception {
        cl_mem[] buffer = new cl_mem[1];
        WeakReference<ByteBuffer> bytes = droppedBuffer(memory -> buffer[0] = using(memory));
        Garbage.collect();
        assertNotNull(bytes.get());
        assertArrayEquals(DATA, S.read(buffer[0], DATA.length));
        clReleaseMemObject(buffer[0]);
        Garbage.assertCollected(bytes);
    }

    @Test
    void aNonBlockingWriteHoldsItsBufferUntilItEnds() throws Exception {
        cl_mem buffer = S.buffer(4 * DATA.length);
        cl_event[] gate = {clCreateUserEvent(S.context, null)};
        WeakReference<ByteBuffer> bytes = droppedBuffer(
                memory -> clEnqueueWriteBuffer(S.queue, buffer, false, 0, 4 * DATA.length, memory, 1, gate, null));
        Garbage.collect();
        assertNotNull(bytes.get());
        clSetUserEventStatus(gate[0], CL_COMPLETE);
        assertArrayEquals(DATA, S.read(buffer, DATA.length));
        Garbage.assertCollected(bytes);
    }

    @Test
    void aKernelHoldsTheDirectBufferThatIsItsArgument() throws Exception {
        cl_kernel kernel = S.kernel("kernel void k(global int *a) { }");
        WeakReference<ByteBuffer> bytes = droppedBuffer(memory -> clSetKernelArgSVMPointer(kernel, 0, memory));
        Garbage.collect();
        assertNotNull(bytes.get());
        assertEquals(CL_SUCCESS, clReleaseKernel(kernel));
    }

    @Test
    void aWaitingReadDoesNotStopTheCollector() {
        Jvm.main(WaitingRead.class).flags("-Xmx256m").run().succeeded().printed("list: 7", "queue: 7", "rectangle: 7");
    }

    static final class WaitingRead {
        public static void main(String[] args) {
            for (String way : new String[] {"list", "queue", "rectangle"}) {
                int[] target = new int[2 << 20];
                long size = 4L * target.length;
                cl_mem buffer = S.buffer(size);
                cl_event[] gate = {clCreateUserEvent(S.context, null)};
                clEnqueueFillBuffer(S.queue, buffer, Pointer.to(new int[] {7}), 4, 0, size, way.equals("queue") ? 1 : 0,
                        way.equals("queue") ? gate : null, null);
                new Thread(() -> {
                    Garbage.make(2L << 30);
                    clSetUserEventStatus(gate[0], CL_COMPLETE);
                }).start();
                if (way.equals("rectangle")) {
                    clEnqueueReadBufferRect(S.queue, buffer, true, new long[3], new long[3], new long[] {size / 8, 8,
                            1},
                            0, 0, 0, 0, Pointer.to(target), 1, gate, null);
                } else {
                    clEnqueueReadBuffer(S.queue, buffer, true, 0, size, Pointer.to(target), way.equals("list") ? 1 : 0,
                            way.equals("list") ? gate : null, null);
                }
                System.out.println(way + ": " + target[target.length - 1]);
            }
        }
    }
}
