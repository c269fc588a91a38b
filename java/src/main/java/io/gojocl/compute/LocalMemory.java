package io.gojocl.compute;

/** The argument for a kernel's {@code local} pointer: scratch memory that each work-group gets for itself. */
public final class LocalMemory {
    final long bytes;

    private LocalMemory(long bytes) {
        this.bytes = bytes;
    }

    /** This many bytes, at least 1. */
    public static LocalMemory ofBytes(long bytes) {
        if (bytes <= 0) {
            throw new IllegalArgumentException("Local memory needs at least 1 byte, not " + bytes);
        }
        return new LocalMemory(bytes);
    }
}
