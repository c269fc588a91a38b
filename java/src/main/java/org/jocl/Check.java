package org.jocl;

import java.lang.reflect.Array;

/** Checks of counts and sizes. Each refusal names the function and the parameter. */
final class Check {
    private Check() {
    }

    static long size(String function, String name, long value) {
        if (value < 0) {
            throw refusal(function, name + " is " + value + ", but may not be negative");
        }
        return value;
    }

    /** A null array passes: the driver decides whether it is optional. */
    static void count(String function, String name, Object array, String countName, long count) {
        if (array != null && (count < 0 || count > Array.getLength(array))) {
            String needed = Character.isDigit(countName.charAt(0)) ? "it needs " + count + " elements"
                    : countName + " is " + count;
            throw refusal(function, needed + ", but " + name + " has " + Array.getLength(array) + " ("
                    + describe(array) + ")");
        }
    }

    /** A count, cut to the length of an array that has any room. */
    static int offered(Object array, int count) {
        return array == null || Array.getLength(array) == 0 ? count : Math.min(count, Array.getLength(array));
    }

    static void output(String function, String name, Object array) {
        if (array != null && Array.getLength(array) == 0) {
            throw refusal(function, name + " needs room for 1 element, but has 0; pass null to ignore it");
        }
    }

    static String describe(Object array) {
        return array.getClass().getComponentType().getSimpleName() + "[" + Array.getLength(array) + "]";
    }

    static IllegalArgumentException refusal(String function, String reason) {
        return new IllegalArgumentException(function + ": " + reason);
    }
}
