package io.gojocl.samples;

import io.gojocl.compute.Buffer;
import io.gojocl.compute.Context;
import io.gojocl.compute.Device;
import io.gojocl.compute.Queue;
import io.gojocl.compute.Range;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Shares one job among all devices, of whatever platforms: how many Collatz steps take each number to 1. */
public final class MultiDevice {
    private static final String SOURCE = String.join("\n",
            "kernel void collatz(int first, global int *steps) {",
            "    int count = 0;",
            "    for (long n = first + get_global_id(0); n != 1; count++) {",
            "        n = n % 2 == 0 ? n / 2 : 3 * n + 1;",
            "    }",
            "    steps[get_global_id(0)] = count;",
            "}");
    private static final int NUMBERS = 10_000;

    private MultiDevice() {
    }

    public static void main(String[] args) {
        List<Device> devices = Device.all();
        devices.removeIf(device -> !device.available() || !device.compilerAvailable());
        if (devices.isEmpty()) {
            throw new IllegalStateException("No OpenCL device can build programs");
        }
        int[] steps = new int[NUMBERS];
        List<CompletableFuture<Void>> shares = new ArrayList<>();
        for (int i = 0; i < devices.size(); i++) {
            Device device = devices.get(i);
            int start = NUMBERS * i / devices.size();
            int length = NUMBERS * (i + 1) / devices.size() - start;
            System.out.println(length + " numbers go to " + device);
            IntBuffer share = IntBuffer.wrap(steps, start, length);
            shares.add(CompletableFuture.runAsync(() -> compute(device, start + 1, share),
                    work -> new Thread(work).start()));
        }
        shares.forEach(CompletableFuture::join);

        for (int i = 0; i < NUMBERS; i++) {
            if (steps[i] != stepsOnHost(i + 1)) {
                throw new IllegalStateException(i + 1 + " takes " + stepsOnHost(i + 1) + " steps, not " + steps[i]);
            }
        }
        System.out.println("All " + NUMBERS + " results are correct; devices: " + devices.size());
    }

    /** Devices of different platforms cannot share a context, so each has its own. */
    private static void compute(Device device, int first, IntBuffer share) {
        try (Context context = Context.create(device)) {
            Buffer steps = context.allocate((long) Integer.BYTES * share.remaining());
            Queue queue = context.createQueue();
            queue.launch(context.build(SOURCE).createKernel("collatz"), Range.of(share.remaining()), first, steps);
            queue.read(steps, share);
        }
    }

    private static int stepsOnHost(int number) {
        int count = 0;
        for (long n = number; n != 1; count++) {
            n = n % 2 == 0 ? n / 2 : 3 * n + 1;
        }
        return count;
    }
}
