package org.jocl;

import io.gojocl.internal.NativeLibrary;
import java.nio.Buffer;
import java.nio.ByteBuffer;

/** Unchecked access to native memory. */
final class Memory {
    static {
        NativeLibrary.bind(Memory.class);
    }

    private Memory() {
    }

    /** Zeroed memory, for {@link #free}. */
    static long allocate(long size) {
        long address = tryAllocate(Math.max(size, 1));
        if (address == 0) {
            throw new OutOfMemoryError("no native memory for " + size + " bytes");
        }
        return address;
    }

    static ByteBuffer wrap(long address, long size) {
        if (size > Integer.MAX_VALUE) {
            throw new IllegalArgumentException(size + " bytes do not fit a ByteBuffer, which holds under 2 GiB");
        }
        return view(address, (int) size);
    }

    /** Copies the first bytes of a pointer, which does not point to handles. */
    static void copyFrom(Pointer source, long address, long size) {
        copy(source.array, source.array == null ? source.address() : source.byteOffset, address, size, false);
    }

    static void copyTo(Pointer target, long address, long size) {
        copy(target.array, target.array == null ? target.address() : target.byteOffset, address, size, true);
    }

    static native long address(Buffer direct);

    static native void free(long address);

    static native long textLength(long address);

    private static native ByteBuffer view(long address, int size);

    private static native long tryAllocate(long size);

    private static native void copy(Object array, long offset, long address, long size, boolean toArray);
}
