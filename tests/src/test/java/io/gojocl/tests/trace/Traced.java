package io.gojocl.tests.trace;

import static org.jocl.CL.*;

import io.gojocl.compute.Buffer;
import io.gojocl.compute.Context;
import io.gojocl.compute.Device;
import io.gojocl.compute.Kernel;
import io.gojocl.compute.Queue;
import io.gojocl.compute.Range;
import java.util.Arrays;
import java.util.Collections;
import java.util.stream.Stream;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.cl_command_queue;
import org.jocl.cl_context;
import org.jocl.cl_device_id;
import org.jocl.cl_event;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.jocl.cl_program;
import org.jocl.cl_queue_properties;

/** The programs that the tests trace. The first argument picks one. */
final class Traced {
    static final String ODD_NAME = "a \"quoted\" \\ größe 漢字\n";
    static final int THREADS = 4;
    static final int LAUNCHES = 200;
    private static final String SOURCE = "kernel void größe(global int *v, int n) { v[get_global_id(0)] = n; }";

    private final Context context = Context.create(Device.best());
    private final Queue queue = context.createQueue();
    private final Buffer buffer = context.allocate(64);

    public static void main(String[] args) throws Exception {
        Traced traced = new Traced();
        Traced.class.getDeclaredMethod(args[0]).invoke(traced);
        traced.context.close();
    }

    void launch() {
        queue.launch(context.build(SOURCE).createKernel("größe"), Range.of(16), buffer, 7);
        queue.finish();
    }

    void launchOnManyThreads() throws InterruptedException {
        Kernel kernel = context.build(SOURCE).createKernel("größe");
        Thread[] threads = Stream.generate(() -> new Thread(() -> {
            Queue own = context.createQueue(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
            Buffer target = context.allocate(64);
            for (int i = 0; i < LAUNCHES; i++) {
                own.launch(kernel, Range.of(16), target, i);
            }
            own.finish();
        }, "launcher")).limit(THREADS).toArray(Thread[]::new);
        Stream.of(threads).forEach(Thread::start);
        for (Thread thread : threads) {
            thread.join();
        }
    }

    void flushOften() {
        for (int i = 0; i < 10_000; i++) {
            queue.flush();
        }
    }

    void misuse() {
        cl_program program = context.build(SOURCE).handle();
        clCreateKernel(program, ODD_NAME, null);
        clCreateKernel(program, String.join("", Collections.nCopies(100_000, "漢")), null);
        clCreateKernel(program, null, null);
        cl_kernel kernel = context.wrap(program).createKernel("größe").handle();
        clCreateBuffer(context.handle(), 1L << 50 | CL_MEM_READ_ONLY, 0, null, null);
        clEnqueueReadBuffer(queue.handle(), buffer.handle(), true, 0, 4, null, 0, null, new cl_event());
        clEnqueueNDRangeKernel(queue.handle(), kernel, 3, null, null, null, 0, null, null);
        clEnqueueCopyBufferRect(queue.handle(), buffer.handle(), buffer.handle(), null, null, null, 0, 0, 0, 0, 0, null,
                null);
        clSetKernelArg(kernel, -1, 1 << 20, null);
        clGetDeviceInfo(context.device().handle(), -1, 0, null, null);
        cl_event[] many = new cl_event[1000];
        Arrays.fill(many, queue.mark().handle());
        clWaitForEvents(many.length, many);
    }

    void log() {
        for (CL.LogLevel level : new CL.LogLevel[] {
            CL.LogLevel.LOG_ERROR, CL.LogLevel.LOG_INFO, CL.LogLevel.LOG_DEBUG, CL.LogLevel.LOG_QUIET}) {
            System.err.println(level);
            setLogLevel(level);
            clFlush(queue.handle());
            clCreateBuffer(context.handle(), CL_MEM_READ_ONLY, 0, null, null);
        }
    }

    void logMisuse() {
        setLogLevel(CL.LogLevel.LOG_DEBUGTRACE);
        misuse();
    }

    /** Prints all that a program could notice of profiling being turned on, or of events being held. */
    @SuppressWarnings("deprecation")
    void observe() throws InterruptedException {
        cl_context raw = context.handle();
        cl_device_id device = context.device().handle();
        observe(clCreateCommandQueue(raw, device, 0, null));
        observe(clCreateCommandQueue(raw, device, CL_QUEUE_PROFILING_ENABLE, null));
        observe(clCreateCommandQueueWithProperties(raw, device, null, null));
        observe(clCreateCommandQueueWithProperties(raw, device, new cl_queue_properties(), null));
        for (long flags : new long[] {0, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, CL_QUEUE_PROFILING_ENABLE}) {
            cl_queue_properties properties = new cl_queue_properties();
            properties.addProperty(CL_QUEUE_PROPERTIES, flags);
            observe(clCreateCommandQueueWithProperties(raw, device, properties, null));
        }
    }

    /** Prints the reference count of an event whose command is waiting. */
    void observeWaiting() {
        cl_event gate = clCreateUserEvent(context.handle(), null);
        cl_event event = new cl_event();
        clEnqueueFillBuffer(queue.handle(), buffer.handle(), Pointer.to(new int[1]), 4, 0, 64, 1, new cl_event[] {gate},
                event);
        int[] references = {0};
        clGetEventInfo(event, CL_EVENT_REFERENCE_COUNT, 4, Pointer.to(references), null);
        System.out.println(references[0]);
        clSetUserEventStatus(gate, CL_COMPLETE);
        queue.finish();
    }

    private void observe(cl_command_queue observed) throws InterruptedException {
        cl_mem memory = buffer.handle();
        cl_event event = new cl_event();
        clEnqueueFillBuffer(observed, memory, Pointer.to(new int[1]), 4, 0, 64, 0, null, event);
        clFinish(observed);
        clEnqueueFillBuffer(observed, memory, Pointer.to(new int[1]), 4, 0, 64, 0, null, null);
        clFinish(observed);
        // The driver drops its own references a little after a command ends.
        Thread.sleep(150);
        long[] flags = {-1};
        long[] list = {-1, -1, -1, -1};
        long[] size = {-1};
        long[] time = {-1};
        int[] references = new int[3];
        Pointer counts = Pointer.to(references);
        clGetCommandQueueInfo(observed, CL_QUEUE_PROPERTIES, 8, Pointer.to(flags), null);
        clGetCommandQueueInfo(observed, CL_QUEUE_PROPERTIES_ARRAY, 32, Pointer.to(list), size);
        int status = clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, 8, Pointer.to(time), null);
        clGetEventInfo(event, CL_EVENT_REFERENCE_COUNT, 4, counts, null);
        clGetCommandQueueInfo(observed, CL_QUEUE_REFERENCE_COUNT, 4, counts.withByteOffset(4), null);
        clReleaseEvent(event);
        clReleaseCommandQueue(observed);
        clGetContextInfo(context.handle(), CL_CONTEXT_REFERENCE_COUNT, 4, counts.withByteOffset(8), null);
        System.out.println(flags[0] + " " + Arrays.toString(list) + " " + size[0] + " " + stringFor_errorCode(status)
                + " " + (time[0] != -1) + " " + Arrays.toString(references));
    }
}
