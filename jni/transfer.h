// clEnqueueReadBuffer and clEnqueueWriteBuffer on a Java array, which Java allows only for blocking calls.
#ifndef GOJOCL_TRANSFER_H
#define GOJOCL_TRANSFER_H

#include "api_gen.h"
#include "route.h"

cl_int read_into_array(JNIEnv *env, Table *table, cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                       size_t offset, size_t size, jarray array, jlong at, cl_uint wait_count,
                       const cl_event *wait_list, cl_event *event);

cl_int write_from_array(JNIEnv *env, Table *table, cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                        size_t offset, size_t size, jarray array, jlong at, cl_uint wait_count,
                        const cl_event *wait_list, cl_event *event);

#endif
