package main

/*
#include <jni.h>

static jsize array_length(JNIEnv *e, jobjectArray a) { return (*e)->GetArrayLength(e, a); }
static jstring element(JNIEnv *e, jobjectArray a, jsize i) { return (*e)->GetObjectArrayElement(e, a, i); }
static void set_element(JNIEnv *e, jobjectArray a, jsize i, jstring s) { (*e)->SetObjectArrayElement(e, a, i, s); }
static jsize string_length(JNIEnv *e, jstring s) { return (*e)->GetStringLength(e, s); }
static void string_chars(JNIEnv *e, jstring s, jsize n, jchar *to) { (*e)->GetStringRegion(e, s, 0, n, to); }
static jstring new_string(JNIEnv *e, jchar *chars, jsize n) { return (*e)->NewString(e, chars, n); }
static void delete_local_ref(JNIEnv *e, jobject o) { (*e)->DeleteLocalRef(e, o); }
static jobject new_global_ref(JNIEnv *e, jobject o) { return (*e)->NewGlobalRef(e, o); }
static void delete_global_ref(JNIEnv *e, jobject o) { (*e)->DeleteGlobalRef(e, o); }

static jobjectArray new_strings(JNIEnv *e, jsize n) {
	jclass type = (*e)->FindClass(e, "java/lang/String");
	return type ? (*e)->NewObjectArray(e, n, type, NULL) : NULL;
}

static void throw_with(JNIEnv *e, _GoString_ class_name, jstring message) {
	jclass type = (*e)->FindClass(e, _GoStringPtr(class_name));
	jmethodID init = type ? (*e)->GetMethodID(e, type, "<init>", "(Ljava/lang/String;)V") : NULL;
	jobject thrown = init ? (*e)->NewObject(e, type, init, message) : NULL;
	if (!(*e)->ExceptionCheck(e)) (*e)->Throw(e, thrown);
}
*/
import "C"

import (
	"unicode/utf16"
	"unsafe"
)

// jniEnv is the JNI calls that Go makes. Text crosses as UTF-16, since JNI's "UTF" is not real UTF-8.
// A null result means that an OutOfMemoryError is pending.
type jniEnv struct{ c *C.JNIEnv }

func (e jniEnv) goStrings(array C.jobjectArray) []string {
	texts := make([]string, C.array_length(e.c, array))
	for i := range texts {
		text := C.element(e.c, array, C.jsize(i))
		if text == 0 {
			continue
		}
		length := C.string_length(e.c, text)
		chars := make([]uint16, length+1)
		C.string_chars(e.c, text, length, (*C.jchar)(unsafe.SliceData(chars)))
		texts[i] = string(utf16.Decode(chars[:length]))
		C.delete_local_ref(e.c, C.jobject(text))
	}
	return texts
}

func (e jniEnv) javaString(text string) C.jstring {
	chars := utf16.Encode([]rune(text))
	return C.new_string(e.c, (*C.jchar)(unsafe.SliceData(chars)), C.jsize(len(chars)))
}

func (e jniEnv) javaStrings(texts []string) C.jobjectArray {
	array := C.new_strings(e.c, C.jsize(len(texts)))
	for i := 0; array != 0 && i < len(texts); i++ {
		text := e.javaString(texts[i])
		if text == 0 {
			return 0
		}
		C.set_element(e.c, array, C.jsize(i), text)
		C.delete_local_ref(e.c, C.jobject(text))
	}
	return array
}

func (e jniEnv) throw(class string, err error) {
	if message := e.javaString(err.Error()); message != 0 {
		C.throw_with(e.c, class+"\x00", message)
	}
}

func (e jniEnv) newGlobalRef(object C.jobject) C.jobject { return C.new_global_ref(e.c, object) }
func (e jniEnv) deleteGlobalRef(object C.jobject)        { C.delete_global_ref(e.c, object) }
