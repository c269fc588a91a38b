package io.gojocl.internal;

import java.util.Objects;
import org.jocl.CL;
import org.jocl.CLException;
import org.jocl.cl_context;
import org.jocl.cl_program;

/** Builds programs through the native library's cache. */
public final class Builds {
    private Builds() {
    }

    /** The command is "buildProgram" or "buildWithSignatures". Refusals start with the caller's name. */
    public static cl_program run(String caller, String command, cl_context context, String source, String options) {
        Objects.requireNonNull(context, caller + ": context is null");
        Objects.requireNonNull(source, caller + ": source is null");
        String flags = options == null ? "" : options;
        if (source.indexOf(0) >= 0 || flags.indexOf(0) >= 0) {
            throw new IllegalArgumentException(caller + ": the source or the options contain a NUL character,"
                    + " where a driver would stop reading. Was a UTF-16 file read in another encoding?");
        }
        OpenCL.ensureLoaded();
        if (context.getNativePointer() == 0) {
            throw new CLException("CL_INVALID_CONTEXT: the context was never created", CL.CL_INVALID_CONTEXT);
        }
        String[] reply = Control.call(command, Long.toUnsignedString(context.getNativePointer()), source, flags,
                System.getProperty("gojocl.cache", ""));
        int status = Integer.parseInt(reply[0]);
        if (status != CL.CL_SUCCESS) {
            throw new CLException(reply[1], status);
        }
        return cl_program.of(Long.parseUnsignedLong(reply[1]));
    }
}
