package bridge

import (
	"slices"
	"sync"
	"sync/atomic"

	"gojocl/bridge/cl"
)

// Call is one call on its way to a driver. An interceptor may change Args before it goes on, and Result after.
type Call struct {
	Table  *Table
	Slot   cl.Slot
	Args   []uintptr
	Result uintptr
}

type interceptor struct{ around func(call *Call, next func()) }

// registry's lock orders all writes to fast slots and chains. Calls read both without it.
var registry struct {
	sync.Mutex
	tables []*Table
	chains [cl.SlotCount]atomic.Pointer[[]*interceptor]
}

// Intercept wraps the given functions in all present and future tables, until remove is called.
// The newest interceptor is the outermost. Intercepted functions leave the fast path.
func Intercept(around func(call *Call, next func()), slots ...cl.Slot) (remove func()) {
	added := &interceptor{around}
	slots = slices.Compact(slices.Sorted(slices.Values(slots)))
	editChains(slots, func(chain []*interceptor) []*interceptor { return slices.Insert(chain, 0, added) })
	return func() {
		editChains(slots, func(chain []*interceptor) []*interceptor {
			return slices.DeleteFunc(chain, func(i *interceptor) bool { return i == added })
		})
	}
}

func editChains(slots []cl.Slot, edit func([]*interceptor) []*interceptor) {
	registry.Lock()
	defer registry.Unlock()
	for _, slot := range slots {
		chain := edit(slices.Clone(interceptorsOf(slot)))
		registry.chains[slot].Store(&chain)
		for _, t := range registry.tables {
			t.refresh(slot)
		}
	}
}

func interceptorsOf(slot cl.Slot) []*interceptor {
	if chain := registry.chains[slot].Load(); chain != nil {
		return *chain
	}
	return nil
}

func (c *Call) proceed(chain []*interceptor) {
	if len(chain) == 0 {
		c.Result = c.Table.invoke(c.Slot, c.Args)
		return
	}
	chain[0].around(c, func() { c.proceed(chain[1:]) })
}

// Bypass sends the call straight to the driver, for an interceptor's own calls.
func (c *Call) Bypass() { c.proceed(nil) }
