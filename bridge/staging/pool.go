package staging

import (
	"slices"
	"sync"

	"gojocl/bridge"
	"gojocl/bridge/cl"
)

const (
	ringBytes = slots * largestChunk
	// mostRings caps the pinned memory of the process at 240 MiB.
	mostRings = 5
	// worthPinning is how much a context moves before it gets a ring, which a few small transfers would not repay.
	worthPinning = 64 << 20
)

// ring is pinned host memory. It has a queue of its own, so that mapping it waits for none of the program's work.
type ring struct {
	table                 *bridge.Table
	owner                 *context
	device, queue, buffer uintptr
	memory                []byte
}

// context follows the program's own references, because the driver's count includes those of our rings.
type context struct {
	references int
	moved      uintptr
	idle       []*ring
}

var pool = struct {
	sync.Mutex
	contexts map[uintptr]*context
	rings    int
}{contexts: map[uintptr]*context{}}

// OwnQueues is told when a ring gets or drops its queue, which runs none of the program's work. Set it before use.
var OwnQueues = func(int) {}

// WatchContexts makes pinned memory go with its context. Contexts that it did not see created get none.
func WatchContexts() (stop func()) {
	return bridge.Intercept(func(call *bridge.Call, next func()) {
		if call.Slot == cl.ReleaseContext {
			for _, r := range countReference(call.Args[0], -1) {
				r.free()
			}
		}
		next()
		switch {
		case call.Slot == cl.RetainContext:
			countReference(call.Args[0], 1)
		case call.Slot != cl.ReleaseContext && call.Result != 0:
			pool.Lock()
			defer pool.Unlock()
			pool.contexts[call.Result] = &context{references: 1}
		}
	}, cl.CreateContext, cl.CreateContextFromType, cl.RetainContext, cl.ReleaseContext)
}

// countReference returns the rings that the change leaves without a context.
func countReference(handle uintptr, change int) []*ring {
	pool.Lock()
	defer pool.Unlock()
	c := pool.contexts[handle]
	if c == nil {
		return nil
	}
	if c.references += change; c.references > 0 {
		return nil
	}
	delete(pool.contexts, handle)
	return c.idle
}

// takeRing gives a ring for one transfer's use, or nil.
func takeRing(table *bridge.Table, handle, device, size uintptr) *ring {
	r := reserveRing(table, handle, device, size)
	if r == nil || r.memory != nil || r.allocate(handle) {
		return r
	}
	r.free()
	return nil
}

func reserveRing(table *bridge.Table, handle, device, size uintptr) *ring {
	pool.Lock()
	defer pool.Unlock()
	c := pool.contexts[handle]
	if c == nil {
		return nil
	}
	if i := slices.IndexFunc(c.idle, func(r *ring) bool { return r.device == device }); i >= 0 {
		r := c.idle[i]
		c.idle = slices.Delete(c.idle, i, i+1)
		return r
	}
	if c.moved += size; c.moved < worthPinning || pool.rings == mostRings {
		return nil
	}
	c.moved = 0
	pool.rings++
	return &ring{table: table, owner: c, device: device}
}

func (r *ring) allocate(context uintptr) bool {
	if r.queue = r.table.Call(cl.CreateCommandQueue, context, r.device, 0, 0); r.queue != 0 {
		OwnQueues(1)
	}
	r.buffer = r.table.Call(cl.CreateBuffer, context, cl.MEM_ALLOC_HOST_PTR, ringBytes, 0, 0)
	if r.queue != 0 && r.buffer != 0 {
		r.memory = mapBuffer(r.table, r.queue, r.buffer, cl.MAP_READ|cl.MAP_WRITE, 0, ringBytes)
	}
	return r.memory != nil
}

func (r *ring) giveBack() {
	pool.Lock()
	wanted := r.owner.references > 0
	if wanted {
		r.owner.idle = append(r.owner.idle, r)
	}
	pool.Unlock()
	if !wanted {
		r.free()
	}
}

func (r *ring) free() {
	if r.memory != nil {
		unmapBuffer(r.table, r.queue, r.buffer, r.memory)
	}
	if r.buffer != 0 {
		r.table.Call(cl.ReleaseMemObject, r.buffer)
	}
	if r.queue != 0 {
		OwnQueues(-1)
		r.table.Call(cl.ReleaseCommandQueue, r.queue)
	}
	pool.Lock()
	defer pool.Unlock()
	pool.rings--
}
