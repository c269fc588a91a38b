package org.jocl;

import java.nio.Buffer;
import java.util.Collections;
import java.util.IdentityHashMap;

/** Pointers that a driver keeps or looks up: shared virtual memory and its kin. */
final class SharedMemory {
    /** One allocation by a driver. */
    static final class Allocation {
        final boolean onHost;
        volatile boolean freed;

        Allocation(boolean onHost) {
            this.onHost = onHost;
        }
    }

    private SharedMemory() {
    }

    static Pointer allocated(long address, long size, boolean onHost) {
        if (address == 0) {
            return null;
        }
        Pointer pointer = Pointer.toAddress(address, size);
        pointer.allocation = new Allocation(onHost);
        if (onHost && size <= Integer.MAX_VALUE) {
            pointer.buffer = Memory.wrap(address, size); // for native code that expects JOCL's form
        }
        Debug.created(pointer);
        return pointer;
    }

    static long address(Frame frame, String function, String name, Pointer pointer, long size) {
        if (pointer != null && (pointer.array != null || pointer.pointers != null)) {
            throw Check.refusal(function, name + " is " + Bytes.describe(pointer) + ", which has no fixed address;"
                    + " pass the Pointer that the driver allocated, or one to a direct buffer");
        }
        return Bytes.source(frame, function, name, pointer, "size", size);
    }

    static long addresses(Frame frame, String function, String name, Pointer[] pointers, int count) {
        if (pointers == null) {
            return 0;
        }
        long list = frame.allocate(8L * count);
        for (int i = 0; i < count; i++) {
            frame.putLong(list + 8L * i, address(frame, function, name + "[" + i + "]", pointers[i], 0));
            Bytes.outlastCall(frame, function, name, pointers[i], false);
        }
        return list;
    }

    static Pointer[] pointersAt(long list, int count) {
        long[] addresses = new long[count];
        Memory.copyTo(Pointer.to(addresses), list, 8L * count);
        Pointer[] pointers = new Pointer[count];
        for (int i = 0; i < count; i++) {
            pointers[i] = Handles.set(new Pointer(), addresses[i]);
        }
        return pointers;
    }

    static void checkAlive(String function, String name, Pointer pointer) {
        if (pointer.allocation != null && pointer.allocation.freed) {
            throw Check.refusal(function, name + " points to shared memory that has been freed");
        }
    }

    static void checkFreeable(String function, String name, Pointer pointer) {
        if (pointer != null && pointer.byteOffset != 0) {
            throw Check.refusal(function, name + " points " + pointer.byteOffset + " bytes into its memory;"
                    + " pass the Pointer that the driver returned");
        }
    }

    static void freed(Pointer pointer) {
        if (pointer != null && pointer.allocation != null) {
            pointer.allocation.freed = true;
        }
        Debug.released(pointer);
    }

    /** Before clEnqueueSVMFree. With a callback the program frees the memory itself, as it likes. */
    static void checkFreeable(String function, int count, Pointer[] pointers, Object callback) {
        for (int i = 0; pointers != null && callback == null && i < Math.min(count, pointers.length); i++) {
            checkFreeable(function, "svm_pointers[" + i + "]", pointers[i]);
        }
    }

    static void freed(int count, Pointer[] pointers, Object callback) {
        for (int i = 0; pointers != null && callback == null && i < count; i++) {
            freed(pointers[i]);
        }
    }

    /** The driver gives no sign of when it is done with such an address, so a direct buffer lives with the owner. */
    static void keep(Object owner, Pointer pointer) {
        if (pointer != null && pointer.isCollectable()) {
            synchronized (owner) {
                Handles.Notes notes = Handles.notes((NativePointerObject) owner);
                if (notes.kept == null) {
                    notes.kept = Collections.newSetFromMap(new IdentityHashMap<Buffer, Boolean>());
                }
                notes.kept.add(pointer.buffer);
            }
        }
    }
}
