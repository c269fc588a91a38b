package io.gojocl.internal;

/** Starts the trace, and prints its summary at exit. It is loaded only when the setting asks for a trace. */
final class Tracing implements Runnable {
    private Tracing() {
    }

    /** Does nothing if the process has a trace already. */
    static void start() {
        if (Control.call("startTrace", System.getProperty("gojocl.trace", "")).length > 0) {
            try {
                Runtime.getRuntime().addShutdownHook(new Thread(new Tracing(), "gojocl trace summary"));
            } catch (IllegalStateException alreadyExiting) {
                // The file is complete without the hook; only the summary is lost.
            }
        }
    }

    @Override
    public void run() {
        Control.call("summarizeTrace");
    }
}
