// Commands that read or write a Java array, which Java allows only for blocking calls.
#ifndef GOJOCL_TRANSFER_H
#define GOJOCL_TRANSFER_H

#include "api_gen.h"
#include "bytes.h"
#include "route.h"

// The arguments of clEnqueueReadBuffer or clEnqueueWriteBuffer.
typedef struct {
    JNIEnv *env;
    Table *table;
    int write;
    cl_command_queue queue;
    cl_mem buffer;
    size_t offset, size;
    jarray array;
    jlong at;
    cl_uint wait_count;
    const cl_event *wait_list;
    cl_event *event;
} Transfer;

cl_int read_into_array(JNIEnv *env, Table *table, cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                       size_t offset, size_t size, jarray array, jlong at, cl_uint wait_count,
                       const cl_event *wait_list, cl_event *event);

cl_int write_from_array(JNIEnv *env, Table *table, cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                        size_t offset, size_t size, jarray array, jlong at, cl_uint wait_count,
                        const cl_event *wait_list, cl_event *event);

// For a rectangle or an image: BYTES_MAY_PIN, once the command has nothing left to wait for, or else 0.
BytesMode pinning_for_extent(Table *table, jlong queue, jarray array, jlong extent, jint wait_count, jlong wait_list);

#endif
