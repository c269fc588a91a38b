package io.gojocl.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Runs the named parts, or all of them, and writes the tables and the chart to build/bench. */
final class Bench {
    private Bench() {
    }

    public static void main(String[] chosen) throws IOException {
        Report report = new Report();
        Chart chart = new Chart();
        Map<String, Runnable> parts = parts(report, chart);
        if (!parts.keySet().containsAll(List.of(chosen))) {
            System.err.println("The parts of the benchmark are " + String.join(", ", parts.keySet()) + ".");
            System.exit(1);
        }
        report.line("JDK " + Runtime.version() + " on " + System.getProperty("os.name") + " "
                + System.getProperty("os.arch") + ", " + Runtime.getRuntime().availableProcessors() + " processors");
        Path folder = Files.createDirectories(Path.of("build/bench"));
        for (String name : chosen.length == 0 ? parts.keySet() : List.of(chosen)) {
            parts.get(name).run();
            Files.writeString(folder.resolve("tables.md"), report.toString());
            Files.writeString(folder.resolve("performance.svg"), chart.toString());
        }
        System.err.println("\nThe tables and the chart are in " + folder);
    }

    private static Map<String, Runnable> parts(Report report, Chart chart) {
        Set<String> devices = Devices.byName().keySet();
        CallTables calls = new CallTables(report, chart);
        TransferTables transfers = new TransferTables(report, chart);
        Map<String, Runnable> parts = new LinkedHashMap<>();
        parts.put("calls", calls::onNothing);
        parts.put("modes", calls::modes);
        parts.put("threads", calls::threads);
        parts.put("launches", () -> devices.forEach(calls::onDevice));
        parts.put("arrays", () -> devices.forEach(transfers::arrays));
        parts.put("transfers", () -> devices.forEach(transfers::others));
        parts.put("growth", () -> Growth.table(report, devices));
        return parts;
    }
}
