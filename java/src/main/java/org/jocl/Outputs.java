package org.jocl;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;

/** Copies what a driver wrote from a frame to the caller's objects, any of which may be null. */
final class Outputs {
    private Outputs() {
    }

    static void set(int[] output, int value) {
        if (output != null) {
            output[0] = value;
        }
    }

    static void set(long[] output, long value) {
        if (output != null) {
            output[0] = value;
        }
    }

    static void numbers(Frame frame, long address, int[] output, int count) {
        if (output != null && count > 0) {
            frame.at(address).asIntBuffer().get(output, 0, count);
        }
    }

    static void numbers(Frame frame, long address, long[] output, int count) {
        if (output != null && count > 0) {
            frame.at(address).asLongBuffer().get(output, 0, count);
        }
    }

    static void handle(Frame frame, long address, Object output, long table) {
        if (output != null) {
            Platforms.adopt(Handles.set((NativePointerObject) output, frame.getLong(address)), table);
        }
    }

    static void handles(Frame frame, long address, Object[] output, int count, long table) {
        for (int i = 0; output != null && i < count; i++) {
            handle(frame, address + 8L * i, element(output, i), table);
        }
    }

    static void struct(Frame frame, long address, Object output) {
        if (output != null) {
            ByteBuffer bytes = frame.at(address);
            ((Struct) output).read(bytes, bytes.position());
        }
    }

    static void structs(Frame frame, long address, Object[] output, int count, int size) {
        for (int i = 0; output != null && i < count; i++) {
            struct(frame, address + (long) size * i, element(output, i));
        }
    }

    /** An element of an output array, made if it is null. */
    static <T> T element(T[] array, int index) {
        if (array[index] == null) {
            Class<?> type = array.getClass().getComponentType();
            try {
                Array.set(array, index, type.getDeclaredConstructor().newInstance());
            } catch (ReflectiveOperationException e) {
                throw new IllegalArgumentException("cannot make a " + type.getName() + ": fill the array first", e);
            }
        }
        return array[index];
    }
}
