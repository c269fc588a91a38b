package cache

import (
	"crypto/sha256"
	"encoding/binary"
	"os"

	"gojocl/bridge"
	"gojocl/bridge/cl"
)

type key [sha256.Size]byte

// optionVariables add build options behind the program's back.
var optionVariables = []string{
	"POCL_EXTRA_BUILD_FLAGS", "AMD_OCL_BUILD_OPTIONS", "AMD_OCL_BUILD_OPTIONS_APPEND",
	"CLOVER_EXTRA_BUILD_OPTIONS", "OCLGRIND_BUILD_OPTIONS",
}

func keyOf(p *bridge.Platform, devices []uintptr, source, options string) key {
	parts := []string{source, options, p.Name, p.Text(cl.PLATFORM_VERSION)}
	for _, name := range optionVariables {
		parts = append(parts, os.Getenv(name))
	}
	for _, device := range devices {
		// Extensions are macros in the source, and some drivers let the user switch them.
		for _, name := range []uintptr{
			cl.DEVICE_NAME, cl.DEVICE_VENDOR, cl.DEVICE_VERSION, cl.DRIVER_VERSION, cl.DEVICE_EXTENSIONS,
		} {
			parts = append(parts, bridge.InfoText(p.Table, cl.GetDeviceInfo, device, name))
		}
	}
	hash := sha256.New()
	for _, part := range parts {
		hash.Write(binary.LittleEndian.AppendUint64(nil, uint64(len(part))))
		hash.Write([]byte(part))
	}
	return key(hash.Sum(nil))
}
