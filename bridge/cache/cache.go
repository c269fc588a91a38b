// Package cache keeps the binaries of built programs on disk, so that the next process need not compile them.
package cache

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unsafe"

	"gojocl/bridge"
	"gojocl/bridge/cl"
)

// Folder turns the setting's value into the folder to use, or "" for none.
func Folder(setting string) string {
	if strings.EqualFold(setting, "off") {
		return ""
	}
	if setting != "" {
		return setting
	}
	caches, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(caches, "gojocl")
}

// Build returns a program that is built for all the devices of a context. Its errors are the driver's:
// whatever goes wrong with the folder, the program is built from its source.
func Build(p *bridge.Platform, context uintptr, source, options, folder string) (uintptr, error) {
	return build(p, context, source, options, "", folder)
}

// BuildWithSignatures is Build for a caller that wants the kernels' signatures, but can do without them:
// it asks for them, and still uses the cache, after which the driver may or may not have them.
func BuildWithSignatures(p *bridge.Platform, context uintptr, source, options, folder string) (uintptr, error) {
	return build(p, context, source, options, " -cl-kernel-arg-info", folder)
}

func build(p *bridge.Platform, context uintptr, source, options, extra, folder string) (uintptr, error) {
	if needsSource(source, options) {
		folder = ""
	}
	options += extra
	t := p.Table
	source = strings.TrimPrefix(source, "\uFEFF")
	devices, _ := bridge.InfoList[uintptr](t, cl.GetContextInfo, context, cl.CONTEXT_DEVICES)
	if folder == "" || len(devices) == 0 || cachesBetterItself(p.Name) {
		return t.BuildSource(context, source, options)
	}
	entries, err := openStore(folder)
	if err != nil {
		return t.BuildSource(context, source, options)
	}
	defer entries.close()
	key := keyOf(p, devices, source, options)
	if binaries := entries.read(key); len(binaries) == len(devices) {
		if program, err := buildBinaries(t, context, devices, binaries, options); err == nil {
			return program, nil
		}
	}
	program, err := t.BuildSource(context, source, options)
	if err != nil {
		return 0, err
	}
	if binaries := binariesOf(t, program, devices); binaries != nil {
		entries.write(key, binaries)
	}
	return program, nil
}

func buildBinaries(
	t *bridge.Table, context uintptr, devices []uintptr, binaries [][]byte, options string,
) (uintptr, error) {
	sizes, starts := make([]uintptr, len(devices)), make([]*byte, len(devices))
	for i, binary := range binaries {
		sizes[i], starts[i] = uintptr(len(binary)), &binary[0]
	}
	program, err := t.Create(cl.CreateProgramWithBinary, context, uintptr(len(devices)),
		uintptr(unsafe.Pointer(&devices[0])), uintptr(unsafe.Pointer(&sizes[0])), uintptr(unsafe.Pointer(&starts[0])), 0)
	if err != nil {
		return 0, err
	}
	return program, t.Build(program, options)
}

// binariesOf gives one binary for each device, or nil.
func binariesOf(t *bridge.Table, program uintptr, devices []uintptr) [][]byte {
	built, _ := bridge.InfoList[uintptr](t, cl.GetProgramInfo, program, cl.PROGRAM_DEVICES)
	sizes, _ := bridge.InfoList[uintptr](t, cl.GetProgramInfo, program, cl.PROGRAM_BINARY_SIZES)
	if !slices.Equal(built, devices) || len(sizes) != len(devices) {
		return nil
	}
	binaries, starts := make([][]byte, len(sizes)), make([]*byte, len(sizes))
	for i, size := range sizes {
		if size == 0 || size > maxEntryBytes {
			return nil
		}
		binaries[i] = make([]byte, size)
		starts[i] = &binaries[i][0]
	}
	room := uintptr(len(starts)) * unsafe.Sizeof(starts[0])
	if t.Do(cl.GetProgramInfo, program, cl.PROGRAM_BINARIES, room, uintptr(unsafe.Pointer(&starts[0])), 0) != nil {
		return nil
	}
	return binaries
}
