package io.gojocl.bench;

import static org.jocl.CL.*;

import java.util.Objects;
import org.jocl.cl_command_queue;
import org.jocl.cl_context;
import org.jocl.cl_device_id;
import org.jocl.cl_mem;

/** The device that the property bench.device names, opened once in a JVM with whichever org.jocl is there. */
final class Session {
    static final cl_device_id DEVICE = Objects.requireNonNull(
            Devices.byName().get(System.getProperty("bench.device")), "the OpenCL loader does not list the device");
    static final cl_context CONTEXT;

    static {
        setExceptionsEnabled(true);
        if (Boolean.getBoolean("bench.logged")) {
            setLogLevel(LogLevel.LOG_ERROR);
            setLogLevel(LogLevel.LOG_QUIET);
        }
        CONTEXT = clCreateContext(null, 1, new cl_device_id[] {DEVICE}, null, null, null);
        if (Boolean.getBoolean("bench.secondQueue")) {
            newQueue();
        }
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
