package io.gojocl.compute;

import io.gojocl.internal.Builds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jocl.CL;
import org.jocl.CLException;
import org.jocl.NativePointerObject;
import org.jocl.Pointer;
import org.jocl.cl_command_queue;
import org.jocl.cl_context;
import org.jocl.cl_context_properties;
import org.jocl.cl_device_id;
import org.jocl.cl_event;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.jocl.cl_program;

/**
 * A device's context, and the owner of all that is made in it: closing it closes whatever is still open.
 *
 * <p>Each {@code wrap} method takes a reference of its own to a raw handle, so the caller still releases the handle.
 */
public final class Context extends Resource<cl_context> {
    final Device device;
    final Object lock = new Object();
    final Set<Resource<?>> members = new LinkedHashSet<>();

    private Context(cl_context handle, Device device) {
        super(null, handle);
        this.device = device;
    }

    /** A new context for one device. */
    public static Context create(Device device) {
        Objects.requireNonNull(device, "device is null");
        cl_context_properties properties = new cl_context_properties();
        properties.addProperty(CL.CL_CONTEXT_PLATFORM, device.platform().handle);
        cl_device_id[] devices = {device.handle};
        return new Context(Calls.create("create a context on " + device,
                status -> CL.clCreateContext(properties, 1, devices, null, null, status)), device);
    }

    /** Takes a raw context. If it has several devices, {@link #device} is the first. */
    public static Context wrap(cl_context raw) {
        addressOf(raw);
        long[] devices = Answers.asLongs(Answers.to("CL_CONTEXT_DEVICES",
                (size, value, sizeRet) -> CL.clGetContextInfo(raw, CL.CL_CONTEXT_DEVICES, size, value, sizeRet)));
        Calls.run("retain " + raw, () -> CL.clRetainContext(raw));
        return new Context(raw, Device.wrap(cl_device_id.of(devices[0])));
    }

    /** The device that new queues feed, and that programs' and kernels' queries are about. */
    public Device device() {
        return device;
    }

    /** A new queue, which runs its commands in order. */
    public Queue createQueue() {
        return createQueue(0);
    }

    /** A new queue with flags such as {@code CL_QUEUE_PROFILING_ENABLE}. */
    @SuppressWarnings("deprecation") // It is the one function that every OpenCL version has.
    public Queue createQueue(long properties) {
        return adopt(() -> new Queue(this, Calls.create("create a queue with the properties " + properties,
                status -> CL.clCreateCommandQueue(handle, device.handle, properties, status))));
    }

    /** A new buffer of this many bytes, whose contents are undefined. */
    public Buffer allocate(long bytes) {
        return createBuffer(bytes, 0, null);
    }

    /** A new buffer with a copy of a primitive array, or of what remains in a {@code java.nio} buffer. */
    public Buffer upload(Object data) {
        HostData host = new HostData(data);
        return createBuffer(host.bytes, CL.CL_MEM_COPY_HOST_PTR, host.pointer);
    }

    private Buffer createBuffer(long bytes, long flags, Pointer contents) {
        if (bytes <= 0) {
            throw new IllegalArgumentException("A buffer needs at least 1 byte, not " + bytes);
        }
        return adopt(() -> new Buffer(this, bytes, Calls.create("create a buffer of " + bytes + " bytes",
                status -> CL.clCreateBuffer(handle, CL.CL_MEM_READ_WRITE | flags, bytes, contents, status))));
    }

    /** Builds OpenCL C source with no options; see {@link #build(String, String)}. */
    public Program build(String source) {
        return build(source, "");
    }

    /**
     * Builds OpenCL C source through the {@linkplain io.gojocl.ProgramCache program cache}.
     *
     * @param options as for {@code clBuildProgram}; may be null
     * @throws CLException with the compiler's messages, each followed by its line of the source
     */
    public Program build(String source, String options) {
        return adopt(() -> {
            String command = device.hasOpenCl12() ? "buildWithSignatures" : "buildProgram";
            try {
                return new Program(this, Builds.run("Context.build", command, handle, source, options));
            } catch (CLException e) {
                throw new CLException(BuildErrors.explain(e.getMessage(), source, options), e.getStatus());
            }
        });
    }

