package io.gojocl.samples;

import static org.jocl.CL.*;

import java.nio.charset.StandardCharsets;
import org.jocl.CLException;
import org.jocl.Pointer;
import org.jocl.cl_device_id;
import org.jocl.cl_platform_id;

/** Lists platforms and devices for the samples, which have exceptions enabled. */
final class Devices {
    /** C's value. JOCL's constant has all 64 bits set, which rusticl refuses. */
    private static final long ALL_TYPES = CL_DEVICE_TYPE_ALL & 0xFFFFFFFFL;

    private Devices() {
    }

    static cl_platform_id[] platforms() {
        int[] count = new int[1];
        clGetPlatformIDs(0, null, count);
        cl_platform_id[] platforms = new cl_platform_id[count[0]];
        clGetPlatformIDs(platforms.length, platforms, null);
        return platforms;
    }

    static cl_device_id[] of(cl_platform_id platform) {
        int[] count = new int[1];
        try {
            clGetDeviceIDs(platform, ALL_TYPES, 0, null, count);
        } catch (CLException e) {
            if (e.getStatus() != CL_DEVICE_NOT_FOUND) {
                throw e;
            }
            return new cl_device_id[0];
        }
        cl_device_id[] devices = new cl_device_id[count[0]];
        clGetDeviceIDs(platform, ALL_TYPES, devices.length, devices, null);
        return devices;
    }

    static String text(cl_platform_id platform, int name) {
        long[] size = new long[1];
        clGetPlatformInfo(platform, name, 0, null, size);
        byte[] bytes = new byte[(int) size[0]];
        clGetPlatformInfo(platform, name, bytes.length, Pointer.to(bytes), null);
        return decode(bytes);
    }

    static String text(cl_device_id device, int name) {
        long[] size = new long[1];
        clGetDeviceInfo(device, name, 0, null, size);
        byte[] bytes = new byte[(int) size[0]];
        clGetDeviceInfo(device, name, bytes.length, Pointer.to(bytes), null);
        return decode(bytes);
    }

    /** Trimming drops the terminating zero too. */
    private static String decode(byte[] bytes) {
        return new String(bytes, StandardCharsets.UTF_8).trim();
    }
}
