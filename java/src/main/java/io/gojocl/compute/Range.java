package io.gojocl.compute;

import java.util.Arrays;

/** How many work-items a launch has, in one to three dimensions. Immutable. */
public final class Range {
    static final long ANY = -1;

    final int dimensions;
    final long global0;
    final long global1;
    final long global2;
    final long local0;
    final long local1;
    final long local2;

    private Range(int dimensions, long global0, long global1, long global2, long local0, long local1, long local2) {
        this.dimensions = dimensions;
        this.global0 = global0;
        this.global1 = global1;
        this.global2 = global2;
        this.local0 = local0;
        this.local1 = local1;
        this.local2 = local2;
    }

    /** One size for each dimension. The driver picks the size of the work-groups. */
    public static Range of(long... sizes) {
        if (sizes.length < 1 || sizes.length > 3) {
            throw new IllegalArgumentException("A range has 1, 2 or 3 dimensions, not " + sizes.length);
        }
        return new Range(sizes.length, size(sizes, 0, 0), size(sizes, 1, 0), size(sizes, 2, 0), ANY, ANY, ANY);
    }

    /** The same range in work-groups of this size, given for each dimension. */
    public Range inGroupsOf(long... sizes) {
        if (sizes.length != dimensions) {
            throw new IllegalArgumentException("The range has " + dimensions + " dimensions, but its work-groups are "
                    + Arrays.toString(sizes));
        }
        return new Range(dimensions, global0, global1, global2,
                size(sizes, 0, 1), size(sizes, 1, 1), size(sizes, 2, 1));
    }

    private static long size(long[] sizes, int dimension, long least) {
        long size = dimension < sizes.length ? sizes[dimension] : 1;
        if (size < least) {
            throw new IllegalArgumentException("A size must be at least " + least + ", not " + size);
        }
        return size;
    }

    long[] global() {
        return Arrays.copyOf(new long[] {global0, global1, global2}, dimensions);
    }

    long[] local() {
        return local0 == ANY ? null : Arrays.copyOf(new long[] {local0, local1, local2}, dimensions);
    }

    @Override
    public String toString() {
        return Arrays.toString(global()) + (local0 == ANY ? "" : " in groups of " + Arrays.toString(local()));
    }
}
