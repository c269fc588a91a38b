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
        {"writeBesideUserEvent", "Write 512 KiB while a user event is incomplete"},
    };

    void arrays(String device) {
        Contender ours = gojocl(ArrayTransfers.class, device).flags("-Xmx3g");
        Contender theirs = jocl(ArrayTransfers.class, device).flags("-Xmx3g");
        race("write|read", OPTIONS + " -p bytes=" + SIZES, ours, theirs);
        report.table("A float[] to and from " + device + ", µs", "Size", "Write: gojocl", "JOCL", "Speed-up",
                "Read: gojocl", "JOCL", "Speed-up");
        for (String size : SIZES.split(",")) {
            double write = ours.samples.nanos("write" + size) / 1e3;
            double joclWrite = theirs.samples.nanos("write" + size) / 1e3;
            double read = ours.samples.nanos("read" + size) / 1e3;
            double joclRead = theirs.samples.nanos("read" + size) / 1e3;
            report.row(Report.size(Long.parseLong(size)), write, joclWrite, joclWrite / write, read, joclRead,
                    joclRead / read);
        }
        Map<String, Double> bars = new LinkedHashMap<>();
        for (String direction : new String[] {"write", "read"}) {
            bars.put("gojocl, " + direction, CHARTED / ours.samples.nanos(direction + CHARTED));
            bars.put("JOCL, " + direction, CHARTED / theirs.samples.nanos(direction + CHARTED));
        }
        chart.group("A float[] of " + Report.size(CHARTED) + " on " + device + ", GB/s", bars);
    }

    void others(String device) {
        Contender ours = gojocl(OtherTransfers.class, device);
        Contender theirs = jocl(OtherTransfers.class, device);
        race(".*", OPTIONS, ours, theirs);
        report.table("Other transfers on " + device + ", µs", "", "gojocl", "JOCL", "Speed-up");
        for (String[] row : OTHERS) {
            double time = ours.samples.nanos(row[0]) / 1e3;
            double joclTime = theirs.samples.nanos(row[0]) / 1e3;
            report.row(row[1], time, joclTime, joclTime / time);
        }
    }
}
