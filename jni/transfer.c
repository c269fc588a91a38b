#include "transfer.h"

#include "bytes.h"
#include "calls_gen.h"

cl_int read_into_array(JNIEnv *env, Table *table, cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                       size_t offset, size_t size, jarray array, jlong at, cl_uint wait_count,
                       const cl_event *wait_list, cl_event *event) {
    SCOPED_BYTES(copy);
    if (!bytes_open(&copy, env, array, at, size, BYTES_OUT)) {
        return CL_OUT_OF_HOST_MEMORY;
    }
    cl_int status =
        call_clEnqueueReadBuffer(table, queue, buffer, blocking, offset, size, copy.data, wait_count, wait_list, event);
    if (status == CL_SUCCESS) {
        bytes_store(&copy);
    }
    return status;
}

cl_int write_from_array(JNIEnv *env, Table *table, cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                        size_t offset, size_t size, jarray array, jlong at, cl_uint wait_count,
                        const cl_event *wait_list, cl_event *event) {
    SCOPED_BYTES(copy);
    if (!bytes_open(&copy, env, array, at, size, BYTES_IN)) {
        return CL_OUT_OF_HOST_MEMORY;
    }
    return call_clEnqueueWriteBuffer(table, queue, buffer, blocking, offset, size, copy.data, wait_count, wait_list,
                                     event);
}
