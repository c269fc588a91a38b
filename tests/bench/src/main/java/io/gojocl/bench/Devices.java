package io.gojocl.bench;

import static org.jocl.CL.*;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jocl.Pointer;
import org.jocl.cl_device_id;
import org.jocl.cl_platform_id;

/** Lists the devices to measure. */
final class Devices {
    private Devices() {
    }

    /** The first of each platform. Of two with the same name the later one stays, which is the longer route. */
    static Map<String, cl_device_id> byName() {
        int[] count = {0};
        cl_platform_id[] platforms = new cl_platform_id[32];
        clGetPlatformIDs(platforms.length, platforms, count);
        Map<String, cl_device_id> devices = new LinkedHashMap<>();
        for (int i = 0; i < count[0]; i++) {
            cl_device_id[] first = new cl_device_id[1];
            if (clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, 1, first, null) == CL_SUCCESS) {
                byte[] name = new byte[256];
                clGetDeviceInfo(first[0], CL_DEVICE_NAME, name.length, Pointer.to(name), null);
                devices.put(new String(name, StandardCharsets.UTF_8).trim(), first[0]);
            }
        }
        return devices;
    }
}
