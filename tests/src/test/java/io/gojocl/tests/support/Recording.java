package io.gojocl.tests.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** PoCL behind tests/drivers/recording.c, which notes every call that reaches it. */
public final class Recording {
    private static final Path LIBRARY = C.library("tests/drivers/recording.c");

    private final Path calls = Project.scratchFolder().resolve("calls.txt");

    public Jvm on(Jvm jvm) {
        return jvm.env(Driver.POCL.environment()).env("RECORD_CALLS", calls).property("gojocl.library", LIBRARY);
    }

    /** Returns how often each function was called. */
    public Map<String, Integer> counts() throws IOException {
        Map<String, Integer> counts = new TreeMap<>();
        Files.readAllLines(calls).forEach(name -> counts.merge(name, 1, Integer::sum));
        return counts;
    }
}
