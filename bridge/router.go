package bridge

import (
	"fmt"

	"gojocl/bridge/cl"
)

// Router tells C which table serves a core function. All its tables are given by address.
type Router struct {
	// Unrouted serves calls with no handle, or a null platform.
	Unrouted uintptr
	// Fallback serves handles that no route matches. When Count is 0 it serves all, and handles are not read.
	Fallback uintptr
	Count    uintptr
	// Routes pair the first word of a handle with its table.
	Routes [32]struct{ Key, Table uintptr }
}

func newRouter(platforms []*Platform) Router {
	r := Router{Unrouted: newUnroutedTable(platforms).Address(), Fallback: platforms[0].Table.Address()}
	if len(platforms) == 1 {
		return r
	}
	byHandle := newTable(bindByHandle)
	r.Fallback = fallbackTable(platforms, byHandle).Address()
	for _, p := range platforms {
		if p.dispatch != nil {
			r.add(p, byHandle)
		}
	}
	return r
}

func (r *Router) add(p *Platform, byHandle *Table) {
	for i := range r.Routes[:r.Count] {
		if route := &r.Routes[i]; route.Key == p.dispatch.address {
			// The platforms of one ICD 2 driver share a key, and yet may have different functions.
			if p.dispatch.icd2 && p.library.kind == vendorDriver {
				route.Table = byHandle.Address()
			}
			return
		}
	}
	if int(r.Count) < len(r.Routes) {
		r.Routes[r.Count].Key, r.Routes[r.Count].Table = p.dispatch.address, p.Table.Address()
		r.Count++
	}
}

// fallbackTable serves the one library whose handles have no key or, failing that, handles with a key of their own.
func fallbackTable(platforms []*Platform, byHandle *Table) *Table {
	for _, p := range platforms {
		if p.dispatch == nil {
			return p.Table
		}
	}
	for _, p := range platforms {
		if p.library.kind == loader {
			return newTable(func(slot cl.Slot) binding {
				if address := p.library.symbol(slot.String()); address != 0 {
					return binding{address: address}
				}
				return bindByHandle(slot)
			})
		}
	}
	return byHandle
}

// bindByHandle dispatches in Go. That is slower than a route, and right for any cl_khr_icd handle.
func bindByHandle(slot cl.Slot) binding {
	return binding{emulated: func(args []uintptr) uintptr {
		if handle := routingHandle(slot, args); handle != 0 {
			if function := functionOf(handle, &cl.Functions[slot]); function != 0 {
				return callC(function, args...)
			}
		}
		return failure(slot, args, cl.INVALID_OPERATION)
	}}
}

func routingHandle(slot cl.Slot, args []uintptr) uintptr {
	switch slot {
	case cl.CreateContext, cl.CreateContextFromType:
		for _, property := range properties(args[0]) {
			if property[0] == cl.CONTEXT_PLATFORM && property[1] != 0 {
				return property[1]
			}
		}
		if slot == cl.CreateContext && uint32(args[1]) > 0 && args[2] != 0 {
			return word(args[2], 0)
		}
		return 0
	case cl.WaitForEvents:
		return word(args[1], 0)
	default:
		return args[0]
	}
}

// Table is the table that C would pick for a handle that is not null.
func (r *Router) Table(handle uintptr) *Table {
	for _, route := range r.Routes[:r.Count] {
		if route.Key == word(handle, 0) {
			return TableAt(route.Table)
		}
	}
	return TableAt(r.Fallback)
}

// owners says how to get from each type of handle one step nearer to its platform.
var owners = map[string]struct {
	slot  cl.Slot
	query uintptr
	owner string
}{
	"cl_device_id":     {cl.GetDeviceInfo, cl.DEVICE_PLATFORM, "cl_platform_id"},
	"cl_context":       {cl.GetContextInfo, cl.CONTEXT_DEVICES, "cl_device_id"},
	"cl_command_queue": {cl.GetCommandQueueInfo, cl.QUEUE_DEVICE, "cl_device_id"},
	"cl_mem":           {cl.GetMemObjectInfo, cl.MEM_CONTEXT, "cl_context"},
	"cl_program":       {cl.GetProgramInfo, cl.PROGRAM_CONTEXT, "cl_context"},
	"cl_kernel":        {cl.GetKernelInfo, cl.KERNEL_CONTEXT, "cl_context"},
	"cl_event":         {cl.GetEventInfo, cl.EVENT_CONTEXT, "cl_context"},
	"cl_sampler":       {cl.GetSamplerInfo, cl.SAMPLER_CONTEXT, "cl_context"},
}

// PlatformOf finds the platform of a handle, given its C type. The null handle has the first platform.
func (d *Drivers) PlatformOf(handleType string, handle uintptr) (*Platform, error) {
	if handle == 0 || len(d.Platforms) == 1 {
		return d.Platforms[0], nil
	}
	var sameKey []*Platform
	for _, p := range d.Platforms {
		if p.ID == handle {
			return p, nil
		}
		if p.dispatch != nil && p.dispatch.address == word(handle, 0) {
			sameKey = append(sameKey, p)
		}
	}
	if len(sameKey) == 1 {
		return sameKey[0], nil
	}
	if step, known := owners[handleType]; known {
		found, _ := InfoList[uintptr](d.Router.Table(handle), step.slot, handle, step.query)
		if len(found) > 0 && found[0] != 0 {
			return d.PlatformOf(step.owner, found[0])
		}
	}
	return nil, fmt.Errorf("%s[%#x] belongs to none of the loaded OpenCL platforms; it may have been released",
		handleType, handle)
}
