package io.gojocl.bench;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The lines that {@link Measure} printed for one contender, over all rounds. */
final class Samples {
    private final Map<String, List<String[]>> byName = new HashMap<>();

    /** Passes on any other line, such as the JVM's report of a crash. */
    void add(String line) {
        if (line.matches("\\w+( [-.E\\d]+){2}")) {
            String[] fields = line.split(" ");
            byName.computeIfAbsent(fields[0], name -> new ArrayList<>()).add(fields);
        } else {
            System.err.println(line);
        }
    }

    /** The median, or NaN if the contender has no such benchmark. */
    double nanos(String name) {
        return median(name, 1);
    }

    double bytes(String name) {
        return median(name, 2);
    }

    private double median(String name, int field) {
        double[] values = byName.getOrDefault(name, List.of()).stream()
                .mapToDouble(fields -> Double.parseDouble(fields[field])).sorted().toArray();
        return values.length == 0 ? Double.NaN : (values[(values.length - 1) / 2] + values[values.length / 2]) / 2;
    }
}
