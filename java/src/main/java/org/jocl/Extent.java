package org.jocl;

/** The host memory of a rectangular transfer: slices of rows, with gaps that the driver does not touch. */
final class Extent {
    /** For arguments that the driver is bound to refuse. */
    static final Extent INVALID = new Extent(0, 0, 0, 0, 0, 0);

    private final long offset;
    private final long rowBytes;
    private final long rows;
    private final long rowPitch;
    private final long slices;
    private final long slicePitch;
    private boolean irregular;

    /** A pitch of 0 means no gap. */
    Extent(long offset, long rowBytes, long rows, long rowPitch, long slices, long slicePitch) {
        this.offset = offset;
        this.rowBytes = rowBytes;
        this.rows = rows;
        this.rowPitch = rowPitch == 0 ? rowBytes : rowPitch;
        this.slices = slices;
        this.slicePitch = slicePitch == 0 ? times(this.rowPitch, rows) : slicePitch;
        this.irregular = this.rowPitch < rowBytes || this.slicePitch < times(this.rowPitch, rows);
    }

    static Extent of(long[] origin, long[] region, long rowPitch, long slicePitch) {
        if (origin == null || region == null) {
            return INVALID;
        }
        Extent shape = new Extent(0, region[0], region[1], rowPitch, region[2], slicePitch);
        long offset = shape.plusPitches(origin[0], origin[1], origin[2]);
        return new Extent(offset, region[0], region[1], rowPitch, region[2], slicePitch);
    }

    /** For a layout that drivers read in different ways: the whole span then goes both ways. */
    Extent irregular() {
        irregular = true;
        return this;
    }

    /** The bytes from the pointer to the end of the last row, or Long.MAX_VALUE if that overflows. */
    long span() {
        return rowBytes == 0 || rows == 0 || slices == 0 ? 0 : plusPitches(plus(offset, rowBytes), rows - 1,
                slices - 1);
    }

    /** With no known extent the driver gets no memory, so it can only fail. */
    Pointer admit(Pointer memory) {
        return this == INVALID ? null : memory;
    }

    /** Lays out the struct of jni/bytes.h. */
    long copyTo(Frame frame) {
        long span = span();
        long[] fields = irregular || span == 0 ? new long[] {span, 0, span, 1, 0, 1, 0, 1}
                : new long[] {span, offset, rowBytes, rows, rowPitch, slices, slicePitch, 0};
        return Lists.numbers(frame, fields, fields.length);
    }

    private long plusPitches(long bytes, long rowCount, long sliceCount) {
        return plus(bytes, plus(times(rowCount, rowPitch), times(sliceCount, slicePitch)));
    }

    // Sizes are not negative, and stop at Long.MAX_VALUE, which no memory has room for.

    static long times(long a, long b) {
        return a != 0 && b > Long.MAX_VALUE / a ? Long.MAX_VALUE : a * b;
    }

    static long plus(long a, long b) {
        return a + b < 0 ? Long.MAX_VALUE : a + b;
    }
}
