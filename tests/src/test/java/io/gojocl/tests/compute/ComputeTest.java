package io.gojocl.tests.compute;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.jocl.CL.*;
import static org.junit.jupiter.api.Assertions.*;

import io.gojocl.compute.Buffer;
import io.gojocl.compute.Context;
import io.gojocl.compute.Device;
import io.gojocl.compute.Event;
import io.gojocl.compute.Kernel;
import io.gojocl.compute.LocalMemory;
import io.gojocl.compute.Program;
import io.gojocl.compute.Queue;
import io.gojocl.compute.Range;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jocl.CLException;
import org.jocl.Pointer;
import org.jocl.cl_event;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Everything runs twice: with CL's exceptions off, and on. */
@ParameterizedClass
@ValueSource(booleans = {false, true})
class ComputeTest {
    private static final String SOURCE = String.join("\n",
            "kernel void fill(global int *out, int value) { out[get_global_id(0)] = value; }",
            "kernel void sizes(global long *out) {",
            "    for (int i = 0; i < 3; i++) { out[i] = get_global_size(i); out[3 + i] = get_local_size(i); }",
            "}",
            "typedef struct { int a, b, c; } Triple;",
            "kernel void kinds(global double *out, char c, ushort s, uint i, long l, float f, double d, float3 v,",
            "                  int16 w, Triple t, local int *scratch) {",
            "    scratch[0] = t.c;",
            "    out[0] = c; out[1] = s; out[2] = i; out[3] = l; out[4] = f; out[5] = d; out[6] = v.z;",
            "    out[7] = w.sf; out[8] = scratch[0];",
            "}",
            "kernel void image(read_only image2d_t picture, sampler_t sampler) {}");
    private static final Range ONE = Range.of(1);

    private final boolean exceptions;
    private Context context;
    private Queue queue;
    private Program program;
    private Kernel fill;
    private Buffer out;

    ComputeTest(boolean exceptions) {
        this.exceptions = exceptions;
    }

    @BeforeEach
    void open() {
        setExceptionsEnabled(exceptions);
        context = Context.create(Device.all().stream()
                .filter(device -> device.platform().name().startsWith("Portable")).findFirst().get());
        queue = context.createQueue();
        program = context.build(SOURCE);
        fill = program.createKernel("fill");
        out = context.upload(new long[16]);
    }

    @AfterEach
    void closeAndFindTheFlagUnchanged() {
        context.close();
        if (exceptions) {
            assertThrows(CLException.class, () -> clFinish(null));
        } else {
            assertEquals(CL_INVALID_COMMAND_QUEUE, clFinish(null));
        }
    }

    @Test
    void everyKindOfArgumentArrives() {
        Kernel kinds = program.createKernel("kinds");
        for (int n = 0; n < 2; n++) {
            queue.launch(kinds, ONE, out, (byte) -1, (short) -2, -3, -4L << 40, 5.5f + n, 6.25, new float[] {0, 0, n},
                    IntStream.range(n, n + 16).toArray(), new int[] {0, 0, 9 + n}, LocalMemory.ofBytes(4));
            assertArrayEquals(new double[] {-1, 65534, 4294967293L, -4L << 40, 5.5 + n, 6.25, n, 15 + n, 9 + n},
                    queue.read(out, new double[9]));
        }
    }

    @Test
    void rangesArriveInEachDimension() {
        queue.launch(program.createKernel("sizes"), Range.of(4, 6, 10).inGroupsOf(2, 3, 5), out);
        assertArrayEquals(new long[] {4, 6, 10, 2, 3, 5}, queue.read(out, new long[6]));
        refused(IllegalArgumentException.class, "not 4", () -> Range.of(1, 1, 1, 1));
        refused(IllegalArgumentException.class, "not -1", () -> Range.of(-1));
        refused(IllegalArgumentException.class, "not 0", () -> Range.of(4).inGroupsOf(0));
        refused(IllegalArgumentException.class, "2 dimensions", () -> Range.of(4, 4).inGroupsOf(2));
        refused(CLException.class, "CL_INVALID_WORK_GROUP_SIZE: could not launch fill on [10] in groups of [3]",
                () -> queue.launch(fill, Range.of(10).inGroupsOf(3), out, 1));
    }

