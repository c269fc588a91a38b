package org.jocl;

import java.nio.ByteBuffer;

/** Copies input arrays into a frame. Each method gives the address, or 0 for null; the counts are checked already. */
final class Lists {
    // A property's value may be a list of its own, ended by 0 or -1. Whatever the user left out, the driver stops here.
    private static final long[] TERMINATORS = {0, -1, 0};

    private Lists() {
    }

    static long handles(Frame frame, Object[] handles, int count) {
        if (handles == null) {
            return 0;
        }
        long address = frame.allocate(8L * count);
        for (int i = 0; i < count; i++) {
            frame.putLong(address + 8L * i, Handles.address(handles[i]));
        }
        return address;
    }

    static long sizes(Frame frame, String function, String name, long[] sizes, int count) {
        for (int i = 0; sizes != null && i < count; i++) {
            if (sizes[i] < 0) {
                Check.size(function, name + "[" + i + "]", sizes[i]);
            }
        }
        return numbers(frame, sizes, count);
    }

    static long numbers(Frame frame, long[] numbers, int count) {
        if (numbers == null) {
            return 0;
        }
        long address = frame.allocate(8L * count);
        for (int i = 0; i < count; i++) {
            frame.putLong(address + 8L * i, numbers[i]);
        }
        return address;
    }

    static long numbers(Frame frame, int[] numbers, int count) {
        if (numbers == null) {
            return 0;
        }
        long address = frame.allocate(4L * count);
        frame.at(address).asIntBuffer().put(numbers, 0, count);
        return address;
    }

    static long properties(Frame frame, Object properties) {
        if (properties == null) {
            return 0;
        }
        long[] words = ((cl_abstract_properties) properties).words();
        long address = frame.allocate(8L * (words.length + TERMINATORS.length));
        frame.at(address).asLongBuffer().put(words).put(TERMINATORS);
        return address;
    }

    static long struct(Frame frame, Object struct, int size) {
        if (struct == null) {
            return 0;
        }
        long address = frame.allocate(size);
        write(frame, struct, address);
        return address;
    }

    static long structs(Frame frame, String function, String name, Object[] structs, int count, int size) {
        if (structs == null) {
            return 0;
        }
        Check.count(function, name, structs, Integer.toString(count), count);
        long address = frame.allocate((long) size * count);
        for (int i = 0; i < count; i++) {
            write(frame, element(function, name, structs, i), address + (long) size * i);
        }
        return address;
    }

    /** For a list inside a struct, where drivers do not look for null. */
    static long requiredStructs(Frame frame, String struct, String name, Object[] structs, int count, int size) {
        if (structs == null && count != 0) {
            throw Check.refusal(struct, name + " is null, but its count is " + count);
        }
        return structs(frame, struct, name, structs, count, size);
    }

    /** A list of pointers, each to a struct of the same size. */
    static long structPointers(Frame frame, String function, String name, Object[] structs, int count, int size) {
        long first = structs(frame, function, name, structs, count, size);
        long address = first == 0 ? 0 : frame.allocate(8L * count);
        for (int i = 0; first != 0 && i < count; i++) {
            frame.putLong(address + 8L * i, first + (long) size * i);
        }
        return address;
    }

    static <T> T element(String function, String name, T[] array, int index) {
        if (array[index] == null) {
            throw Check.refusal(function, name + "[" + index + "] is null");
        }
        return array[index];
    }

    private static void write(Frame frame, Object struct, long address) {
        ByteBuffer bytes = frame.at(address);
        ((Struct) struct).write(frame, bytes, bytes.position());
    }
}
