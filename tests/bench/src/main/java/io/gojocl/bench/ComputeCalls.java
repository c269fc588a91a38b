package io.gojocl.bench;

import io.gojocl.compute.Buffer;
import io.gojocl.compute.Context;
import io.gojocl.compute.Kernel;
import io.gojocl.compute.Queue;
import io.gojocl.compute.Range;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** {@link Calls#sequence} in io.gojocl.compute. */
public class ComputeCalls extends Launch {
    private final Context context = Context.wrap(Session.CONTEXT);
    private final Queue commands = context.wrap(queue);
    /** A wrapped kernel is sent every argument. One of the API's own is sent only those that changed. */
    private final Kernel add = Boolean.getBoolean("bench.wrapped") ? context.wrap(kernel)
            : context.wrap(program).createKernel("add");
    private final Buffer first = context.wrap(a);
    private final Buffer second = context.wrap(b);
    private final Buffer result = context.wrap(sum);

    @Benchmark
    @OperationsPerInvocation(BATCH)
    public void sequence() {
        for (int i = 0; i < BATCH; i++) {
            commands.launch(add, Range.of(WORK_ITEMS), first, second, result, i, 2f, WORK_ITEMS);
        }
        commands.finish();
    }
}
