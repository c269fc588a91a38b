// Lets the driver's threads call Java.
#ifndef GOJOCL_THREADS_H
#define GOJOCL_THREADS_H

#include <jni.h>

// Call once, from a Java thread, before attached_env.
void prepare_threads(JNIEnv *env);

// Attaches the current thread as a daemon, for as long as it lives. Null once the process is exiting.
JNIEnv *attached_env(void);

#endif
