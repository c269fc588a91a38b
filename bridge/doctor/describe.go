package doctor

import (
	"strings"

	"gojocl/bridge"
	"gojocl/bridge/cl"
)

// Listing is what a load found.
type Listing struct {
	Load      bridge.Report `json:"load"`
	Platforms []Platform    `json:"platforms"`
}

// Platform describes one platform. Error is set when it could not list its devices.
type Platform struct {
	Name    string   `json:"name"`
	Vendor  string   `json:"vendor"`
	Version string   `json:"version"`
	Driver  string   `json:"driver"`
	Error   string   `json:"error,omitempty"`
	Devices []Device `json:"devices"`
}

// Device describes one device. What a driver does not answer is zero or empty.
type Device struct {
	Name               string    `json:"name"`
	Vendor             string    `json:"vendor"`
	Type               []string  `json:"type"`
	Version            string    `json:"version"`
	DriverVersion      string    `json:"driverVersion"`
	OpenCLCVersion     string    `json:"openclCVersion"`
	Available          bool      `json:"available"`
	ComputeUnits       uint32    `json:"computeUnits"`
	ClockMHz           uint32    `json:"clockMHz"`
	GlobalMemoryBytes  uint64    `json:"globalMemoryBytes"`
	MaxAllocationBytes uint64    `json:"maxAllocationBytes"`
	LocalMemoryBytes   uint64    `json:"localMemoryBytes"`
	MaxWorkGroupSize   uintptr   `json:"maxWorkGroupSize"`
	MaxWorkItemSizes   []uintptr `json:"maxWorkItemSizes"`
	Images             bool      `json:"images"`
	SinglePrecision    []string  `json:"singlePrecision"`
	DoublePrecision    []string  `json:"doublePrecision"`
	QueueProperties    []string  `json:"queueProperties"`
	SVM                []string  `json:"svm"`
	Extensions         []string  `json:"extensions"`
}

func describePlatform(p *bridge.Platform) Platform {
	described := Platform{
		Name: p.Name, Vendor: p.Text(cl.PLATFORM_VENDOR), Version: p.Text(cl.PLATFORM_VERSION), Driver: p.File(),
		Devices: []Device{},
	}
	devices, err := p.Devices(cl.DEVICE_TYPE_ALL)
	if err != nil {
		described.Error = err.Error()
	}
	for _, device := range devices {
		described.Devices = append(described.Devices, describeDevice(p.Table, device))
	}
	return described
}

func describeDevice(t *bridge.Table, device uintptr) Device {
	text := func(name uintptr) string { return bridge.InfoText(t, cl.GetDeviceInfo, device, name) }
	narrow := func(name uintptr) uint32 { return bridge.Info[uint32](t, cl.GetDeviceInfo, device, name) }
	wide := func(name uintptr) uint64 { return bridge.Info[uint64](t, cl.GetDeviceInfo, device, name) }
	itemSizes, _ := bridge.InfoList[uintptr](t, cl.GetDeviceInfo, device, cl.DEVICE_MAX_WORK_ITEM_SIZES)
	return Device{
		Name:               text(cl.DEVICE_NAME),
		Vendor:             text(cl.DEVICE_VENDOR),
		Type:               flagNames("cl_device_type", "CL_DEVICE_TYPE_", wide(cl.DEVICE_TYPE)),
		Version:            text(cl.DEVICE_VERSION),
		DriverVersion:      text(cl.DRIVER_VERSION),
		OpenCLCVersion:     text(cl.DEVICE_OPENCL_C_VERSION),
		Available:          narrow(cl.DEVICE_AVAILABLE) != 0,
		ComputeUnits:       narrow(cl.DEVICE_MAX_COMPUTE_UNITS),
		ClockMHz:           narrow(cl.DEVICE_MAX_CLOCK_FREQUENCY),
		GlobalMemoryBytes:  wide(cl.DEVICE_GLOBAL_MEM_SIZE),
		MaxAllocationBytes: wide(cl.DEVICE_MAX_MEM_ALLOC_SIZE),
		LocalMemoryBytes:   wide(cl.DEVICE_LOCAL_MEM_SIZE),
		MaxWorkGroupSize:   uintptr(wide(cl.DEVICE_MAX_WORK_GROUP_SIZE)),
		MaxWorkItemSizes:   append([]uintptr{}, itemSizes...),
		Images:             narrow(cl.DEVICE_IMAGE_SUPPORT) != 0,
		SinglePrecision:    flagNames("cl_device_fp_config", "CL_FP_", wide(cl.DEVICE_SINGLE_FP_CONFIG)),
		DoublePrecision:    flagNames("cl_device_fp_config", "CL_FP_", wide(cl.DEVICE_DOUBLE_FP_CONFIG)),
		QueueProperties:    flagNames("cl_command_queue_properties", "CL_QUEUE_", wide(cl.DEVICE_QUEUE_PROPERTIES)),
		SVM:                flagNames("cl_device_svm_capabilities", "CL_DEVICE_SVM_", wide(cl.DEVICE_SVM_CAPABILITIES)),
		Extensions:         strings.Fields(text(cl.DEVICE_EXTENSIONS)),
	}
}

// flagNames names the bits that are set, without the prefix that they all have.
func flagNames(group, prefix string, flags uint64) []string {
	names := []string{}
	for _, value := range cl.Groups[group].Values {
		if bit := uint64(value.Number); bit&(bit-1) == 0 && flags&bit != 0 {
			names = append(names, strings.TrimPrefix(value.Name, prefix))
			flags &^= bit
		}
	}
	return names
}
