package org.jocl;

import io.gojocl.internal.Settings;
import java.util.Arrays;

/** Debug mode's hooks. While it is off the JIT removes them, and {@link Tracker} is never loaded. */
final class Debug {
    static final boolean ENABLED = Boolean.parseBoolean(Settings.get("debug"));

    private Debug() {
    }

    /** Each argument is a handle, an array of them, or null. */
    static void use(String function, Object... arguments) {
        Tracker.use(function, arguments);
    }

    /** Entries after the count are not used, and may be stale. */
    static Object first(Object[] handles, long count) {
        return handles == null ? null : Arrays.copyOf(handles, (int) Math.max(0, Math.min(count, handles.length)));
    }

    static void kernelArgument(cl_kernel kernel, int index, Pointer value) {
        if (value != null && value.pointers != null) {
            Tracker.use("clSetKernelArg", kernel, value.pointers);
        }
        KernelArguments.check(kernel, index, value);
    }

    static void created(Object handle) {
        if (ENABLED && handle != null) {
            Tracker.created((NativePointerObject) handle);
        }
    }

    static void created(Object[] handles, int count) {
        for (int i = 0; ENABLED && handles != null && i < count; i++) {
            created(handles[i]);
        }
    }

    static void retained(Object handle) {
        if (ENABLED) {
            Tracker.count((NativePointerObject) handle, 1);
        }
    }

    static void released(Object handle) {
        if (ENABLED) {
            Tracker.count((NativePointerObject) handle, -1);
        }
    }
}