    @Test
    void argumentsAreCheckedAgainstTheSignature() {
        Class<IllegalArgumentException> wrong = IllegalArgumentException.class;
        refused(wrong, "fill takes 2 arguments, but is given 1", () -> queue.launch(fill, ONE, out));
        refused(wrong, "Cannot pass Float as argument 1 (int value) of fill, which takes a Java int",
                () -> queue.launch(fill, ONE, out, 1f));
        for (Object notMemory : new Object[] {1L, null, "text", new int[2], LocalMemory.ofBytes(8), queue.handle()}) {
            refused(wrong, "argument 0 (int* out) of fill, which takes a Buffer",
                    () -> queue.launch(fill, ONE, notMemory, 1));
        }
        refused(wrong, "Cannot pass Buffer as argument 0 (image2d_t picture)",
                () -> queue.launch(program.createKernel("image"), ONE, out, 0L));
        for (Object notFloat3 : new Object[] {new float[2], new float[5], new int[3], 1f}) {
            refused(wrong, "takes a Java float[3]", () -> queue.launch(program.createKernel("kinds"), ONE, out,
                    (byte) 0, (short) 0, 0, 0L, 0f, 0.0, notFloat3, new int[16], new int[3], LocalMemory.ofBytes(4)));
        }
    }

    @Test
    void anArgumentOfARefusedLaunchIsSentWithTheNext() {
        Buffer other = context.upload(new int[1]);
        queue.launch(fill, ONE, out, 1);
        assertThrows(IllegalArgumentException.class, () -> queue.launch(fill, ONE, other, 2.0));
        queue.launch(fill, ONE, other, 1);
        assertEquals(1, first(other));
    }

    @Test
    void aNewBufferAtAnOldAddressIsANewArgument() {
        for (int i = 1; i < 20; i++) {
            try (Buffer fresh = context.upload(new int[i * 100])) {
                queue.launch(fill, ONE, fresh, 5);
                assertEquals(5, first(fresh));
            }
        }
    }

    @Test
    void argumentsSetThroughTheRawHandleDoNotSurviveALaunch() {
        queue.launch(fill, ONE, out, 1);
        cl_kernel raw = fill.handle();
        for (Kernel kernel : Arrays.asList(fill, fill, context.wrap(raw))) {
            for (int i = 0; i < 2; i++) {
                clSetKernelArg(raw, 1, 4, Pointer.to(new int[] {2}));
                queue.launch(kernel, ONE, out, 1);
                assertEquals(1, first(out));
            }
        }
    }

    @Test
    void rawHandlesGoInWithAReferenceOfTheirOwn() {
        cl_mem raw = clCreateBuffer(context.handle(), CL_MEM_READ_WRITE, 12, null, null);
        try (Context same = Context.wrap(context.handle())) {
            Queue wrapped = same.wrap(queue.handle());
            wrapped.launch(same.wrap(program.handle()).createKernel("fill"), Range.of(3), raw, 8);
            Buffer buffer = same.wrap(raw);
            assertEquals(12, buffer.size());
            assertArrayEquals(new int[] {8, 8, 8}, wrapped.read(buffer, new int[3]));
            assertEquals(context.device(), same.device());
            refused(IllegalArgumentException.class, "another Context", () -> queue.launch(fill, ONE, buffer, 1));
        }
        cl_mem unused = clCreateBuffer(context.handle(), CL_MEM_READ_WRITE, 4, null, null);
        Buffer wrapper = context.wrap(unused);
        assertEquals(2, references(unused));
        wrapper.close();
        wrapper.close();
        assertEquals(1, references(unused));
        try (Context foreign = Context.create(context.device())) {
            refused(IllegalArgumentException.class, "another context", () -> foreign.wrap(raw));
        }
        refused(IllegalArgumentException.class, "no OpenCL call has filled in", () -> context.wrap(new cl_mem()));
        clReleaseMemObject(raw);
        clReleaseMemObject(unused);
    }

