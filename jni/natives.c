#include "natives.h"

#include <string.h>

static NativeGroup *groups;

void add_native_group(NativeGroup *group) {
    group->next = groups;
    groups = group;
}

jlong buffer_address(JNI_PARAMS, jobject buffer) {
    return (jlong)(*env)->GetDirectBufferAddress(env, buffer);
}

void throw_new(JNIEnv *env, const char *class_name, const char *message) {
    jclass type = (*env)->FindClass(env, class_name);
    if (type != NULL) {
        (*env)->ThrowNew(env, type, message);
    }
}

// The library's entry point. It keeps nothing of target, so any number of class loaders may call it.
JNIEXPORT jint gojocl_bind(JNIEnv *env, jclass target, const char *name) {
    for (const NativeGroup *group = groups; group != NULL; group = group->next) {
        if (strcmp(group->name, name) == 0) {
            return (*env)->RegisterNatives(env, target, group->methods, group->count);
        }
    }
    throw_new(env, "java/lang/UnsatisfiedLinkError",
              "gojocl's native library was built for another version of the jar: rebuild both together");
    return JNI_ERR;
}
