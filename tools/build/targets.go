package main

import (
	"path/filepath"
	"runtime"
	"strings"
)

// A target is a platform that the jar has natives for.
type target struct {
	platform     string // as io.gojocl.internal.Platform names it
	goos, goarch string
	zigTarget    string // empty for the machine's own compiler
}

var targets = []target{
	{"linux-x86_64", "linux", "amd64", "x86_64-linux-gnu.2.17"},
	{"linux-aarch64", "linux", "arm64", "aarch64-linux-gnu.2.17"},
	{"windows-x86_64", "windows", "amd64", "x86_64-windows-gnu"},
	{"windows-aarch64", "windows", "arm64", "aarch64-windows-gnu"},
	{"macos-x86_64", "darwin", "amd64", "x86_64-macos.12.0"},
	{"macos-aarch64", "darwin", "arm64", "aarch64-macos.12.0"},
}

// hostTarget is this machine, built for with its own C compiler.
func hostTarget() target {
	host := target{runtime.GOOS + "-" + runtime.GOARCH, runtime.GOOS, runtime.GOARCH, ""}
	for _, known := range targets {
		if known.goos == host.goos && known.goarch == host.goarch {
			host.platform = known.platform
		}
	}
	return host
}

// name tells the builds of one platform apart.
func (t target) name() string {
	if t.zigTarget == "" {
		return "host"
	}
	return t.platform
}

func (t target) folder() string   { return filepath.Join("build", "natives", t.name()) }
func (t target) library() string  { return t.file("gojocl-" + version()) }
func (t target) launcher() string { return t.file("gojocl-launcher-" + version()) }

// file names a library as Java's System.mapLibraryName does.
func (t target) file(name string) string {
	patterns := map[string]string{"windows": "*.dll", "darwin": "lib*.dylib"}
	pattern, special := patterns[t.goos]
	if !special {
		pattern = "lib*.so"
	}
	return filepath.Join(t.folder(), strings.Replace(pattern, "*", name, 1))
}

// compiler returns the command that compiles and links C for the target.
func (t target) compiler() ([]string, error) {
	if t.zigTarget == "" {
		return hostCompiler()
	}
	zig, err := provision("zig")
	return []string{filepath.Join(zig, "bin", "zig"), "cc", "-target", t.zigTarget}, err
}

// linkerFlags are for linking the given file.
func (t target) linkerFlags(file string) ([]string, error) {
	if t.goos != "darwin" {
		return []string{"-s"}, nil
	}
	// The default install name is a temporary path, which would differ between builds.
	flags := []string{"-Wl,-x", "-Wl,-S", "-Wl,-install_name,@rpath/" + filepath.Base(file)}
	if t.zigTarget == "" {
		return flags, nil
	}
	stubs, err := filepath.Abs("tools/build/macos-stubs")
	return append(flags, "-L"+stubs, "-F"+stubs), err
}
