package trace

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"
	"unsafe"

	"gojocl/bridge"
	"gojocl/bridge/cl"
)

// firstTrack is the devices' process id, and their tracks follow it. No system hands out ids so high.
const firstTrack = 1 << 30

// maxLanes bounds the tracks of one queue, which needs a lane for each command that overlaps another.
const maxLanes = 64

// timeline puts finished commands on their queues' tracks.
type timeline struct {
	trace     *Trace
	watchlist *watchlist

	sync.Mutex
	lastTrack   int
	kernelNames map[uintptr]string
}

// track is a queue's place in the trace.
type track struct {
	naming sync.Once
	name   string
	// offset turns the device's clock into the trace's. The timeline's lock guards it and the rest.
	offset  time.Duration
	aligned bool
	lanes   []lane
}

type lane struct {
	thread int
	end    time.Duration
}

type command struct {
	watched
	table    *bridge.Table
	queue    *queue
	name     string
	isKernel bool
	args     map[string]any
	// The call that enqueued it ran between these times.
	called, returned time.Duration
}

func newTimeline(t *Trace) *timeline {
	l := &timeline{trace: t, lastTrack: firstTrack, kernelNames: map[uintptr]string{}}
	l.watchlist = newWatchlist(t, l.finished)
	t.file.add(label("process_name", firstTrack, firstTrack, "OpenCL devices"))
	return l
}

// enqueue forwards a command, asking for an event if the program did not. It returns what it learnt of the call.
func (l *timeline) enqueue(q *queue, call *bridge.Call, forward func(args []uintptr)) (extra []field) {
	args, index := call.Args, paramIndex(call.Slot, "event")
	if args[index] == 0 {
		own := new(uintptr)
		var pinner runtime.Pinner
		defer pinner.Unpin()
		pinner.Pin(own)
		args = with(args, index, uintptr(unsafe.Pointer(own)))
	}
	c := &command{table: call.Table, queue: q, name: strings.TrimPrefix(call.Slot.String(), "clEnqueue")}
	c.called = l.trace.now()
	forward(args)
	c.returned = l.trace.now()
	event := *at[uintptr](args[index])
	status, _ := statusOf(call)
	isOwn := call.Args[index] == 0
	if status != cl.SUCCESS || event == 0 {
		if isOwn && event != 0 {
			l.trace.ask(call.Table, cl.ReleaseEvent, event)
		}
		return nil
	}
	if kernel := paramIndex(call.Slot, "kernel"); kernel >= 0 {
		c.name, c.isKernel = l.kernelName(call.Table, args[kernel]), true
		extra = []field{{"kernel_name", c.name}}
	}
	c.args = argsOf(inputs(call))
	l.nameTrack(call.Table, q)
	if isOwn || l.trace.ask(call.Table, cl.RetainEvent, event) {
		l.watchlist.add(c, event)
	}
	return extra
}

func (l *timeline) kernelName(table *bridge.Table, kernel uintptr) string {
	l.Lock()
	name, known := l.kernelNames[kernel]
	l.Unlock()
	if !known {
		name = l.trace.askName(table, cl.GetKernelInfo, kernel, cl.KERNEL_FUNCTION_NAME)
		l.Lock()
		defer l.Unlock()
		l.kernelNames[kernel] = name
	}
	return name
}

// forgetKernels drops the names of kernels once an address may have passed to another.
func (l *timeline) forgetKernels(call *bridge.Call) {
	switch call.Slot {
	case cl.CreateKernel, cl.CreateKernelsInProgram, cl.CloneKernel, cl.ReleaseKernel:
		l.Lock()
		defer l.Unlock()
		clear(l.kernelNames)
	default:
	}
}

func (l *timeline) nameTrack(table *bridge.Table, q *queue) {
	q.track.naming.Do(func() {
		device := l.trace.askName(table, cl.GetDeviceInfo, q.device, cl.DEVICE_NAME)
		q.track.name = fmt.Sprintf("%s, queue %#x", device, q.handle)
	})
}

// finished often runs on a thread of the driver's. A command that failed has no times, and is left out.
func (l *timeline) finished(c *command) {
	var times [3]time.Duration
	for i, name := range [...]uintptr{cl.PROFILING_COMMAND_QUEUED, cl.PROFILING_COMMAND_START, cl.PROFILING_COMMAND_END} {
		nanoseconds, ok := l.trace.askWord(c.table, cl.GetEventProfilingInfo, c.event, name)
		if !ok {
			return
		}
		times[i] = time.Duration(nanoseconds)
	}
	took := max(times[2]-times[1], 0)
	start, thread := l.place(c, times[0], times[1], took)
	l.trace.file.add(event{Name: c.name, Category: deviceCommand, Phase: "X", Time: microseconds(start),
		Duration: new(microseconds(took)), Process: firstTrack, Thread: thread, Args: c.args})
	if c.isKernel {
		l.trace.kernels.add(c.name, took)
	} else {
		l.trace.transfers.add(c.name, took)
	}
}

// place converts a command's start to the trace's clock, and finds a lane that is free by then.
func (l *timeline) place(c *command, queued, started, took time.Duration) (start time.Duration, thread int) {
	l.Lock()
	defer l.Unlock()
	t := &c.queue.track
	// The device stamped the command as queued during its call. Moving the offset no more than that demands follows
	// a drifting clock, and keeps the gaps between commands.
	if !t.aligned {
		t.offset, t.aligned = c.called-queued, true
	}
	t.offset = min(max(t.offset, c.called-queued), c.returned-queued)
	start = started + t.offset
	free := slices.IndexFunc(t.lanes, func(other lane) bool { return other.end <= start })
	if free < 0 && len(t.lanes) < maxLanes {
		l.lastTrack++
		t.lanes = append(t.lanes, lane{thread: l.lastTrack})
		l.trace.file.add(label("thread_name", firstTrack, l.lastTrack, t.name))
	}
	if free < 0 {
		free = len(t.lanes) - 1
	}
	t.lanes[free].end = start + took
	return start, t.lanes[free].thread
}
