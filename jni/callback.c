#include "callback.h"

#include <string.h>

#include "_cgo_export.h"
#include "natives.h"
#include "threads.h"

// The method is looked up on the object itself, since each class loader has its own Callback class.
static void dispatch(JNIEnv *env, jobject target, const jlong *words, int count) {
    if ((*env)->PushLocalFrame(env, 4) == JNI_OK) {
        jmethodID method = (*env)->GetMethodID(env, (*env)->GetObjectClass(env, target), "dispatch", "([J)V");
        jlongArray array = method == NULL ? NULL : (*env)->NewLongArray(env, count);
        if (array != NULL) {
            (*env)->SetLongArrayRegion(env, array, 0, count, words);
            (*env)->CallVoidMethod(env, target, method, array);
        }
        (*env)->PopLocalFrame(env, NULL);
    }
    if ((*env)->ExceptionCheck(env)) {
        (*env)->ExceptionDescribe(env); // also clears it: the driver's thread has no one to catch it
    }
}

void deliver_callback(jlong id, const jlong *words, int count) {
    jobject target = goEnterCallback(id);
    JNIEnv *env = target == NULL ? NULL : attached_env();
    if (env != NULL) {
        dispatch(env, target, words, count);
        goLeaveCallback(env, id);
    }
}

// A native kernel has no user_data: its argument block starts with the id.
static void run_native_kernel(void *arguments) {
    jlong id;
    memcpy(&id, arguments, sizeof id);
    deliver_callback(id, &id, 0);
}

static jlong native_kernel(JNI_PARAMS) {
    return (jlong)run_native_kernel;
}

NATIVES(Callback,
    {"add", "(Ljava/lang/Object;Z)J", goAddCallback},
    {"remove", "(J)V", goRemoveCallback},
    {"nativeKernel", "()J", native_kernel})
