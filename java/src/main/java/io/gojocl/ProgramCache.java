package io.gojocl;

import io.gojocl.internal.Control;
import io.gojocl.internal.OpenCL;
import java.util.Objects;
import org.jocl.CL;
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
        Objects.requireNonNull(context, "ProgramCache.build: context is null");
        Objects.requireNonNull(source, "ProgramCache.build: source is null");
        String flags = options == null ? "" : options;
        if (source.indexOf(0) >= 0 || flags.indexOf(0) >= 0) {
            throw new IllegalArgumentException("ProgramCache.build: the source or the options contain a NUL character,"
                    + " where a driver would stop reading. Was a UTF-16 file read in another encoding?");
        }
        OpenCL.ensureLoaded();
        if (context.getNativePointer() == 0) {
            throw new CLException("CL_INVALID_CONTEXT: the context was never created", CL.CL_INVALID_CONTEXT);
        }
        String[] reply = Control.call("buildProgram", Long.toUnsignedString(context.getNativePointer()), source, flags,
                System.getProperty("gojocl.cache", ""));
        int status = Integer.parseInt(reply[0]);
        if (status != CL.CL_SUCCESS) {
            throw new CLException(reply[1], status);
        }
        return cl_program.of(Long.parseUnsignedLong(reply[1]));
    }
}
