package io.gojocl.internal;

/** Loads the drivers on first use. A failure leaves nothing behind, so the next use tries again. */
public final class OpenCL {
    /** Not volatile, since every call reads it. A thread that sees a stale false takes the lock. */
    private static boolean loaded;
    private static String[] choice = {};

    private OpenCL() {
    }

    /**
     * Loads the drivers unless that is done.
     *
     * @throws UnsatisfiedLinkError with the load report
     */
    public static void ensureLoaded() {
        if (!loaded) {
            load();
        }
    }

    private static synchronized void load() {
        if (!loaded) {
            traceIfAsked();
            String[] failure = Control.call("load", request(choice));
            if (failure.length > 0) {
                throw new UnsatisfiedLinkError(failure[0]);
            }
            loaded = true;
        }
    }

    private static void traceIfAsked() {
        if (!loaded && Settings.get("trace") != null) {
            Tracing.start();
        }
    }

    /** Sets the libraries of the next load. Once loaded, it accepts only a choice that is in effect. */
    public static synchronized void choose(String[] libraries) {
        if (loaded && libraries.length > 0) {
            String[] refusal = Control.call("load", request(libraries));
            if (refusal.length > 0) {
                throw new IllegalStateException(refusal[0]);
            }
        }
        choice = libraries;
    }

    /** Tries to load, and returns "true" or "false", the report's text, and five fields for each candidate. */
    public static synchronized String[] report() {
        traceIfAsked();
        String[] reply = loaded ? Control.call("report") : Control.call("report", request(choice));
        loaded = Boolean.parseBoolean(reply[0]);
        return reply;
    }

    /** Puts the driver properties before a command's arguments. The native library reads the environment itself. */
    public static String[] request(String[] arguments) {
        String[] request = new String[3 + arguments.length];
        request[0] = System.getProperty("gojocl.library", "");
        request[1] = System.getProperty("gojocl.preload", "");
        request[2] = System.getProperty("gojocl.discover", "");
        System.arraycopy(arguments, 0, request, 3, arguments.length);
        return request;
    }
}
