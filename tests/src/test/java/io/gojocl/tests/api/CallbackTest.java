package io.gojocl.tests.api;

import static org.jocl.CL.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.gojocl.tests.support.C;
import io.gojocl.tests.support.Jvm;
import java.lang.ref.WeakReference;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jocl.CLException;
import org.jocl.EventCallbackFunction;
import org.jocl.Pointer;
import org.jocl.cl_command_queue;
import org.jocl.cl_context;
import org.jocl.cl_event;
import org.jocl.cl_mem;
import org.jocl.cl_program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CallbackTest {
    private final Session s = new Session();
    private final BlockingQueue<Object> heard = new LinkedBlockingQueue<>();

    private Object next() throws InterruptedException {
        Object next = heard.poll(60, TimeUnit.SECONDS);
        assertNotNull(next, "no callback came");
        return next;
    }

    private static WeakReference<Object> userData(Consumer<Object> use) {
        Object data = new Object();
        use.accept(data);
        return new WeakReference<>(data);
    }

    /** Runs callbacks on one of the driver's threads. */
    private static void afterAKernel(Session s, EventCallbackFunction... callbacks) {
        cl_event[] gate = {clCreateUserEvent(s.context, null)};
        cl_event done = new cl_event();
        clEnqueueTask(s.queue, s.kernel("kernel void k() { }"), 1, gate, done);
        for (EventCallbackFunction callback : callbacks) {
            clSetEventCallback(done, CL_COMPLETE, callback, null);
        }
        clSetUserEventStatus(gate[0], CL_COMPLETE);
    }

    @Test
    void oneThatThrowsIsReportedAndTheOthersRun() throws Exception {
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> heard.add(thrown.getMessage()));
        EventCallbackFunction throwing = (event, status, data) -> {
            throw new IllegalStateException("thrown");
        };
        afterAKernel(s, throwing, (event, status, data) -> heard.add("ran"), throwing);
        assertArrayEquals(new Object[] {"thrown", "ran", "thrown"}, new Object[] {next(), next(), next()});
    }

    @Test
    void oneOnADriverThreadMayCallOpenCl() throws Exception {
        cl_mem buffer = s.holding(0);
        cl_command_queue other = clCreateCommandQueue(s.context, s.device, 0, null);
        afterAKernel(s, (event, status, data) -> {
            clEnqueueFillBuffer(other, buffer, Pointer.to(new int[] {9}), 4, 0, 4, 0, null, null);
            heard.add(Thread.currentThread());
        });
        assertNotEquals(Thread.currentThread(), next());
        clFinish(other);
        assertArrayEquals(new int[] {9}, s.read(buffer, 1));
    }

    @Test
    void oneInsideACallDoesNotDisturbItsArguments() throws Exception {
        cl_program[] parts = {s.source("kernel void k() { }")};
        clCompileProgram(parts[0], 0, null, null, 0, null, null, null, null);
        int[] status = {99};
        clLinkProgram(s.context, 1, s.devices, "", 1, parts, (program, data) -> {
            s.source(new String(new char[500]).replace('\0', '/'));
            heard.add(data);
        }, "linked", status);
        assertEquals("linked", next());
        assertEquals(CL_SUCCESS, status[0]);
    }

    @Test
    void aNativeKernelHasRunWhenTheCallReturns() {
        cl_event done = new cl_event();
        clEnqueueNativeKernel(s.queue, heard::add, "arguments", 0, 1, new cl_mem[] {s.buffer(4)}, null, 0, null, done);
        assertEquals("arguments", heard.poll());
        assertEquals(CL_SUCCESS, clReleaseEvent(done));
    }

    @Test
    void sharedMemoryIsHandedBackToBeFreed() throws Exception {
        Pointer[] memory = {clSVMAlloc(s.context, 0, 8, 0), clSVMAlloc(s.context, 0, 8, 0)};
        clEnqueueSVMFree(s.queue, 2, memory, (queue, count, pointers, data) -> {
            heard.add(new Object[] {queue, count, pointers[1].getNativePointer(), data});
        }, "data", 0, null, null);
        clFinish(s.queue);
        assertArrayEquals(new Object[] {s.queue, 2, memory[1].getNativePointer(), "data"}, (Object[]) next());
    }

    @Test
    void userDataIsDroppedAfterTheLastCallOrAFailure() throws Exception {
        cl_event event = clCreateUserEvent(s.context, null);
        cl_mem buffer = s.buffer(4);
        cl_context[] context = new cl_context[1];
        WeakReference<?>[] waiting = {
            userData(data -> clSetEventCallback(event, CL_COMPLETE, (e, status, d) -> { }, data)),
            userData(data -> clSetMemObjectDestructorCallback(buffer, (memory, d) -> { }, data)),
            userData(data -> context[0] = clCreateContext(null, 1, s.devices, (text, info, size, d) -> { }, data,
            null)),
        };
        Garbage.assertCollected(userData(data -> assertThrows(CLException.class,
                () -> clSetEventCallback(event, 77, (e, status, d) -> { }, data))));
        Garbage.assertCollected(userData(data -> assertThrows(CLException.class,
                () -> clBuildProgram(s.source("nonsense"), 0, null, null, (program, d) -> { }, data))));
        for (WeakReference<?> data : waiting) {
            assertNotNull(data.get());
        }
        clSetUserEventStatus(event, CL_COMPLETE);
        clReleaseMemObject(buffer);
        clReleaseContext(context[0]);
        for (WeakReference<?> data : waiting) {
            Garbage.assertCollected(data);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"return", "exit"})
    void aCallbackThatNeverEndsLetsTheJvmExit(String how) {
        Jvm.main(Stuck.class, how).run().succeeded().printed("stuck");
    }

    static final class Stuck {
        public static void main(String[] args) throws Exception {
            CountDownLatch entered = new CountDownLatch(1);
            afterAKernel(new Session(), (event, status, data) -> {
                entered.countDown();
                new Semaphore(0).acquireUninterruptibly();
            });
            entered.await();
            System.out.println("stuck");
            if (args[0].equals("exit")) {
                System.exit(0);
            }
        }
    }

    @Test
    void contextAndPrintfCallbacksRepeatUntilTheLastRelease() {
        String heardTwice = "error größe 7 A\nprintf abc B\nerror größe 7 A\nprintf abc B\nreleased, threads left: 0\n";
        assertEquals(heardTwice, Jvm.main(Chatty.class).flags("-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8")
                .property("gojocl.library", C.library("tests/drivers/chatty.c")).run().succeeded().out);
    }

    /** On a driver that calls both callbacks from a new thread at each retain and unload, even after its release. */
    static final class Chatty {
        public static void main(String[] args) {
            int threads = Thread.getAllStackTraces().size();
            cl_context context = clCreateContextFromType(null, CL_DEVICE_TYPE_ALL, (text, info, size, data) ->
                    System.out
                    .println(text + " " + info.getByteBuffer(0, size).get(1) + " " + data), "A", null);
            clSetPrintfCallback(context, (c, length, text, data) -> System.out.println("printf " + text + " " + data),
                    "B");
            clRetainContext(context);
            clReleaseContext(context);
            clUnloadCompiler();
            clReleaseContext(context);
            clUnloadCompiler();
            System.out.println("released, threads left: " + (Thread.getAllStackTraces().size() - threads));
        }
    }
}
