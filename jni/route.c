#include "route.h"

#include "_cgo_export.h"

Router router;

jboolean resolve_slowly(JNIEnv *env, Table *table, int slot) {
    return goResolve(env, (uintptr_t)table, slot);
}

uintptr_t call_slowly(Table *table, int slot, uintptr_t *args, int count) {
    return goCall((uintptr_t)table, slot, args, count);
}
