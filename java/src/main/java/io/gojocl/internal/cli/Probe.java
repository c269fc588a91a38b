package io.gojocl.internal.cli;

import io.gojocl.internal.Control;

/** The child process in which the command line touches drivers. It reads its job from standard input. */
public final class Probe {
    private Probe() {
    }

    public static void main(String[] args) {
        Control.call("probe");
    }
}
