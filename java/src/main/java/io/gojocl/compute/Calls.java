package io.gojocl.compute;

import io.gojocl.internal.Settings;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.jocl.CL;
import org.jocl.CLException;

/** Calls {@link CL} so that failures look the same whether its exceptions are on or off. */
final class Calls {
    static final boolean DEBUG = Boolean.parseBoolean(Settings.get("debug"));

    private Calls() {
    }

    static int status(IntSupplier call) {
        try {
            return call.getAsInt();
        } catch (CLException e) {
            return e.getStatus();
        }
    }

    /** The action completes "could not ...". */
    static void run(String action, IntSupplier call) {
        int status = status(call);
        if (status != CL.CL_SUCCESS) {
            throw failure(status, action);
        }
    }

    /** For a function that takes errcode_ret. */
    static <T> T create(String action, Function<int[], T> call) {
        int[] status = {CL.CL_SUCCESS};
        T created;
        try {
            created = call.apply(status);
        } catch (CLException e) {
            throw failure(e.getStatus(), action);
        }
        if (status[0] != CL.CL_SUCCESS) {
            throw failure(status[0], action);
        }
        return created;
    }

    static CLException failure(int status, String action) {
        return new CLException(CL.stringFor_errorCode(status) + ": could not " + action, status);
    }
}
