// The natives of io.gojocl.compute.Launcher: a kernel's arguments and its launch in one crossing.
#include "calls_gen.h"
#include "natives.h"
#include "solo.h"

// These mirror Launcher.java.
enum { INLINE, LOCAL, INDIRECT };

typedef struct {
    // By the form: the value itself, the size of local memory, or the value's address.
    jlong value;
    uint16_t index, form;
    uint32_t size;
} Argument;

typedef struct {
    cl_event event;
    jlong refused_index;
    Argument arguments[];
} Block;

static inline cl_int set_argument(Table *table, cl_kernel kernel, const Argument *argument) {
    if (argument->form == LOCAL) {
        return call_clSetKernelArg(table, kernel, argument->index, (size_t)argument->value, NULL);
    }
    const void *value = argument->form == INLINE ? &argument->value : (const void *)argument->value;
    return call_clSetKernelArg(table, kernel, argument->index, argument->size, value);
}

// Java holds both handles open, and a negative local size leaves the work-groups to the driver.
static jint launch(JNI_PARAMS, jlong queue, jlong kernel, jlong block_address, jint count, jboolean wants_event,
                   jint dimensions, jlong global0, jlong global1, jlong global2, jlong local0, jlong local1,
                   jlong local2) {
    Block *block = (Block *)block_address;
    Table *table = route_object(queue);
    if (!available(env, table, SLOT_clSetKernelArg) || !available(env, table, SLOT_clEnqueueNDRangeKernel)) {
        return 0;
    }
    for (jint i = 0; i < count; i++) {
        cl_int status = set_argument(table, (cl_kernel)kernel, &block->arguments[i]);
        if (status != CL_SUCCESS) {
            block->refused_index = block->arguments[i].index;
            return status;
        }
    }
    block->refused_index = -1;
    note_enqueue(env);
    const size_t global[] = {global0, global1, global2}, local[] = {local0, local1, local2};
    return call_clEnqueueNDRangeKernel(table, (cl_command_queue)queue, (cl_kernel)kernel, dimensions, NULL, global,
                                       local0 < 0 ? NULL : local, 0, NULL, wants_event ? &block->event : NULL);
}

NATIVES(Launcher,
    {"launch", "(JJJIZIJJJJJJ)I", launch},
    {"address", "(Ljava/nio/ByteBuffer;)J", buffer_address})
