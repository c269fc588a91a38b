package bridge

import (
	"fmt"
	"slices"

	"gojocl/bridge/cl"
)

// sameSignatures lists, for a beta extension, revisions whose Khronos headers declare the same functions.
// What differs among them is constants and rules, which a driver answers with an error code and not a crash.
// A revision is added only after comparing the headers of the two.
var sameSignatures = map[string][]string{
	"cl_khr_command_buffer":                  {"0.9.5", "0.9.6", "0.9.7", "0.9.8"},
	"cl_khr_command_buffer_multi_device":     {"0.9.1", "0.9.2"},
	"cl_khr_command_buffer_mutable_dispatch": {"0.9.3", "0.9.4", "0.9.5"},
}

func revisionText(packed uint32) string {
	return fmt.Sprintf("%d.%d.%d", packed>>22, packed>>12&0x3FF, packed&0xFFF)
}

// checkRevisions refuses a beta function unless the driver is known to expect the arguments that we would pass.
func checkRevisions(f *cl.Function, reported []uint32, platform string) error {
	if !f.Beta {
		return nil
	}
	ours := revisionText(f.Revision)
	if len(reported) == 0 {
		return fmt.Errorf("%s: platform %q does not say which revision of the beta extension %s it has, "+
			"and these bindings are for %s; update the driver",
			f.Name, platform, f.Extension, ours)
	}
	same := sameSignatures[f.Extension]
	for _, revision := range reported {
		theirs := revisionText(revision)
		if compatible := theirs == ours || slices.Contains(same, ours) && slices.Contains(same, theirs); !compatible {
			return fmt.Errorf("%s: platform %q has revision %s of the beta extension %s, "+
				"but these bindings are for %s, whose signatures may differ; "+
				"use a driver with that revision, or regenerate the bindings from the driver's headers",
				f.Name, platform, theirs, f.Extension, ours)
		}
	}
	return nil
}
