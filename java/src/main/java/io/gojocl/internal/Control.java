package io.gojocl.internal;

/** Runs the native library's commands: everything that is not a per-call forwarder. */
public final class Control {
    private static volatile boolean bound;

    private Control() {
    }

    /**
     * Runs one command, loading the native library first if needed.
     *
     * @throws IllegalStateException with the command's own message, if it fails
     */
    public static String[] call(String name, String... args) {
        if (!bound) {
            NativeLibrary.bind(Control.class);
            bound = true;
        }
        String[] request = new String[args.length + 1];
        request[0] = name;
        System.arraycopy(args, 0, request, 1, args.length);
        return run(request);
    }

    private static native String[] run(String[] request);
}
