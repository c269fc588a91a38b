package io.gojocl.compute;

import java.util.Objects;
import org.jocl.CL;
import org.jocl.CLException;
import org.jocl.cl_kernel;
import org.jocl.cl_program;

/** Built OpenCL C; see {@link Context#build}. Its kernels stay usable when it is closed. */
public final class Program extends ProgramInfo {
    Program(Context context, cl_program handle) {
        super(context, handle);
    }

    /**
     * A new kernel for one of the program's functions.
     *
     * @throws CLException if there is no such kernel, with the names of those there are
     */
    public Kernel createKernel(String name) {
        Objects.requireNonNull(name, "name is null");
        return context.register(using(() -> new Kernel(context, create(name), false)));
    }

    private cl_kernel create(String name) {
        try {
            return Calls.create("create the kernel \"" + name + "\"",
                    status -> CL.clCreateKernel(handle, name, status));
        } catch (CLException e) {
            if (e.getStatus() != CL.CL_INVALID_KERNEL_NAME || !context.device.hasOpenCl12()) {
                throw e;
            }
            throw new CLException(e.getMessage() + "; the program has " + kernelNames(), e.getStatus());
        }
    }

    /** The raw handle, which stays valid until this is closed. Retain it to keep it longer. */
    public cl_program handle() {
        return openHandle();
    }

    @Override
    int release() {
        return CL.clReleaseProgram(handle);
    }
}
