package io.gojocl.tests.transfers;

import static org.jocl.CL.*;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jocl.Pointer;
import org.jocl.cl_command_queue;
import org.jocl.cl_context;
import org.jocl.cl_device_id;
import org.jocl.cl_event;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.jocl.cl_platform_id;
import org.jocl.cl_program;

/**
 * Checks transfers of Java arrays on the first platform's first device, against transfers of direct buffers. It needs
 * only the jar, so it can be taken to a GPU. Each argument names a check; with none, those for any device run.
 */
public final class TransferChecks {
    private static final int MIB = 1 << 20;
    /** On both sides of each change of method, and past one turn of the ring. */
    private static final int[] SIZES = {1, 4095, 32767, 32768, MIB - 1, MIB + 1, 2 * MIB, 5 * MIB + 3, 16 * MIB,
        41 * MIB + 7, 67 * MIB - 1};
    private static final int[] ONE_OF_EACH_METHOD = {100, 100_000, 17 * MIB + 1};
    private static final byte[] NOISE = new byte[68 * MIB];

    private final cl_device_id device = firstDevice();
    private final cl_context context = clCreateContext(null, 1, new cl_device_id[] {device}, null, null, null);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private volatile Object garbage;

    private TransferChecks() {
    }

    public static void main(String[] names) throws Exception {
        new Random(1).nextBytes(NOISE);
        TransferChecks checks = new TransferChecks();
        String[] all = {"oddSizes", "manyThreads", "events", "errors", "waits", "outOfOrder", "rectangles"};
        try {
            for (String name : names.length == 0 ? all : names) {
                TransferChecks.class.getDeclaredMethod(name).invoke(checks);
                System.out.println(name + " passed");
            }
        } finally {
            checks.threads.shutdownNow();
        }
        clReleaseContext(checks.context);
    }

    void oddSizes() {
        Random random = new Random(2);
        // The largest goes first, since a context gets pinned memory only once it has moved a lot.
        for (int i = SIZES.length - 1; i >= 0; i--) {
            roundTrip(queue(0), SIZES[i], random);
        }
    }

