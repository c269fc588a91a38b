package org.jocl;

import io.gojocl.internal.Control;
import io.gojocl.internal.OpenCL;

/** Finds the function table of a handle's platform, which extension functions are called through. */
final class Platforms {
    private Platforms() {
    }

    /** 0 for a null handle, which the forwarder refuses. */
    static long table(NativePointerObject handle) {
        if (Handles.address(handle) == 0) {
            return 0;
        }
        Handles.Notes notes = Handles.notes(handle);
        if (notes.platformTable == 0) {
            notes.platformTable = ask(handle.getClass().getSimpleName(), handle.nativePointer);
        }
        return notes.platformTable;
    }

    static long table(NativePointerObject[] handles) {
        return handles == null || handles.length == 0 ? 0 : table(handles[0]);
    }

    static long tableOrDefault(cl_platform_id platform) {
        return Handles.address(platform) == 0 ? ask("cl_platform_id", 0) : table(platform);
    }

    static long tableOf(cl_context_properties properties) {
        return ask("cl_platform_id", properties == null ? 0 : properties.valueOf(CL.CL_CONTEXT_PLATFORM));
    }

    /** Records the platform of a handle that an extension made, since there is no query for it. */
    static <T extends NativePointerObject> T adopt(T handle, long table) {
        if (handle != null && table != 0) {
            Handles.notes(handle).platformTable = table;
        }
        return handle;
    }

    private static long ask(String type, long handle) {
        OpenCL.ensureLoaded();
        try {
            return Long.parseLong(Control.call("table", type, Long.toUnsignedString(handle))[0]);
        } catch (IllegalStateException e) {
            throw new IllegalArgumentException("cannot tell the platform of a " + type + " (" + e.getMessage()
                    + "): use the object that created it, or wrap its address with " + type + ".of", e);
        }
    }
}
