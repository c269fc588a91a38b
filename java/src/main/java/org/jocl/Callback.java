package org.jocl;

import io.gojocl.internal.NativeLibrary;

/** Java code that a driver may call. The native library holds it under an id, which the driver has as user_data. */
abstract class Callback {
    static {
        NativeLibrary.bind(Callback.class);
    }

    abstract void invoke(long[] words);

    /** Called from native code, often on a thread of the driver's, which no exception may reach. */
    final void dispatch(long[] words) {
        try {
            invoke(words);
        } catch (Throwable thrown) {
            Thread thread = Thread.currentThread();
            thread.getUncaughtExceptionHandler().uncaughtException(thread, thrown);
        }
    }

    /** Adds a callback that is dropped again when the frame closes, unless it is {@link #accepted} first. */
    static long register(Frame frame, Callback callback, boolean once) {
        frame.pendingCallback = add(callback, once);
        return frame.pendingCallback;
    }

    /** Leaves the frame's callback with the driver, and gives its id, or 0 if there is none. */
    static long accepted(Frame frame) {
        long id = frame.pendingCallback;
        if (id != 0) {
            frame.pendingCallback = 0;
        }
        return id;
    }

    /** With once, the callback removes itself when it has run. */
    static native long add(Object callback, boolean once);

    static native void remove(long id);

    /** The C function that runs the callback whose id starts a native kernel's arguments. */
    static native long nativeKernel();
}
