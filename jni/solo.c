#include "solo.h"

void *_Atomic sole_enqueuer;

static atomic_long queue_references;

void note_new_enqueuer(JNIEnv *env) {
    void *nobody = NULL;
    if (!atomic_compare_exchange_strong(&sole_enqueuer, &nobody, env)) {
        sole_enqueuer = (void *)&sole_enqueuer;
    }
}

void count_queue_references(int change) {
    queue_references += change;
}

// No reference at all means that the queue is another library's, whose other work we cannot see.
int is_solo(void) {
    return sole_enqueuer != (void *)&sole_enqueuer && queue_references == 1;
}
