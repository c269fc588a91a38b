package trace

import (
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unsafe"

	"gojocl/bridge"
	"gojocl/bridge/cl"
)

// queues turns profiling on in every queue, and answers the program as if it were as the program left it.
type queues struct {
	trace *Trace
	// byHandle outlives a queue's release, as its events do. A new queue at the same address replaces the entry.
	byHandle sync.Map
}

type queue struct {
	handle, device uintptr
	// concealed is set while the program believes that profiling is off.
	concealed atomic.Bool
	// properties is the program's list with its terminator, if the driver was given another.
	properties []uintptr
	rewritten  bool
	track      track
}

func newQueues(t *Trace) *queues { return &queues{trace: t} }

func (q *queues) find(handle uintptr) *queue {
	found, _ := q.byHandle.Load(handle)
	known, _ := found.(*queue)
	return known
}

// ofCommand is the queue in which the call gives a device work, or nil.
func (q *queues) ofCommand(call *bridge.Call) *queue {
	f := &cl.Functions[call.Slot]
	onlyOrders := strings.HasPrefix(f.Name, "clEnqueueMarker") || strings.HasPrefix(f.Name, "clEnqueueBarrier")
	if !strings.HasPrefix(f.Name, "clEnqueue") || onlyOrders || f.Params[0].Shape != cl.Handle ||
		paramIndex(call.Slot, "event") < 0 {
		return nil
	}
	return q.find(call.Args[0])
}

// conceal forwards a call, with changes if it sets or reveals whether a queue is profiling.
func (q *queues) conceal(call *bridge.Call, forward func(args []uintptr)) {
	switch call.Slot {
	case cl.CreateCommandQueue:
		created := &queue{}
		created.concealed.Store(call.Args[2]&cl.QUEUE_PROFILING_ENABLE == 0)
		forward(with(call.Args, 2, call.Args[2]|cl.QUEUE_PROFILING_ENABLE))
		q.add(call, created)
	case cl.CreateCommandQueueWithProperties, cl.CreateCommandQueueWithPropertiesKHR:
		q.createWithProperties(call, forward)
	case cl.GetCommandQueueInfo:
		q.getInfo(call, forward)
	case cl.SetCommandQueueProperty:
		q.setProperty(call, forward)
	case cl.GetEventProfilingInfo:
		q.getProfilingInfo(call, forward)
	default:
		forward(call.Args)
	}
}

// with is a copy of args with some of them replaced, from an index on.
func with(args []uintptr, index int, values ...uintptr) []uintptr {
	changed := slices.Clone(args)
	copy(changed[index:], values)
	return changed
}

func (q *queues) add(call *bridge.Call, created *queue) {
	if call.Result != 0 {
		created.handle, created.device = call.Result, call.Args[1]
		q.byHandle.Store(created.handle, created)
	}
}

func (q *queues) createWithProperties(call *bridge.Call, forward func(args []uintptr)) {
	var list []uintptr
	flagsAt := -1
	for pair := call.Args[2]; pair != 0 && *at[uintptr](pair) != 0; pair += 16 {
		if list = append(list, at[[2]uintptr](pair)[:]...); *at[uintptr](pair) == cl.QUEUE_PROPERTIES {
			flagsAt = len(list) - 1
		}
	}
	created := &queue{}
	if flagsAt >= 0 && list[flagsAt]&(cl.QUEUE_PROFILING_ENABLE|cl.QUEUE_ON_DEVICE) != 0 {
		forward(call.Args)
		q.add(call, created)
		return
	}
	created.rewritten = true
	created.concealed.Store(true)
	if call.Args[2] != 0 {
		created.properties = append(slices.Clone(list), 0)
	}
	if flagsAt < 0 {
		list, flagsAt = append(list, cl.QUEUE_PROPERTIES, 0), len(list)+1
	}
	list[flagsAt] |= cl.QUEUE_PROFILING_ENABLE
	list = append(list, 0)
	var pinner runtime.Pinner
	defer pinner.Unpin()
	pinner.Pin(&list[0])
	forward(with(call.Args, 2, uintptr(unsafe.Pointer(&list[0]))))
	q.add(call, created)
}

func (q *queues) getInfo(call *bridge.Call, forward func(args []uintptr)) {
	known, name := q.find(call.Args[0]), uint32(call.Args[1])
	room, value, sizeRet := call.Args[2], call.Args[3], call.Args[4]
	if known == nil || !known.rewritten || name != cl.QUEUE_PROPERTIES_ARRAY {
		forward(call.Args)
		if known != nil && name == cl.QUEUE_PROPERTIES {
			known.maskFlags(call, value)
		}
		return
	}
	// The driver still decides whether it knows the query.
	if forward(with(call.Args, 2, 0, 0, 0)); int32(call.Result) != cl.SUCCESS {
		return
	}
	size := uintptr(8 * len(known.properties))
	if value != 0 && room < size {
		fail(call, cl.INVALID_VALUE)
		return
	}
	if value != 0 {
		copy(unsafe.Slice(at[uintptr](value), len(known.properties)), known.properties)
	}
	if sizeRet != 0 {
		*at[uintptr](sizeRet) = size
	}
}

// maskFlags corrects the properties that a call has written. The profiling flag is in their first byte.
func (known *queue) maskFlags(call *bridge.Call, flags uintptr) {
	if flags != 0 && int32(call.Result) == cl.SUCCESS && known.concealed.Load() {
		*at[byte](flags) &^= cl.QUEUE_PROFILING_ENABLE
	}
}

func (q *queues) setProperty(call *bridge.Call, forward func(args []uintptr)) {
	known, flags, enable := q.find(call.Args[0]), call.Args[1], uint32(call.Args[2]) != 0
	if known == nil {
		forward(call.Args)
		return
	}
	forward(with(call.Args, 1, flags&^cl.QUEUE_PROFILING_ENABLE))
	known.maskFlags(call, call.Args[3])
	if int32(call.Result) == cl.SUCCESS && flags&cl.QUEUE_PROFILING_ENABLE != 0 {
		known.concealed.Store(!enable)
	}
}

func (q *queues) getProfilingInfo(call *bridge.Call, forward func(args []uintptr)) {
	handle, _ := q.trace.askWord(call.Table, cl.GetEventInfo, call.Args[0], cl.EVENT_COMMAND_QUEUE)
	if known := q.find(handle); known == nil || !known.concealed.Load() {
		forward(call.Args)
		return
	}
	forward(with(call.Args, 2, 0, 0, 0))
	fail(call, cl.PROFILING_INFO_NOT_AVAILABLE)
}

func fail(call *bridge.Call, status int32) { call.Result = uintptr(status) }
