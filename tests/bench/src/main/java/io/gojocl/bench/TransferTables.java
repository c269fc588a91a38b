package io.gojocl.bench;

import static io.gojocl.bench.Contender.gojocl;
import static io.gojocl.bench.Contender.jocl;
import static io.gojocl.bench.Contender.race;

import java.util.LinkedHashMap;
import java.util.Map;

/** What a transfer costs. The JIT has little part in it, so one JVM runs all of a contender's rows in a round. */
record TransferTables(Report report, Chart chart) {
    private static final String OPTIONS = "-f 0 -wi 1 -w 100ms -i 3 -r 60ms";
    private static final String SIZES = System.getProperty("bench.sizes",
            "4,4096,16384,65536,262144,1048576,4194304,16777216,67108864,268435456,1073741824");
    /** Where it matters whether the driver may be given the array itself. */
    private static final String MIDDLE_SIZES = "65536,262144,1048576,4194304";
    private static final int CHARTED = 256 << 20;
    private static final String[][] OTHERS = {
        {"writePinned", "Write 64 MiB from a mapped `CL_MEM_ALLOC_HOST_PTR` buffer"},
        {"readPinned", "Read 64 MiB into it"},
        {"createBuffer", "`clCreateBuffer` of 64 MiB with `CL_MEM_COPY_HOST_PTR`"},
        {"writeRectangle", "Write a 64 MiB rectangle"},
        {"readRectangle", "Read it"},
        {"writeImage", "Write a 64 MiB image"},
        {"readImage", "Read it"},
        {"writeWithoutBlocking", "Write a 4 KiB direct buffer without blocking"},
    };

    void arrays(String device) {
        Contender ours = prepared(gojocl(ArrayTransfers.class, device));
        Contender theirs = prepared(jocl(ArrayTransfers.class, device));
        Contender busy = withSecondQueue(ArrayTransfers.class, device);
        race("write|read", OPTIONS + " -p bytes=" + SIZES, ours, theirs);
        race("write|read", OPTIONS + " -p bytes=" + MIDDLE_SIZES, busy);
        report.table("A float[] to and from " + device + ", µs", "Size", "Write: gojocl", "JOCL", "Speed-up",
                "Read: gojocl", "JOCL", "Speed-up");
        sizeRows(SIZES, "", ours.samples, theirs.samples);
        sizeRows(MIDDLE_SIZES, ", two queues", busy.samples, theirs.samples);
        Map<String, Double> bars = new LinkedHashMap<>();
        for (String direction : new String[] {"write", "read"}) {
            bars.put("gojocl, " + direction, CHARTED / ours.samples.nanos(direction + CHARTED));
            bars.put("JOCL, " + direction, CHARTED / theirs.samples.nanos(direction + CHARTED));
        }
        chart.group("A float[] of " + Report.size(CHARTED) + " on " + device + ", GB/s", bars);
    }

    private void sizeRows(String sizes, String note, Samples ours, Samples theirs) {
        for (String size : sizes.split(",")) {
            double write = ours.nanos("write" + size) / 1e3;
            double joclWrite = theirs.nanos("write" + size) / 1e3;
            double read = ours.nanos("read" + size) / 1e3;
            double joclRead = theirs.nanos("read" + size) / 1e3;
            report.row(Report.size(Long.parseLong(size)) + note, write, joclWrite, joclWrite / write, read, joclRead,
                    joclRead / read);
        }
    }

    void others(String device) {
        Contender ours = prepared(gojocl(OtherTransfers.class, device));
        Contender theirs = prepared(jocl(OtherTransfers.class, device));
        Contender busy = withSecondQueue(OtherTransfers.class, device);
        race(".*", OPTIONS, ours, theirs, busy);
        report.table("Other transfers on " + device + ", µs", "", "gojocl", "JOCL", "Speed-up", "gojocl, two queues");
        for (String[] row : OTHERS) {
            double time = ours.samples.nanos(row[0]) / 1e3;
            double joclTime = theirs.samples.nanos(row[0]) / 1e3;
            report.row(row[1], time, joclTime, joclTime / time, busy.samples.nanos(row[0]) / 1e3);
        }
    }

    /** A second queue, even an idle one, keeps gojocl from giving the driver an array itself. */
    private static Contender withSecondQueue(Class<?> benchmarks, String device) {
        return prepared(gojocl(benchmarks, device)).flags("-Dbench.secondQueue=true");
    }

    private static Contender prepared(Contender contender) {
        return contender.flags("-Xmx3g").flags(OneThread.FLAGS);
    }
}
