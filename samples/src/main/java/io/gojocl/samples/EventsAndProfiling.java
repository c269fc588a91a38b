package io.gojocl.samples;

import static org.jocl.CL.CL_QUEUE_PROFILING_ENABLE;

import io.gojocl.compute.Buffer;
import io.gojocl.compute.Context;
import io.gojocl.compute.Device;
import io.gojocl.compute.Event;
import io.gojocl.compute.Program;
import io.gojocl.compute.Queue;
import io.gojocl.compute.Range;

/** Orders two queues with an event, collects the result through a future, and times both kernels on the device. */
public final class EventsAndProfiling {
    private static final String SOURCE = String.join("\n",
            "kernel void count(global int *values) { values[get_global_id(0)] = get_global_id(0); }",
            "kernel void scale(global int *values, int factor) { values[get_global_id(0)] *= factor; }");
    private static final int LENGTH = 1 << 16;
    private static final int FACTOR = 3;

    private EventsAndProfiling() {
    }

    public static void main(String[] args) {
        try (Context context = Context.create(Device.best())) {
            Program program = context.build(SOURCE);
            Buffer values = context.allocate(Integer.BYTES * LENGTH);
            Queue first = context.createQueue(CL_QUEUE_PROFILING_ENABLE);
            Queue second = context.createQueue(CL_QUEUE_PROFILING_ENABLE);

            Event counted = first.submit(program.createKernel("count"), Range.of(LENGTH), values);
            second.waitFor(counted);
            Event scaled = second.submit(program.createKernel("scale"), Range.of(LENGTH), values, FACTOR);
            // The future's dependents run off the driver's thread, so they may make blocking calls.
            int[] result = scaled.future().thenApply(done -> second.read(values, new int[LENGTH])).join();

            for (int i = 0; i < LENGTH; i++) {
                if (result[i] != FACTOR * i) {
                    throw new IllegalStateException("values[" + i + "] is " + result[i] + ", not " + FACTOR * i);
                }
            }
            report("count", counted);
            report("scale", scaled);
            System.out.println("All " + LENGTH + " values are correct");
        }
    }

    private static void report(String name, Event event) {
        System.out.printf("%s waited %.1f us and ran for %.1f us%n", name,
                (event.startNanos() - event.queuedNanos()) / 1e3, (event.endNanos() - event.startNanos()) / 1e3);
    }
}
