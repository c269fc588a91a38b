package org.jocl;

/** A failed OpenCL call, once {@link CL#setExceptionsEnabled} is on. The message starts with the status's name. */
public class CLException extends RuntimeException {
    // JOCL's, so that serialized exceptions pass between the two.
    private static final long serialVersionUID = 1587809813906124159L;

    /** The OpenCL error code. */
    private final int status;

    /** With the status {@link CL#CL_JOCL_INTERNAL_ERROR}. */
    public CLException(String message) {
        this(message, CL.CL_JOCL_INTERNAL_ERROR);
    }

    /** With an OpenCL error code. */
    public CLException(String message, int status) {
        super(message);
        this.status = status;
    }

    /** With a cause, and the status {@link CL#CL_JOCL_INTERNAL_ERROR}. */
    public CLException(String message, Throwable cause) {
        this(message, cause, CL.CL_JOCL_INTERNAL_ERROR);
    }

    /** With a cause and an OpenCL error code. */
    public CLException(String message, Throwable cause, int status) {
        super(message, cause);
        this.status = status;
    }

    /** The OpenCL error code. */
    public int getStatus() {
        return status;
    }
}
