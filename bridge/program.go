package bridge

import (
	"strings"
	"unsafe"

	"gojocl/bridge/cl"
)

// BuildError is a build that failed, with the log of each device.
type BuildError struct {
	Status int32
	Logs   string
}

func (e *BuildError) Error() string {
	return "clBuildProgram returned " + StatusName(e.Status) + "\n" + e.Logs
}

// Create runs a function that returns a handle and ends in errcode_ret, which is not among the arguments.
//
//go:uintptrescapes
func (t *Table) Create(slot cl.Slot, args ...uintptr) (uintptr, error) {
	status := int32(cl.SUCCESS)
	handle := callWithTail(t, slot, args, uintptr(unsafe.Pointer(&status)))
	if handle == 0 && status == cl.SUCCESS {
		status = cl.OUT_OF_RESOURCES
	}
	if status != cl.SUCCESS {
		return 0, Check(slot, status)
	}
	return handle, nil
}

// Do runs a function that returns an error code.
//
//go:uintptrescapes
func (t *Table) Do(slot cl.Slot, args ...uintptr) error {
	return Check(slot, t.Status(slot, args...))
}

// BuildSource builds a program for all the devices of a context.
func (t *Table) BuildSource(context uintptr, source, options string) (uintptr, error) {
	text := CString(source)
	program, err := t.Create(cl.CreateProgramWithSource, context, 1, uintptr(unsafe.Pointer(&text)), 0)
	if err != nil {
		return 0, err
	}
	if err := t.Build(program, options); err != nil {
		return 0, err
	}
	return program, nil
}

// Build builds a program, and releases it if that fails.
func (t *Table) Build(program uintptr, options string) error {
	status := t.Status(cl.BuildProgram, program, 0, 0, uintptr(unsafe.Pointer(CString(options))), 0, 0)
	if status == cl.SUCCESS {
		return nil
	}
	defer t.Call(cl.ReleaseProgram, program)
	var logs []string
	devices, _ := InfoList[uintptr](t, cl.GetProgramInfo, program, cl.PROGRAM_DEVICES)
	for _, device := range devices {
		logs = append(logs, "Build log for "+InfoText(t, cl.GetDeviceInfo, device, cl.DEVICE_NAME)+":",
			InfoText(t, cl.GetProgramBuildInfo, program, device, cl.PROGRAM_BUILD_LOG))
	}
	return &BuildError{status, strings.Join(logs, "\n")}
}
