// Gives a driver the bytes of a Java Pointer, which arrives as (array, offset) or as (null, address).
// Java has checked every size against the array.
#ifndef GOJOCL_BYTES_H
#define GOJOCL_BYTES_H

#include <jni.h>

typedef enum {
    BYTES_IN,     // the driver reads them
    BYTES_OUT,    // it writes all of them
    BYTES_UPDATE, // it writes some, and the others must stay
    // Added to one of those: it waits for nothing, so a large array may be pinned instead of copied.
    BYTES_MAY_PIN = 4,
    BYTES_IN_PLACE = BYTES_IN | BYTES_MAY_PIN,
} BytesMode;

// A read whose wait list fails writes nothing, and PoCL still calls that a success.
static inline BytesMode bytes_read_after(jlong wait_count) {
    return wait_count == 0 ? BYTES_OUT : BYTES_UPDATE;
}

// Fewer bytes are quicker to copy.
enum { WORTH_PINNING = 32 << 10 };

// The rows of a rectangle, as org.jocl.Extent writes them.
typedef struct {
    jlong span, offset, row_bytes, rows, row_pitch, slices, slice_pitch;
    jlong partial; // the driver may write less than these rows
} Extent;

typedef struct {
    void *data;
    // The rest is set only when data stands in for an array.
    jarray array;
    JNIEnv *env;
    jlong at;
    Extent extent;
    void *allocated, *pinned;
    jint release_mode;
    _Alignas(16) char small[512];
} Bytes;

// False with an OutOfMemoryError pending.
int bytes_open_array(Bytes *bytes, JNIEnv *env, jarray array, jlong at, const Extent *extent, BytesMode mode);
void bytes_store_array(Bytes *bytes);
void bytes_close_array(Bytes *bytes);

// Copies between an array and native memory, in pieces short enough not to hold up the garbage collector.
int copy_array(JNIEnv *env, jarray array, jlong at, void *native, jlong size, int to_array);

static inline int bytes_open_extent(Bytes *bytes, JNIEnv *env, jarray array, jlong at, jlong extent, BytesMode mode) {
    bytes->data = (void *)at;
    return array == NULL || bytes_open_array(bytes, env, array, at, (const Extent *)extent, mode);
}

static inline int bytes_open(Bytes *bytes, JNIEnv *env, jarray array, jlong at, jlong size, BytesMode mode) {
    bytes->data = (void *)at;
    return array == NULL || bytes_open_array(bytes, env, array, at, &(Extent){size, 0, size, 1, 0, 1, 0, 0}, mode);
}

// Gives the array what the driver wrote.
static inline void bytes_store(Bytes *bytes) {
    if (bytes->array != NULL) {
        bytes_store_array(bytes);
    }
}

static inline void bytes_close(Bytes *bytes) {
    if (bytes->array != NULL) {
        bytes_close_array(bytes);
    }
}

#define SCOPED_BYTES(name) \
    __attribute__((cleanup(bytes_close))) Bytes name; \
    name.array = NULL

#endif
