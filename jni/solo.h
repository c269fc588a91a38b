// Whether the program has one queue and one thread that enqueues. Only then does a command that follows clFinish
// start at once: otherwise it may wait for the work of others, which a pinned array must never do.
#ifndef GOJOCL_SOLO_H
#define GOJOCL_SOLO_H

#include <jni.h>
#include <stdatomic.h>

// Null, then the first enqueuing thread's JNIEnv, then its own address once there has been another thread.
// It changes at most twice, so threads that enqueue share it without contention.
extern void *_Atomic sole_enqueuer __attribute__((visibility("hidden")));

void note_new_enqueuer(JNIEnv *env);

static inline void note_enqueue(JNIEnv *env) {
    const void *seen = atomic_load_explicit(&sole_enqueuer, memory_order_relaxed);
    if (__builtin_expect(seen != env && seen != (const void *)&sole_enqueuer, 0)) {
        note_new_enqueuer(env);
    }
}

void count_queue_references(int change);
int is_solo(void);

#endif
