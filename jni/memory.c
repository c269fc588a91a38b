// The natives of org.jocl.Memory.
#include <stdlib.h>
#include <string.h>

#include "bytes.h"
#include "natives.h"

static jobject view(JNI_PARAMS, jlong start, jint size) {
    return (*env)->NewDirectByteBuffer(env, (void *)start, size);
}

static jlong try_allocate(JNI_PARAMS, jlong size) {
    return (jlong)calloc(1, size);
}

static void release(JNI_PARAMS, jlong start) {
    free((void *)start);
}

static void copy(JNI_PARAMS, jobject array, jlong offset, jlong start, jlong size, jboolean to_array) {
    if (array != NULL) {
        copy_array(env, array, offset, (void *)start, size, to_array);
    } else {
        memcpy((void *)(to_array ? offset : start), (void *)(to_array ? start : offset), size);
    }
}

static jlong text_length(JNI_PARAMS, jlong start) {
    return (jlong)strlen((const char *)start);
}

NATIVES(Memory,
    {"address", "(Ljava/nio/Buffer;)J", buffer_address},
    {"view", "(JI)Ljava/nio/ByteBuffer;", view},
    {"tryAllocate", "(J)J", try_allocate},
    {"free", "(J)V", release},
    {"copy", "(Ljava/lang/Object;JJJZ)V", copy},
    {"textLength", "(J)J", text_length})
