package io.gojocl.compute;

import io.gojocl.internal.Settings;
import java.util.ArrayList;
import java.util.List;
import org.jocl.CL;
import org.jocl.cl_device_id;
import org.jocl.cl_platform_id;

/** A GPU, a CPU or an accelerator. */
public final class Device extends DeviceInfo {
    private Device(cl_device_id handle) {
        super(handle);
    }

    /**
     * The most capable device: a GPU with its own memory, else any GPU, an accelerator or a CPU. The property
     * {@code gojocl.device}, or else the variable {@code GOJOCL_DEVICE}, narrows the choice to a position such as
     * {@code 0:1}, a type ({@code gpu}, {@code cpu}, {@code accelerator}), or part of a device's or platform's name.
     *
     * @throws IllegalStateException if no device qualifies, with a list of those there are
     */
    public static Device best() {
        return DeviceChoice.best(Settings.get("device"));
    }

    /** The devices of all platforms, in the drivers' order. */
    public static List<Device> all() {
        return new ArrayList<>(DeviceChoice.byPosition().values());
    }

    /** Takes a raw handle. It is not retained, so keep a sub-device alive for as long as it is used. */
    public static Device wrap(cl_device_id handle) {
        return new Device(cl_device_id.of(addressOf(handle)));
    }

    /** The device's platform. */
    public Platform platform() {
        return new Platform(cl_platform_id.of(Answers.asLong(ask("CL_DEVICE_PLATFORM",
                (size, value, sizeRet) -> CL.clGetDeviceInfo(handle, CL.CL_DEVICE_PLATFORM, size, value, sizeRet)))));
    }

    /** The raw handle. */
    public cl_device_id handle() {
        return cl_device_id.of(handle.getNativePointer());
    }

    /** Kernel signatures, and markers with wait lists, came with OpenCL 1.2. */
    boolean hasOpenCl12() {
        String version = version();
        return !version.startsWith("OpenCL 1.0") && !version.startsWith("OpenCL 1.1");
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Device && handle.equals(((Device) other).handle);
    }

    @Override
    public int hashCode() {
        return handle.hashCode();
    }

    @Override
    public String toString() {
        return name() + " (" + platform() + ")";
    }
}
