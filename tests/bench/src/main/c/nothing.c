// A cl_khr_icd driver that does nothing, so that a benchmark sees only the cost of reaching it.
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl_icd.h>
#include <string.h>

static cl_icd_dispatch table;

// One object serves as every handle.
static const cl_icd_dispatch *object = &table;

static cl_int answer(const void *value, size_t size, size_t room, void *into, size_t *size_ret) {
    if (into != NULL && room < size) {
        return CL_INVALID_VALUE;
    }
    if (into != NULL) {
        memcpy(into, value, size);
    }
    if (size_ret != NULL) {
        *size_ret = size;
    }
    return CL_SUCCESS;
}

static cl_int describe(void *handle, cl_uint name, size_t room, void *into, size_t *size_ret) {
    const char *text = "Do-nothing driver";
    switch (name) {
    case CL_DEVICE_TYPE:
        return answer(&(cl_device_type){CL_DEVICE_TYPE_CPU}, sizeof(cl_device_type), room, into, size_ret);
    case CL_MEM_TYPE:
        return answer(&(cl_uint){CL_MEM_OBJECT_BUFFER}, sizeof(cl_uint), room, into, size_ret);
    case CL_MEM_SIZE:
        return answer(&(size_t){256}, sizeof(size_t), room, into, size_ret);
    case CL_KERNEL_NUM_ARGS:
        return answer(&(cl_uint){6}, sizeof(cl_uint), room, into, size_ret);
    case CL_CONTEXT_DEVICES:
    case CL_QUEUE_CONTEXT:
    case CL_MEM_CONTEXT:
    case CL_PROGRAM_CONTEXT:
    case CL_KERNEL_CONTEXT:
        return answer(&(void *){&object}, sizeof(void *), room, into, size_ret);
    case CL_PLATFORM_VERSION:
    case CL_DEVICE_VERSION:
        text = "OpenCL 1.2 ";
        break;
    case CL_PLATFORM_EXTENSIONS:
        text = "cl_khr_icd";
        break;
    }
    return answer(text, strlen(text) + 1, room, into, size_ret);
}

static cl_int list(cl_uint room, void **into, cl_uint *count) {
    if (into != NULL && room > 0) {
        *into = &object;
    }
    if (count != NULL) {
        *count = 1;
    }
    return CL_SUCCESS;
}

static void *created(cl_int *status) {
    if (status != NULL) {
        *status = CL_SUCCESS;
    }
    return &object;
}

static cl_int list_devices(void *platform, cl_device_type type, cl_uint room, void **into, cl_uint *count) {
    return type & (CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_DEFAULT) ? list(room, into, count) : CL_DEVICE_NOT_FOUND;
}

// Each is named for its number of parameters.
static void *create3(void *a, void *b, cl_int *status) { return created(status); }
static void *create4(void *a, void *b, void *c, cl_int *status) { return created(status); }
static void *create5(void *a, void *b, void *c, void *d, cl_int *status) { return created(status); }
static void *create6(void *a, void *b, void *c, void *d, void *e, cl_int *status) { return created(status); }

static cl_int succeed(void) {
    return CL_SUCCESS;
}

static cl_int no_signature(void) {
    return CL_KERNEL_ARG_INFO_NOT_AVAILABLE;
}

static void *no_extension(cl_platform_id platform, const char *name) {
    return NULL;
}

void *clGetExtensionFunctionAddress(const char *name) {
    table = (cl_icd_dispatch){
        .clGetPlatformInfo = (void *)describe,
        .clGetExtensionFunctionAddressForPlatform = no_extension,
        .clGetDeviceIDs = (void *)list_devices,
        .clGetDeviceInfo = (void *)describe,
        .clGetContextInfo = (void *)describe,
        .clGetCommandQueueInfo = (void *)describe,
        .clGetMemObjectInfo = (void *)describe,
        .clGetProgramInfo = (void *)describe,
        .clGetKernelInfo = (void *)describe,
        .clGetKernelArgInfo = (void *)no_signature,
        .clCreateContext = (void *)create6,
        .clCreateCommandQueue = (void *)create4,
        .clCreateBuffer = (void *)create5,
        .clCreateProgramWithSource = (void *)create5,
        .clCreateKernel = (void *)create3,
        .clBuildProgram = (void *)succeed,
        .clSetKernelArg = (void *)succeed,
        .clEnqueueNDRangeKernel = (void *)succeed,
        .clFinish = (void *)succeed,
        .clRetainContext = (void *)succeed,
        .clRetainCommandQueue = (void *)succeed,
        .clRetainMemObject = (void *)succeed,
        .clRetainProgram = (void *)succeed,
        .clRetainKernel = (void *)succeed,
    };
    if (strcmp(name, "clGetPlatformInfo") == 0) {
        return describe;
    }
    return strcmp(name, "clIcdGetPlatformIDsKHR") == 0 ? list : NULL;
}
