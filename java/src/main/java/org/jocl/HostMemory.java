package org.jocl;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;

/**
 * The host_ptr of a new buffer or image. With CL_MEM_USE_HOST_PTR the memory must last as long as that object: a direct
 * buffer is held, and a Java array, which may move, is replaced by a native copy.
 */
final class HostMemory {
    /** Drivers use host memory without copying it only when it starts on a page. */
    private static final long PAGE = 4096;

    /** What the forwarder is given. */
    Object array;
    long at;
    final long size;

    private final Pointer pointer;
    private final boolean used;
    private long copy;
    private boolean owned;

    /** The copies of arrays, by address. In a class of its own, since most programs never need it. */
    private static final class InUse {
        static final ConcurrentSkipListMap<Long, HostMemory> COPIES = new ConcurrentSkipListMap<>();
    }

    HostMemory(Frame frame, String function, long flags, Pointer pointer, String sizeName, long size) {
        this.pointer = pointer;
        this.used = (flags & CL.CL_MEM_USE_HOST_PTR) != 0 && pointer != null;
        if (pointer != null && (flags & CLQcom.CL_MEM_EXT_HOST_PTR_QCOM) != 0 && pointer.capacity != Pointer.UNKNOWN) {
            this.size = Math.max(Bytes.room(pointer), cl_mem_ext_host_ptr.SIZEOF); // a description of the memory
        } else {
            this.size = used || (flags & CL.CL_MEM_COPY_HOST_PTR) != 0 ? size : 0;
        }
        if (used && (flags & CL.CL_MEM_READ_ONLY) == 0) {
            Bytes.checkWritable(function, "host_ptr", pointer);
        }
        at = Bytes.source(frame, function, "host_ptr", pointer, sizeName, this.size);
        array = Bytes.array(pointer);
        // CL_MEM_READ_ONLY binds only kernels: the host could still write to a read-only buffer through the object.
        boolean exposed = used && pointer.buffer != null && pointer.buffer.isReadOnly()
                && (flags & (CL.CL_MEM_HOST_READ_ONLY | CL.CL_MEM_HOST_NO_ACCESS)) == 0;
        if (used && (array != null || pointer.pointers != null || exposed)) {
            Pointer source = array != null ? pointer : Pointer.toAddress(at, this.size);
            copy = Memory.allocate(this.size + PAGE);
            frame.keep(this);
            at = copy + PAGE - 1 & -PAGE;
            array = null;
            Memory.copyFrom(source, at, this.size);
        }
    }

    void belongsTo(cl_mem memory) {
        if (memory == null || copy == 0 && !(used && pointer.isCollectable())) {
            return;
        }
        owned = true;
        if (pointer.array != null) {
            InUse.COPIES.put(at, this);
        }
        // If the driver refuses the callback, the memory stays for good, which is the safe side.
        long id = Callback.add(new Callback() {
            @Override
            void invoke(long[] words) {
                free();
            }
        }, true);
        try {
            CLNative.clSetMemObjectDestructorCallback(memory.nativePointer, id);
        } catch (UnsupportedOperationException openCl10) {
            return;
        }
    }

    void freeUnlessOwned() {
        if (!owned) {
            free();
        }
    }

    private void free() {
        if (copy != 0) {
            InUse.COPIES.remove(at, this);
            Memory.free(copy);
        }
    }

    /** OpenCL promises that host_ptr is up to date once a region is mapped, so that is when the array catches up. */
    static void mapped(ByteBuffer region, boolean blocking) {
        if (region == null || !blocking || InUse.COPIES.isEmpty()) {
            return;
        }
        long address = Memory.address(region);
        Map.Entry<Long, HostMemory> nearest = InUse.COPIES.floorEntry(address);
        long offset = nearest == null ? 0 : address - nearest.getKey();
        if (nearest != null && offset < nearest.getValue().size) {
            HostMemory memory = nearest.getValue();
            long size = Math.min(region.capacity(), memory.size - offset);
            Memory.copyTo(memory.pointer.withByteOffset(offset), address, size);
        }
    }
}
