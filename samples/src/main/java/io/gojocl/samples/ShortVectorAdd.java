package io.gojocl.samples;

import io.gojocl.compute.Buffer;
import io.gojocl.compute.Context;
import io.gojocl.compute.Device;
import io.gojocl.compute.Kernel;
import io.gojocl.compute.Queue;
import io.gojocl.compute.Range;
import java.util.Arrays;

/** Vector addition on io.gojocl.compute. */
public final class ShortVectorAdd {
    private ShortVectorAdd() {
    }

    static float[] add(float[] a, float[] b) {
        try (Context context = Context.create(Device.best())) {
            Kernel add = context.build("kernel void add(global float *a, global float *b, global float *sum) {"
                    + " size_t i = get_global_id(0); sum[i] = a[i] + b[i]; }").createKernel("add");
            Buffer sum = context.allocate((long) Float.BYTES * a.length);
            Queue queue = context.createQueue();
            queue.launch(add, Range.of(a.length), context.upload(a), context.upload(b), sum);
            return queue.read(sum, new float[a.length]);
        }
    }

    public static void main(String[] args) {
        float[] sum = add(new float[] {1, 2, 3}, new float[] {10, 20, 30});
        if (!Arrays.equals(sum, new float[] {11, 22, 33})) {
            throw new IllegalStateException("The sums are wrong: " + Arrays.toString(sum));
        }
        System.out.println(Arrays.toString(sum) + " is correct");
    }
}
