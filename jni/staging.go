package main

/*
#include "gate.h"
#include "transfer.h"

static inline void *pin(Transfer *t) {
	return (*t->env)->GetPrimitiveArrayCritical(t->env, t->array, NULL);
}

static inline void unpin(Transfer *t, void *elements) {
	(*t->env)->ReleasePrimitiveArrayCritical(t->env, t->array, elements, t->write ? JNI_ABORT : 0);
}
*/
import "C"

import (
	"unsafe"

	"gojocl/bridge"
	"gojocl/bridge/staging"
)

func init() {
	staging.WatchContexts()
	staging.WatchHostEvents(func() { C.gate_add_hazard() }, func() { C.gate_remove_hazard() })
}

//export goStage
func goStage(t *C.Transfer, direct C.int, status *C.cl_int) C.jboolean {
	transfer := staging.Transfer{
		Table: bridge.TableAt(uintptr(unsafe.Pointer(t.table))), Write: t.write != 0, Direct: direct != 0,
		Queue: uintptr(unsafe.Pointer(t.queue)), Buffer: uintptr(unsafe.Pointer(t.buffer)),
		Offset: uintptr(t.offset), Size: uintptr(t.size),
		WaitCount: uintptr(t.wait_count), WaitList: uintptr(unsafe.Pointer(t.wait_list)),
		Event: (*uintptr)(unsafe.Pointer(t.event)),
		Borrow: func(use func([]byte)) bool {
			elements := C.pin(t)
			if elements == nil {
				return false
			}
			defer C.unpin(t, elements)
			use(unsafe.Slice((*byte)(unsafe.Add(elements, t.at)), t.size))
			return true
		},
	}
	result, done := transfer.RunInTurn(C.gate_is_open() != 0)
	if *status = C.cl_int(result); done {
		return C.JNI_TRUE
	}
	return C.JNI_FALSE
}
