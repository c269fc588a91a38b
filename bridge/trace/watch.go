package trace

import (
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/ebitengine/purego"

	"gojocl/bridge"
	"gojocl/bridge/cl"
)

// watchlist holds one reference to the event of each command until that ends: Intel's driver refuses questions about
// an event without one, even in its callback. No lock is held while the driver runs, since it calls back under its own.
type watchlist struct {
	trace    *Trace
	callback uintptr
	onEnd    func(c *command)

	sync.Mutex
	byEvent map[uintptr]*command
	lastID  uintptr
}

// watched is a command's place in the watchlist, whose lock guards ended and users.
type watched struct {
	event uintptr
	// id tells a late callback that the event's address has passed to another command.
	id    uintptr
	ended bool
	// users counts the threads that are asking about the event, and one for the command until it ends.
	users int
}

func newWatchlist(t *Trace, onEnd func(c *command)) *watchlist {
	w := &watchlist{trace: t, onEnd: onEnd, byEvent: map[uintptr]*command{}}
	w.callback = purego.NewCallback(func(event, _, id uintptr) uintptr {
		w.using(event, func(c *command) {
			if c.id == id {
				w.end(c)
			}
		})
		return 0
	})
	return w
}

// add takes over a reference to the event.
func (w *watchlist) add(c *command, event uintptr) {
	w.Lock()
	w.lastID++
	c.watched = watched{event: event, id: w.lastID, users: 2}
	w.byEvent[event] = c
	w.Unlock()
	defer w.leave(c)
	// Oclgrind never calls back for an event that has ended already, as that of a blocking call has.
	if !w.poll(c) {
		w.trace.ask(c.table, cl.SetEventCallback, event, cl.COMPLETE, w.callback, c.id)
	}
}

// using keeps the reference while work runs. It does nothing for an event that is not held.
func (w *watchlist) using(event uintptr, work func(c *command)) (held bool) {
	w.Lock()
	c := w.byEvent[event]
	if c != nil {
		c.users++
	}
	w.Unlock()
	if c != nil {
		defer w.leave(c)
		work(c)
	}
	return c != nil
}

func (w *watchlist) leave(c *command) {
	w.Lock()
	c.users--
	last := c.users == 0
	if last {
		delete(w.byEvent, c.event)
	}
	w.Unlock()
	if last {
		w.trace.ask(c.table, cl.ReleaseEvent, c.event)
	}
}

func (w *watchlist) end(c *command) {
	w.Lock()
	first := !c.ended
	c.ended = true
	w.Unlock()
	if first {
		w.onEnd(c)
		w.leave(c)
	}
}

func (w *watchlist) poll(c *command) (ended bool) {
	status, known := w.trace.askWord(c.table, cl.GetEventInfo, c.event, cl.EVENT_COMMAND_EXECUTION_STATUS)
	if ended = !known || int32(status) <= cl.COMPLETE; ended {
		w.end(c)
	}
	return ended
}

// sweep polls the commands of one queue, or with 0 of all. It finds those whose callback is late, or will never come,
// as PoCL's does not for a command that failed. It returns how many are still under way.
func (w *watchlist) sweep(queue uintptr) (running int) {
	w.Lock()
	commands := slices.SortedFunc(maps.Values(w.byEvent), func(a, b *command) int { return int(a.id - b.id) })
	w.Unlock()
	for _, c := range commands {
		if queue == 0 || c.queue.handle == queue {
			w.using(c.event, func(c *command) {
				if !w.poll(c) {
					running++
				}
			})
		}
	}
	return running
}

// settle sweeps, and waits a moment for the drivers' threads to record the commands that they have heard of.
func (w *watchlist) settle() (running int) {
	running = w.sweep(0)
	for deadline := time.Now().Add(time.Second); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		w.Lock()
		held := len(w.byEvent)
		w.Unlock()
		if held <= running {
			break
		}
	}
	return running
}

// conceal forwards a call so that the program does not notice the references that are held.
func (w *watchlist) conceal(call *bridge.Call, forward func()) {
	switch {
	case call.Slot == cl.GetEventInfo && uint32(call.Args[1]) == cl.EVENT_REFERENCE_COUNT:
		held := w.using(call.Args[0], func(*command) {
			if forward(); int32(call.Result) == cl.SUCCESS && call.Args[3] != 0 {
				*at[uint32](call.Args[3])--
			}
		})
		if !held {
			forward()
		}
	case call.Slot == cl.Finish:
		forward()
		w.sweep(call.Args[0])
	case call.Slot == cl.ReleaseContext:
		w.sweep(0)
		forward()
	default:
		forward()
	}
}
