package bridge

import (
	"fmt"
	"slices"
	"unsafe"

	"gojocl/bridge/cl"
)

type libraryKind int

const (
	// implementation exports the OpenCL functions and runs them itself.
	implementation libraryKind = iota
	// loader exports the OpenCL functions and passes them on to drivers.
	loader
	// vendorDriver is reached through the cl_khr_icd entry points.
	vendorDriver
)

// library is an open shared library. None is ever closed: drivers start threads and do not survive it.
type library struct {
	path   string
	handle uintptr
	kind   libraryKind
}

// entryPoint finds a function that a library exports, or hands out by name.
func (l *library) entryPoint(name string) uintptr {
	if ask := l.symbol("clGetExtensionFunctionAddress"); ask != 0 {
		if address := callC(ask, uintptr(unsafe.Pointer(CString(name)))); address != 0 {
			return address
		}
	}
	return l.symbol(name)
}

// platformIDs settles what kind of library this is, and lists its platforms.
func (l *library) platformIDs() ([]uintptr, *problem) {
	// The ICD entry point comes first: a driver that links to a loader seems to export the loader's functions.
	list := l.entryPoint("clIcdGetPlatformIDsKHR")
	if list != 0 {
		l.kind = vendorDriver
	} else if list = l.symbol("clGetPlatformIDs"); list == 0 {
		return nil, &problem{NotOpenCL, "has neither clGetPlatformIDs nor clIcdGetPlatformIDsKHR",
			"name an OpenCL loader, or the library that the vendor's .icd file names"}
	}
	ids, status := handles(func(args ...uintptr) uintptr { return callC(list, args...) })
	if ids = slices.DeleteFunc(ids, func(id uintptr) bool { return id == 0 }); len(ids) == 0 {
		detail := "has no platforms"
		if status != cl.SUCCESS {
			detail = fmt.Sprintf("has no platforms (%s)", StatusName(status))
		}
		if l.kind == vendorDriver {
			return nil, &problem{NoPlatforms, detail,
				"check that the hardware is present, its kernel driver is loaded, and this user may open the device"}
		}
		return nil, &problem{NoPlatforms, detail, "install and register an OpenCL driver"}
	}
	if l.kind == vendorDriver && slices.ContainsFunc(ids, func(id uintptr) bool { return word(id, 0) == 0 }) {
		return nil, &problem{NotOpenCL, "gives a platform with no cl_khr_icd dispatch table",
			"update or reinstall the driver"}
	}
	if l.kind != vendorDriver && l.passesCallsOn(ids[0]) {
		l.kind = loader
	}
	return ids, nil
}

// passesCallsOn tells a loader from an implementation. Loaders that predate cl_loader_info are known by
// their platforms, whose handles start with the address of a table of functions.
func (l *library) passesCallsOn(platform uintptr) bool {
	if l.entryPoint("clGetICDLoaderInfoOCLICD") != 0 {
		return true
	}
	readable := func(address uintptr) bool { return address%wordSize == 0 && sameMapping(address, address+wordSize) }
	probe := &Platform{ID: platform, library: l}
	probe.Table = newTable(probe.bind)
	return hasWord(probe.Text(cl.PLATFORM_EXTENSIONS), "cl_khr_icd") &&
		readable(platform) && readable(word(platform, 0)) &&
		word(word(platform, 0), cl.Functions[cl.GetPlatformInfo].Dispatch) != 0
}
