// Groups of native methods. Each file registers its own, and Java binds a group to a class by name.
#ifndef GOJOCL_NATIVES_H
#define GOJOCL_NATIVES_H

#include <jni.h>
#include <stddef.h>

typedef struct NativeGroup {
    const char *name;
    const JNINativeMethod *methods;
    jint count;
    struct NativeGroup *next;
} NativeGroup;

void add_native_group(NativeGroup *group);

// NATIVES(Class, {"method", "signature", function}, ...) declares the native methods of one Java class.
#define NATIVES(java_class, ...)                                                              \
    __attribute__((constructor)) static void add_##java_class(void) {                         \
        static const JNINativeMethod methods[] = {__VA_ARGS__};                               \
        static NativeGroup group = {#java_class, methods, sizeof methods / sizeof *methods, NULL}; \
        add_native_group(&group);                                                             \
    }

// The first two parameters of every static native method.
#define JNI_PARAMS JNIEnv *env __attribute__((unused)), jclass owner __attribute__((unused))

// The native method that gives a direct buffer's address.
jlong buffer_address(JNIEnv *env, jclass owner, jobject buffer);

void throw_new(JNIEnv *env, const char *class_name, const char *message);

#endif
