package io.gojocl.compute;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import org.jocl.Pointer;

/** A primitive array, or what remains in a java.nio buffer, as a pointer and a size. */
final class HostData {
    final Pointer pointer;
    final long bytes;

    HostData(Object data) {
        java.nio.Buffer view = view(data);
        if (view == null) {
            throw new IllegalArgumentException("Data must be an array of byte, short, char, int, long, float or double,"
                    + " or a java.nio buffer, not " + describe(data));
        }
        if (view.isDirect() && order(view) != ByteOrder.nativeOrder()) {
            throw new IllegalArgumentException("The buffer's byte order is not the device's. Call"
                    + " order(ByteOrder.nativeOrder()) on the ByteBuffer before taking a view of it");
        }
        pointer = Pointer.toBuffer(view);
        bytes = (long) view.remaining() * elementBytes(view);
    }

    /** Names the type of any value, for messages. */
    static String describe(Object value) {
        if (value == null) {
            return "null";
        }
        Class<?> type = value.getClass();
        return type.isArray() ? type.getComponentType().getSimpleName() + "[" + Array.getLength(value) + "]"
                : type.getSimpleName();
    }

    private static java.nio.Buffer view(Object data) {
        if (data instanceof float[]) {
            return FloatBuffer.wrap((float[]) data);
        } else if (data instanceof int[]) {
            return IntBuffer.wrap((int[]) data);
        } else if (data instanceof byte[]) {
            return ByteBuffer.wrap((byte[]) data);
        } else if (data instanceof double[]) {
            return DoubleBuffer.wrap((double[]) data);
        } else if (data instanceof long[]) {
            return LongBuffer.wrap((long[]) data);
        } else if (data instanceof short[]) {
            return ShortBuffer.wrap((short[]) data);
        } else if (data instanceof char[]) {
            return CharBuffer.wrap((char[]) data);
        }
        return data instanceof java.nio.Buffer ? (java.nio.Buffer) data : null;
    }

    private static int elementBytes(java.nio.Buffer view) {
        if (view instanceof ByteBuffer) {
            return 1;
        } else if (view instanceof ShortBuffer || view instanceof CharBuffer) {
            return 2;
        }
        return view instanceof IntBuffer || view instanceof FloatBuffer ? 4 : 8;
    }

    /** Bytes have no order of their own. */
    private static ByteOrder order(java.nio.Buffer view) {
        if (view instanceof FloatBuffer) {
            return ((FloatBuffer) view).order();
        } else if (view instanceof IntBuffer) {
            return ((IntBuffer) view).order();
        } else if (view instanceof DoubleBuffer) {
            return ((DoubleBuffer) view).order();
        } else if (view instanceof LongBuffer) {
            return ((LongBuffer) view).order();
        } else if (view instanceof ShortBuffer) {
            return ((ShortBuffer) view).order();
        }
        return view instanceof CharBuffer ? ((CharBuffer) view).order() : ByteOrder.nativeOrder();
    }
}
