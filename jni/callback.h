#ifndef GOJOCL_CALLBACK_H
#define GOJOCL_CALLBACK_H

#include <jni.h>

// Runs the org.jocl.Callback with this id on the current thread. An id that is no longer registered is ignored.
void deliver_callback(jlong id, const jlong *words, int count);

#endif
