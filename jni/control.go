package main

// #include <jni.h>
import "C"

import "fmt"

var commands = map[string]func(args []string) ([]string, error){}

// command makes run available to Java's Control.call. Call it from init.
func command(name string, run func(args []string) ([]string, error)) {
	commands[name] = run
}

//export goControl
func goControl(env *C.JNIEnv, _ C.jclass, request C.jobjectArray) C.jobjectArray {
	jvm := jniEnv{env}
	words := jvm.goStrings(request)
	reply, err := runCommand(words[0], words[1:])
	if err != nil {
		jvm.throw("java/lang/IllegalStateException", err)
		return 0
	}
	return jvm.javaStrings(reply)
}

func runCommand(name string, args []string) (reply []string, err error) {
	// A panic that left Go would end the JVM.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("gojocl's %q command failed: %v", name, cause)
		}
	}()
	run, ok := commands[name]
	if !ok {
		return nil, fmt.Errorf("gojocl's native library has no %q command: rebuild it with the jar", name)
	}
	return run(args)
}
