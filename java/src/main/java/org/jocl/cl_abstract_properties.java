package org.jocl;

import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.StringJoiner;

/** Pairs of a name and a value. They are kept zero-terminated in {@code buffer}, where native code expects them. */
abstract class cl_abstract_properties extends NativePointerObject {
    cl_abstract_properties() {
        buffer = LongBuffer.allocate(1);
    }

    /** Appends a property and its value. */
    public void addProperty(long id, long value) {
        int end = words().length - 1;
        long[] words = Arrays.copyOf(words(), end + 3);
        words[end] = id;
        words[end + 1] = value;
        buffer = LongBuffer.wrap(words);
    }

    /** The name of a property. */
    protected abstract String propertyString(long value);

    /** The pairs, as name=value separated by commas. */
    protected String buildString() {
        long[] words = words();
        StringJoiner text = new StringJoiner(",");
        for (int i = 0; i + 1 < words.length; i += 2) {
            text.add(propertyString(words[i]) + "=" + words[i + 1]);
        }
        return text.toString();
    }

    long[] words() {
        return (long[]) buffer.array();
    }

    long valueOf(long id) {
        long[] words = words();
        for (int i = 0; words[i] != 0; i += 2) {
            if (words[i] == id) {
                return words[i + 1];
            }
        }
        return 0;
    }

    static long encode(NativePointerObject handle) {
        return handle.getNativePointer();
    }

    static long encode(boolean value) {
        return value ? 1 : 0;
    }

    static long encode(float value) {
        return Float.floatToIntBits(value);
    }
}
