// Package trace shows the calls that pass through the bridge: as lines of text, or as a Chrome trace with a track
// for each thread and each queue. It decodes them from package cl's descriptions, so it knows every bound function.
package trace

import (
	"io"
	"os"
	"runtime"
	"sync"
	"time"

	"gojocl/bridge"
	"gojocl/bridge/cl"
)

// The categories of a trace's events.
const (
	programCall   = "api"
	ownCall       = "tracer"
	deviceCommand = "device"
)

// formatVersion changes when a reader of older traces would misread a new one.
const formatVersion = 1

// maxNamedThreads bounds the memory of which threads have a name. Forgetting one only repeats its label.
const maxNamedThreads = 4096

// Trace records calls to a file for the rest of the process's life.
type Trace struct {
	file    *eventFile
	start   time.Time
	process int
	queues  *queues
	devices *timeline

	functions, kernels, transfers totals

	threads struct {
		sync.Mutex
		named map[int]bool
	}
}

// Start replaces the file at path with a trace. Trouble with later writes is reported to warnings.
func Start(path string, warnings io.Writer) (*Trace, error) {
	t := &Trace{start: time.Now(), process: os.Getpid()}
	t.threads.named = map[int]bool{}
	first := label("process_name", t.process, t.process, "OpenCL calls")
	first.Args["gojocl_trace_version"] = formatVersion
	var err error
	if t.file, err = createEventFile(path, first, warnings); err != nil {
		return nil, err
	}
	t.queues, t.devices = newQueues(t), newTimeline(t)
	bridge.Intercept(t.around, allSlots()...)
	return t, nil
}

func allSlots() []cl.Slot {
	slots := make([]cl.Slot, cl.SlotCount)
	for i := range slots {
		slots[i] = cl.Slot(i)
	}
	return slots
}

func (t *Trace) now() time.Duration { return time.Since(t.start) }

// around records the call as the program made it, while the driver gets the changes that device tracks need.
func (t *Trace) around(call *bridge.Call, next func()) {
	t.record(programCall, call, func() []field {
		var extra []field
		forward := func(args []uintptr) {
			given, start := call.Args, t.now()
			call.Args = args
			next()
			call.Args = given
			t.functions.add(call.Slot.String(), t.now()-start)
		}
		if queue := t.queues.ofCommand(call); queue != nil {
			extra = t.devices.enqueue(queue, call, forward)
		} else {
			t.devices.watchlist.conceal(call, func() { t.queues.conceal(call, forward) })
			t.devices.forgetKernels(call)
		}
		return extra
	})
}

// record writes a call's start before it runs, so that a call which never returns is in the file.
func (t *Trace) record(category string, call *bridge.Call, run func() []field) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	e := event{Name: call.Slot.String(), Category: category, Process: t.process, Thread: t.thread()}
	e.Phase, e.Args, e.Time = "B", argsOf(inputs(call)), microseconds(t.now())
	t.file.add(e)
	extra := run()
	e.Phase, e.Time = "E", microseconds(t.now())
	e.Args = argsOf(append(outputs(call).fields, extra...))
	t.file.add(e)
}

// ask makes a call of the tracer's own, which no interceptor sees, and says whether it succeeded.
//
//go:uintptrescapes
func (t *Trace) ask(table *bridge.Table, slot cl.Slot, args ...uintptr) bool {
	call := &bridge.Call{Table: table, Slot: slot, Args: args}
	t.record(ownCall, call, func() []field {
		call.Bypass()
		return nil
	})
	return int32(call.Result) == cl.SUCCESS
}

func (t *Trace) thread() int {
	id := threadID()
	t.threads.Lock()
	defer t.threads.Unlock()
	if !t.threads.named[id] {
		if len(t.threads.named) == maxNamedThreads {
			clear(t.threads.named)
		}
		t.threads.named[id] = true
		t.file.add(label("thread_name", t.process, id, threadName()))
	}
	return id
}

func argsOf(fields []field) map[string]any {
	args := make(map[string]any, len(fields))
	for _, f := range fields {
		args[f.name] = f.value
	}
	return args
}
