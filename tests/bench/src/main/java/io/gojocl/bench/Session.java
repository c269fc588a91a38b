package io.gojocl.bench;

import static org.jocl.CL.*;

import org.jocl.cl_command_queue;
import org.jocl.cl_context;
import org.jocl.cl_device_id;
import org.jocl.cl_mem;

/** The device that the property bench.device names, opened once in a JVM with whichever org.jocl is there. */
final class Session {
    static final cl_device_id DEVICE = Devices.byName().get(System.getProperty("bench.device"));
    static final cl_context CONTEXT = clCreateContext(null, 1, new cl_device_id[] {DEVICE}, null, null, null);

    static {
        setExceptionsEnabled(true);
    }

    private Session() {
    }

    @SuppressWarnings("deprecation")
    static cl_command_queue newQueue() {
        return clCreateCommandQueue(CONTEXT, DEVICE, 0, null);
    }

    static cl_mem newBuffer(long bytes) {
        return clCreateBuffer(CONTEXT, CL_MEM_READ_WRITE, bytes, null, null);
    }
}
