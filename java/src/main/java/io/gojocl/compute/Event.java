package io.gojocl.compute;

import java.util.concurrent.CompletableFuture;
import org.jocl.CL;
import org.jocl.CLException;
import org.jocl.cl_event;

/** The progress of one command. Its times need a queue with {@code CL_QUEUE_PROFILING_ENABLE}. */
public final class Event extends EventInfo {
    static final String FINISH = "finish the command";

    /** Null for a wrapped event, whose queue may be gone. */
    private final Queue queue;

    Event(Context context, Queue queue, cl_event handle) {
        super(context, handle);
        this.queue = queue;
    }

    /**
     * Waits for the command to end.
     *
     * @throws CLException if it failed
     */
    public void await() {
        use(() -> Calls.run(FINISH, () -> CL.clWaitForEvents(1, new cl_event[] {handle})));
    }

    /**
     * A new future that gets this event when the command ends, or a {@link CLException} if it failed. It is completed
     * by {@code CompletableFuture}'s default executor, never by the driver's thread, so its dependents may call OpenCL.
     * Closing the event does not stop the future, and cancelling the future does not stop the command.
     *
     * <p>This flushes the event's queue, unless the event was wrapped: then the caller does.
     */
    public CompletableFuture<Event> future() {
        CompletableFuture<Event> future = using(() -> Completion.watch(this));
        flushQueue();
        return future;
    }

    /** A driver may hold a command back until its queue is flushed. */
    void flushQueue() {
        if (queue != null) {
            queue.flushIfOpen();
        }
    }

    private void complete(CompletableFuture<Event> future, int status) {
        if (status < 0) {
            future.completeExceptionally(Calls.failure(status, FINISH));
        } else {
            future.complete(this);
        }
    }

    /** The raw handle, which stays valid until this is closed. Retain it to keep it longer. */
    public cl_event handle() {
        // A copy, since a raw event is filled in anew by any call that is given it.
        return cl_event.of(openHandle().getNativePointer());
    }

    @Override
    int release() {
        return CL.clReleaseEvent(handle);
    }
}
