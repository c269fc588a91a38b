package io.gojocl.bench;

import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.CommandLineOptions;

/** Runs JMH with its own options, and prints each iteration: a name, nanoseconds, and bytes allocated. */
final class Measure {
    private Measure() {
    }

    public static void main(String[] options) throws Exception {
        for (RunResult run : new Runner(new CommandLineOptions(options)).run()) {
            String size = run.getParams().getParam("bytes");
            String name = run.getParams().getBenchmark().replaceAll(".*\\.", "") + (size == null ? "" : size);
            for (IterationResult iteration : run.getAggregatedResult().getIterationResults()) {
                var allocated = iteration.getSecondaryResults().get("gc.alloc.rate.norm");
                System.out.println(name + " " + iteration.getPrimaryResult().getScore() + " "
                        + (allocated == null ? 0 : allocated.getScore()));
            }
        }
        System.exit(0); // JOCL's threads would linger
    }
}
