package org.jocl;

import java.nio.Buffer;
import java.util.Arrays;
import java.util.Objects;

/** Anything that stands for a native address: a handle, a {@link Pointer} or a property list. */
public class NativePointerObject {
    // Libraries built on JOCL read these four from native code, by name and type.
    long nativePointer;
    long byteOffset;
    Buffer buffer;
    NativePointerObject[] pointers;

    /** What the binding has learnt about the handle; null until there is something. */
    Handles.Notes notes;

    /** A null address. */
    protected NativePointerObject() {
    }

    /** The driver's own value for this object, which other native code may use. */
    public long getNativePointer() {
        return nativePointer;
    }

    // Pointer overrides this, which gives it the bridge method that JOCL's Pointer has.
    NativePointerObject withByteOffset(long offset) {
        throw new UnsupportedOperationException("only a Pointer has an offset");
    }

    @Override
    public boolean equals(Object object) {
        if (object == null || object.getClass() != getClass()) {
            return false;
        }
        NativePointerObject other = (NativePointerObject) object;
        return nativePointer == other.nativePointer && byteOffset == other.byteOffset
                && (nativePointer != 0 || Objects.equals(buffer, other.buffer))
                && Arrays.equals(pointers, other.pointers);
    }

    @Override
    public int hashCode() {
        // Native memory is left out: it may be unmapped, and its address says enough.
        int contents = nativePointer == 0 ? Objects.hashCode(buffer) ^ Arrays.hashCode(pointers) : 0;
        return 31 * Long.hashCode(nativePointer + byteOffset) + contents;
    }

    @Override
    public String toString() {
        String target = "nativePointer=0x" + Long.toHexString(nativePointer);
        if (buffer != null) {
            target = "buffer=" + buffer;
        } else if (pointers != null) {
            target = "pointers=" + Arrays.toString(pointers);
        }
        return "NativePointerObject[" + target + ",byteOffset=" + byteOffset + "]";
    }
}
