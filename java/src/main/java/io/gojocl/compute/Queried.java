package io.gojocl.compute;

import java.nio.ByteBuffer;
import java.util.function.Supplier;
import org.jocl.NativePointerObject;

/** An object of the driver's that answers queries. */
abstract class Queried<H extends NativePointerObject> {
    final H handle;

    Queried(H handle) {
        this.handle = handle;
    }

    Supplier<ByteBuffer> ask(String name, Answers.Query query) {
        return Answers.to(name, query);
    }

    /** Refuses a raw handle that no call has filled in, and gives its address. */
    static long addressOf(NativePointerObject handle) {
        if (handle == null || handle.getNativePointer() == 0) {
            throw new IllegalArgumentException("The handle is " + handle + ", which no OpenCL call has filled in");
        }
        return handle.getNativePointer();
    }
}
