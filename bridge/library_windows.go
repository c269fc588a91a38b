package bridge

import (
	"debug/pe"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sys/windows"
)

// openLibrary has no use for global symbols: a DLL finds a preloaded one by its name.
func openLibrary(path string, _ bool) (*library, *problem) {
	file, flags := path, uintptr(0)
	if filepath.Base(path) != path {
		// A driver's dependencies lie beside it. The flag that looks there needs a full path, with backslashes.
		file, _ = filepath.Abs(path)
		flags = windows.LOAD_WITH_ALTERED_SEARCH_PATH
	}
	handle, err := windows.LoadLibraryEx(file, 0, flags)
	if err != nil {
		return nil, diagnose(file, err)
	}
	return &library{path: path, handle: uintptr(handle)}, nil
}

func (l *library) symbol(name string) uintptr {
	address, _ := windows.GetProcAddress(windows.Handle(l.handle), name)
	return address
}

func diagnose(file string, err error) *problem {
	said := err.Error()
	_, statErr := os.Stat(file)
	switch {
	case errors.Is(err, windows.ERROR_BAD_EXE_FORMAT):
		return wrongArchitecture(said)
	case errors.Is(err, windows.ERROR_MOD_NOT_FOUND) && statErr != nil:
		return absent(said)
	case errors.Is(err, windows.ERROR_MOD_NOT_FOUND):
		return missingDependency(missingImport(file), said)
	case errors.Is(err, windows.ERROR_PROC_NOT_FOUND):
		return missingSymbol(missingImport(file), said)
	}
	return unusable(said)
}

// missingImport finds the DLL or function that Windows missed, since its message does not say.
func missingImport(file string) string {
	const unknown = "(unnamed by Windows)"
	image, err := pe.Open(file)
	if err != nil {
		return unknown
	}
	defer func() { _ = image.Close() }()
	imports, _ := image.ImportedSymbols()
	for _, imported := range imports {
		function, dll, _ := strings.Cut(imported, ":")
		handle, err := windows.LoadLibraryEx(filepath.Join(filepath.Dir(file), dll), 0, windows.LOAD_WITH_ALTERED_SEARCH_PATH)
		if err != nil {
			handle, err = windows.LoadLibrary(dll)
		}
		if err != nil {
			return dll
		}
		_, err = windows.GetProcAddress(handle, function)
		_ = windows.FreeLibrary(handle)
		if err != nil {
			return function + " in " + dll
		}
	}
	return unknown
}
