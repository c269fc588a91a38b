package bridge

import (
	"os"

	winreg "golang.org/x/sys/windows/registry"
)

var systemLoaders = []string{"OpenCL.dll"}

const installAdvice = "Install your GPU vendor's display driver, which includes OpenCL, " +
	"or Intel's CPU Runtime for OpenCL."

var driverStore = os.Getenv("SystemRoot") + `\System32\DriverStore\FileRepository\`

var wellKnownDrivers = []wellKnown{
	{"NVIDIA", []string{"nvopencl64.dll", driverStore + `nv*\nvopencl64.dll`}},
	{"AMD", []string{"amdocl64.dll", driverStore + `u0*\B*\amdocl64.dll`}},
	{"Intel", []string{"igdrcl64.dll", driverStore + `iigd*\igdrcl64.dll`}},
}

func systemRegistrations() (found []source) {
	const path = `SOFTWARE\Khronos\OpenCL\Vendors`
	key, err := winreg.OpenKey(winreg.LOCAL_MACHINE, path, winreg.QUERY_VALUE)
	if err != nil {
		return nil
	}
	defer func() { _ = key.Close() }()
	names, _ := key.ReadValueNames(0)
	for _, name := range names {
		// A value other than 0 switches the driver off.
		if off, _, err := key.GetIntegerValue(name); err == nil && off == 0 {
			found = append(found, source{library: name, origin: `HKLM\` + path})
		}
	}
	return found
}
