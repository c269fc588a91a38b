// An OpenCL 1.2 library with one context, whose error and printf callbacks it calls from threads of its own.
#define CL_TARGET_OPENCL_VERSION 120
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#include <CL/cl.h>
#include <pthread.h>

static void *object[2];
static void (*on_error)(const char *, const void *, size_t, void *);
static void (*on_printf)(cl_context, cl_uint, char *, void *);
static void *error_data, *printf_data;

static void *chat(void *unused) {
    on_error("error größe", (char[]){6, 7}, 2, error_data);
    on_printf((cl_context)object, 3, "abcdef", printf_data);
    return unused;
}

cl_int clUnloadCompiler(void) {
    pthread_t thread;
    return pthread_create(&thread, NULL, chat, NULL) || pthread_join(thread, NULL) ? CL_OUT_OF_RESOURCES : CL_SUCCESS;
}

cl_int clGetPlatformIDs(cl_uint room, cl_platform_id *platforms, cl_uint *count) {
    if (room > 0 && platforms != NULL) {
        *platforms = (cl_platform_id)object;
    }
    if (count != NULL) {
        *count = 1;
    }
    return CL_SUCCESS;
}

cl_context clCreateContextFromType(const cl_context_properties *properties, cl_device_type type,
                                   void (*notify)(const char *, const void *, size_t, void *), void *data,
                                   cl_int *status) {
    (void)properties, (void)type;
    on_error = notify;
    error_data = data;
    *status = CL_SUCCESS;
    return (cl_context)object;
}

cl_int clSetPrintfCallback(cl_context context, void (*notify)(cl_context, cl_uint, char *, void *), void *data) {
    (void)context;
    on_printf = notify;
    printf_data = data;
    return CL_SUCCESS;
}

cl_int clRetainContext(cl_context context) {
    (void)context;
    return clUnloadCompiler();
}

cl_int clReleaseContext(cl_context context) {
    (void)context;
    return CL_SUCCESS;
}
