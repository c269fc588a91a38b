package main

import (
	"slices"
	"testing"
)

func TestOnlyTheSignalNoticeIsNotAJNIWarning(t *testing.T) {
	tests := map[string]bool{
		"Warning: SIGSEGV handler modified!":                                           false,
		"Warning: SIGPIPE handler expected:libjvm.so found:libgojocl.so":               false,
		"1 warning generated.":                                                         false,
		"WARNING in native method: JNI call made without checking exceptions":          true,
		"WARNING: JNI local refs: 33, exceeds capacity: 32":                            true,
		"FATAL ERROR in native method: Bad global or local ref passed to JNI":          true,
		"Warning: Calling other JNI functions in the scope of Get/ReleasePrimitiveArr": true,
	}
	for line, want := range tests {
		if got := len(jniWarnings("before\n"+line+"\nafter", 17)) > 0; got != want {
			t.Errorf("%q counts as a warning: %v", line, got)
		}
	}
}

func TestJDK8sOwnWarningIsNotOurs(t *testing.T) {
	const warning = "WARNING in native method: JNI call made without checking exceptions " +
		"when required to from CallStaticObjectMethod\n"
	tests := []struct {
		output    string
		jdk, want int
	}{
		{warning + warning, 8, 0},
		{warning + warning + "\tat org.jocl.CL.clFinish\n", 8, 1},
		{warning, 17, 1},
	}
	for _, test := range tests {
		if got := jniWarnings(test.output, test.jdk); len(got) != test.want {
			t.Errorf("JDK %d, %q: got %q", test.jdk, test.output, got)
		}
	}
}

func TestNamesSelectClassesMethodsAndPackages(t *testing.T) {
	classes := []string{"t.api.MapTest", "t.api.UnmapTest", "t.host.JarTest"}
	tests := map[string][]string{
		"MapTest":        {"t.api.MapTest"},
		"t.host.JarTest": {"t.host.JarTest"},
		"JarTest#loads":  {"t.host.JarTest#loads"},
		"api":            {"t.api.MapTest", "t.api.UnmapTest"},
		"Map":            nil,
	}
	for name, want := range tests {
		got, err := selectTests(classes, []string{name})
		if !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("%s selects %v, error %v", name, got, err)
		}
	}
}
