package io.gojocl.compute;

import java.nio.ByteBuffer;

/** Primitive arrays as the values of vectors and structs. */
final class ArrayArguments {
    private ArrayArguments() {
    }

    /** 0 for anything but an array of numbers. */
    static int elementBytes(Object array) {
        if (array instanceof float[] || array instanceof int[]) {
            return 4;
        } else if (array instanceof double[] || array instanceof long[]) {
            return 8;
        }
        return array instanceof short[] ? 2 : array instanceof byte[] ? 1 : 0;
    }

    static void copy(Object array, ByteBuffer target) {
        if (array instanceof float[]) {
            target.asFloatBuffer().put((float[]) array);
        } else if (array instanceof int[]) {
            target.asIntBuffer().put((int[]) array);
        } else if (array instanceof double[]) {
            target.asDoubleBuffer().put((double[]) array);
        } else if (array instanceof long[]) {
            target.asLongBuffer().put((long[]) array);
        } else if (array instanceof short[]) {
            target.asShortBuffer().put((short[]) array);
        } else {
            target.duplicate().put((byte[]) array);
        }
    }
}
