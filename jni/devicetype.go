package main

import (
	"gojocl/bridge"
	"gojocl/bridge/cl"
)

// Java's CL_DEVICE_TYPE_ALL is -1L, as JOCL's is, where OpenCL's has 32 bits set. Strict drivers, such as rusticl,
// refuse the other 32.
func init() {
	bridge.Intercept(func(call *bridge.Call, next func()) {
		if deviceType := &call.Args[1]; *deviceType == ^uintptr(0) {
			*deviceType = cl.DEVICE_TYPE_ALL
		}
		next()
	}, cl.GetDeviceIDs, cl.CreateContextFromType)
}
