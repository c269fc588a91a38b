package main

// #include "gate.h"
// #include "threads.h"
import "C"

import "sync"

// Drivers are given an id and never a pointer, so a late or repeated call finds nothing instead of freed memory.
var callbacks = struct {
	sync.Mutex
	byID    map[C.jlong]*callback
	lastID  C.jlong
	prepare sync.Once
}{byID: map[C.jlong]*callback{}}

type callback struct {
	target        C.jobject
	once, removed bool
	running       int
}

//export goAddCallback
func goAddCallback(env *C.JNIEnv, _ C.jclass, target C.jobject, once C.jboolean) C.jlong {
	callbacks.prepare.Do(func() { C.prepare_threads(env) })
	C.gate_add_hazard()
	entry := &callback{target: jniEnv{env}.newGlobalRef(target), once: once != 0}
	callbacks.Lock()
	defer callbacks.Unlock()
	callbacks.lastID++
	callbacks.byID[callbacks.lastID] = entry
	return callbacks.lastID
}

//export goEnterCallback
func goEnterCallback(id C.jlong) C.jobject {
	callbacks.Lock()
	defer callbacks.Unlock()
	entry := callbacks.byID[id]
	if entry == nil || entry.removed {
		return 0
	}
	entry.running++
	entry.removed = entry.once
	return entry.target
}

//export goLeaveCallback
func goLeaveCallback(env *C.JNIEnv, id C.jlong) {
	updateCallback(env, id, func(entry *callback) { entry.running-- })
}

//export goRemoveCallback
func goRemoveCallback(env *C.JNIEnv, _ C.jclass, id C.jlong) {
	updateCallback(env, id, func(entry *callback) { entry.removed = true })
}

// updateCallback changes an entry, and frees it once it is removed and no thread is running it.
func updateCallback(env *C.JNIEnv, id C.jlong, change func(*callback)) {
	callbacks.Lock()
	entry := callbacks.byID[id]
	if entry != nil {
		change(entry)
	}
	finished := entry != nil && entry.removed && entry.running == 0
	if finished {
		delete(callbacks.byID, id)
	}
	callbacks.Unlock()
	if finished {
		jniEnv{env}.deleteGlobalRef(entry.target)
		C.gate_remove_hazard()
	}
}
