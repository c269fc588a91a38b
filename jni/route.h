// Which table serves a call. The layouts mirror bridge.Table's fast slots and bridge.Router.
#ifndef GOJOCL_ROUTE_H
#define GOJOCL_ROUTE_H

#include <jni.h>
#include <stdint.h>

// One function pointer per slot. A null one sends the call through Go.
typedef void *const Table;

typedef struct {
    Table *unrouted, *fallback;
    uintptr_t count;
    struct {
        const void *key;
        Table *table;
    } routes[32];
} Router;

extern Router router __attribute__((visibility("hidden")));

// An ICD's handles start with a pointer to its dispatch table, which tells the drivers apart.
static inline Table *route(const void *handle) {
    if (handle == NULL) {
        return router.unrouted;
    }
    for (uintptr_t i = 0; i < router.count; i++) {
        if (router.routes[i].key == *(const void *const *)handle) {
            return router.routes[i].table;
        }
    }
    return router.fallback;
}

// Null for a null handle, which the forwarder refuses without asking any driver.
static inline Table *route_object(jlong handle) {
    return handle == 0 ? NULL : route((const void *)handle);
}

static inline Table *route_list(jlong list, jlong count) {
    return list == 0 || count == 0 ? NULL : route_object(*(const jlong *)list);
}

// Goes by the platform that a list of cl_context_properties names.
Table *route_properties(jlong list);

// Whether a list is null or holds a null handle, which not every driver looks for.
static inline int lacks_handles(jlong list, jlong count) {
    for (jlong i = 0; i < count; i++) {
        if (list == 0 || ((const jlong *)list)[i] == 0) {
            return 1;
        }
    }
    return 0;
}

// Fails a call that returns an object.
static inline jlong refuse(jlong errcode_ret, jint status) {
    *(jint *)errcode_ret = status;
    return 0;
}

jboolean resolve_slowly(JNIEnv *env, Table *table, int slot);
uintptr_t call_slowly(Table *table, int slot, uintptr_t *args, int count);

// False, with an UnsupportedOperationException pending, when the driver lacks the function.
static inline int available(JNIEnv *env, Table *table, int slot) {
    return __builtin_expect(table[slot] != NULL, 1) || resolve_slowly(env, table, slot);
}

#endif
