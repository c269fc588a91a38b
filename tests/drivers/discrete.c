// Stands in front of the system's loader, and describes every device as a GPU with memory of its own, so that
// transfers are staged. At exit it prints how many chunks were sent without blocking.
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <dlfcn.h>
#include <stdatomic.h>
#include <stdio.h>

#define LOADER(function) ((__typeof__(function) *)dlsym(RTLD_NEXT, #function))

static atomic_int chunks;

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info name, size_t size, void *value, size_t *size_ret) {
    cl_int status = LOADER(clGetDeviceInfo)(device, name, size, value, size_ret);
    if (status == CL_SUCCESS && value != NULL && name == CL_DEVICE_TYPE) {
        *(cl_device_type *)value = CL_DEVICE_TYPE_GPU;
    } else if (status == CL_SUCCESS && value != NULL && name == CL_DEVICE_HOST_UNIFIED_MEMORY) {
        *(cl_bool *)value = CL_FALSE;
    }
    return status;
}

cl_int clEnqueueWriteBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset, size_t size,
                            const void *data, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
    chunks += !blocking;
    return LOADER(clEnqueueWriteBuffer)(queue, buffer, blocking, offset, size, data, wait_count, wait_list, event);
}

__attribute__((destructor)) static void report(void) {
    printf("%s chunks\n", chunks > 0 ? "staged" : "no");
}
