package org.jocl;

import java.util.Arrays;

/** Flattens a work size or offset to three scalars, so that a launch needs no native memory. */
final class WorkSizes {
    private static final long NULL = -1;

    private WorkSizes() {
    }

    static long first(String function, String name, long[] sizes, int dimensions) {
        Check.size(function, "work_dim", dimensions);
        if (sizes == null) {
            return NULL;
        }
        if (dimensions > sizes.length) {
            Check.count(function, name, sizes, "work_dim", dimensions);
        }
        return later(function, name, sizes, dimensions, 0);
    }

    static long later(String function, String name, long[] sizes, int dimensions, int index) {
        return sizes == null || index >= dimensions ? 0 : Check.size(function, name, sizes[index]);
    }

    /** For a struct whose work_dim may be 0, meaning as many dimensions as before. */
    static long copied(Frame frame, String struct, String name, long[] sizes, int dimensions) {
        Check.count(struct, name, sizes, "work_dim", dimensions);
        int count = Math.max(3, dimensions);
        return sizes == null ? 0 : Lists.sizes(frame, struct, name, Arrays.copyOf(sizes, count), count);
    }
}
