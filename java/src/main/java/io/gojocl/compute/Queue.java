package io.gojocl.compute;

import java.util.Objects;
import org.jocl.CL;
import org.jocl.cl_command_queue;
import org.jocl.cl_event;

/**
 * Commands for a device; see {@link Context#createQueue}. Reads and writes return when they are done, and launches
 * return at once. Data is a primitive array, or what remains in a {@code java.nio} buffer, whose position stays.
 */
public final class Queue extends Resource<cl_command_queue> {
    Queue(Context context, cl_command_queue handle) {
        super(context, handle);
    }

    /**
     * Enqueues a kernel with all of its arguments, which are checked against its signature where the driver has it.
     *
     * <table>
     * <caption>Arguments by parameter</caption>
     * <tr><td>{@code global} or {@code constant} pointer<td>{@link Buffer}, {@code cl_mem}, or an SVM {@code Pointer}
     * <tr><td>{@code local} pointer<td>{@link LocalMemory}
     * <tr><td>number<td>the Java number of the same size and kind; {@code char} is {@code byte}
     * <tr><td>vector or struct<td>a primitive array
     * <tr><td>image, pipe, sampler, queue<td>{@code cl_mem}, {@code cl_sampler}, {@code cl_command_queue}
     * </table>
     */
    public void launch(Kernel kernel, Range range, Object... arguments) {
        enqueue(kernel, range, arguments, false);
    }

    /** As {@link #launch}, with an event. Close the event when done with it, or it stays until the context closes. */
    public Event submit(Kernel kernel, Range range, Object... arguments) {
        return event(enqueue(kernel, range, arguments, true));
    }

    private cl_event enqueue(Kernel kernel, Range range, Object[] arguments, boolean wantsEvent) {
        Objects.requireNonNull(kernel, "kernel is null");
        Objects.requireNonNull(range, "range is null");
        Objects.requireNonNull(arguments, "arguments is null");
        synchronized (context.lock) {
            checkUsable(context);
            kernel.checkUsable(context);
            return kernel.launcher().run(this, range, arguments, wantsEvent);
        }
    }

    /** Fills the data from the start of a buffer, and returns it. */
    public <T> T read(Buffer buffer, T data) {
        return read(buffer, 0, data);
    }

    /** Fills the data from this many bytes into a buffer, and returns it. */
    public <T> T read(Buffer buffer, long byteOffset, T data) {
        transfer(buffer, byteOffset, data, true);
        return data;
    }

    /** Copies the data to the start of a buffer. */
    public void write(Buffer buffer, Object data) {
        write(buffer, 0, data);
    }

    /** Copies the data to this many bytes into a buffer. */
    public void write(Buffer buffer, long byteOffset, Object data) {
        transfer(buffer, byteOffset, data, false);
    }

    private void transfer(Buffer buffer, long offset, Object data, boolean reads) {
        HostData host = new HostData(data);
        String action = (reads ? "read " : "write ") + host.bytes + " bytes at offset " + offset;
        use(() -> sibling(buffer, "buffer").use(() -> {
            if (offset < 0 || host.bytes > buffer.size() - offset) {
                throw new IllegalArgumentException("Cannot " + action + ": the buffer has " + buffer.size() + " bytes");
            }
            if (host.bytes > 0) {
                Calls.run(action, () -> reads
                        ? CL.clEnqueueReadBuffer(handle, buffer.handle, true, offset, host.bytes, host.pointer, 0, null,
                                null)
                        : CL.clEnqueueWriteBuffer(handle, buffer.handle, true, offset, host.bytes, host.pointer, 0,
                                null, null));
            }
        }));
    }

    /** An event that ends when all the commands enqueued so far have ended. Needs OpenCL 1.2. */
    public Event mark() {
        cl_event marker = new cl_event();
        use(() -> Calls.run("enqueue a marker", () -> CL.clEnqueueMarkerWithWaitList(handle, 0, null, marker)));
        return event(marker);
    }

    /** Holds back later commands until an event of any queue in the context has ended. Needs OpenCL 1.2. */
    public void waitFor(Event event) {
        use(() -> sibling(event, "event").use(() -> {
            event.flushQueue();
            Calls.run("enqueue a barrier",
                    () -> CL.clEnqueueBarrierWithWaitList(handle, 1, new cl_event[] {event.handle}, null));
        }));
    }

    /** Sends the commands so far to the device, without waiting for them. */
    public void flush() {
        use(this::send);
    }

    /** Waits for all commands to end. */
    public void finish() {
        use(() -> Calls.run("finish the queue's commands", () -> CL.clFinish(handle)));
    }

    /** The raw handle, which stays valid until this is closed. Retain it to keep it longer. */
    public cl_command_queue handle() {
        return openHandle();
    }

    /** A closed queue needs no flush, since its release is one. */
    void flushIfOpen() {
        if (enter()) {
            try {
                send();
            } finally {
                leave();
            }
        }
    }

    private void send() {
        Calls.run("flush the queue", () -> CL.clFlush(handle));
    }

    private Event event(cl_event raw) {
        return context.register(new Event(context, this, raw));
    }

    @Override
    int release() {
        return CL.clReleaseCommandQueue(handle);
    }
}
