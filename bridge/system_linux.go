package bridge

var systemLoaders = []string{"libOpenCL.so.1", "libOpenCL.so"}

const installAdvice = "Install your GPU vendor's OpenCL driver or, for the CPU, PoCL " +
	"(Debian and Ubuntu: pocl-opencl-icd; Fedora and Arch: pocl)."

var wellKnownDrivers = []wellKnown{
	{"NVIDIA", []string{
		"libnvidia-opencl.so.1",
		"/usr/local/nvidia/lib64/libnvidia-opencl.so.1", "/usr/local/nvidia/lib/libnvidia-opencl.so.1",
	}},
	{"ROCm", []string{"libamdocl64.so", "/opt/rocm/lib/libamdocl64.so", "/opt/rocm/opencl/lib/libamdocl64.so"}},
	{"Intel", []string{
		"libigdrcl.so", "/usr/lib/x86_64-linux-gnu/intel-opencl/libigdrcl.so",
		"/usr/lib64/intel-opencl/libigdrcl.so", "/usr/lib/intel-opencl/libigdrcl.so",
		"/usr/local/lib/intel-opencl/libigdrcl.so",
	}},
	{"Adreno", []string{"libOpenCL_adreno.so.1", "libOpenCL_adreno.so", "/vendor/lib64/libOpenCL.so"}},
	{"Mali", []string{"libmali.so.1", "libmali.so", "libMaliOpenCL.so.1", "/vendor/lib64/egl/libGLES_mali.so"}},
}

func systemRegistrations() []source { return registrationsIn(vendorsFolder()) }
