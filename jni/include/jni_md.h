// The machine-dependent half of jni.h, for every target, so that any JDK can cross-build.
#ifndef GOJOCL_JNI_MD_H
#define GOJOCL_JNI_MD_H

#include <stdint.h>

#ifdef _WIN32
#define JNIEXPORT __declspec(dllexport)
#else
#define JNIEXPORT __attribute__((visibility("default")))
#endif
#define JNIIMPORT
#define JNICALL

typedef int32_t jint;
typedef int64_t jlong;
typedef int8_t jbyte;

#endif
