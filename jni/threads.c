#include "threads.h"

#include <stdatomic.h>
#include <stdlib.h>

static JavaVM *vm;

// After System.exit a call into the JVM never returns, and a driver may join its threads in its own exit handler.
static atomic_bool exiting;

static void note_exit(void) {
    exiting = 1;
}

static void detach(void *attached) {
    if (attached != NULL && !exiting) {
        (*vm)->DetachCurrentThread(vm);
    }
}

#ifdef _WIN32
#include <windows.h>

static DWORD key;

static void create_key(void) {
    key = FlsAlloc(detach);
}

static void detach_at_thread_exit(void) {
    FlsSetValue(key, vm);
}
#else
#include <pthread.h>

static pthread_key_t key;

static void create_key(void) {
    pthread_key_create(&key, detach);
}

static void detach_at_thread_exit(void) {
    pthread_setspecific(key, vm);
}
#endif

void prepare_threads(JNIEnv *env) {
    (*env)->GetJavaVM(env, &vm);
    create_key();
    atexit(note_exit);
}

JNIEnv *attached_env(void) {
    JNIEnv *env = NULL;
    if (exiting) {
        return NULL;
    }
    if ((*vm)->GetEnv(vm, (void **)&env, JNI_VERSION_1_6) == JNI_EDETACHED) {
        JavaVMAttachArgs arguments = {JNI_VERSION_1_6, "OpenCL callbacks", NULL};
        if ((*vm)->AttachCurrentThreadAsDaemon(vm, (void **)&env, &arguments) != JNI_OK) {
            return NULL;
        }
        detach_at_thread_exit();
    }
    return env;
}
