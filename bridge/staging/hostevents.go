package staging

import (
	"sync"

	"gojocl/bridge"
	"gojocl/bridge/cl"
)

// WatchHostEvents reports the things that can make a command wait for the program. It calls opened before one
// exists, and closed once it can hold up nothing more. Semaphores and graphics fences are never closed.
func WatchHostEvents(opened, closed func()) (stop func()) {
	var incomplete sync.Map
	// A user event that was released while incomplete leaves its address behind, for a later one to take over.
	keep := func(event uintptr) {
		if _, known := incomplete.Swap(event, nil); known {
			closed()
		}
	}
	return bridge.Intercept(func(call *bridge.Call, next func()) {
		if call.Slot == cl.SetUserEventStatus {
			// Once it is complete, another thread may release it and be given the same address.
			_, known := incomplete.LoadAndDelete(call.Args[0])
			if next(); known && int32(call.Result) == cl.SUCCESS {
				closed()
			} else if known {
				keep(call.Args[0])
			}
			return
		}
		opened()
		if next(); call.Result == 0 {
			closed()
		} else if call.Slot == cl.CreateUserEvent {
			keep(call.Result)
		}
	}, cl.CreateUserEvent, cl.SetUserEventStatus,
		cl.CreateSemaphoreWithPropertiesKHR, cl.CreateEventFromGLsyncKHR, cl.CreateEventFromEGLSyncKHR)
}
