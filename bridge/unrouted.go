package bridge

import (
	"slices"
	"unsafe"

	"gojocl/bridge/cl"
)

// unrouted answers the calls that name no platform, on behalf of all of them.
type unrouted []*Platform

func newUnroutedTable(platforms []*Platform) *Table { return newTable(unrouted(platforms).bind) }

func (u unrouted) bind(slot cl.Slot) binding {
	switch slot {
	case cl.GetPlatformIDs:
		return binding{emulated: u.getPlatformIDs}
	case cl.CreateContextFromType:
		return binding{emulated: u.createContextFromType}
	case cl.GetExtensionFunctionAddress:
		return binding{emulated: u.getExtensionFunctionAddress}
	case cl.UnloadCompiler:
		return binding{emulated: u.unloadCompiler}
	}
	first := u[0]
	if err := first.Table.Resolve(slot); err != nil {
		return binding{err: err}
	}
	params := cl.Functions[slot].Params
	takesPlatform := len(params) > 0 && params[0].Type == "cl_platform_id" && params[0].Shape == cl.Handle
	return binding{emulated: func(args []uintptr) uintptr {
		if takesPlatform && args[0] == 0 {
			args = slices.Concat([]uintptr{first.ID}, args[1:])
		}
		return first.Table.invoke(slot, args)
	}}
}

func (u unrouted) getPlatformIDs(args []uintptr) uintptr {
	room, list, count := int(uint32(args[0])), args[1], args[2]
	if list != 0 && room == 0 || list == 0 && count == 0 {
		return failure(cl.GetPlatformIDs, args, cl.INVALID_VALUE)
	}
	for i := 0; list != 0 && i < min(room, len(u)); i++ {
		store(list+uintptr(i)*wordSize, u[i].ID)
	}
	store(count, uint32(len(u)))
	return cl.SUCCESS
}

// createContextFromType uses the first platform that has such a device: OpenCL leaves the choice to us.
func (u unrouted) createContextFromType(args []uintptr) uintptr {
	p := u[max(0, slices.IndexFunc(u, func(p *Platform) bool { return p.hasDevice(args[1]) }))]
	list := []uintptr{cl.CONTEXT_PLATFORM, p.ID}
	for _, property := range properties(args[0]) {
		if property[0] != cl.CONTEXT_PLATFORM {
			list = append(list, property[:]...)
		}
	}
	list = append(list, 0)
	return keeping(func(args ...uintptr) uintptr { return p.Table.invoke(cl.CreateContextFromType, args) },
		uintptr(unsafe.Pointer(&list[0])), args[1], args[2], args[3], args[4])
}

// unloadCompiler is only a hint, so it succeeds whichever drivers take it.
func (u unrouted) unloadCompiler([]uintptr) uintptr {
	for _, p := range u {
		if p.Table.Resolve(cl.UnloadCompiler) == nil {
			p.Table.invoke(cl.UnloadCompiler, nil)
		}
	}
	return cl.SUCCESS
}

func (u unrouted) getExtensionFunctionAddress(args []uintptr) uintptr {
	for _, p := range u {
		if ask := p.library.symbol("clGetExtensionFunctionAddress"); ask != 0 && args[0] != 0 {
			if address := callC(ask, args[0]); address != 0 {
				return address
			}
		}
	}
	return 0
}
