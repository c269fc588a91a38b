package io.gojocl;

import io.gojocl.internal.Builds;
import org.jocl.CLException;
import org.jocl.cl_context;
import org.jocl.cl_program;

/**
 * Builds programs, and keeps their binaries on disk so that the next run need not compile them.
 *
 * <p>The system property {@code gojocl.cache}, or else the variable {@code GOJOCL_CACHE}, is the folder to use, or
 * {@code off}. The default is {@code gojocl} in the user's cache folder. Threads and processes may share it.
 */
public final class ProgramCache {
    private ProgramCache() {
    }

    /**
     * Builds a program for all the devices of a context. A change to the source, the options, a device or its driver
     * compiles it anew, and source with an {@code #include} is never cached. No trouble with the cache is an error:
     * the program is then built from its source.
     *
     * <p>A program that came from the cache was made from binaries, so it has no {@code CL_PROGRAM_SOURCE}, and its
     * build log does not repeat the compiler's warnings.
     *
     * @param context the context to build for
     * @param source OpenCL C source
     * @param options as for {@code clBuildProgram}; may be null
     * @return a built program, which the caller releases
     * @throws CLException with each device's build log if the build fails, even while exceptions are not enabled
     * @throws IllegalArgumentException if the source or the options contain a NUL character
     */
    public static cl_program build(cl_context context, String source, String options) {
        return Builds.run("ProgramCache.build", "buildProgram", context, source, options);
    }
}
