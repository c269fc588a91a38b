package org.jocl;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** What the generated struct classes share. */
abstract class Struct {
    /** Lays the struct out at an index. What it points to is copied into the frame. */
    abstract void write(Frame frame, ByteBuffer bytes, int at);

    void read(ByteBuffer bytes, int at) {
        throw new UnsupportedOperationException(getClass().getName() + " holds pointers, so it is never an output");
    }

    final byte[] encode(int size) {
        ByteBuffer bytes = inNativeOrder(ByteBuffer.allocate(size));
        write(null, bytes, 0);
        return bytes.array();
    }

    static ByteBuffer inNativeOrder(ByteBuffer bytes) {
        return bytes.duplicate().order(ByteOrder.nativeOrder());
    }

    static void putBytes(String struct, String name, byte[] value, ByteBuffer bytes, int at, int size) {
        if (value == null || value.length > size) {
            throw Check.refusal(struct, name + " must be an array of at most " + size + " bytes");
        }
        for (int i = 0; i < value.length; i++) {
            bytes.put(at + i, value[i]);
        }
    }

    static byte[] getBytes(ByteBuffer bytes, int at, int size) {
        byte[] value = new byte[size];
        for (int i = 0; i < size; i++) {
            value[i] = bytes.get(at + i);
        }
        return value;
    }
}
