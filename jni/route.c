#include "route.h"

#include "_cgo_export.h"
#include "api_gen.h"

Router router;

Table *route_properties(jlong list) {
    for (const cl_context_properties *pair = (const void *)list; pair != NULL && pair[0] != 0; pair += 2) {
        if (pair[0] == CL_CONTEXT_PLATFORM) {
            return route((const void *)pair[1]);
        }
    }
    return route(NULL);
}

jboolean resolve_slowly(JNIEnv *env, Table *table, int slot) {
    return goResolve(env, (uintptr_t)table, slot);
}

uintptr_t call_slowly(Table *table, int slot, uintptr_t *args, int count) {
    return goCall((uintptr_t)table, slot, args, count);
}
