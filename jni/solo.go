package main

// #include "solo.h"
import "C"

import (
	"gojocl/bridge"
	"gojocl/bridge/cl"
	"gojocl/bridge/staging"
)

func init() {
	staging.OwnQueues = func(change int) { C.count_queue_references(C.int(-change)) }
	bridge.Intercept(func(call *bridge.Call, next func()) {
		next()
		switch counts := call.Slot == cl.RetainCommandQueue || call.Slot == cl.ReleaseCommandQueue; {
		case counts && int32(call.Result) != cl.SUCCESS, !counts && call.Result == 0:
		case call.Slot == cl.ReleaseCommandQueue:
			C.count_queue_references(-1)
		default:
			C.count_queue_references(1)
		}
	}, cl.CreateCommandQueue, cl.CreateCommandQueueWithProperties, cl.CreateCommandQueueWithPropertiesKHR,
		cl.RetainCommandQueue, cl.ReleaseCommandQueue)
}
