package org.jocl;

import java.nio.Buffer;
import java.util.Set;

/**
 * Converts between handle objects and addresses. Here and elsewhere, what CL calls takes a handle, property list or
 * struct as an Object: with any narrower type, the verifier would load all their classes at start-up.
 */
final class Handles {
    /** What only some handles need, kept apart so that the others stay small. */
    static final class Notes {
        /** The address that the notes are about: native code may refill a handle without telling us. */
        long address;
        long platformTable;
        Tracker.Record record;
        Set<Buffer> kept;
    }

    private Handles() {
    }

    static long address(Object handle) {
        return handle == null ? 0 : ((NativePointerObject) handle).nativePointer;
    }

    static <T extends NativePointerObject> T set(T handle, long address) {
        handle.nativePointer = address;
        handle.notes = null;
        return handle;
    }

    static <T> T orNull(T handle, long address) {
        set((NativePointerObject) handle, address);
        return address == 0 ? null : handle;
    }

    static Notes notes(NativePointerObject handle) {
        Notes notes = handle.notes;
        if (notes == null || notes.address != handle.nativePointer) {
            notes = new Notes();
            notes.address = handle.nativePointer;
            handle.notes = notes;
        }
        return notes;
    }
}
