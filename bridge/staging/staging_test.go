package staging

import (
	"bytes"
	"math/rand/v2"
	"testing"
	"unsafe"

	"gojocl/bridge"
	"gojocl/bridge/cl"
)

// gpu is the machine's first device, described as a GPU with memory of its own.
type gpu struct {
	table                  *bridge.Table
	device, context, queue uintptr
	// pinned counts the rings' buffers that the driver has.
	pinned int
}

func newGPU(t *testing.T) *gpu {
	t.Helper()
	drivers, report := bridge.Load(bridge.Settings{}, func(string) {})
	if drivers == nil {
		t.Fatal(report)
	}
	g := &gpu{}
	for _, p := range drivers.Platforms {
		if g.device == 0 {
			g.table = p.Table
			p.Table.Call(cl.GetDeviceIDs, p.ID, cl.DEVICE_TYPE_CPU, 1, uintptr(unsafe.Pointer(&g.device)), 0)
		}
	}
	if g.device == 0 {
		t.Fatal("this test needs a CPU device, such as PoCL's")
	}
	t.Cleanup(WatchContexts())
	t.Cleanup(bridge.Intercept(g.disguise, cl.GetDeviceInfo, cl.CreateBuffer, cl.ReleaseMemObject))
	g.context = g.table.Call(cl.CreateContext, 0, 1, uintptr(unsafe.Pointer(&g.device)), 0, 0, 0)
	g.queue = g.table.Call(cl.CreateCommandQueue, g.context, g.device, 0, 0)
	return g
}

func (g *gpu) disguise(call *bridge.Call, next func()) {
	next()
	switch {
	case call.Slot == cl.ReleaseMemObject:
		g.pinned--
	case call.Slot == cl.CreateBuffer && call.Args[1] == cl.MEM_ALLOC_HOST_PTR:
		g.pinned++
	case call.Slot == cl.GetDeviceInfo && call.Args[1] == cl.DEVICE_TYPE:
		**(**uint64)(unsafe.Pointer(&call.Args[3])) = cl.DEVICE_TYPE_GPU
	case call.Slot == cl.GetDeviceInfo && call.Args[1] == cl.DEVICE_HOST_UNIFIED_MEMORY:
		**(**uint32)(unsafe.Pointer(&call.Args[3])) = cl.FALSE
	}
}

func (g *gpu) write(size uintptr, event *uintptr) (done bool) {
	buffer := g.table.Call(cl.CreateBuffer, g.context, 0, size, 0, 0)
	host := make([]byte, size)
	_, done = (&Transfer{
		Table: g.table, Write: true, Queue: g.queue, Buffer: buffer, Size: size, Event: event,
		Borrow: func(use func([]byte)) bool { use(host); return true },
	}).Run()
	g.table.Call(cl.ReleaseMemObject, buffer)
	g.pinned++ // that was no ring's
	return done
}

func TestPinnedMemoryComesWithUseAndGoesWithItsContext(t *testing.T) {
	g := newGPU(t)
	write := func() bool { return g.write(worthPinning/2, nil) }
	call := func(slot cl.Slot) func() bool {
		return func() bool { g.table.Call(slot, g.context); return false }
	}
	for _, step := range []struct {
		name   string
		do     func() bool
		staged bool
		pinned int
	}{
		{"a first transfer", write, false, 0},
		{"a second transfer", write, true, 1},
		{"a third transfer", write, true, 1},
		{"a retain", call(cl.RetainContext), false, 1},
		{"a release", call(cl.ReleaseContext), false, 1},
		{"the last release", call(cl.ReleaseContext), false, 0},
		{"a transfer on the queue that is left", func() bool { return g.write(worthPinning, nil) }, false, 0},
	} {
		if staged := step.do(); staged != step.staged || g.pinned != step.pinned {
			t.Fatalf("after %s: staged %v with %d rings, want %v with %d",
				step.name, staged, g.pinned, step.staged, step.pinned)
		}
	}
}

func TestPinnedMemoryIsCapped(t *testing.T) {
	g := newGPU(t)
	var taken []*ring
	for range mostRings + 2 {
		if r := takeRing(g.table, g.context, g.device, worthPinning); r != nil {
			taken = append(taken, r)
		}
	}
	g.table.Call(cl.ReleaseContext, g.context)
	if g.pinned != mostRings {
		t.Errorf("%d rings are in use, want %d", g.pinned, mostRings)
	}
	for _, r := range taken {
		r.giveBack()
	}
	if g.pinned != 0 || pool.rings != 0 {
		t.Errorf("%d rings outlive their context, and %d are counted", g.pinned, pool.rings)
	}
}

func TestAFailedChunkLeavesTheTransferToThePlainCall(t *testing.T) {
	g := newGPU(t)
	defer g.table.Call(cl.ReleaseContext, g.context)
	chunks, events := 0, 0
	defer bridge.Intercept(func(call *bridge.Call, next func()) {
		if call.Slot == cl.ReleaseEvent {
			events--
		} else if chunks++; chunks == slots+2 {
			call.Result = 1
			return
		} else {
			events++
		}
		next()
	}, cl.EnqueueWriteBuffer, cl.ReleaseEvent)()
	var event uintptr
	if done := g.write(worthPinning, &event); done || event != 0 || events != 0 || chunks != slots+2 {
		t.Errorf("done %v after %d commands, with event %#x and %d unreleased", done, chunks, event, events)
	}
}

func TestUserEventsAreOpenUntilTheyHaveAStatus(t *testing.T) {
	g := newGPU(t)
	defer g.table.Call(cl.ReleaseContext, g.context)
	open := 0
	defer WatchHostEvents(func() { open++ }, func() { open-- })()
	event := g.table.Call(cl.CreateUserEvent, g.context, 0)
	for _, step := range []struct {
		name   string
		status uintptr
		open   int
	}{
		{"a status that is refused", cl.RUNNING, 1},
		{"completion", cl.COMPLETE, 0},
		{"a second completion", cl.COMPLETE, 0},
	} {
		if g.table.Call(cl.SetUserEventStatus, event, step.status); open != step.open {
			t.Errorf("after %s %d are open, want %d", step.name, open, step.open)
		}
	}
}

func TestCopiesAreExactAtAnyAlignment(t *testing.T) {
	noise := make([]byte, 3*piece+200)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	for _, streams := range []bool{false, true} {
		for _, size := range []int{1, 63, 64, 129, piece - 1, piece, 3*piece + 5} {
			for offset := range 66 {
				got, want := make([]byte, size+140), make([]byte, size+140)
				c := copier{streams: streams}
				c.copy(got[offset:][:size], noise[7:][:size])
				c.stop()
				if copy(want[offset:], noise[7:][:size]); !bytes.Equal(got, want) {
					t.Fatalf("%d bytes at offset %d differ (streams: %v)", size, offset, streams)
				}
			}
		}
	}
}
