package io.gojocl.compute;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jocl.CL;
import org.jocl.CLException;
import org.jocl.cl_device_id;
import org.jocl.cl_platform_id;

/** Lists the devices, and picks one. */
final class DeviceChoice {
    /** C's value. JOCL's constant has all 64 bits set, which rusticl refuses. */
    private static final long ALL_TYPES = 0xFFFFFFFFL;

    private DeviceChoice() {
    }

    /** The keys are "platform:device", numbered as the devices command numbers them. */
    static Map<String, Device> byPosition() {
        int[] count = {0};
        Calls.run("list the platforms", () -> CL.clGetPlatformIDs(0, null, count));
        cl_platform_id[] platforms = new cl_platform_id[count[0]];
        Calls.run("list the platforms", () -> CL.clGetPlatformIDs(platforms.length, platforms, null));
        Map<String, Device> found = new LinkedHashMap<>();
        for (int i = 0; i < platforms.length; i++) {
            cl_device_id[] devices = devicesOf(platforms[i]);
            for (int j = 0; j < devices.length; j++) {
                found.put(i + ":" + j, Device.wrap(devices[j]));
            }
        }
        return found;
    }

    /** A platform that fails has no devices, so that it cannot hide those of the others. */
    private static cl_device_id[] devicesOf(cl_platform_id platform) {
        int[] count = {0};
        Calls.status(() -> CL.clGetDeviceIDs(platform, ALL_TYPES, 0, null, count));
        cl_device_id[] devices = new cl_device_id[count[0]];
        boolean listed = devices.length > 0
                && Calls.status(() -> CL.clGetDeviceIDs(platform, ALL_TYPES, devices.length, devices, null)) == 0;
        return listed ? devices : new cl_device_id[0];
    }

    static Device best(String setting) {
        String wish = setting == null ? "" : setting.trim().toLowerCase(Locale.ROOT);
        Map<String, Device> devices = byPosition();
        return devices.entrySet().stream()
                .filter(entry -> matches(wish, entry.getKey(), entry.getValue()))
                .map(Map.Entry::getValue)
                .filter(DeviceChoice::isAvailable)
                .max(Comparator.comparing(Device::compilerAvailable).thenComparingInt(DeviceChoice::rank)
                        .thenComparingLong(device -> (long) device.maxComputeUnits() * device.maxClockFrequency()))
                .orElseThrow(() -> new IllegalStateException(explainNone(wish, devices)));
    }

    private static boolean matches(String wish, String position, Device device) {
        switch (wish) {
            case "":
                return true;
            case "gpu":
                return is(device, CL.CL_DEVICE_TYPE_GPU);
            case "cpu":
                return is(device, CL.CL_DEVICE_TYPE_CPU);
            case "accelerator":
                return is(device, CL.CL_DEVICE_TYPE_ACCELERATOR);
            default:
                return wish.matches("\\d+:\\d+") ? wish.equals(position)
                        : device.toString().toLowerCase(Locale.ROOT).contains(wish);
        }
    }

    /** A device that cannot even say must not keep the others from being chosen. */
    private static boolean isAvailable(Device device) {
        try {
            return device.available();
        } catch (CLException e) {
            return false;
        }
    }

    private static boolean is(Device device, long type) {
        return (device.type() & type) != 0;
    }

    private static int rank(Device device) {
        // A simulator claims to be of every type.
        if (is(device, CL.CL_DEVICE_TYPE_CPU)) {
            return is(device, CL.CL_DEVICE_TYPE_GPU) ? 0 : 1;
        } else if (is(device, CL.CL_DEVICE_TYPE_GPU)) {
            return device.hostUnifiedMemory() ? 3 : 4;
        }
        return is(device, CL.CL_DEVICE_TYPE_ACCELERATOR) ? 2 : 0;
    }

    private static String explainNone(String wish, Map<String, Device> devices) {
        if (devices.isEmpty()) {
            return "No OpenCL platform has a device. To learn why, run the jar's doctor command";
        }
        StringBuilder text = new StringBuilder(wish.isEmpty() ? "No OpenCL device is available:"
                : "No available device matches \"" + wish + "\", from gojocl.device or GOJOCL_DEVICE. The choices:");
        devices.forEach((position, device) -> text.append("\n  GOJOCL_DEVICE=").append(position).append("  ")
                .append(device).append(isAvailable(device) ? "" : ", not available"));
        return text.toString();
    }
}
