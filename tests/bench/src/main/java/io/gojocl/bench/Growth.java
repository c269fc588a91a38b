package io.gojocl.bench;

import static io.gojocl.bench.Contender.NOTHING;
import static io.gojocl.bench.Contender.gojocl;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Time and peak memory of a whole job, and of one ten times as large, each in a JVM of its own. */
final class Growth {
    /** A heap of fixed size that is resident from the start, so that only native memory can grow. */
    private static final String[] FIXED_HEAP = {"-Xms1200m", "-Xmx1200m", "-XX:+UseG1GC", "-XX:+AlwaysPreTouch"};

    private Growth() {
    }

    static void table(Report report, Iterable<String> devices) {
        report.table("Growth", "Job", "ms", "Ten times the job, ms", "Peak memory, MiB", "Ten times the job, MiB");
        row(report, "2.56 million sequences on the do-nothing driver", NOTHING, "calls", 10_000);
        for (String device : devices) {
            row(report, "Write and read 100 MiB five times on " + device, device, "transfers", 100 << 20);
        }
    }

    private static void row(Report report, String title, String device, String job, int size) {
        Samples small = gojocl(Growth.class, device).flags(FIXED_HEAP).run(Growth.class, job + " " + size);
        Samples large = gojocl(Growth.class, device).flags(FIXED_HEAP).run(Growth.class, job + " " + 10 * size);
        report.row(title, small.nanos(job) / 1e6, large.nanos(job) / 1e6, (long) small.bytes(job) >> 20,
                (long) large.bytes(job) >> 20);
    }

    public static void main(String[] arguments) throws IOException {
        int size = Integer.parseInt(arguments[1]);
        Runnable job = arguments[0].equals("calls") ? calls(size) : transfers(size);
        long start = System.nanoTime();
        job.run();
        long nanos = System.nanoTime() - start;
        String peakKiB = Files.readString(Path.of("/proc/self/status")).replaceAll("(?s).*VmHWM:\\s*(\\d+).*", "$1");
        System.out.println(arguments[0] + " " + nanos + " " + 1024 * Long.parseLong(peakKiB));
    }

    private static Runnable calls(int batches) {
        Calls calls = new Calls();
        return () -> {
            for (int i = 0; i < batches; i++) {
                calls.sequence();
            }
        };
    }

    private static Runnable transfers(int bytes) {
        ArrayTransfers transfers = new ArrayTransfers();
        transfers.bytes = bytes;
        transfers.allocate();
        return () -> {
            for (int i = 0; i < 5; i++) {
                transfers.write();
                transfers.read();
            }
        };
    }
}