    void manyThreads() throws Exception {
        cl_command_queue shared = queue(0);
        List<Future<?>> results = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            Random random = new Random(i);
            cl_command_queue queue = i % 2 == 0 ? shared : queue(0);
            results.add(threads.submit(() -> {
                for (int round = 0; round < 4; round++) {
                    roundTrip(queue, 1 + random.nextInt(round % 2 == 0 ? 24 * MIB : MIB), random);
                }
            }));
        }
        for (Future<?> result : results) {
            result.get();
        }
    }

    void events() {
        for (long properties : new long[] {0, CL_QUEUE_PROFILING_ENABLE}) {
            cl_command_queue queue = queue(properties);
            for (int size : ONE_OF_EACH_METHOD) {
                cl_mem buffer = buffer(0, size);
                cl_event wrote = new cl_event();
                cl_event read = new cl_event();
                byte[] back = new byte[size];
                ok(clEnqueueWriteBuffer(queue, buffer, true, 0, size, Pointer.to(NOISE), 0, null, wrote));
                ok(clEnqueueReadBuffer(queue, buffer, true, 0, size, Pointer.to(back), 1, list(wrote), read));
                same(Arrays.copyOf(NOISE, size), back);
                check(info(wrote, CL_EVENT_COMMAND_TYPE) == CL_COMMAND_WRITE_BUFFER, "the write's command type");
                check(info(read, CL_EVENT_COMMAND_TYPE) == CL_COMMAND_READ_BUFFER, "the read's command type");
                check(info(read, CL_EVENT_COMMAND_EXECUTION_STATUS) == CL_COMPLETE, "the read's status");
                clReleaseMemObject(buffer);
            }
        }
    }

    void errors() {
        cl_command_queue queue = queue(0);
        for (int size : ONE_OF_EACH_METHOD) {
            cl_mem buffer = buffer(0, size);
            cl_mem readOnly = buffer(CL_MEM_HOST_READ_ONLY, size);
            byte[] ones = new byte[size];
            Arrays.fill(ones, (byte) 1);
            Pointer host = Pointer.to(ones.clone());
            failsWith(CL_INVALID_VALUE, clEnqueueWriteBuffer(queue, buffer, true, 1, size, host, 0, null, null));
            failsWith(CL_INVALID_VALUE, clEnqueueReadBuffer(queue, buffer, true, 1, size, host, 0, null, null));
            failsWith(CL_INVALID_EVENT_WAIT_LIST,
                    clEnqueueWriteBuffer(queue, buffer, true, 0, size, host, 1, null, null));
            failsWith(CL_INVALID_OPERATION, clEnqueueWriteBuffer(queue, readOnly, true, 0, size, host, 0, null, null));
            same(ones, host.getByteBuffer(0, size).array());
            same(new byte[size], contents(queue, buffer, size));
            same(new byte[size], contents(queue, readOnly, size));
            clReleaseMemObject(buffer);
            clReleaseMemObject(readOnly);
        }
    }

    /** A read waits, by its list or behind earlier work, for a thread that needs a collection first. */
    void waits() throws Exception {
        for (int size : ONE_OF_EACH_METHOD) {
            for (boolean byList : new boolean[] {true, false}) {
                cl_command_queue queue = queue(0);
                cl_mem buffer = buffer(0, size);
                byte[] back = new byte[size];
                whileCollecting(start -> {
                    cl_event filled = new cl_event();
                    cl_command_queue filling = byList ? queue(0) : queue;
                    ok(clEnqueueFillBuffer(filling, buffer, Pointer.to(new byte[] {7}), 1, 0, size, 1, list(start),
                            filled));
                    ok(clFlush(filling));
                    ok(clEnqueueReadBuffer(queue, buffer, true, 0, size, Pointer.to(back), byList ? 1 : 0,
                            byList ? list(filled) : null, null));
                });
                byte[] sevens = new byte[size];
                Arrays.fill(sevens, (byte) 7);
                same(sevens, back);
                clReleaseMemObject(buffer);
            }
        }
    }

    /** Transfers are right in an out-of-order queue, and wait for a barrier there. */
    void outOfOrder() throws Exception {
        for (int size : ONE_OF_EACH_METHOD) {
            cl_command_queue queue = queue(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
            roundTrip(queue, size, new Random(size));
            cl_mem buffer = buffer(0, size);
            whileCollecting(start -> {
                ok(clEnqueueBarrierWithWaitList(queue, 1, list(start), null));
                ok(clEnqueueReadBuffer(queue, buffer, true, 0, size, Pointer.to(new byte[size]), 0, null, null));
                check(info(start, CL_EVENT_COMMAND_EXECUTION_STATUS) == CL_COMPLETE, "the read passed the barrier");
            });
            clReleaseMemObject(buffer);
        }
    }

    /** A rectangle leaves its gaps alone, whether the driver gets the array or, beside a user event, a copy. */
    void rectangles() throws Exception {
        cl_command_queue queue = queue(0);
        cl_mem buffer = buffer(0, 900 * 500);
        long[] zero = {0, 0, 0};
        long[] origin = {3, 2, 0};
        long[] region = {900, 500, 1};
        byte[] expected = new byte[MIB];
        for (int row = 2; row < 502; row++) {
            System.arraycopy(NOISE, 1000 * row + 3, expected, 1000 * row + 3, 900);
        }
        Consumer<cl_event> there = start -> {
            byte[] back = new byte[MIB];
            ok(clEnqueueWriteBufferRect(queue, buffer, true, zero, origin, region, 0, 0, 1000, 0, Pointer.to(NOISE), 0,
                    null, null));
            ok(clEnqueueReadBufferRect(queue, buffer, true, zero, origin, region, 0, 0, 1000, 0, Pointer.to(back),
                    start == null ? 0 : 1, start == null ? null : list(start), null));
            same(expected, back);
        };
        there.accept(null);
        whileCollecting(there);
    }

    /** A read waits behind a kernel that ends only after a collection. Needs fine-grained shared memory. */
    void behindKernel() throws Exception {
        String[] source = {"kernel void spin(global volatile int *flag) { while (*flag == 0) {} }"};
        cl_program program = clCreateProgramWithSource(context, 1, source, null, null);
        ok(clBuildProgram(program, 0, null, null, null, null));
        cl_kernel spin = clCreateKernel(program, "spin", null);
        Pointer flag = clSVMAlloc(context, CL_MEM_READ_WRITE | CL_MEM_SVM_FINE_GRAIN_BUFFER, 4, 0);
        ok(clSetKernelArgSVMPointer(spin, 0, flag));
        cl_command_queue queue = queue(0);
        for (int size : ONE_OF_EACH_METHOD) {
            cl_mem buffer = buffer(0, size);
            Pointer back = Pointer.to(new byte[size]);
            flag.getByteBuffer(0, 4).putInt(0);
            ok(clEnqueueNDRangeKernel(queue, spin, 1, null, new long[] {1}, null, 0, null, null));
            Future<Integer> read = threads.submit(
                    () -> clEnqueueReadBuffer(queue, buffer, true, 0, size, back, 0, null, null));
            forceCollection();
            flag.getByteBuffer(0, 4).putInt(1);
            ok(read.get(60, TimeUnit.SECONDS));
        }
    }

    /** 3 GiB, in a heap of 4. */
    void huge() {
        int[] values = new int[3 << 28];
        Arrays.setAll(values, i -> i);
        long size = 4L * values.length;
        cl_command_queue queue = queue(0);
        cl_mem buffer = buffer(0, size);
        ok(clEnqueueWriteBuffer(queue, buffer, true, 0, size, Pointer.to(values), 0, null, null));
        Arrays.fill(values, -1);
        ok(clEnqueueReadBuffer(queue, buffer, true, 4, size - 4, Pointer.to(values), 0, null, null));
        for (int i = 0; i < values.length; i++) {
            if (values[i] != (i == values.length - 1 ? -1 : i + 1)) {
                throw new AssertionError("element " + i + " is " + values[i]);
            }
        }
    }

    private void roundTrip(cl_command_queue queue, int size, Random random) {
        int inBuffer = random.nextInt(999);
        int inArray = random.nextInt(999);
        byte[] expected = new byte[size + 1000];
        cl_mem buffer = buffer(0, expected.length);
        ok(clEnqueueWriteBuffer(queue, buffer, true, inBuffer, size, Pointer.to(NOISE).withByteOffset(inArray), 0, null,
                null));
        ok(clFinish(queue));
        System.arraycopy(NOISE, inArray, expected, inBuffer, size);
        same(expected, contents(queue, buffer, expected.length));

        byte[] back = new byte[expected.length];
        ok(clEnqueueReadBuffer(queue, buffer, true, inBuffer, size, Pointer.to(back).withByteOffset(inArray), 0, null,
                null));
        Arrays.fill(expected, (byte) 0);
        System.arraycopy(NOISE, inArray, expected, inArray, size);
        same(expected, back);
        clReleaseMemObject(buffer);
    }

    /** Runs work that waits for a user event, which is completed only after a garbage collection. */
    private void whileCollecting(Consumer<cl_event> work) throws Exception {
        cl_event start = clCreateUserEvent(context, null);
        Future<?> result = threads.submit(() -> work.accept(start));
        forceCollection();
        ok(clSetUserEventStatus(start, CL_COMPLETE));
        result.get(60, TimeUnit.SECONDS);
        clReleaseEvent(start);
    }

    /** Gives another thread time to block. Unlike System.gc, the rest cannot be skipped while an array is pinned. */
    private void forceCollection() throws InterruptedException {
        Thread.sleep(50);
        for (long left = Runtime.getRuntime().maxMemory(); left > 0; left -= 100_000) {
            garbage = new byte[100_000];
        }
    }

    private static byte[] contents(cl_command_queue queue, cl_mem buffer, int size) {
        ByteBuffer direct = ByteBuffer.allocateDirect(size);
        ok(clEnqueueReadBuffer(queue, buffer, true, 0, size, Pointer.to(direct), 0, null, null));
        byte[] bytes = new byte[size];
        direct.get(bytes);
        return bytes;
    }

    private cl_mem buffer(long flags, long size) {
        cl_mem zeros = clCreateBuffer(context, flags, size, null, null);
        cl_command_queue queue = queue(0);
        // "huge" writes every byte itself.
        ok(clEnqueueFillBuffer(queue, zeros, Pointer.to(new byte[1]), 1, 0, Math.min(size, 100 * MIB), 0, null, null));
        ok(clFinish(queue));
        clReleaseCommandQueue(queue);
        return zeros;
    }

    @SuppressWarnings("deprecation")
    private cl_command_queue queue(long properties) {
        return clCreateCommandQueue(context, device, properties, null);
    }

    private static cl_device_id firstDevice() {
        cl_platform_id[] platform = new cl_platform_id[1];
        cl_device_id[] device = new cl_device_id[1];
        ok(clGetPlatformIDs(1, platform, null));
        ok(clGetDeviceIDs(platform[0], CL_DEVICE_TYPE_ALL, 1, device, null));
        return device[0];
    }

    private static cl_event[] list(cl_event event) {
        return new cl_event[] {event};
    }

    private static int info(cl_event event, int name) {
        int[] value = {0};
        ok(clGetEventInfo(event, name, 4, Pointer.to(value), null));
        return value[0];
    }

    private static void same(byte[] expected, byte[] actual) {
        check(Arrays.equals(expected, actual), "the " + expected.length + " bytes differ");
    }

    private static void ok(int status) {
        failsWith(CL_SUCCESS, status);
    }

    private static void failsWith(int expected, int status) {
        check(status == expected, stringFor_errorCode(status) + " instead of " + stringFor_errorCode(expected));
    }

    private static void check(boolean holds, String otherwise) {
        if (!holds) {
            throw new AssertionError(otherwise);
        }
    }
}
