package org.jocl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Drops a context's callbacks when it goes. Before OpenCL 3.0 the only sign of that is the user's last release. */
final class Contexts {
    private static final Map<Long, Counted> COUNTED = new HashMap<>();

    private static final class Counted {
        final List<Long> callbacks = new ArrayList<>();
        int references = 1;
    }

    private Contexts() {
    }

    static void keep(cl_context context, long callback) {
        if (callback == 0 || context != null && dropOnDestruction(context, callback)) {
            return;
        }
        synchronized (COUNTED) {
            COUNTED.computeIfAbsent(Handles.address(context), address -> new Counted()).callbacks.add(callback);
        }
    }

    private static boolean dropOnDestruction(cl_context context, long callback) {
        try {
            ContextDestructorCallbackFunction drop = (destroyed, data) -> Callback.remove(callback);
            return CL.clSetContextDestructorCallback(context, drop, null) == CL.CL_SUCCESS;
        } catch (UnsupportedOperationException | CLException beforeOpenCl30) {
            return false;
        }
    }

    static void retained(cl_context context) {
        synchronized (COUNTED) {
            Counted counted = COUNTED.get(context.nativePointer);
            if (counted != null) {
                counted.references++;
            }
        }
    }

    /** Runs before the release: afterwards, another thread's new context may have the same address. */
    static void releasing(cl_context context) {
        synchronized (COUNTED) {
            Counted counted = COUNTED.get(Handles.address(context));
            if (counted != null && --counted.references == 0) {
                COUNTED.remove(Handles.address(context)).callbacks.forEach(Callback::remove);
            }
        }
    }
}
