package org.jocl;

import io.gojocl.internal.OpenCL;
import java.nio.ByteBuffer;

/** Arguments of the buffer functions that follow no convention. */
final class Buffers {
    private Buffers() {
    }

    static long region(Frame frame, cl_buffer_region region) {
        return Lists.struct(frame, region, cl_buffer_region.SIZEOF);
    }

    static long region(Frame frame, Pointer region) {
        return Bytes.copied(frame, "clCreateSubBuffer", "buffer_create_info", region, cl_buffer_region.SIZEOF);
    }

    static void checkMappable(String function, long size) {
        if (size > Integer.MAX_VALUE) {
            throw Check.refusal(function, "the region is " + size + " bytes, but a ByteBuffer has room for "
                    + Integer.MAX_VALUE + "; map it in parts");
        }
    }

    static long mappedAddress(ByteBuffer mapped) {
        if (mapped != null && !mapped.isDirect()) {
            throw Check.refusal("clEnqueueUnmapMemObject", "mapped_ptr is a heap buffer, not one that a map returned");
        }
        return mapped == null ? 0 : Memory.address(mapped);
    }

    static ByteBuffer allocateAligned(int size, int alignment) {
        OpenCL.ensureLoaded();
        Check.size("allocateAligned", "size", size);
        if (alignment <= 0 || Integer.bitCount(alignment) != 1 || size > Integer.MAX_VALUE - alignment) {
            throw Check.refusal("allocateAligned", "alignment is " + alignment
                    + ", but must be a power of two that, added to the size, stays under 2 GiB");
        }
        ByteBuffer whole = ByteBuffer.allocateDirect(size + alignment);
        int start = (int) (-Memory.address(whole) & alignment - 1);
        whole.position(start).limit(start + size);
        return whole.slice();
    }
}
