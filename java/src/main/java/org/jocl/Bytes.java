package org.jocl;

/** Checks a {@link Pointer} against a size, and flattens it to (array, offset) or (null, address). */
final class Bytes {
    private Bytes() {
    }

    static Object array(Pointer pointer) {
        return pointer == null ? null : pointer.array;
    }

    /** The offset or address of memory that the driver reads. */
    static long source(Frame frame, String function, String name, Pointer pointer, String sizeName, long size) {
        return locate(frame, function, name, pointer, sizeName, size, false);
    }

    /** The offset or address of memory that the driver writes. */
    static long target(Frame frame, String function, String name, Pointer pointer, String sizeName, long size) {
        checkWritable(function, name, pointer);
        return locate(frame, function, name, pointer, sizeName, size, true);
    }

    private static long locate(Frame frame, String function, String name, Pointer pointer, String sizeName, long size,
            boolean written) {
        if (pointer == null) {
            return 0;
        }
        checkRoom(function, name, pointer, sizeName, size);
        if (pointer.array != null) {
            return pointer.byteOffset;
        } else if (pointer.pointers != null) {
            return PointerLists.copied(frame, function, name, pointer.pointers, written) + pointer.byteOffset;
        } else if (pointer.isCollectable()) {
            frame.keep(pointer.buffer);
        }
        return pointer.address();
    }

    /** After a call that wrote to a {@link #target}. The forwarder has dealt with anything but handles. */
    static void written(Frame frame, Pointer pointer, long at, long size) {
        if (pointer != null && pointer.pointers != null) {
            long start = pointer.byteOffset;
            PointerLists.written(frame, pointer.pointers, at - start, (int) (start / 8), (int) ((start + size) / 8));
        }
    }

    /** An address for a struct's field: the memory's own, or that of a copy. */
    static long copied(Frame frame, String struct, String name, Pointer pointer, long size) {
        long at = source(frame, struct, name, pointer, "its size", size);
        if (array(pointer) == null) {
            return at;
        }
        long copy = frame.allocate(size);
        Memory.copyFrom(pointer, copy, size);
        return copy;
    }

    /** A copy of a driver's bytes that outlives the callback they were given to. */
    static Pointer copyOf(long address, long size) {
        if (address == 0) {
            return null;
        }
        Pointer copy = Pointer.to(new byte[Math.toIntExact(size)]);
        Memory.copyTo(copy, address, size);
        return copy;
    }

    /** Makes sure that memory lasts for a command which may end after the call. */
    static void outlastCall(Frame frame, String function, String name, Pointer pointer, boolean blocking) {
        if (blocking || pointer == null) {
            return;
        }
        if (pointer.array != null || pointer.pointers != null) {
            throw Check.refusal(function, name + " is " + describe(pointer) + ", which the JVM may move while the"
                    + " command runs; make the call blocking, or use a direct buffer");
        }
        if (pointer.isCollectable()) {
            frame.hold(pointer.buffer);
        }
    }

    /** A query's size, cut to the room there is. */
    static long offered(Pointer pointer, long size) {
        return pointer == null ? size : Math.min(size, room(pointer));
    }

    static long room(Pointer pointer) {
        if (pointer.capacity == Pointer.UNKNOWN) {
            return Pointer.UNKNOWN;
        }
        return pointer.byteOffset < 0 ? 0 : Math.max(pointer.capacity - pointer.byteOffset, 0);
    }

    static void checkRoom(String function, String name, Pointer pointer, String sizeName, long size) {
        long offset = pointer.byteOffset;
        boolean outside = pointer.capacity == Pointer.UNKNOWN ? pointer.nativePointer == 0 && offset != 0
                : offset < 0 || offset > pointer.capacity;
        if (outside) {
            throw Check.refusal(function, sizeName + " is " + size + " bytes, but " + name + " has room for 0: its"
                    + " offset " + offset + " lies outside " + describe(pointer));
        }
        if (size < 0 || size > room(pointer)) {
            throw Check.refusal(function, sizeName + " is " + size + " bytes, but " + name + " has room for "
                    + room(pointer) + " (" + describe(pointer) + (offset == 0 ? "" : " at offset " + offset) + ")");
        }
        SharedMemory.checkAlive(function, name, pointer);
    }

    static void checkWritable(String function, String name, Pointer pointer) {
        if (pointer != null && pointer.buffer != null && pointer.buffer.isReadOnly()) {
            throw Check.refusal(function, name + " is a read-only buffer, but the driver writes to it");
        }
    }

    static String describe(Pointer pointer) {
        if (pointer.array != null || pointer.pointers != null) {
            return Check.describe(pointer.array != null ? pointer.array : pointer.pointers);
        } else if (pointer.capacity == Pointer.UNKNOWN) {
            return pointer.nativePointer == 0 ? "a null pointer" : "native memory";
        }
        return (pointer.isCollectable() ? "a direct buffer" : "native memory") + " of " + pointer.capacity + " bytes";
    }
}
