/**
 * A small API above {@link org.jocl.CL}: devices, contexts, queues, buffers, programs, kernels and events.
 *
 * <p>Start with {@link io.gojocl.compute.Context#create}. Every object may be used from any thread. A failed OpenCL
 * call throws {@link org.jocl.CLException} whether or not {@code CL}'s exceptions are enabled, a bad argument throws
 * {@link java.lang.IllegalArgumentException}, and use after close throws {@link java.lang.IllegalStateException}.
 */
package io.gojocl.compute;