    @Test
    void transfersTakeArraysAndBuffersAndCheckTheirBounds() {
        IntBuffer direct = ByteBuffer.allocateDirect(16).order(ByteOrder.nativeOrder()).asIntBuffer();
        direct.put(new int[] {1, 2, 3, 4}).position(1);
        queue.write(out, 4, direct);
        assertEquals(1, direct.position());
        int[] array = {9, 9, 9, 9, 9};
        queue.read(out, 8, IntBuffer.wrap(array, 1, 3));
        assertArrayEquals(new int[] {9, 3, 4, 0, 9}, array);
        assertEquals(0, queue.read(out, 128, new int[0]).length);

        Class<IllegalArgumentException> wrong = IllegalArgumentException.class;
        refused(wrong, "read 132 bytes at offset 0: the buffer has 128", () -> queue.read(out, new float[33]));
        refused(wrong, "offset -1", () -> queue.write(out, -1, new byte[1]));
        refused(wrong, "not String[1]", () -> context.upload(new String[1]));
        refused(wrong, "nativeOrder", () -> context.upload(ByteBuffer.allocateDirect(8).asFloatBuffer()));
        refused(wrong, "at least 1 byte", () -> context.upload(new int[0]));
        refused(CLException.class, "CL_INVALID_BUFFER_SIZE", () -> context.allocate(Long.MAX_VALUE));
    }

    @Test
    void aBuildErrorShowsItsLineAndTheOptions() {
        String source = "\uFEFFkernel void broken(global int *v) {\r\n    /* größe */ v[0] = missing;\r\n}";
        CLException failure = assertThrows(CLException.class, () -> context.build(source, "-DN=1"));
        assertEquals(CL_BUILD_PROGRAM_FAILURE, failure.getStatus());
        assertTrue(failure.getMessage().contains("  2 |     /* größe */ v[0] = missing;\n"
                + "    |                        ^\n"), failure.getMessage());
        assertTrue(failure.getMessage().endsWith("Options: -DN=1"), failure.getMessage());
        refused(CLException.class, "the program has [fill, ", () -> program.createKernel("fil"));
    }

    @Test
    void everyQueryAnswers() throws ReflectiveOperationException {
        Event event = context.createQueue(CL_QUEUE_PROFILING_ENABLE).submit(fill, ONE, out, 1);
        event.await();
        Device device = context.device();
        for (Object owner : new Object[] {device, device.platform(), program, fill, event}) {
            for (Method query : owner.getClass().getSuperclass().getDeclaredMethods()) {
                if (query.getParameterCount() == 0 && !query.isSynthetic()) {
                    assertNotNull(owner.getClass().getMethod(query.getName()).invoke(owner));
                }
            }
        }
        assertEquals(CL_DEVICE_TYPE_CPU, device.type() & CL_DEVICE_TYPE_CPU);
        assertEquals(3, device.maxWorkItemSizes().length);
        assertTrue(device.extensions().contains("cl_khr_fp64"));
        assertEquals("fill 2", fill.name() + " " + fill.numArgs());
        assertEquals(CL_COMPLETE, event.status());
        assertTrue(event.queuedNanos() < event.startNanos() && event.startNanos() < event.endNanos());
    }

