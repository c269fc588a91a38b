package io.gojocl.tests.api;

import static org.jocl.CL.*;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.gojocl.tests.support.Jvm;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.jocl.Pointer;
import org.jocl.cl_command_queue;
import org.jocl.cl_event;
import org.jocl.cl_mem;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("all")
class SoakTest {
    @Test
    void aMillionCallbacksOnEightThreadsLeaveNothingBehind() {
        // With a fixed heap and one compiler, only native memory can make the process grow.
        System.out.print(Jvm.main(Child.class).flags("-Xms128m", "-Xmx128m", "-XX:+AlwaysPreTouch",
                "-XX:TieredStopAtLevel=1").limitSeconds(600).run().succeeded().printed("1000000 callbacks").out);
    }

    static final class Child {
        private static final int THREADS = 8;
        private static final int BATCH = 125;
        private static final Session S = new Session();
        private static final Queue<WeakReference<Object>> SAMPLES = new ConcurrentLinkedQueue<>();

        public static void main(String[] args) throws Exception {
            long callbacks = soak(200);
            long warm = residentKibibytes();
            callbacks += soak(800);
            long growth = residentKibibytes() - warm;
            for (WeakReference<Object> sample : SAMPLES) {
                Garbage.assertCollected(sample);
            }
            System.out.println(callbacks + " callbacks; the last 800000 added " + growth + " KiB to " + warm + " KiB");
            // The smallest block that malloc gives, leaked once for each, would add 25 MiB.
            assertTrue(growth < 8 << 10, growth + " KiB");
        }

        private static long soak(int batches) throws InterruptedException {
            Semaphore total = new Semaphore(0);
            Thread[] threads = IntStream.range(0, THREADS).mapToObj(i -> new Thread(() -> work(batches, total)))
                    .toArray(Thread[]::new);
            for (Thread thread : threads) {
                thread.start();
            }
            for (Thread thread : threads) {
                thread.join();
            }
            return total.availablePermits();
        }

        private static void work(int batches, Semaphore total) {
            cl_command_queue queue = clCreateCommandQueue(S.context, S.device, 0, null);
            cl_mem buffer = S.buffer(4);
            Pointer direct = Pointer.to(ByteBuffer.allocateDirect(4));
            Semaphore called = new Semaphore(0);
            for (int batch = 0; batch < batches; batch++) {
                Object data = new Object();
                for (int i = 0; i < BATCH; i++) {
                    cl_event event = new cl_event();
                    clEnqueueWriteBuffer(queue, buffer, false, 0, 4, direct, 0, null, event);
                    clSetEventCallback(event, CL_COMPLETE, (e, status, d) -> called.release(), data);
                    clReleaseEvent(event);
                }
                clFinish(queue);
                called.acquireUninterruptibly(BATCH);
                total.release(BATCH);
                SAMPLES.add(new WeakReference<>(data));
            }
            clReleaseMemObject(buffer);
            clReleaseCommandQueue(queue);
        }

        private static long residentKibibytes() throws IOException {
            return 4 * Long.parseLong(Files.readAllLines(Paths.get("/proc/self/statm")).get(0).split(" ")[1]);
        }
    }
}
