// The natives of io.gojocl.bench.NativeCalls. Each loops, so that the one JNI call around it is lost in the total.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <jni.h>

#define NATIVE(name, ...) JNIEXPORT jint Java_io_gojocl_bench_NativeCalls_##name(JNIEnv *env, jclass c, __VA_ARGS__)

static const size_t work_items = 64;

NATIVE(identity, jint value) {
    return value;
}

NATIVE(setArguments, jint count, cl_kernel kernel) {
    cl_int status = CL_SUCCESS;
    for (cl_int i = 0; i < count; i++) {
        status |= clSetKernelArg(kernel, 3, sizeof i, &i);
    }
    return status;
}

NATIVE(launch, jint count, cl_command_queue queue, cl_kernel kernel) {
    cl_int status = CL_SUCCESS;
    for (cl_int i = 0; i < count; i++) {
        status |= clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &work_items, NULL, 0, NULL, NULL);
    }
    return status;
}

NATIVE(setAndLaunch, jint count, cl_command_queue queue, cl_kernel kernel, cl_mem a, cl_mem b, cl_mem sum) {
    const cl_float scale = 2;
    const cl_int length = work_items;
    cl_int status = CL_SUCCESS;
    for (cl_int i = 0; i < count; i++) {
        status |= clSetKernelArg(kernel, 0, sizeof a, &a);
        status |= clSetKernelArg(kernel, 1, sizeof b, &b);
        status |= clSetKernelArg(kernel, 2, sizeof sum, &sum);
        status |= clSetKernelArg(kernel, 3, sizeof i, &i);
        status |= clSetKernelArg(kernel, 4, sizeof scale, &scale);
        status |= clSetKernelArg(kernel, 5, sizeof length, &length);
        status |= clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &work_items, NULL, 0, NULL, NULL);
    }
    return status | clFinish(queue);
}
