package bridge

import (
	"fmt"
	"sync"
	"unsafe"

	"gojocl/bridge/cl"
)

// Platform is one OpenCL platform, with the means to call it.
type Platform struct {
	ID    uintptr
	Name  string
	Table *Table

	library *library
	// version is 100*major + 10*minor, like cl.Function.Since.
	version int
	// dispatch is the driver's own table. It is nil when the platform's handles do not start with one.
	dispatch   *dispatch
	extensions func() extensionSet
}

func newPlatform(from *library, id uintptr) *Platform {
	p := &Platform{ID: id, library: from, version: 100}
	p.extensions = sync.OnceValue(p.listExtensions)
	if from.kind != implementation {
		p.dispatch = from.dispatchOf(id)
	}
	if from.kind == vendorDriver {
		p.dispatch.adopt(from)
	}
	p.Table = newTable(p.bind)
	p.Table.platform = p
	p.Name = p.Text(cl.PLATFORM_NAME)
	var major, minor int
	if _, err := fmt.Sscanf(p.Text(cl.PLATFORM_VERSION), "OpenCL %d.%d", &major, &minor); err == nil {
		p.version = 100*major + 10*minor
	}
	if p.dispatch != nil {
		p.dispatch.length = dispatchLength(p.version)
	}
	return p
}

// bindCore fills the fast slots that cost nothing to check. The others wait for their first use.
func (p *Platform) bindCore() {
	for slot := range cl.Functions {
		if f := &cl.Functions[slot]; f.Core && f.Extension == "" && f.Since <= p.version && p.coreAddress(f) != 0 {
			p.Table.binding(cl.Slot(slot))
		}
	}
}

func (p *Platform) bind(slot cl.Slot) binding {
	f := &cl.Functions[slot]
	// Even a filled slot is not enough for an extension: PoCL 3.1 ends the process in its OpenGL functions.
	if f.Extension != "" {
		return p.bindExtension(f)
	}
	if address := p.coreAddress(f); address != 0 {
		return binding{address: address}
	}
	if address := p.beforePromotion(f); address != 0 {
		return binding{address: address}
	}
	if emulated := p.emulation(slot); emulated != nil {
		return binding{emulated: emulated}
	}
	if p.library.kind == loader && p.dispatch.has(f) {
		return binding{err: fmt.Errorf("%s: the OpenCL loader %s is too old to have this function; "+
			"update it, or set gojocl.library=%s",
			f.Name, p.library.path, p.File())}
	}
	return binding{err: fmt.Errorf("%s (OpenCL %s) is not provided by the driver of platform %q (OpenCL %s, %s); "+
		"update the driver or use another platform",
		f.Name, versionText(f.Since), p.Name, versionText(p.version), p.File())}
}

func (p *Platform) coreAddress(f *cl.Function) uintptr {
	switch {
	case p.library.kind == vendorDriver:
		return p.dispatch.function(f)
	case p.library.kind == loader && !p.dispatch.has(f):
		// The loader exports every function, and would jump to the driver's null slot.
		return 0
	default:
		return p.library.symbol(f.Name)
	}
}

func versionText(version int) string { return fmt.Sprintf("%d.%d", version/100, version/10%10) }

// Text answers a string query about the platform.
func (p *Platform) Text(name uintptr) string {
	return InfoText(p.Table, cl.GetPlatformInfo, p.ID, name)
}

// Devices lists the devices of a type. Having none is not an error.
func (p *Platform) Devices(deviceType uintptr) ([]uintptr, error) {
	devices, status := handles(func(tail ...uintptr) uintptr {
		return callWithTail(p.Table, cl.GetDeviceIDs, []uintptr{p.ID, deviceType}, tail...)
	})
	if status == cl.DEVICE_NOT_FOUND {
		return nil, nil
	}
	return devices, Check(cl.GetDeviceIDs, status)
}

func (p *Platform) hasDevice(deviceType uintptr) bool {
	devices, _ := p.Devices(deviceType)
	return len(devices) > 0
}

// File is the driver's file, even where a loader opened it.
func (p *Platform) File() string {
	inside := p.library.symbol("clGetExtensionFunctionAddress")
	if p.library.kind == loader {
		inside = p.dispatch.function(&cl.Functions[cl.GetPlatformInfo])
	}
	if m, _ := mappingOf(inside); m.File != "" {
		return m.File
	}
	return p.library.path
}

// extensionAddress asks the platform for a function by name.
func (p *Platform) extensionAddress(name string) uintptr {
	if p.Table.Resolve(cl.GetExtensionFunctionAddressForPlatform) == nil {
		return p.Table.Call(cl.GetExtensionFunctionAddressForPlatform, p.ID, uintptr(unsafe.Pointer(CString(name))))
	}
	if p.Table.Resolve(cl.GetExtensionFunctionAddress) == nil {
		return p.Table.Call(cl.GetExtensionFunctionAddress, uintptr(unsafe.Pointer(CString(name))))
	}
	return 0
}
