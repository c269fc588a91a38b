#include "bytes.h"

#include <stdlib.h>
#include <string.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

#include "gate.h"
#include "natives.h"

enum { PIECE = 8 << 20 };

static int out_of_memory(JNIEnv *env) {
    if (!(*env)->ExceptionCheck(env)) {
        throw_new(env, "java/lang/OutOfMemoryError", "no native memory for the copy of a Java array");
    }
    return 0;
}

// A large block is fresh from the system, and faulting its small pages in takes longer than the copy.
static void *allocate_copy(size_t size) {
    char *block = malloc(size);
#ifdef __linux__
    const size_t huge_page = 2 << 20;
    if (block != NULL && size >= 2 * huge_page) {
        const size_t skipped = -(size_t)block % huge_page;
        madvise(block + skipped, (size - skipped) / huge_page * huge_page, MADV_HUGEPAGE);
    }
#endif
    return block;
}

// Only the rows are copied: the bytes between them may belong to another thread.
static int copy_rows(JNIEnv *env, jarray array, jlong at, char *native, const Extent *e, int to_array) {
    jlong row = 0, done = 0;
    const jlong rows = e->row_bytes == 0 ? 0 : e->rows * e->slices;
    while (row < rows) {
        char *elements = (*env)->GetPrimitiveArrayCritical(env, array, NULL);
        if (elements == NULL) {
            return out_of_memory(env);
        }
        for (jlong budget = PIECE; budget > 0 && row < rows;) {
            const jlong start = e->offset + row / e->rows * e->slice_pitch + row % e->rows * e->row_pitch + done;
            const jlong size = e->row_bytes - done < budget ? e->row_bytes - done : budget;
            char *java = elements + at + start;
            memcpy(to_array ? java : native + start, to_array ? native + start : java, size);
            budget -= size;
            if ((done += size) == e->row_bytes) {
                row++;
                done = 0;
            }
        }
        (*env)->ReleasePrimitiveArrayCritical(env, array, elements, to_array ? 0 : JNI_ABORT);
    }
    return 1;
}

int copy_array(JNIEnv *env, jarray array, jlong at, void *native, jlong size, int to_array) {
    return copy_rows(env, array, at, native, &(Extent){size, 0, size, 1, 0, 1, 0, 0}, to_array);
}

int bytes_open_array(Bytes *bytes, JNIEnv *env, jarray array, jlong at, const Extent *extent, BytesMode mode) {
    bytes->array = array;
    bytes->env = env;
    bytes->at = at;
    bytes->extent = *extent;
    bytes->allocated = bytes->pinned = NULL;
    if ((mode & BYTES_MAY_PIN) && extent->span >= WORTH_PINNING && gate_try_pin()) {
        bytes->pinned = (*env)->GetPrimitiveArrayCritical(env, array, NULL);
        if (bytes->pinned == NULL) {
            gate_unpin();
            return out_of_memory(env);
        }
        bytes->data = (char *)bytes->pinned + at;
        bytes->release_mode = JNI_ABORT;
        return 1;
    }
    bytes->data = bytes->small;
    if (extent->span > (jlong)sizeof bytes->small &&
        (bytes->data = bytes->allocated = allocate_copy(extent->span)) == NULL) {
        return out_of_memory(env);
    }
    return ((mode & BYTES_OUT) && !extent->partial) || copy_rows(env, array, at, bytes->data, extent, 0);
}

void bytes_store_array(Bytes *bytes) {
    if (bytes->pinned != NULL) {
        bytes->release_mode = 0;
    } else {
        copy_rows(bytes->env, bytes->array, bytes->at, bytes->data, &bytes->extent, 1);
    }
}

void bytes_close_array(Bytes *bytes) {
    if (bytes->pinned != NULL) {
        (*bytes->env)->ReleasePrimitiveArrayCritical(bytes->env, bytes->array, bytes->pinned, bytes->release_mode);
        gate_unpin();
    }
    free(bytes->allocated);
}
