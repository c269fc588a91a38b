package staging

import (
	"unsafe"

	"gojocl/bridge"
	"gojocl/bridge/cl"
)

// mapBuffer waits for the mapping, and gives nil if there is none.
func mapBuffer(table *bridge.Table, queue, buffer, access, offset, size uintptr) []byte {
	address := table.Call(cl.EnqueueMapBuffer, queue, buffer, cl.TRUE, access, offset, size, 0, 0, 0, 0)
	if address == 0 {
		return nil
	}
	return unsafe.Slice(*(**byte)(unsafe.Pointer(&address)), size)
}

func unmapBuffer(table *bridge.Table, queue, buffer uintptr, mapped []byte) bool {
	var event uintptr
	status := table.Status(cl.EnqueueUnmapMemObject, queue, buffer, addressOf(mapped), 0, 0,
		uintptr(unsafe.Pointer(&event)))
	return status == cl.SUCCESS && finish(table, &event)
}

// finish waits for an event, if there is one, then releases and clears it.
func finish(table *bridge.Table, event *uintptr) bool {
	if *event == 0 {
		return true
	}
	status := table.Status(cl.WaitForEvents, 1, uintptr(unsafe.Pointer(event)))
	table.Call(cl.ReleaseEvent, *event)
	*event = 0
	return status == cl.SUCCESS
}

// addressOf is for memory that the driver owns.
func addressOf(memory []byte) uintptr { return uintptr(unsafe.Pointer(unsafe.SliceData(memory))) }
