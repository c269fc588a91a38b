package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/gofrs/flock"
)

// A tool is installed once per user, into a cache folder that all checkouts share.
type tool struct {
	version string // part of the folder's name, so that a new pin gets a new folder
	install func(folder string) error
}

var tools = map[string]tool{
	"golangci-lint":  goTool("github.com/golangci/golangci-lint/v2/cmd/golangci-lint", "v2.15.0"),
	"zig":            condaTool("zig", "0.15.2"),
	"pocl7":          condaTool("pocl-cpu", "7.1"),
	"intel":          condaTool("intel-opencl-rt", "2026.2.0"),
	"jdk8":           condaTool("openjdk", "8"),
	"jdk11":          condaTool("openjdk", "11"),
	"jdk17":          condaTool("openjdk", "17"),
	"jdk21":          condaTool("openjdk", "21"),
	"jdk25":          condaTool("openjdk", "25"),
	"jdk-windows":    condaTool("openjdk", "17", "--platform", "win-64", "--no-deps"),
	"headers-2024":   condaTool("opencl-headers", "2024.10.24", "--no-deps"),
	"headers-debian": debianFiles(runtime.GOARCH, "opencl-c-headers"),
	"debian-aarch64": debianFiles("arm64", "openjdk-17-jre-headless", "ocl-icd-libopencl1", "oclgrind"),
}

// systemTools are installed by the system's package manager, so their folder is the root.
var systemTools = map[string]func() error{
	"pocl":     func() error { return requireFile("/etc/OpenCL/vendors/pocl.icd", "pocl-opencl-icd") },
	"rusticl":  func() error { return requireFile("/etc/OpenCL/vendors/rusticl.icd", "mesa-opencl-icd") },
	"oclgrind": func() error { return requireProgram("oclgrind", "oclgrind") },
	"clinfo":   func() error { return requireProgram("clinfo", "clinfo") },
	"wine":     func() error { return requireProgram("wine", "wine", "wine64") },
	"qemu":     func() error { return requireProgram("qemu-aarch64", "qemu-user") },
}

func toolNames() []string {
	return append(slices.Sorted(maps.Keys(systemTools)), slices.Sorted(maps.Keys(tools))...)
}

func printToolFolder(args []string) error {
	folder, err := provision(strings.Join(args, " "))
	if err == nil {
		fmt.Println(folder)
	}
	return err
}

// provision installs the tool unless it is there, and returns its folder.
func provision(name string) (string, error) {
	if require, isSystemTool := systemTools[name]; isSystemTool {
		return "/", require()
	}
	tool, known := tools[name]
	if !known {
		return "", fmt.Errorf("unknown tool %q. The tools are %s", name, strings.Join(toolNames(), ", "))
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	folder := filepath.Join(cache, "gojocl-tools-v1", name+"-"+tool.version)
	return folder, installOnce(folder, tool.install)
}

// installOnce installs in place, since conda prefixes cannot be moved, and marks the folder when it is complete.
func installOnce(folder string, install func(folder string) error) (err error) {
	if err := os.MkdirAll(filepath.Dir(folder), 0o755); err != nil {
		return err
	}
	lock := flock.New(folder + ".lock")
	if err := lock.Lock(); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()
	marker := filepath.Join(folder, ".complete")
	if exists(marker) {
		return nil
	}
	say("installing %s", folder)
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	if err := install(folder); err != nil {
		return err
	}
	return writeFile(marker, "")
}

func goTool(path, version string) tool {
	return tool{version, func(folder string) error {
		return quietly(withEnv(command("go", "install", path+"@"+version), "GOBIN="+filepath.Join(folder, "bin")))
	}}
}

func condaTool(name, version string, options ...string) tool {
	return tool{version, func(folder string) error {
		if _, err := exec.LookPath("micromamba"); err != nil {
			return fmt.Errorf("micromamba is missing, and is needed to get %s %s from conda-forge. "+
				"Install it from https://mamba.readthedocs.io", name, version)
		}
		return quietly(command("micromamba", slices.Concat([]string{"create", "--yes", "--prefix", folder,
			"--override-channels", "--channel", "conda-forge", name + "=" + version}, options)...))
	}}
}

// debianFiles unpacks packages and their dependencies. A private apt state leaves the system's alone.
func debianFiles(architecture string, packages ...string) tool {
	return tool{architecture, func(folder string) error {
		state := filepath.Join(folder, ".apt")
		status := filepath.Join(state, "status")
		if err := writeFile(status, ""); err != nil {
			return err
		}
		options := []string{"--yes", "-o", "Dir::State=" + state, "-o", "Dir::State::status=" + status,
			"-o", "Dir::Cache=" + state, "-o", "APT::Architecture=" + architecture,
			"-o", "APT::Architectures=" + architecture}
		download := append([]string{"install", "--download-only", "--no-install-recommends"}, packages...)
		for _, action := range [][]string{{"update"}, download} {
			if err := quietly(command("apt-get", slices.Concat(options, action)...)); err != nil {
				return err
			}
		}
		archives, err := filepath.Glob(filepath.Join(state, "archives", "*.deb"))
		for _, archive := range archives {
			err = errors.Join(err, quietly(command("dpkg", "--extract", archive, folder)))
		}
		return errors.Join(err, os.RemoveAll(state))
	}}
}
