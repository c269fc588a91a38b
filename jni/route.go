package main

// #include "route.h"
import "C"

import (
	"unsafe"

	"gojocl/bridge"
	"gojocl/bridge/cl"
)

// Compiles only while the two layouts have the same size.
var _ [unsafe.Sizeof(bridge.Router{})]byte = [C.sizeof_Router]byte{}

// setRouter gives the forwarders their tables. It must return before Java makes a call.
func setRouter(router bridge.Router) {
	*(*bridge.Router)(unsafe.Pointer(&C.router)) = router
}

//export goResolve
func goResolve(env *C.JNIEnv, table C.uintptr_t, slot C.int) C.jboolean {
	if err := bridge.TableAt(uintptr(table)).Resolve(cl.Slot(slot)); err != nil {
		jniEnv{env}.throw("java/lang/UnsupportedOperationException", err)
		return C.JNI_FALSE
	}
	return C.JNI_TRUE
}

//export goCall
func goCall(table C.uintptr_t, slot C.int, args *C.uintptr_t, count C.int) C.uintptr_t {
	words := unsafe.Slice((*uintptr)(unsafe.Pointer(args)), count)
	return C.uintptr_t(bridge.TableAt(uintptr(table)).Call(cl.Slot(slot), words...))
}
