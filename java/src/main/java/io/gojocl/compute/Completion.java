package io.gojocl.compute;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jocl.CL;
import org.jocl.Pointer;

/**
 * Completes a future when an event ends. The driver's callback is the quick way to hear of that, and a slow poll is
 * the sure one: PoCL does not call back for a failure, nor Oclgrind for an event that has just ended.
 */
final class Completion {
    private static final long POLL_MILLIS = 200;
    /** Its thread lives only while there is something to poll. */
    private static final ScheduledThreadPoolExecutor POLLER = new ScheduledThreadPoolExecutor(1, work -> {
        Thread thread = new Thread(work, "gojocl event poller");
        thread.setDaemon(true);
        return thread;
    });

    static {
        POLLER.setKeepAliveTime(1, TimeUnit.SECONDS);
        POLLER.allowCoreThreadTimeOut(true);
        POLLER.setRemoveOnCancelPolicy(true);
    }

    private final Event event;
    private final CompletableFuture<Event> future = new CompletableFuture<>();
    private Future<?> polling;
    private boolean ended;

    private Completion(Event event) {
        this.event = event;
    }

    /** The caller is using the event. */
    static CompletableFuture<Event> watch(Event event) {
        Completion completion = new Completion(event);
        completion.start();
        return completion.future;
    }

    private void start() {
        event.extendUse();
        synchronized (this) {
            polling = POLLER.scheduleWithFixedDelay(this::poll, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
        }
        if (poll()) {
            // Should the driver refuse, the poll still ends the wait.
            Calls.status(() -> CL.clSetEventCallback(event.handle, CL.CL_COMPLETE,
                    (handle, status, data) -> CompletableFuture.runAsync(() -> end(status)), null));
        }
    }

    /** True while the command is under way. */
    private synchronized boolean poll() {
        if (ended) {
            return false;
        }
        int[] state = {0};
        int refusal = Calls.status(() -> CL.clGetEventInfo(event.handle, CL.CL_EVENT_COMMAND_EXECUTION_STATUS,
                Integer.BYTES, Pointer.to(state), null));
        int status = refusal != CL.CL_SUCCESS ? refusal : state[0];
        if (status <= CL.CL_COMPLETE) {
            CompletableFuture.runAsync(() -> end(status));
        }
        return status > CL.CL_COMPLETE;
    }

    private void end(int status) {
        synchronized (this) {
            if (ended) {
                return;
            }
            ended = true;
            polling.cancel(false);
        }
        try {
            event.leave();
        } finally {
            if (status < 0) {
                future.completeExceptionally(Calls.failure(status, Event.FINISH));
            } else {
                future.complete(event);
            }
        }
    }
}
