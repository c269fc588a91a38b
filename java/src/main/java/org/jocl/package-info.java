/**
 * OpenCL, called as in C. {@link org.jocl.CL} has the core, and classes such as {@link org.jocl.CLKhr} have the
 * extensions. Programs written for JOCL 2.0.6 run unchanged.
 *
 * <p>An argument that would make the driver read or write outside Java's memory is refused with an
 * {@link java.lang.IllegalArgumentException}. A function that the driver lacks throws an
 * {@link java.lang.UnsupportedOperationException}, and a failure to load OpenCL an
 * {@link java.lang.UnsatisfiedLinkError}.
 */
package org.jocl;