    /** Takes a raw queue of this context. */
    public Queue wrap(cl_command_queue raw) {
        return share(raw, (size, value, ret) -> CL.clGetCommandQueueInfo(raw, CL.CL_QUEUE_CONTEXT, size, value, ret),
                () -> CL.clRetainCommandQueue(raw), () -> new Queue(this, raw));
    }

    /** Takes a raw buffer of this context. An image or a pipe needs no wrapping to be a kernel's argument. */
    public Buffer wrap(cl_mem raw) {
        addressOf(raw);
        int type = Answers.asInt(Answers.to("CL_MEM_TYPE",
                (size, value, ret) -> CL.clGetMemObjectInfo(raw, CL.CL_MEM_TYPE, size, value, ret)));
        if (type != CL.CL_MEM_OBJECT_BUFFER) {
            throw new IllegalArgumentException(raw + " is a " + CL.stringFor_cl_mem_object_type(type)
                    + ", not a buffer. Pass it to launch as it is");
        }
        long bytes = Answers.asLong(Answers.to("CL_MEM_SIZE",
                (size, value, ret) -> CL.clGetMemObjectInfo(raw, CL.CL_MEM_SIZE, size, value, ret)));
        return share(raw, (size, value, ret) -> CL.clGetMemObjectInfo(raw, CL.CL_MEM_CONTEXT, size, value, ret),
                () -> CL.clRetainMemObject(raw), () -> new Buffer(this, bytes, raw));
    }

    /** Takes a raw program of this context, which has been built. */
    public Program wrap(cl_program raw) {
        return share(raw, (size, value, ret) -> CL.clGetProgramInfo(raw, CL.CL_PROGRAM_CONTEXT, size, value, ret),
                () -> CL.clRetainProgram(raw), () -> new Program(this, raw));
    }

    /** Takes a raw kernel of this context. */
    public Kernel wrap(cl_kernel raw) {
        return share(raw, (size, value, ret) -> CL.clGetKernelInfo(raw, CL.CL_KERNEL_CONTEXT, size, value, ret),
                () -> CL.clRetainKernel(raw), () -> new Kernel(this, raw, true));
    }

    /** Takes a raw event of this context. The raw object may then be filled in anew. */
    public Event wrap(cl_event raw) {
        cl_event own = cl_event.of(addressOf(raw));
        return share(raw, (size, value, ret) -> CL.clGetEventInfo(raw, CL.CL_EVENT_CONTEXT, size, value, ret),
                () -> CL.clRetainEvent(own), () -> new Event(this, null, own));
    }

    private <R extends Resource<?>> R share(NativePointerObject raw, Answers.Query itsContext, IntSupplier retain,
            Supplier<R> wrapper) {
        addressOf(raw);
        return adopt(() -> {
            if (Answers.asLong(Answers.to("the context of " + raw, itsContext)) != address) {
                throw new IllegalArgumentException(raw + " belongs to another context than " + handle);
            }
            Calls.run("retain " + raw, retain);
            return wrapper.get();
        });
    }

    /** Makes a member. If another thread closes the context meanwhile, the member is closed too. */
    <R extends Resource<?>> R adopt(Supplier<R> maker) {
        return register(using(maker));
    }

    <R extends Resource<?>> R register(R member) {
        synchronized (lock) {
            if (!closed) {
                members.add(member);
                return member;
            }
        }
        member.close();
        return member;
    }

    /** The raw handle, which stays valid until this is closed. Retain it to keep it longer. */
    public cl_context handle() {
        return openHandle();
    }

    /** Closes all that is still open in the context, and then the context. It does not wait for commands to finish. */
    @Override
    public void close() {
        if (!shut()) {
            return;
        }
        List<Resource<?>> open;
        synchronized (lock) {
            open = new ArrayList<>(members);
        }
        Collections.reverse(open);
        RuntimeException failure = null;
        for (Resource<?> member : open) {
            try {
                member.close();
            } catch (RuntimeException e) {
                failure = failure == null ? e : failure;
            }
        }
        leave();
        if (failure != null) {
            throw failure;
        }
    }

    @Override
    int release() {
        return CL.clReleaseContext(handle);
    }
}
