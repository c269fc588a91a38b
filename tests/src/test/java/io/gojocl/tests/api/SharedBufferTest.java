package io.gojocl.tests.api;

import static org.jocl.CL.clEnqueueReadBuffer;
import static org.jocl.CL.clEnqueueWriteBuffer;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import org.jocl.Pointer;
import org.jocl.cl_mem;
import org.junit.jupiter.api.Test;

class SharedBufferTest {
    private static final int COUNT = 1 << 20;

    @Test
    void threadsThatReadAndWriteOneBufferSeeWholeTransfers() {
        Session s = new Session();
        cl_mem buffer = s.holding(new int[COUNT]);
        CompletableFuture<?>[] threads = new CompletableFuture<?>[3];
        for (int i = 0; i < threads.length; i++) {
            boolean writes = i == 0;
            threads[i] = CompletableFuture.runAsync(() -> {
                int[] array = new int[COUNT];
                for (int round = 0; round < 300; round++) {
                    if (writes) {
                        Arrays.fill(array, round);
                        clEnqueueWriteBuffer(s.queue, buffer, true, 0, 4L * COUNT, Pointer.to(array), 0, null, null);
                    } else {
                        clEnqueueReadBuffer(s.queue, buffer, true, 0, 4L * COUNT, Pointer.to(array), 0, null, null);
                        assertEquals(array[0], array[COUNT / 2]);
                        assertEquals(array[0], array[COUNT - 1]);
                    }
                }
            }, task -> new Thread(task).start());
        }
        CompletableFuture.allOf(threads).join();
    }
}
