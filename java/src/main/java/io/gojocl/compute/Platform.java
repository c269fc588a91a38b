package io.gojocl.compute;

import org.jocl.cl_platform_id;

/** One vendor's implementation of OpenCL; see {@link Device#platform}. */
public final class Platform extends PlatformInfo {
    Platform(cl_platform_id handle) {
        super(handle);
    }

    /** The raw handle. */
    public cl_platform_id handle() {
        return cl_platform_id.of(handle.getNativePointer());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Platform && handle.equals(((Platform) other).handle);
    }

    @Override
    public int hashCode() {
        return handle.hashCode();
    }

    @Override
    public String toString() {
        return name();
    }
}
