package staging

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// piece is what one thread copies at a time.
	piece = 128 << 10
	// mostHelpers is for the whole process. More threads find no more memory bandwidth.
	mostHelpers = 11
	// patience is how long a thread spins for work. Waking it would take as long as its share of a chunk.
	patience = 200 * time.Microsecond
)

var allHelpers atomic.Int32

// copier copies the chunks of one transfer on several threads, since one cannot keep up with a PCIe link.
// The caller copies too, so it never waits for a helper to start.
type copier struct {
	// streams makes it write past the caches.
	streams bool
	current atomic.Pointer[job]
	helpers atomic.Int32
	stopped atomic.Bool
}

type job struct {
	to, from      []byte
	streams       bool
	taken, copied atomic.Int64
	unfinished    sync.WaitGroup
}

func (c *copier) copy(to, from []byte) {
	j := &job{to: to, from: from, streams: c.streams}
	j.unfinished.Add(1)
	c.current.Store(j)
	c.recruit(len(from)/piece - 1)
	j.work()
	spinUntil(func() bool { return j.copied.Load() == int64(len(from)) })
	j.unfinished.Wait()
}

// stop lets the helpers go without waiting out their patience.
func (c *copier) stop() { c.stopped.Store(true) }

func (c *copier) recruit(wanted int) {
	limit := int32(min(runtime.GOMAXPROCS(0)-1, mostHelpers))
	for int(c.helpers.Load()) < wanted {
		if allHelpers.Add(1) > limit {
			allHelpers.Add(-1)
			return
		}
		c.helpers.Add(1)
		go c.help()
	}
}

func (c *copier) help() {
	defer allHelpers.Add(-1)
	defer c.helpers.Add(-1)
	var last *job
	for spinUntil(func() bool { return c.current.Load() != last || c.stopped.Load() }) && !c.stopped.Load() {
		last = c.current.Load()
		last.work()
	}
}

func (j *job) work() {
	size := int64(len(j.from))
	for start := j.taken.Add(piece) - piece; start < size; start = j.taken.Add(piece) - piece {
		from := j.from[start:min(start+piece, size)]
		if j.streams {
			stream(j.to[start:], from)
		} else {
			copy(j.to[start:], from)
		}
		if j.copied.Add(int64(len(from))) == size {
			j.unfinished.Done()
		}
	}
}

func spinUntil(ready func() bool) bool {
	for start := time.Now(); !ready(); {
		if time.Since(start) > patience {
			return false
		}
	}
	return true
}
