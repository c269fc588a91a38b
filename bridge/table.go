// Package bridge finds and opens OpenCL drivers at run time, and keeps a table of functions for each platform.
package bridge

import (
	"sync/atomic"
	"unsafe"

	"github.com/ebitengine/purego"

	"gojocl/bridge/cl"
)

// Table holds the functions of one platform. Tables are never freed, so C may keep their addresses.
type Table struct {
	// fast is the array that C reads. It is the first field, so that it has the table's address.
	fast     [cl.SlotCount]uintptr
	bindings [cl.SlotCount]atomic.Pointer[binding]
	bind     func(cl.Slot) binding
	platform *Platform
}

// binding is what stands behind a slot: a driver's function, one of ours, or the reason for neither.
type binding struct {
	address  uintptr
	emulated func(args []uintptr) uintptr
	err      error
}

func newTable(bind func(cl.Slot) binding) *Table {
	t := &Table{bind: bind}
	registry.Lock()
	defer registry.Unlock()
	registry.tables = append(registry.tables, t)
	return t
}

// Address is where the table's [cl.SlotCount]uintptr array of fast slots lies. C calls a non-zero slot
// directly, and goes through Resolve and Call for a zero one.
func (t *Table) Address() uintptr { return uintptr(unsafe.Pointer(t)) }

// TableAt is the inverse of Address.
func TableAt(address uintptr) *Table { return at[Table](address) }

// Platform is the platform whose functions these are, or nil for a table that serves several.
func (t *Table) Platform() *Platform { return t.platform }

// Resolve makes a function ready to call, or says why the platform cannot run it.
func (t *Table) Resolve(slot cl.Slot) error { return t.binding(slot).err }

func (t *Table) binding(slot cl.Slot) *binding {
	if known := t.bindings[slot].Load(); known != nil {
		return known
	}
	// Binding may call the driver, so it holds no lock. Threads that race here find the same answer.
	found := t.bind(slot)
	t.bindings[slot].Store(&found)
	registry.Lock()
	defer registry.Unlock()
	t.refresh(slot)
	return &found
}

// refresh sets a fast slot from its binding and interceptors. The caller holds the registry's lock.
func (t *Table) refresh(slot cl.Slot) {
	var address uintptr
	if b := t.bindings[slot].Load(); b != nil && len(interceptorsOf(slot)) == 0 {
		address = b.address
	}
	atomic.StoreUintptr(&t.fast[slot], address)
}

// Call runs a function through its interceptors. Only the low half of a 32-bit result has a meaning.
// A function that the platform lacks fails with CL_INVALID_OPERATION.
//
//go:uintptrescapes
func (t *Table) Call(slot cl.Slot, args ...uintptr) uintptr {
	chain := interceptorsOf(slot)
	if len(chain) == 0 {
		return t.invoke(slot, args)
	}
	call := &Call{Table: t, Slot: slot, Args: args}
	call.proceed(chain)
	return call.Result
}

// Status is Call for a function that returns an error code.
//
//go:uintptrescapes
func (t *Table) Status(slot cl.Slot, args ...uintptr) int32 { return int32(t.Call(slot, args...)) }

func (t *Table) invoke(slot cl.Slot, args []uintptr) uintptr {
	switch b := t.binding(slot); {
	case b.address != 0:
		return callC(b.address, args...)
	case b.emulated != nil:
		return b.emulated(args)
	default:
		return failure(slot, args, cl.INVALID_OPERATION)
	}
}

//go:uintptrescapes
func callC(function uintptr, args ...uintptr) uintptr {
	result, _, _ := purego.SyscallN(function, args...)
	return result
}

// failure reports a status in the way of the function: as its result, or in errcode_ret.
func failure(slot cl.Slot, args []uintptr, status int32) uintptr {
	f := &cl.Functions[slot]
	if f.Result.Shape != cl.Handle && f.Result.Shape != cl.Address {
		return uintptr(status)
	}
	if last := len(f.Params) - 1; last >= 0 && f.Params[last].Name == "errcode_ret" {
		store(args[last], status)
	}
	return 0
}
