package bridge

import (
	"fmt"
	"slices"
	"strings"
	"unsafe"

	"gojocl/bridge/cl"
)

// extensionSet maps each extension of a platform or its devices to the revisions that they report.
type extensionSet map[string][]uint32

// nameVersion is cl_name_version.
type nameVersion struct {
	version uint32
	name    [cl.NAME_VERSION_MAX_NAME_SIZE]byte
}

// alsoListedAs gives a second name under which drivers report an extension's functions.
var alsoListedAs = map[string]string{"cl_khr_gl_sharing": "cl_APPLE_gl_sharing"}

func hasWord(list, name string) bool { return slices.Contains(strings.Fields(list), name) }

func (p *Platform) listExtensions() extensionSet {
	set := extensionSet{}
	add := func(slot cl.Slot, handle, names, versioned uintptr) {
		for name := range strings.FieldsSeq(InfoText(p.Table, slot, handle, names)) {
			if _, known := set[name]; !known {
				set[name] = nil
			}
		}
		// Drivers before OpenCL 3.0 refuse this query, and so report no revisions.
		list, _ := InfoList[nameVersion](p.Table, slot, handle, versioned)
		for _, entry := range list {
			name := untilNul(entry.name[:])
			set[name] = append(set[name], entry.version)
		}
	}
	add(cl.GetPlatformInfo, p.ID, cl.PLATFORM_EXTENSIONS, cl.PLATFORM_EXTENSIONS_WITH_VERSION)
	devices, _ := p.Devices(cl.DEVICE_TYPE_ALL)
	for _, device := range devices {
		add(cl.GetDeviceInfo, device, cl.DEVICE_EXTENSIONS, cl.DEVICE_EXTENSIONS_WITH_VERSION)
	}
	return set
}

func (p *Platform) bindExtension(f *cl.Function) binding {
	if f.Extension == "cl_loader_info" && p.library.kind == loader {
		// This one is the loader's own, so no platform lists it.
		if address := p.library.entryPoint(f.Name); address != 0 {
			return binding{address: address}
		}
	}
	revisions, listed := p.extensions()[f.Extension]
	if !listed {
		revisions, listed = p.extensions()[alsoListedAs[f.Extension]]
	}
	if !listed {
		return binding{err: p.lacksExtension(f)}
	}
	if err := checkRevisions(f, revisions, p.Name); err != nil {
		return binding{err: err}
	}
	if address := p.findExtensionFunction(f); address != 0 {
		return binding{address: address}
	}
	return binding{err: fmt.Errorf("%s: platform %q lists the extension %s, "+
		"but its driver %s does not provide this function",
		f.Name, p.Name, f.Extension, p.File())}
}

// beforePromotion finds the KHR function that a core function began as. Drivers take a while to add the new name.
func (p *Platform) beforePromotion(core *cl.Function) uintptr {
	sameShape := func(a, b cl.Param) bool { return a.Shape == b.Shape && a.Bytes == b.Bytes }
	for i := range cl.Functions {
		if f := &cl.Functions[i]; f.Name == core.Name+"KHR" && slices.EqualFunc(f.Params, core.Params, sameShape) {
			return p.bindExtension(f).address
		}
	}
	return 0
}

func (p *Platform) findExtensionFunction(f *cl.Function) uintptr {
	if f.Core {
		return p.coreAddress(f)
	}
	if p.library.kind == loader && !p.dispatch.has(f) {
		// The loader would answer with a trampoline to the null slot, so ask the driver itself.
		if ask := p.dispatch.function(&cl.Functions[cl.GetExtensionFunctionAddressForPlatform]); ask != 0 {
			return callC(ask, p.ID, uintptr(unsafe.Pointer(CString(f.Name))))
		}
		return 0
	}
	if address := p.extensionAddress(f.Name); address != 0 {
		return address
	}
	return p.coreAddress(f)
}

func (p *Platform) lacksExtension(f *cl.Function) error {
	return fmt.Errorf("%s needs the extension %s, which platform %q does not have; "+
		"look for it in CL_DEVICE_EXTENSIONS first",
		f.Name, f.Extension, p.Name)
}
