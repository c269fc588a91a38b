//go:build unix

package bridge

import (
	"strings"
	"testing"
)

// Messages that are not easy to provoke here. load_test.go provokes the rest.
func TestOtherLinkersMessagesAreUnderstood(t *testing.T) {
	for _, test := range []struct {
		message string
		outcome Outcome
		detail  string
	}{
		{"/lib/libc.so.6: version `GLIBC_2.38' not found (required by /a)", MissingDependency, "version GLIBC_2.38 ("},
		{"/a: undefined symbol: f, version V1", MissingSymbol, "symbol f,"},
		{"dlopen(/a, 0x0006): tried: '/a' (no such file)", Absent, "not found"},
		{"dlopen(/a, 0x0006): tried: '/a' (mach-o file, but is an incompatible architecture)", WrongArchitecture, "mach-o"},
		{"dlopen(/a, 0x0006): Library not loaded: @rpath/b.dylib\n  Reason: (no such file)", MissingDependency, "b.dylib,"},
		{"dlopen(/a, 0x0006): symbol not found in flat namespace '_f'", MissingSymbol, "symbol _f,"},
	} {
		if got := diagnose("/a", test.message); got.outcome != test.outcome || !strings.Contains(got.detail, test.detail) {
			t.Errorf("%s: got %v", test.message, got)
		}
	}
}
