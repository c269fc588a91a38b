package io.gojocl.bench;

import static io.gojocl.bench.Contender.NOTHING;
import static io.gojocl.bench.Contender.gojocl;
import static io.gojocl.bench.Contender.jocl;
import static io.gojocl.bench.Contender.race;

import java.util.LinkedHashMap;
import java.util.Map;

/** What a call costs. */
record CallTables(Report report, Chart chart) {
    /** The heap is resident from the start, or short runs would measure its page faults. */
    private static final String FORK = "-f 1 -jvmArgsAppend=-Xms256m -jvmArgsAppend=-Xmx256m"
            + " -jvmArgsAppend=-XX:+AlwaysPreTouch";
    private static final String OPTIONS = FORK + " -wi 3 -w 200ms -i 3 -r 150ms";
    private static final String SEQUENCE = "Six arguments and a launch";

    void onNothing() {
        Map<String, Contender> all = contenders(NOTHING);
        race("bare|argument|launch|sequence", OPTIONS + " -prof gc", all.values().toArray(Contender[]::new));
        report.table("Calls on the do-nothing driver, ns (bytes allocated)", "", "One argument", "A launch", SEQUENCE);
        Map<String, Double> bars = new LinkedHashMap<>();
        all.forEach((name, contender) -> {
            Samples samples = contender.samples;
            report.row(name, cell(samples, "argument"), cell(samples, "launch"), cell(samples, "sequence"));
            bars.put(name, samples.nanos("sequence"));
        });
        report.line("\nA bare JNI call takes " + Report.rounded(all.get("C").samples.nanos("bare")) + " ns.");
        chart.group(SEQUENCE + " on the do-nothing driver, ns (shorter is better)", bars);
    }

    void modes() {
        Map<String, Contender> all = new LinkedHashMap<>();
        all.put("Trace and debug mode off", gojocl(Calls.class, NOTHING));
        all.put("Log turned on, then off", gojocl(Calls.class, NOTHING).flags("-Dbench.logged=true"));
        all.put("Two drivers loaded", gojocl(Calls.class, NOTHING).withTwoDrivers());
        all.put("Debug mode on", gojocl(Calls.class, NOTHING).flags("-Dgojocl.debug=true"));
        all.put("Trace on", gojocl(Calls.class, NOTHING).flags("-Dgojocl.trace=/dev/null"));
        race("sequence", OPTIONS, all.values().toArray(Contender[]::new));
        report.table("Modes of gojocl on the do-nothing driver, ns", "", SEQUENCE);
        all.forEach((name, contender) -> report.row(name, contender.samples.nanos("sequence")));
    }

    void threads() {
        report.table("Threads on the do-nothing driver, million sequences a second", "Threads", "gojocl", "JOCL");
        for (int threads = 1; threads <= Math.min(Runtime.getRuntime().availableProcessors(), 8); threads *= 2) {
            Contender ours = gojocl(Calls.class, NOTHING);
            Contender theirs = jocl(Calls.class, NOTHING);
            race("sequence", OPTIONS + " -t " + threads, ours, theirs);
            report.row(threads, 1e3 * threads / ours.samples.nanos("sequence"),
                    1e3 * threads / theirs.samples.nanos("sequence"));
        }
    }

    void onDevice(String device) {
        Map<String, Contender> all = contenders(device);
        race("sequence", FORK + " -wi 4 -w 200ms -i 5 -r 150ms", all.values().toArray(Contender[]::new));
        report.table(SEQUENCE + " on " + device, "", "µs", "Times C's");
        double inC = all.get("C").samples.nanos("sequence");
        all.forEach((name, contender) -> {
            double nanos = contender.samples.nanos("sequence");
            report.row(name, nanos / 1e3, nanos / inC);
        });
    }

    private static Map<String, Contender> contenders(String device) {
        Map<String, Contender> all = new LinkedHashMap<>();
        all.put("C", jocl(NativeCalls.class, device));
        all.put("io.gojocl.compute", gojocl(ComputeCalls.class, device));
        all.put("io.gojocl.compute, wrapped", gojocl(ComputeCalls.class, device).flags("-Dbench.wrapped=true"));
        all.put("gojocl", gojocl(Calls.class, device));
        all.put("LWJGL", jocl(LwjglCalls.class, device));
        all.put("JOCL", jocl(Calls.class, device));
        return all;
    }

    private static String cell(Samples samples, String name) {
        double nanos = samples.nanos(name);
        return Double.isNaN(nanos) ? "" : Report.rounded(nanos) + " (" + Math.round(samples.bytes(name)) + ")";
    }
}
