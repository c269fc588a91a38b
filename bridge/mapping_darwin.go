package bridge

// mappingOf knows nothing on macOS, whose own OpenCL is no ICD and has handles that are not addresses.
func mappingOf(uintptr) (mapping, bool) { return mapping{}, false }
