package io.gojocl.samples;

import io.gojocl.compute.Buffer;
import io.gojocl.compute.Context;
import io.gojocl.compute.Device;
import io.gojocl.compute.Kernel;
import io.gojocl.compute.LocalMemory;
import io.gojocl.compute.Queue;
import io.gojocl.compute.Range;
import java.util.Arrays;
import java.util.Random;

/** Sums an array in two passes: each work-group reduces a share in local memory, and one group adds the shares. */
public final class Reduction {
    private static final String SOURCE = String.join("\n",
            "kernel void sum(global const long *values, int count, local long *partial, global long *sums) {",
            "    size_t me = get_local_id(0);",
            "    long mine = 0;",
            "    for (size_t i = get_global_id(0); i < count; i += get_global_size(0)) {",
            "        mine += values[i];",
            "    }",
            "    partial[me] = mine;",
            "    for (size_t active = get_local_size(0) / 2; active > 0; active /= 2) {",
            "        barrier(CLK_LOCAL_MEM_FENCE);",
            "        if (me < active) {",
            "            partial[me] += partial[me + active];",
            "        }",
            "    }",
            "    if (me == 0) {",
            "        sums[get_group_id(0)] = partial[0];",
            "    }",
            "}");
    private static final int GROUPS = 32;

    private Reduction() {
    }

    public static void main(String[] args) {
        long[] values = new Random(1).longs(100_003, -1_000_000, 1_000_000).toArray();
        try (Context context = Context.create(Device.best())) {
            Queue queue = context.createQueue();
            Kernel sum = context.build(SOURCE).createKernel("sum");
            // Halving needs a power of two.
            long groupSize = Long.highestOneBit(Math.min(sum.workGroupSize(), 128));
            LocalMemory partial = LocalMemory.ofBytes(Long.BYTES * groupSize);
            Buffer shares = context.allocate(Long.BYTES * GROUPS);
            Buffer total = context.allocate(Long.BYTES);

            queue.launch(sum, Range.of(GROUPS * groupSize).inGroupsOf(groupSize),
                    context.upload(values), values.length, partial, shares);
            queue.launch(sum, Range.of(groupSize).inGroupsOf(groupSize), shares, GROUPS, partial, total);

            long actual = queue.read(total, new long[1])[0];
            long expected = Arrays.stream(values).sum();
            if (actual != expected) {
                throw new IllegalStateException("The sum is " + actual + ", not " + expected);
            }
            System.out.println("The sum of " + values.length + " numbers is " + actual + ", which is correct");
        }
    }
}
