package org.jocl;

/**
 * Kernel arguments of up to 16 bytes, as two scalars. The methods are small and index arrays only by constants, so
 * that the JIT can inline them and then drop the caller's Pointer and array.
 */
final class Values {
    private static final long LOW = 0xFFFFFFFFL;

    private Values() {
    }

    static boolean fits(Pointer value, long size) {
        if (value == null) {
            return size > 16; // local memory, which the forwarder knows by a size that no value has
        } else if (size <= 0 || size > 16 || value.byteOffset != 0) {
            return false;
        } else if (value.array != null) {
            return size <= value.capacity || lacksFourthElement(value.capacity, size);
        }
        NativePointerObject[] handles = value.pointers;
        return handles != null && handles.length == 1 && size == 8 && !(handles[0] instanceof Pointer);
    }

    /**
     * Bytes 0 to 7 or 8 to 15 of a value that {@link #fits}, with zeros past its end. All targets are little-endian.
     */
    static long word(Pointer value, int word) {
        if (value == null) {
            return 0;
        }
        Object array = value.array;
        if (array == null) {
            return word == 0 ? Handles.address(value.pointers[0]) : 0;
        } else if (array instanceof int[]) {
            return bits((int[]) array, 2 * word) | bits((int[]) array, 2 * word + 1) << 32;
        } else if (array instanceof float[]) {
            return bits((float[]) array, 2 * word) | bits((float[]) array, 2 * word + 1) << 32;
        } else if (array instanceof long[]) {
            return word < ((long[]) array).length ? ((long[]) array)[word] : 0;
        } else if (array instanceof double[]) {
            return word < ((double[]) array).length ? Double.doubleToRawLongBits(((double[]) array)[word]) : 0;
        }
        return narrowWord(array, value.capacity, 8 * word);
    }

    private static long bits(int[] array, int index) {
        return index < array.length ? array[index] & LOW : 0;
    }

    private static long bits(float[] array, int index) {
        return index < array.length ? Float.floatToRawIntBits(array[index]) & LOW : 0;
    }

    private static long narrowWord(Object array, long capacity, int start) {
        long bits = 0;
        int step = array instanceof byte[] ? 1 : 2;
        for (int at = start; at < start + 8 && at < capacity; at += step) {
            long element = step == 1 ? ((byte[]) array)[at] & 0xFF
                    : array instanceof short[] ? ((short[]) array)[at / 2] & 0xFFFF : ((char[]) array)[at / 2];
            bits |= element << 8 * (at - start);
        }
        return bits;
    }

    /** A vector of three has the size of four, and programs pass only the three. */
    private static boolean lacksFourthElement(long room, long size) {
        return size <= 32 && Long.bitCount(size) == 1 && 4 * room == 3 * size;
    }

    /** The value itself, or a copy of a vector of three with the fourth element added. */
    static Pointer padded(Frame frame, Pointer value, long size) {
        if (value == null || value.pointers != null || size > 32 || Bytes.room(value) >= size
                || !lacksFourthElement(Bytes.room(value), size)) {
            return value;
        }
        Bytes.source(frame, "a vector of three", "the value", value, "its size", Bytes.room(value));
        long copy = frame.allocate(size);
        Memory.copyFrom(value, copy, Bytes.room(value));
        return Pointer.toAddress(copy, size);
    }
}
