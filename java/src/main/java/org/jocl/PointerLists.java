package org.jocl;

/** The native form of {@link Pointer#to(NativePointerObject...)}: an array of addresses. */
final class PointerLists {
    private PointerLists() {
    }

    /** When the driver writes, an element that points to a Java array gets a native copy for the call. */
    static long copied(Frame frame, String function, String name, NativePointerObject[] elements, boolean written) {
        // The second half remembers the first, in case the driver overwrites it.
        long half = 8L * elements.length;
        long list = frame.allocate(written ? 2 * half : half);
        for (int i = 0; i < elements.length; i++) {
            long address = Handles.address(elements[i]);
            if (elements[i] instanceof Pointer) {
                address = addressOf(frame, function, name + "[" + i + "]", (Pointer) elements[i], written);
            }
            frame.putLong(list + 8L * i, address);
            if (written) {
                frame.putLong(list + half + 8L * i, address);
            }
        }
        return list;
    }

    private static long addressOf(Frame frame, String function, String name, Pointer element, boolean written) {
        if (!written || element.pointers != null) {
            return SharedMemory.address(frame, function, name, element, 0);
        }
        Bytes.checkWritable(function, name, element);
        return Bytes.copied(frame, function, name, element, element.array == null ? 0 : Bytes.room(element));
    }

    /** Takes back the elements from one index up to another. */
    static void written(Frame frame, NativePointerObject[] elements, long list, int from, int to) {
        for (int i = from; i < to; i++) {
            long before = frame.getLong(list + 8L * (elements.length + i));
            long after = frame.getLong(list + 8L * i);
            Pointer memory = elements[i] instanceof Pointer ? (Pointer) elements[i] : null;
            if (memory != null && memory.array != null) {
                Memory.copyTo(memory, before, Bytes.room(memory));
            } else if (after != before && (memory == null || memory.capacity == Pointer.UNKNOWN)) {
                Handles.set(Outputs.element(elements, i), after).byteOffset = 0;
            }
        }
    }
}