    @Test
    void aFutureWaitsForItsCommandAndIsCompletedOffTheDriversThread() throws Exception {
        cl_event gate = clCreateUserEvent(context.handle(), null);
        queue.waitFor(context.wrap(gate));
        Event event = queue.submit(fill, ONE, out, 4);
        CompletableFuture<StackTraceElement[]> stack = new CompletableFuture<>();
        event.future().thenRun(() -> stack.complete(new Throwable().getStackTrace()));
        CompletableFuture<Integer> value = event.future().thenApply(done -> first(out));
        event.close();
        assertFalse(value.isDone());
        clSetUserEventStatus(gate, CL_COMPLETE);
        clReleaseEvent(gate);
        assertFalse(Arrays.toString(stack.get(30, SECONDS)).contains("org.jocl"));
        assertEquals(4, value.get(30, SECONDS));
        assertEquals(CL_COMPLETE, queue.mark().future().thenApply(Event::status).get(30, SECONDS));
    }

    @Test
    void aFailedCommandFailsItsFuture() {
        cl_event raw = clCreateUserEvent(context.handle(), null);
        Event event = context.wrap(raw);
        CompletableFuture<Event> early = event.future();
        clSetUserEventStatus(raw, CL_OUT_OF_RESOURCES);
        clReleaseEvent(raw);
        for (CompletableFuture<Event> future : Arrays.asList(event.future(), early)) {
            assertInstanceOf(CLException.class,
                    assertThrows(ExecutionException.class, () -> future.get(5, SECONDS)).getCause());
        }
        assertThrows(CLException.class, event::await);
    }

    @Test
    void useAfterCloseThrows() {
        Buffer closed = context.allocate(4);
        queue.launch(fill, ONE, closed, 1);
        closed.close();
        refused(IllegalStateException.class, "is closed", () -> queue.launch(fill, ONE, closed, 1));
        refused(IllegalStateException.class, "is closed", () -> first(closed));
        Event event = queue.mark();
        queue.finish();
        context.close();
        for (Executable use : new Executable[] {
            () -> queue.launch(fill, ONE, out, 1), () -> queue.write(out, new int[1]), () -> queue.waitFor(event),
            () -> context.allocate(1), () -> context.build(SOURCE), () -> program.createKernel("fill"),
            context::createQueue, context::handle, queue::finish, queue::flush, queue::mark, queue::handle, out::handle,
            program::buildLog, program::handle, fill::name, fill::handle, event::await, event::future, event::status}) {
            refused(IllegalStateException.class, "is closed", use);
        }
    }

    @Test
    void threadsShareAKernel() {
        inThreads(4, value -> {
            Buffer own = context.allocate(4);
            for (int i = 0; i < 200; i++) {
                queue.launch(fill, ONE, own, value + i);
                assertEquals(value + i, first(own));
            }
        }).join();
    }

    @Test
    void closingWhileOtherThreadsWorkStopsThemWithAnException() throws InterruptedException {
        CompletableFuture<Void> workers = inThreads(3, value -> assertThrows(IllegalStateException.class, () -> {
            while (true) {
                try (Buffer own = context.allocate(4); Event event = queue.submit(fill, ONE, own, value)) {
                    event.await();
                    first(own);
                }
            }
        }));
        Thread.sleep(200);
        context.close();
        workers.join();
    }

    private static CompletableFuture<Void> inThreads(int count, IntConsumer work) {
        return CompletableFuture.allOf(IntStream.range(0, count)
                .mapToObj(i -> CompletableFuture.runAsync(() -> work.accept(1000 * i), run -> new Thread(run).start()))
                .toArray(CompletableFuture<?>[]::new));
    }

    private int first(Buffer buffer) {
        return queue.read(buffer, new int[1])[0];
    }

    private static int references(cl_mem memory) {
        int[] count = {0};
        clGetMemObjectInfo(memory, CL_MEM_REFERENCE_COUNT, 4, Pointer.to(count), null);
        return count[0];
    }

    private static void refused(Class<? extends Exception> type, String words, Executable call) {
        String message = assertThrows(type, call).getMessage();
        assertTrue(message.contains(words), message);
    }
}
