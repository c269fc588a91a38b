// Package staging moves large blocks between OpenCL buffers and memory that the driver may not be given, such as
// a Java array. That memory is held only while it is copied, never while a command is waited for.
package staging

import (
	"runtime"
	"unsafe"

	"gojocl/bridge"
	"gojocl/bridge/cl"
)

// beyondCaches is the size from which the start of a transfer would have left the caches by its end.
const beyondCaches = 64 << 20

// Transfer is a blocking clEnqueueReadBuffer or clEnqueueWriteBuffer.
type Transfer struct {
	Table *bridge.Table
	Write bool

	Queue, Buffer, Offset, Size uintptr
	WaitCount, WaitList         uintptr
	// Event receives the command's event, unless it is nil. Its profiling times do not cover the transfer.
	Event *uintptr

	// Borrow lends use the Size bytes of host memory, or reports that it could not.
	Borrow func(use func(host []byte)) bool
	// Direct is set when the plain call could use the host memory itself, and would need no copy of it.
	Direct bool

	copier copier
}

// Run makes the transfer, unless the plain call would do better or has to report the error.
func (t *Transfer) Run() (status int32, done bool) {
	defer t.copier.stop()
	device := bridge.Info[uintptr](t.Table, cl.GetCommandQueueInfo, t.Queue, cl.QUEUE_DEVICE)
	if device == 0 {
		return 0, false
	}
	switch kind := bridge.Info[uint64](t.Table, cl.GetDeviceInfo, device, cl.DEVICE_TYPE); {
	case kind&cl.DEVICE_TYPE_CPU != 0:
		if t.worthMapping() {
			return t.afterLastByte(t.throughMapping)
		}
	case kind == 0:
	case bridge.Info[uint32](t.Table, cl.GetDeviceInfo, device, cl.DEVICE_HOST_UNIFIED_MEMORY) == 0:
		context := bridge.Info[uintptr](t.Table, cl.GetCommandQueueInfo, t.Queue, cl.QUEUE_CONTEXT)
		if ring := takeRing(t.Table, context, device, t.Size); ring != nil {
			defer ring.giveBack()
			return t.afterLastByte(func() bool { return t.throughRing(ring.memory) })
		}
	}
	return 0, false
}

// worthMapping weighs two more commands against a copy saved, or against copying on several threads.
func (t *Transfer) worthMapping() bool {
	if !t.Direct {
		return t.Size >= 1<<20
	}
	return t.Size >= max(32<<20/uintptr(runtime.GOMAXPROCS(0)), 4<<20)
}

// afterLastByte first sends the last byte alone, as a command with the caller's wait list and event. So the driver
// itself checks the whole range before anything changes, and waits for just what the plain call would wait for.
func (t *Transfer) afterLastByte(moveAll func() bool) (status int32, done bool) {
	var last byte
	if t.Write && !t.Borrow(func(host []byte) { last = host[t.Size-1] }) {
		return 0, false
	}
	status = t.Table.Status(t.command(), t.Queue, t.Buffer, cl.TRUE, t.Offset+t.Size-1, 1,
		uintptr(unsafe.Pointer(&last)), t.WaitCount, t.WaitList, uintptr(unsafe.Pointer(t.Event)))
	if status != cl.SUCCESS || moveAll() {
		return status, true
	}
	if t.Event != nil {
		t.Table.Call(cl.ReleaseEvent, *t.Event)
		*t.Event = 0
	}
	return 0, false
}

func (t *Transfer) command() cl.Slot {
	if t.Write {
		return cl.EnqueueWriteBuffer
	}
	return cl.EnqueueReadBuffer
}

// exchange copies between the driver's memory and the host's from start on, in the transfer's direction.
func (t *Transfer) exchange(driver []byte, start uintptr) bool {
	return t.Borrow(func(host []byte) {
		if host = host[start:][:len(driver)]; t.Write {
			t.copier.copy(driver, host)
		} else {
			t.copier.copy(host, driver)
		}
	})
}

// throughMapping suits a device whose buffers lie in host memory.
func (t *Transfer) throughMapping() bool {
	access := uintptr(cl.MAP_READ)
	if t.Write {
		access = cl.MAP_WRITE_INVALIDATE_REGION
	}
	mapped := mapBuffer(t.Table, t.Queue, t.Buffer, access, t.Offset, t.Size)
	if mapped == nil {
		return false
	}
	t.copier.streams = t.Size >= beyondCaches
	copied := true
	for start := uintptr(0); copied && start < t.Size; start += largestChunk {
		copied = t.exchange(mapped[start:min(start+largestChunk, t.Size)], start)
	}
	return unmapBuffer(t.Table, t.Queue, t.Buffer, mapped) && copied
}
