// An OpenCL library that passes each call on to the system's loader, and first appends its name to RECORD_CALLS.
// Other variables make it odd:
//
//   RECORD_KERNEL_NAME     the name that every kernel reports
//   RECORD_FINISH_SIGNAL   the number of a signal that clFinish raises
//   RECORD_NO_SIGNATURES   clGetKernelArgInfo has nothing to tell
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// OpenCL passes only integers and pointers, so one prototype with the longest list serves for every function.
typedef uintptr_t W;
#define PARAMS W a, W b, W c, W d, W e, W f, W g, W h, W i, W j, W k, W l, W m, W n
#define ARGS a, b, c, d, e, f, g, h, i, j, k, l, m, n

enum { KERNEL_FUNCTION_NAME = 0x1190, KERNEL_ARG_INFO_NOT_AVAILABLE = -19 };

static void *loader;
static int record;

__attribute__((constructor)) static void start(void) {
    loader = dlopen("libOpenCL.so.1", RTLD_NOW);
    record = open(getenv("RECORD_CALLS"), O_WRONLY | O_CREAT | O_APPEND, 0600);
}

static W pass(const char *name, PARAMS) {
    dprintf(record, "%s\n", name);
    return ((W (*)(PARAMS))dlsym(loader, name))(ARGS);
}

W clFinish(PARAMS) {
    const char *number = getenv("RECORD_FINISH_SIGNAL");
    if (number != NULL) {
        raise(atoi(number));
    }
    return pass(__func__, ARGS);
}

W clGetKernelInfo(PARAMS) {
    const char *name = getenv("RECORD_KERNEL_NAME");
    if (name == NULL || (uint32_t)b != KERNEL_FUNCTION_NAME) {
        return pass(__func__, ARGS);
    }
    snprintf((char *)d, d == 0 ? 0 : c, "%s", name);
    if (e != 0) {
        *(size_t *)e = strlen(name) + 1;
    }
    return 0;
}

W clGetKernelArgInfo(PARAMS) {
    return getenv("RECORD_NO_SIGNATURES") != NULL ? (W)KERNEL_ARG_INFO_NOT_AVAILABLE : pass(__func__, ARGS);
}

#define PASS(name) \
    W name(PARAMS) { return pass(#name, ARGS); }
#define OBJECT(type) PASS(clRetain##type) PASS(clRelease##type) PASS(clGet##type##Info)

OBJECT(Context) OBJECT(CommandQueue) OBJECT(MemObject) OBJECT(Program) OBJECT(Event)
PASS(clRetainKernel) PASS(clReleaseKernel)
PASS(clGetPlatformIDs) PASS(clGetPlatformInfo) PASS(clGetDeviceIDs) PASS(clGetDeviceInfo)
PASS(clCreateContext) PASS(clCreateCommandQueue) PASS(clCreateCommandQueueWithProperties) PASS(clCreateBuffer)
PASS(clCreateProgramWithSource) PASS(clCreateProgramWithBinary) PASS(clBuildProgram) PASS(clGetProgramBuildInfo)
PASS(clCreateKernel) PASS(clGetKernelWorkGroupInfo) PASS(clSetKernelArg) PASS(clEnqueueNDRangeKernel)
PASS(clEnqueueReadBuffer) PASS(clEnqueueWriteBuffer) PASS(clEnqueueMapBuffer) PASS(clEnqueueUnmapMemObject)
PASS(clEnqueueMarkerWithWaitList) PASS(clEnqueueBarrierWithWaitList) PASS(clFlush)
PASS(clWaitForEvents) PASS(clSetEventCallback) PASS(clGetEventProfilingInfo)
