// The launcher: the library that the JVM loads in place of the Go library.
//
// A JVM ties a library to one class loader and unloads it with that loader, but a Go library can never be
// unloaded. So each class loader loads its own copy of this file, and every copy opens the one Go library for good.

#include <jni.h>

typedef jint (*bind_function)(JNIEnv *env, jclass target, const char *group);

static void throw_link_error(JNIEnv *env, const char *message) {
	jclass error = (*env)->FindClass(env, "java/lang/UnsatisfiedLinkError");
	if (error != NULL) {
		(*env)->ThrowNew(env, error, message);
	}
}

#ifdef _WIN32

#include <stdio.h>
#include <windows.h>

static void *open_for_good(JNIEnv *env, const void *path) {
	HMODULE library = LoadLibraryExW(path, NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
	FARPROC bind = library == NULL ? NULL : GetProcAddress(library, "gojocl_bind");
	if (bind == NULL) {
		char message[40];
		snprintf(message, sizeof message, "Windows error %lu", GetLastError());
		throw_link_error(env, message);
	}
	return (void *)bind;
}

#else

#include <dlfcn.h>

static void *open_for_good(JNIEnv *env, const void *path) {
	void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
	void *bind = library == NULL ? NULL : dlsym(library, "gojocl_bind");
	if (bind == NULL) {
		throw_link_error(env, dlerror());
	}
	return bind;
}

#endif

// Returns the address of gojocl_bind. The path is terminated and in the OS's encoding.
JNIEXPORT jlong JNICALL Java_io_gojocl_internal_NativeLibrary_open(JNIEnv *env, jclass self, jbyteArray path) {
	(void)self;
	jbyte *bytes = (*env)->GetByteArrayElements(env, path, NULL);
	if (bytes == NULL) {
		return 0;
	}
	void *bind = open_for_good(env, bytes);
	(*env)->ReleaseByteArrayElements(env, path, bytes, JNI_ABORT);
	return (jlong)(intptr_t)bind;
}

JNIEXPORT void JNICALL Java_io_gojocl_internal_NativeLibrary_register(
		JNIEnv *env, jclass self, jlong bind, jclass target, jstring group) {
	(void)self;
	const char *name = (*env)->GetStringUTFChars(env, group, NULL);
	if (name != NULL) {
		((bind_function)(intptr_t)bind)(env, target, name);
		(*env)->ReleaseStringUTFChars(env, group, name);
	}
}
