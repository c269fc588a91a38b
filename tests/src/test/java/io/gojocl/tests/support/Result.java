package io.gojocl.tests.support;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** What a finished process left behind. */
public final class Result {
    public final int exitCode;
    public final String out;
    public final String err;
    private final List<String> command;

    Result(List<String> command, int exitCode, String out, String err) {
        this.command = command;
        this.exitCode = exitCode;
        this.out = out;
        this.err = err;
    }

    /** Fails the test, with all of the output, unless the exit code is 0. */
    public Result succeeded() {
        if (exitCode != 0) {
            throw new AssertionError(toString());
        }
        return this;
    }

    /** Fails the test unless each text is on stdout or stderr. */
    public Result printed(String... texts) {
        for (String text : texts) {
            if (!out.contains(text) && !err.contains(text)) {
                throw new AssertionError("Expected \"" + text + "\" from " + this);
            }
        }
        return this;
    }

    /** Returns the lines of stdout. */
    public List<String> lines() {
        return out.isEmpty() ? Collections.emptyList() : Arrays.asList(out.split("\r?\n"));
    }

    @Override
    public String toString() {
        return String.join(" ", command) + "\nexit code " + exitCode + "\nstdout:\n" + out + "\nstderr:\n" + err;
    }
}
