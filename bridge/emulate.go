package bridge

import "gojocl/bridge/cl"

// emulation stands in for a function that the driver lacks, where older functions do the same job. Else it is nil.
func (p *Platform) emulation(slot cl.Slot) func(args []uintptr) uintptr {
	switch {
	case slot == cl.RetainDevice, slot == cl.ReleaseDevice:
		// Before OpenCL 1.2 there are only root devices, which are not counted.
		return func([]uintptr) uintptr { return cl.SUCCESS }
	case slot == cl.CreateCommandQueueWithProperties && p.Table.Resolve(cl.CreateCommandQueue) == nil:
		return p.createQueueTheOldWay
	}
	return nil
}

func (p *Platform) createQueueTheOldWay(args []uintptr) uintptr {
	const oldFlags = cl.QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE | cl.QUEUE_PROFILING_ENABLE
	context, device, list, errcode := args[0], args[1], args[2], args[3]
	var flags uintptr
	for _, property := range properties(list) {
		if property[0] != cl.QUEUE_PROPERTIES || property[1]&^oldFlags != 0 {
			store(errcode, int32(cl.INVALID_QUEUE_PROPERTIES))
			return 0
		}
		flags = property[1]
	}
	return p.Table.invoke(cl.CreateCommandQueue, []uintptr{context, device, flags, errcode})
}
