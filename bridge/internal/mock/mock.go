// Package mock compiles the mock driver of tests/drivers/loading for Go tests. Its macros are listed in driver.c.
package mock

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
)

// Driver compiles a mock driver to a new file, so that it is a library of its own.
func Driver(t *testing.T, flags ...string) string {
	t.Helper()
	return Compile(t, filepath.Join(t.TempDir(), "libmock.so"), "driver.c", flags...)
}

// Compile makes a library from a file of tests/drivers/loading.
func Compile(t *testing.T, library, source string, flags ...string) string {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	root := filepath.Join(here, "..", "..", "..", "..")
	if err := os.MkdirAll(filepath.Dir(library), 0o700); err != nil {
		t.Fatal(err)
	}
	compiler := exec.Command("cc", slices.Concat([]string{
		"-shared", "-fPIC", "-Wall", "-Wextra", "-Werror", "-I", filepath.Join(root, "headers"),
		"-o", library, filepath.Join(root, "tests", "drivers", "loading", source),
	}, flags)...)
	if output, err := compiler.CombinedOutput(); err != nil {
		t.Fatalf("%v: %v\n%s", compiler, err, output)
	}
	return library
}

// Text defines a macro as a C string.
func Text(macro, value string) string { return "-D" + macro + `="` + value + `"` }

// At makes a function of the driver, named without "cl", start with a statement.
func At(function, statement string) []string {
	return []string{"-DAT_" + function + "=" + statement}
}

// Register writes an .icd file for each library, into a new folder.
func Register(t *testing.T, libraries ...string) string {
	t.Helper()
	folder := t.TempDir()
	for i, library := range libraries {
		Write(t, filepath.Join(folder, string(rune('a'+i))+".icd"), library+"\n")
	}
	return folder
}

// Write makes a file.
func Write(t *testing.T, path, content string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
