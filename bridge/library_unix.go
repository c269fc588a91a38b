//go:build unix

package bridge

import (
	"runtime"

	"github.com/ebitengine/purego"
)

// openLibrary binds every symbol at once, so that a missing one is an error here and not the end of the process later.
func openLibrary(path string, globalSymbols bool) (*library, *problem) {
	mode := purego.RTLD_NOW | purego.RTLD_LOCAL
	if globalSymbols {
		mode = purego.RTLD_NOW | purego.RTLD_GLOBAL
	}
	// dlerror is a second call, and its text belongs to the thread.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	handle, err := purego.Dlopen(path, mode)
	if err != nil {
		return nil, diagnose(path, err.Error())
	}
	return &library{path: path, handle: handle}, nil
}

func (l *library) symbol(name string) uintptr {
	address, _ := purego.Dlsym(l.handle, name)
	return address
}
