package main

import "testing"

func TestGoTestEventsAreCounted(t *testing.T) {
	tests := []struct {
		name, events string
		want         goPackageResult
	}{
		{"a pass hides its output", `{"Action":"output","Package":"p","Test":"A","Output":"log"}
			{"Action":"pass","Package":"p","Test":"A"}
			{"Action":"pass","Package":"p"}`, goPackageResult{tally{passed: 1}, ""}},
		{"a failure counts once", `{"Action":"output","Package":"p","Test":"A","Output":"why"}
			{"Action":"fail","Package":"p","Test":"A"}
			{"Action":"fail","Package":"p"}`, goPackageResult{tally{failed: 1}, "why"}},
		{"a skip shows its reason", `{"Action":"output","Package":"p","Test":"A","Output":"why"}
			{"Action":"skip","Package":"p","Test":"A"}`, goPackageResult{tally{skipped: 1}, "why"}},
		{"a crash fails", `{"Action":"output","Package":"p","Test":"A","Output":"SIGSEGV"}
			{"Action":"fail","Package":"p"}`, goPackageResult{tally{failed: 1}, "SIGSEGV"}},
		{"a compile error fails", `{"Action":"build-output","Output":"undefined"}
			{"Action":"fail","Package":"p"}`, goPackageResult{tally{failed: 1}, "undefined"}},
		{"a package with no tests counts for nothing", `{"Action":"skip","Package":"p"}`, goPackageResult{}},
	}
	for _, test := range tests {
		if got := parseGoTestEvents([]byte(test.events))["p"]; got != test.want {
			t.Errorf("%s: got %+v", test.name, got)
		}
	}
}
