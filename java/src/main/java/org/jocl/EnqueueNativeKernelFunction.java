package org.jocl;

/** Java code that {@link CL#clEnqueueNativeKernel} runs as a command. That call returns once it has run. */
@FunctionalInterface
public interface EnqueueNativeKernelFunction {
    /** Called by the driver. What it throws goes to the thread's uncaught-exception handler. */
    void function(Object args);
}
