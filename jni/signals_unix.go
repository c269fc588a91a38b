//go:build unix

package main

// #cgo linux LDFLAGS: -ldl
// void remember_signal_handlers(void);
// void restore_signal_handlers(void);
import "C"

import (
	"sync"

	"gojocl/bridge"
	"gojocl/bridge/cl"
)

// setUpCalls are those in which drivers start devices and compilers, and with them install signal handlers.
// They are slow anyway. A call that programs make for each launch must never be listed.
var setUpCalls = []cl.Slot{
	cl.GetDeviceIDs, cl.CreateContext, cl.CreateContextFromType,
	cl.CreateCommandQueue, cl.CreateCommandQueueWithProperties,
	cl.CreateProgramWithBinary, cl.CreateProgramWithIL, cl.CreateProgramWithBuiltInKernels,
	cl.BuildProgram, cl.CompileProgram, cl.LinkProgram, cl.GetProgramInfo, cl.UnloadPlatformCompiler,
}

var signalGuard struct {
	sync.Mutex
	// calls counts those in progress. During one, the installed handlers may be a driver's.
	calls int
}

func init() {
	bridge.Intercept(func(_ *bridge.Call, next func()) { keepingSignals(next) }, setUpCalls...)
}

// keepingSignals runs driver code, and then gives the JVM back the signals that it took.
func keepingSignals(work func()) {
	signalGuard.Lock()
	if signalGuard.calls++; signalGuard.calls == 1 {
		C.remember_signal_handlers()
	}
	signalGuard.Unlock()
	defer func() {
		signalGuard.Lock()
		defer signalGuard.Unlock()
		C.restore_signal_handlers()
		signalGuard.calls--
	}()
	work()
}

// restoreSignals is for work that has several steps, inside keepingSignals.
func restoreSignals() {
	signalGuard.Lock()
	defer signalGuard.Unlock()
	C.restore_signal_handlers()
}
