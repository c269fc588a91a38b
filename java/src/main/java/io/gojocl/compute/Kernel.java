package io.gojocl.compute;

import org.jocl.CL;
import org.jocl.cl_kernel;

/** One function of a program; see {@link Queue#launch}. Threads may share it, since a launch brings all arguments. */
public final class Kernel extends KernelInfo {
    /** Whether other code may set the kernel's arguments, so that a launch cannot count on those of the last one. */
    boolean shared;
    private Launcher launcher;

    Kernel(Context context, cl_kernel handle, boolean shared) {
        super(context, handle);
        this.shared = shared;
    }

    /** The caller holds the context's lock. */
    Launcher launcher() {
        if (launcher == null) {
            launcher = new Launcher(this);
        }
        return launcher;
    }

    /** The raw handle, which stays valid until this is closed. Retain it to keep it longer. */
    public cl_kernel handle() {
        synchronized (context.lock) {
            shared = true;
            if (launcher != null) {
                launcher.forgetArguments();
            }
            return openHandle();
        }
    }

    @Override
    int release() {
        return CL.clReleaseKernel(handle);
    }
}
