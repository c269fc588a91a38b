package io.gojocl.compute;

import java.util.concurrent.atomic.AtomicLong;
import org.jocl.CL;
import org.jocl.cl_mem;

/** Memory on the device; see {@link Context#allocate} and {@link Context#upload}. */
public final class Buffer extends Resource<cl_mem> {
    private static final AtomicLong SERIALS = new AtomicLong();

    /** Unlike the address, it never passes to another buffer. */
    final long serial = SERIALS.incrementAndGet();
    private final long size;

    Buffer(Context context, long size, cl_mem handle) {
        super(context, handle);
        this.size = size;
    }

    /** The size in bytes. */
    public long size() {
        return size;
    }

    /** The raw handle, which stays valid until this is closed. Retain it to keep it longer. */
    public cl_mem handle() {
        return openHandle();
    }

    @Override
    int release() {
        return CL.clReleaseMemObject(handle);
    }
}
