package io.gojocl.tests.compute;

import static org.jocl.CL.clCreateBuffer;
import static org.jocl.CL.clReleaseMemObject;

import io.gojocl.compute.Buffer;
import io.gojocl.compute.Context;
import io.gojocl.compute.Device;
import io.gojocl.compute.Kernel;
import io.gojocl.compute.Queue;
import io.gojocl.compute.Range;
import java.util.Arrays;
import org.jocl.cl_mem;

/** What the tests run in JVMs with other settings. The first argument picks one. */
final class Scenarios {
    private static final String SOURCE = "kernel void put(global float *v, float3 a, int n) { v[n] = a.z; }";

    private Scenarios() {
    }

    public static void main(String[] args) {
        Device device = Device.best();
        System.out.println(device);
        if (args.length == 0) {
            return;
        }
        Context context = Context.create(device);
        Queue queue = context.createQueue();
        Kernel put = context.build(SOURCE).createKernel("put");
        Buffer values = context.allocate(12);
        for (int n = 0; n < 3; n++) {
            queue.launch(put, Range.of(1), values, new float[] {0, 0, n}, n);
        }
        System.out.println(Arrays.toString(queue.read(values, new float[3])));
        switch (args[0]) {
            case "wrongSize":
                queue.launch(put, Range.of(1), values, new float[3], (short) 0);
                break;
            case "wrongType":
                queue.launch(put, Range.of(1), values, new float[3], 0f);
                break;
            case "released":
                cl_mem raw = clCreateBuffer(context.handle(), 0, 4, null, null);
                clReleaseMemObject(raw);
                queue.launch(put, Range.of(1), raw, new float[3], 0);
                break;
            case "leak":
                break;
            default:
                context.close();
        }
    }
}
