package bridge

import (
	"unsafe"

	"gojocl/bridge/cl"
)

// icd2Tag is CL_ICD2_TAG_KHR, which an ICD 2 driver puts in the first slot of its dispatch table.
const icd2Tag = 0x4F50454E434C3331

// dispatch is the cl_icd_dispatch table that every handle of a cl_khr_icd driver points to.
type dispatch struct {
	address  uintptr
	platform uintptr
	// length is how many slots the platform's OpenCL version vouches for. The table itself does not say.
	length int
	icd2   bool
	// byName is an ICD 2 driver's clIcdGetFunctionAddressForPlatformKHR.
	byName uintptr
	// data is the dispatch data that we gave an ICD 2 driver.
	data []uintptr
}

func (l *library) dispatchOf(platform uintptr) *dispatch {
	d := &dispatch{address: word(platform, 0), platform: platform, length: dispatchLength(100)}
	if d.address == 0 {
		return nil
	}
	if d.icd2 = word(d.address, 0) == icd2Tag; !d.icd2 {
		return d
	}
	const name = "clIcdGetFunctionAddressForPlatformKHR"
	if l.kind == vendorDriver {
		d.byName = l.entryPoint(name)
	} else if ask := l.symbol("clGetExtensionFunctionAddressForPlatform"); ask != 0 {
		d.byName = callC(ask, platform, uintptr(unsafe.Pointer(CString(name))))
	}
	return d
}

// dispatchLength is the size of cl_icd_dispatch in an OpenCL version.
func dispatchLength(version int) (length int) {
	for i := range cl.Functions {
		if f := &cl.Functions[i]; f.Since != 0 && f.Since <= version {
			length = max(length, f.Dispatch+1)
		}
	}
	return length
}

// has says whether a loader can pass the function on. An ICD 2 driver that we cannot ask gets the benefit of the doubt.
func (d *dispatch) has(f *cl.Function) bool {
	return d == nil || f.Dispatch < 0 || d.icd2 && d.byName == 0 || d.function(f) != 0
}

// function is the driver's own function, or 0.
func (d *dispatch) function(f *cl.Function) uintptr {
	switch {
	case d == nil:
		return 0
	case d.byName != 0:
		return callC(d.byName, d.platform, uintptr(unsafe.Pointer(CString(f.Name))))
	case f.Dispatch < 0:
		return 0
	case f.Dispatch >= d.length && !d.reaches(max(f.Dispatch+1, dispatchLength(f.Since))):
		return 0
	}
	if address := word(d.address, f.Dispatch); address != icd2Tag {
		return address
	}
	return 0
}

// reaches says whether the table is longer than its version needs: some drivers have more than they claim.
// It is, if all that lies between is readable, and is either null or the driver's own code.
func (d *dispatch) reaches(length int) bool {
	if !sameMapping(d.address, d.address+uintptr(length-1)*wordSize) {
		return false
	}
	code := word(d.address, cl.Functions[cl.GetPlatformInfo].Dispatch)
	for i := d.length; i < length; i++ {
		if address := word(d.address, i); address != 0 && !sameMapping(code, address) {
			return false
		}
	}
	return true
}

// adopt gives an ICD 2 platform its dispatch data, laid out as loaders lay it out, so that native libraries
// can use our handles. Data that is already there belongs to a loader, which would be redirected.
func (d *dispatch) adopt(driver *library) {
	if d.byName == 0 || word(d.platform, 1) != 0 {
		return
	}
	set := driver.entryPoint("clIcdSetPlatformDispatchDataKHR")
	if set == 0 {
		return
	}
	d.data = make([]uintptr, cl.SlotCount)
	for i := range cl.Functions {
		if f := &cl.Functions[i]; f.Dispatch >= 0 {
			d.data[f.Dispatch] = d.function(f)
		}
	}
	callC(set, d.platform, uintptr(unsafe.Pointer(&d.data[0])))
}

// functionOf finds a function from a handle alone, as a loader does.
func functionOf(handle uintptr, f *cl.Function) uintptr {
	table := word(handle, 0)
	if table != 0 && word(table, 0) == icd2Tag {
		table = word(handle, 1)
	}
	if table == 0 || f.Dispatch < 0 {
		return 0
	}
	return word(table, f.Dispatch)
}
