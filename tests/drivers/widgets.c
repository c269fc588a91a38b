// A library for the invented declarations of gen/testdata. It is compiled against headers that have them.
#define CL_TARGET_OPENCL_VERSION 300
#include <stdio.h>
#include <string.h>

#include "CL/cl.h"
#include "vendor/cl_acme.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

static void *object[2];
static cl_uint gears;

cl_int clGetPlatformIDs(cl_uint room, cl_platform_id *platforms, cl_uint *count) {
    if (room > 0 && platforms != NULL) {
        *platforms = (cl_platform_id)object;
    }
    if (count != NULL) {
        *count = 1;
    }
    return CL_SUCCESS;
}

cl_int clGetPlatformInfo(cl_platform_id platform, cl_platform_info name, size_t room, void *value, size_t *size) {
    const int length = snprintf(value, room, name == CL_PLATFORM_EXTENSIONS ? "cl_acme_rockets" : "OpenCL 3.9 widgets");
    if (size != NULL) {
        *size = length + 1;
    }
    return CL_SUCCESS;
}

cl_widget clCreateWidget(cl_context context, const cl_widget_properties *properties, cl_widget_flags flags,
                         const cl_widget_desc *desc, cl_uint device_count, const cl_device_id *devices, cl_int *status) {
    fprintf(stderr, "widget: property %lu=%lu, flags %lu, %u gears, span %zu, label %s, %u device\n", properties[0],
            properties[1], flags, desc->gears, desc->span, desc->label, device_count);
    gears = desc->gears;
    *status = CL_SUCCESS;
    return (cl_widget)object;
}

cl_int clGetWidgetInfo(cl_widget widget, cl_widget_info name, size_t room, void *value, size_t *size) {
    memcpy(value, &gears, sizeof gears);
    return CL_SUCCESS;
}

static cl_int launch(cl_command_queue queue, const char *name, cl_ulong fuel, cl_uint wait_count,
                     const cl_event *wait_list, cl_event *event) {
    fprintf(stderr, "rocket %s with %lu fuel\n", name, fuel);
    return CL_SUCCESS;
}

void *clGetExtensionFunctionAddressForPlatform(cl_platform_id platform, const char *name) {
    __typeof__(clEnqueueLaunchRocketACME) *function = launch;
    return strcmp(name, "clEnqueueLaunchRocketACME") == 0 ? function : NULL;
}
