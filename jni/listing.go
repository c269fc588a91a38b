package main

import (
	"sync"

	"gojocl/bridge"
	"gojocl/bridge/cl"
)

// PoCL 3 starts its devices in the first clGetDeviceIDs, and meanwhile tells other threads that it has none.
// Applications that start together in one JVM cannot take turns by themselves.
func init() {
	var listing sync.Mutex
	bridge.Intercept(func(_ *bridge.Call, next func()) {
		listing.Lock()
		defer listing.Unlock()
		next()
	}, cl.GetDeviceIDs)
}
