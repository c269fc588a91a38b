package io.gojocl.samples;

import static org.jocl.CL.*;

import java.util.Arrays;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_device_id;
import org.jocl.cl_platform_id;

/** Prints every platform and the main properties of its devices. */
public final class JOCLDeviceQuery {
    private JOCLDeviceQuery() {
    }

    public static void main(String[] args) {
        setExceptionsEnabled(true);
        for (cl_platform_id platform : Devices.platforms()) {
            System.out.println("Platform: " + Devices.text(platform, CL_PLATFORM_NAME));
            cl_device_id[] devices = Devices.of(platform);
            if (devices.length == 0) {
                System.out.println("  no devices");
            }
            for (cl_device_id device : devices) {
                describe(device);
            }
        }
    }

    private static void describe(cl_device_id device) {
        System.out.println("  Device: " + Devices.text(device, CL_DEVICE_NAME));
        row("vendor", Devices.text(device, CL_DEVICE_VENDOR));
        row("version", Devices.text(device, CL_DEVICE_VERSION));
        row("driver", Devices.text(device, CL_DRIVER_VERSION));
        row("type", stringFor_cl_device_type(longs(device, CL_DEVICE_TYPE, 1)[0]).trim());
        row("compute units", integer(device, CL_DEVICE_MAX_COMPUTE_UNITS));
        row("clock", integer(device, CL_DEVICE_MAX_CLOCK_FREQUENCY) + " MHz");
        row("global memory", (longs(device, CL_DEVICE_GLOBAL_MEM_SIZE, 1)[0] >> 20) + " MiB");
        row("largest buffer", (longs(device, CL_DEVICE_MAX_MEM_ALLOC_SIZE, 1)[0] >> 20) + " MiB");
        row("local memory", (longs(device, CL_DEVICE_LOCAL_MEM_SIZE, 1)[0] >> 10) + " KiB");
        row("work-group size", longs(device, CL_DEVICE_MAX_WORK_GROUP_SIZE, 1)[0]);
        int dimensions = integer(device, CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS);
        row("work-item sizes", Arrays.toString(longs(device, CL_DEVICE_MAX_WORK_ITEM_SIZES, dimensions)));
        row("images", integer(device, CL_DEVICE_IMAGE_SUPPORT) != 0 ? "yes" : "no");
    }

    private static void row(String label, Object value) {
        System.out.printf("    %-16s %s%n", label, value);
    }

    private static int integer(cl_device_id device, int name) {
        int[] value = new int[1];
        clGetDeviceInfo(device, name, Sizeof.cl_uint, Pointer.to(value), null);
        return value[0];
    }

    /** Reads cl_ulong values, or size_t ones, which are as wide on a 64-bit JVM. */
    private static long[] longs(cl_device_id device, int name, int count) {
        long[] values = new long[count];
        clGetDeviceInfo(device, name, (long) Sizeof.cl_ulong * count, Pointer.to(values), null);
        return values;
    }
}
