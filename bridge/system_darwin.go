package bridge

var systemLoaders = []string{"/System/Library/Frameworks/OpenCL.framework/OpenCL"}

const installAdvice = "macOS comes with OpenCL.framework; where it has no device, " +
	"install PoCL (Homebrew: pocl) and name its library in gojocl.library."

var wellKnownDrivers []wellKnown

func systemRegistrations() []source { return registrationsIn(vendorsFolder()) }
