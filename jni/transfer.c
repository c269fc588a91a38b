// The driver is given a copy of a small array, and a larger one itself where that is safe. Go stages the largest.
#include "transfer.h"

#include "_cgo_export.h"
#include "calls_gen.h"
#include "gate.h"
#include "solo.h"

// The sizes from which staging can beat a copy of the array, and the array itself.
enum { STAGING_BEATS_COPY = 256 << 10, STAGING_BEATS_PIN = 2 << 20 };

static int get_properties(Table *table, cl_command_queue queue, cl_command_queue_properties *properties) {
    size_t size = 0;
    cl_int status = call_clGetCommandQueueInfo(table, queue, CL_QUEUE_PROPERTIES, sizeof *properties, properties, &size);
    return status == CL_SUCCESS && size == sizeof *properties;
}

// What a command waits for in an out-of-order queue cannot be told: there may be a barrier.
static int can_pin(cl_command_queue_properties properties) {
    return !(properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) && is_solo() && gate_is_open();
}

// Does the waiting of a command in an in-order queue, before its array stops the garbage collector.
static BytesMode pin_after_waiting(Table *table, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list) {
    if (wait_count != 0 && (wait_list == NULL || call_clWaitForEvents(table, wait_count, wait_list) != CL_SUCCESS)) {
        return 0;
    }
    return call_clFinish(table, queue) == CL_SUCCESS ? BYTES_MAY_PIN : 0;
}

BytesMode pinning_for_extent(Table *table, jlong queue, jarray array, jlong extent, jint wait_count, jlong wait_list) {
    cl_command_queue_properties properties;
    if (array == NULL || ((const Extent *)extent)->span < WORTH_PINNING ||
        !get_properties(table, (cl_command_queue)queue, &properties) || !can_pin(properties)) {
        return 0;
    }
    return pin_after_waiting(table, (cl_command_queue)queue, wait_count, (const cl_event *)wait_list);
}

static cl_int transfer(Transfer *t) {
    BytesMode mode = t->write ? BYTES_IN : bytes_read_after(t->wait_count);
    cl_command_queue_properties properties;
    cl_int status;
    if (t->size >= WORTH_PINNING && get_properties(t->table, t->queue, &properties)) {
        // No one event can time many commands.
        const int timed = t->event != NULL && (properties & CL_QUEUE_PROFILING_ENABLE);
        const int direct = can_pin(properties);
        if (t->size >= (direct ? STAGING_BEATS_PIN : STAGING_BEATS_COPY) && !timed && goStage(t, direct, &status)) {
            return status;
        }
        if (can_pin(properties)) {
            mode |= pin_after_waiting(t->table, t->queue, t->wait_count, t->wait_list);
        }
    }
    SCOPED_BYTES(bytes);
    if (!bytes_open(&bytes, t->env, t->array, t->at, t->size, mode)) {
        return CL_OUT_OF_HOST_MEMORY;
    }
    if (t->write) {
        return call_clEnqueueWriteBuffer(t->table, t->queue, t->buffer, CL_TRUE, t->offset, t->size, bytes.data,
                                         t->wait_count, t->wait_list, t->event);
    }
    status = call_clEnqueueReadBuffer(t->table, t->queue, t->buffer, CL_TRUE, t->offset, t->size, bytes.data,
                                      t->wait_count, t->wait_list, t->event);
    if (status == CL_SUCCESS) {
        bytes_store(&bytes);
    }
    return status;
}

cl_int read_into_array(JNIEnv *env, Table *table, cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                       size_t offset, size_t size, jarray array, jlong at, cl_uint wait_count,
                       const cl_event *wait_list, cl_event *event) {
    return transfer(&(Transfer){env, table, 0, queue, buffer, offset, size, array, at, wait_count, wait_list, event});
}

cl_int write_from_array(JNIEnv *env, Table *table, cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                        size_t offset, size_t size, jarray array, jlong at, cl_uint wait_count,
                        const cl_event *wait_list, cl_event *event) {
    return transfer(&(Transfer){env, table, 1, queue, buffer, offset, size, array, at, wait_count, wait_list, event});
}
