package org.jocl;

import io.gojocl.internal.Control;
import io.gojocl.internal.OpenCL;

/** How a failed call is reported. */
final class Status {
    private static volatile boolean throwing;

    private Status() {
    }

    static void setThrowing(boolean enabled) {
        OpenCL.ensureLoaded();
        throwing = enabled;
    }

    static boolean isThrowing() {
        return throwing;
    }

    static void setLogLevel(int level) {
        OpenCL.ensureLoaded();
        Control.call("logLevel", Integer.toString(level));
    }

    static int check(int status) {
        if (status != CL.CL_SUCCESS && throwing) {
            throw new CLException(Names.errorCode(status), status);
        }
        return status;
    }

    /** For the allocators that have no status of their own. JOCL gives these the status -1. */
    static void checkAllocated(String function, Pointer result, long size) {
        if (result == null && throwing) {
            throw new CLException(function + ": the driver did not allocate " + size
                    + " bytes; check the size, the flags, the alignment and CL_DEVICE_SVM_CAPABILITIES", -1);
        }
    }
}
