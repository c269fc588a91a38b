package trace

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"
)

// maxRows bounds a table's memory against a program that makes up kernel names without end.
const maxRows = 1000

// totals is the count and the time of things, by name.
type totals struct {
	sync.Mutex
	byName map[string]total
}

type total struct {
	count int
	time  time.Duration
}

func (t *totals) add(name string, took time.Duration) {
	t.Lock()
	defer t.Unlock()
	if t.byName == nil {
		t.byName = map[string]total{}
	}
	if _, known := t.byName[name]; !known && len(t.byName) >= maxRows {
		name = "(others)"
	}
	t.byName[name] = total{t.byName[name].count + 1, t.byName[name].time + took}
}

// table lists the totals, the slowest first. It is empty if there are none.
func (t *totals) table(heading string) string {
	t.Lock()
	defer t.Unlock()
	if len(t.byName) == 0 {
		return ""
	}
	var out strings.Builder
	fmt.Fprintf(&out, "%10s %12s %12s  %s\n", "count", "total ms", "mean us", heading)
	for _, name := range slices.SortedFunc(maps.Keys(t.byName), func(a, b string) int {
		return cmp.Or(cmp.Compare(t.byName[b].time, t.byName[a].time), cmp.Compare(a, b))
	}) {
		row := t.byName[name]
		fmt.Fprintf(&out, "%10d %12.3f %12.1f  %s\n",
			row.count, microseconds(row.time)/1000, microseconds(row.time)/float64(row.count), name)
	}
	return out.String()
}

// Summary gives the time so far by function, by kernel and by other device command. Recording goes on.
func (t *Trace) Summary() string {
	unfinished := t.devices.watchlist.settle()
	summary := "gojocl: the trace is in " + t.file.file.Name() + "\n" + t.functions.table("function (host time)") +
		t.kernels.table("kernel (device time)") + t.transfers.table("other command (device time)")
	if unfinished > 0 {
		summary += fmt.Sprintf("Commands that had not finished: %d\n", unfinished)
	}
	return summary
}
