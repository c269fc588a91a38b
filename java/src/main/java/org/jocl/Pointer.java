package org.jocl;

import java.lang.reflect.Array;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;

/** A {@code void *}: an array, a buffer, some handles or native memory, whose size every call checks. */
public final class Pointer extends NativePointerObject {
    /** The capacity of an address that a query filled in. */
    static final long UNKNOWN = Long.MAX_VALUE;

    /** The Java array behind the pointer, or null. */
    final Object array;
    /** The size of the whole target in bytes, before byteOffset. */
    final long capacity;
    /** Set for memory that a driver allocated, and shared by all pointers into it. */
    SharedMemory.Allocation allocation;
    private long bufferAddress;

    /** A null pointer. */
    public Pointer() {
        this(null, null, UNKNOWN);
    }

    /** See {@link #to(Buffer)}. */
    protected Pointer(Buffer buffer) {
        this(buffer, buffer.isDirect() ? null : buffer.array(),
                elementSize(buffer) * (buffer.isDirect() ? buffer.capacity() : Array.getLength(buffer.array())));
    }

    /** A copy. */
    protected Pointer(Pointer other) {
        this(other, 0);
    }

    /** See {@link #withByteOffset}. */
    protected Pointer(Pointer other, long byteOffset) {
        this(other.buffer, other.array, other.capacity);
        this.nativePointer = other.nativePointer;
        this.pointers = other.pointers;
        this.allocation = other.allocation;
        this.bufferAddress = other.bufferAddress;
        this.byteOffset = Math.addExact(other.byteOffset, byteOffset);
    }

    private Pointer(Buffer buffer, Object array, long capacity) {
        this.buffer = buffer;
        this.array = array;
        this.capacity = capacity;
    }

    private Pointer(NativePointerObject[] pointers, long capacity) {
        this.pointers = pointers;
        this.array = null;
        this.capacity = capacity;
    }

    // The JIT drops an object in a field only if it was made before its holder, and stored by the constructor.
    private static Pointer toArray(Buffer buffer, Object array, long capacity) {
        return new Pointer(buffer, array, capacity);
    }

    /** Points to the array itself, so a call sees what it holds at that time. */
    public static Pointer to(byte[] values) {
        return toArray(ByteBuffer.wrap(values), values, values.length);
    }

    /** Points to the array itself, so a call sees what it holds at that time. */
    public static Pointer to(char[] values) {
        return toArray(CharBuffer.wrap(values), values, 2L * values.length);
    }

    /** Points to the array itself, so a call sees what it holds at that time. */
    public static Pointer to(short[] values) {
        return toArray(ShortBuffer.wrap(values), values, 2L * values.length);
    }

    /** Points to the array itself, so a call sees what it holds at that time. */
    public static Pointer to(int[] values) {
        return toArray(IntBuffer.wrap(values), values, 4L * values.length);
    }

    /** Points to the array itself, so a call sees what it holds at that time. */
    public static Pointer to(float[] values) {
        return toArray(FloatBuffer.wrap(values), values, 4L * values.length);
    }

    /** Points to the array itself, so a call sees what it holds at that time. */
    public static Pointer to(long[] values) {
        return toArray(LongBuffer.wrap(values), values, 8L * values.length);
    }

    /** Points to the array itself, so a call sees what it holds at that time. */
    public static Pointer to(double[] values) {
        return toArray(DoubleBuffer.wrap(values), values, 8L * values.length);
    }

    /** Points to the start of a direct buffer, or of a heap buffer's array. Position and array offset are ignored. */
    public static Pointer to(Buffer buffer) {
        if (buffer == null || !buffer.isDirect() && !buffer.hasArray()) {
            throw new IllegalArgumentException("Pointer needs a direct buffer or one with a writable array, not "
                    + buffer);
        }
        return new Pointer(buffer);
    }

    /** Points to a buffer's current position. */
    public static Pointer toBuffer(Buffer buffer) {
        Pointer pointer = to(buffer);
        long skipped = buffer.isDirect() ? 0 : buffer.arrayOffset();
        pointer.byteOffset = elementSize(buffer) * (skipped + buffer.position());
        return pointer;
    }

    /** Points to one handle, which a call may read or fill in. */
    public static Pointer to(NativePointerObject pointer) {
        return to(pointer == null ? null : new NativePointerObject[] {pointer});
    }

    /** Points to an array of handles. A call that fills it makes new objects where it holds null. */
    public static Pointer to(NativePointerObject... pointers) {
        if (pointers == null) {
            throw new IllegalArgumentException("Pointer.to needs a handle, not null; new Pointer() is a null pointer");
        }
        return new Pointer(pointers, 8L * pointers.length);
    }

    /**
     * Points to memory outside the Java heap. The caller keeps it allocated for as long as the driver may use it.
     *
     * @param address its start
     * @param byteSize its size, which may exceed 2 GiB; calls are checked against it
     */
    public static Pointer toAddress(long address, long byteSize) {
        if (address == 0 || byteSize < 0) {
            throw new IllegalArgumentException("Pointer.toAddress needs an address and a size that is not negative,"
                    + " not 0x" + Long.toHexString(address) + " and " + byteSize);
        }
        Pointer pointer = new Pointer(null, null, byteSize);
        pointer.nativePointer = address;
        return pointer;
    }

    /** A pointer to the same memory, this many bytes further on. */
    @Override
    public Pointer withByteOffset(long byteOffset) {
        return new Pointer(this, byteOffset);
    }

    /**
     * A view of part of the memory. The offset counts from the memory's start, whatever {@link #withByteOffset} added.
     *
     * @return null unless this points to bytes, to shared memory that the host can use, or to an address with a size
     */
    public ByteBuffer getByteBuffer(long byteOffset, long byteSize) {
        boolean addressable = nativePointer != 0 && capacity != UNKNOWN && (allocation == null || allocation.onHost);
        if (!addressable && !(buffer instanceof ByteBuffer)) {
            return null;
        }
        long size = addressable ? capacity : buffer.capacity();
        if (byteOffset < 0 || byteSize < 0 || byteOffset > size - byteSize) {
            throw new IllegalArgumentException("getByteBuffer: " + byteSize + " bytes at offset " + byteOffset
                    + " lie outside the " + size + " bytes there are");
        }
        if (addressable) {
            SharedMemory.checkAlive("getByteBuffer", "the pointer", this);
            return Memory.wrap(nativePointer + byteOffset, byteSize);
        }
        ByteBuffer view = ((ByteBuffer) buffer).duplicate();
        view.limit((int) (byteOffset + byteSize)).position((int) byteOffset);
        return view.slice();
    }

    /** Whether the memory is a direct buffer, which the garbage collector frees unless it is held. */
    boolean isCollectable() {
        return nativePointer == 0 && array == null && buffer != null;
    }

    /** Where the pointer points; only for one with neither an array nor handles. */
    long address() {
        if (!isCollectable()) {
            return nativePointer + byteOffset;
        }
        if (bufferAddress == 0) {
            bufferAddress = Memory.address(buffer);
        }
        return bufferAddress + byteOffset;
    }

    private static long elementSize(Buffer buffer) {
        if (buffer instanceof ByteBuffer) {
            return 1;
        } else if (buffer instanceof ShortBuffer || buffer instanceof CharBuffer) {
            return 2;
        }
        return buffer instanceof IntBuffer || buffer instanceof FloatBuffer ? 4 : 8;
    }
}
