package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestMissingPackagesAreInstalledOrNamed(t *testing.T) {
	tests := []struct {
		name, aptGet, wantLog, wantError string
	}{
		{"apt works", `echo "$@" >>"$LOG"`, "install --no-install-recommends some-package", ""},
		{"apt cannot be used", "exit 127", "", "sudo apt-get install some-package"},
		{"the package is unknown", `case "$*" in *install*) echo "not found"; exit 100; esac`, "", "not found"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			folder := t.TempDir()
			for program, script := range map[string]string{"apt-get": test.aptGet, "sudo": `shift; exec "$@"`} {
				if err := os.WriteFile(filepath.Join(folder, program), []byte("#!/bin/sh\n"+script), 0o755); err != nil {
					t.Fatal(err)
				}
			}
			t.Setenv("PATH", joinPaths(folder, os.Getenv("PATH")))
			t.Setenv("LOG", filepath.Join(folder, "log"))

			err := requireProgram("some-missing-program", "some-package")
			if (err != nil) != (test.wantError != "") || err != nil && !strings.Contains(err.Error(), test.wantError) {
				t.Errorf("got the error %v", err)
			}
			if log, _ := os.ReadFile(os.Getenv("LOG")); !strings.Contains(string(log), test.wantLog) {
				t.Errorf("apt-get was called with %q", log)
			}
		})
	}
}

func TestMissingMicromambaIsNamed(t *testing.T) {
	t.Setenv("PATH", "")
	if err := tools["zig"].install(t.TempDir()); err == nil || !strings.Contains(err.Error(), "micromamba is missing") {
		t.Errorf("got the error %v", err)
	}
}
