package bridge

import (
	"strconv"
	"unsafe"

	"golang.org/x/sys/windows"
)

func mappingOf(address uintptr) (mapping, bool) {
	var region windows.MemoryBasicInformation
	err := windows.VirtualQuery(address, &region, unsafe.Sizeof(region))
	if err != nil || region.State != windows.MEM_COMMIT || region.Protect&(windows.PAGE_NOACCESS|windows.PAGE_GUARD) != 0 {
		return mapping{}, false
	}
	found := mapping{Start: region.AllocationBase, Protection: strconv.Itoa(int(region.Protect))}
	name := make([]uint16, windows.MAX_LONG_PATH)
	length, err := windows.GetModuleFileName(windows.Handle(region.AllocationBase), &name[0], uint32(len(name)))
	if err == nil {
		found.File = windows.UTF16ToString(name[:length])
	}
	return found, true
}
