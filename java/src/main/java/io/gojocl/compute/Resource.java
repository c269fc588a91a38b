package io.gojocl.compute;

import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.function.Supplier;
import org.jocl.NativePointerObject;

/**
 * One reference to an object in a context. The context's lock guards its state. A launch holds that lock throughout;
 * other calls may block, so they count as users instead, and the reference is released when the last user leaves.
 */
abstract class Resource<H extends NativePointerObject> extends Queried<H> implements AutoCloseable {
    final Context context;
    final long address;
    boolean closed;
    private int users;

    Resource(Context context, H handle) {
        super(handle);
        this.context = context == null ? (Context) this : context;
        this.address = handle.getNativePointer();
    }

    /** Gives up the reference, and returns the status. */
    abstract int release();

    /** Releases the driver's object, once the calls that are using it have returned. Closing again does nothing. */
    @Override
    public void close() {
        if (shut()) {
            leave();
        }
    }

    /** Refuses new users. True the first time, and then the caller is a user who must {@link #leave}. */
    final boolean shut() {
        synchronized (context.lock) {
            if (!enter()) {
                return false;
            }
            closed = true;
            context.members.remove(this);
            return true;
        }
    }

    /** Keeps the object alive while the work runs. */
    final <T> T using(Supplier<T> work) {
        if (!enter()) {
            throw refusal(context);
        }
        try {
            return work.get();
        } finally {
            leave();
        }
    }

    /** True unless closed, and then the caller is a user who must {@link #leave}. */
    final boolean enter() {
        synchronized (context.lock) {
            users += closed ? 0 : 1;
            return !closed;
        }
    }

    /** Lets a user add another, which must {@link #leave}, even if the object has been closed since. */
    final void extendUse() {
        synchronized (context.lock) {
            users++;
        }
    }

    final void use(Runnable work) {
        using(() -> {
            work.run();
            return null;
        });
    }

    final void leave() {
        synchronized (context.lock) {
            if (--users > 0 || !closed) {
                return;
            }
        }
        Calls.run("release " + handle, this::release);
    }

    /** The caller holds the lock of the expected context. */
    final void checkUsable(Context expected) {
        if (context != expected || closed) {
            throw refusal(expected);
        }
    }

    private RuntimeException refusal(Context expected) {
        if (context != expected) {
            return new IllegalArgumentException(this + " belongs to another Context. If both wrap one cl_context, pass"
                    + " its handle to this one's wrap");
        }
        return new IllegalStateException(this + " is closed" + (context != this && context.closed
                ? ", as is its Context" : ""));
    }

    /** Refuses an object that cannot be used together with this one. */
    final <R extends Resource<?>> R sibling(R other, String name) {
        synchronized (context.lock) {
            Objects.requireNonNull(other, name + " is null").checkUsable(context);
        }
        return other;
    }

    final H openHandle() {
        return using(() -> handle);
    }

    @Override
    final Supplier<ByteBuffer> ask(String name, Answers.Query query) {
        return () -> using(Answers.to(name, query));
    }

    @Override
    public String toString() {
        return getClass().getSimpleName() + "[0x" + Long.toHexString(address) + "]";
    }
}
