package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
)

// requireProgram installs the Debian packages unless the program is there.
func requireProgram(program string, packages ...string) error {
	if _, err := exec.LookPath(program); err == nil {
		return nil
	}
	return installPackages(program, packages...)
}

// requireFile installs the Debian package unless its file is there.
func requireFile(path, debianPackage string) error {
	if exists(path) {
		return nil
	}
	return installPackages(path, debianPackage)
}

// requireDriver installs PoCL on a Linux machine that has no OpenCL driver.
func requireDriver() error {
	registered, err := filepath.Glob("/etc/OpenCL/vendors/*.icd")
	chosen := os.Getenv("OCL_ICD_VENDORS") + os.Getenv("OCL_ICD_FILENAMES")
	if err != nil || runtime.GOOS != "linux" || len(registered) > 0 || chosen != "" {
		return err
	}
	return installPackages("an OpenCL driver", "pocl-opencl-icd")
}

// installPackages uses apt where that needs no password, and otherwise tells the user what to install.
func installPackages(missing string, packages ...string) error {
	names := strings.Join(packages, " ")
	apt := []string{"env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-y", "-o", "DPkg::Lock::Timeout=300"}
	if os.Geteuid() != 0 {
		apt = append([]string{"sudo", "-n"}, apt...)
	}
	aptGet := func(args ...string) error { return quietly(command(apt[0], append(apt[1:], args...)...)) }
	if aptGet("--version") != nil {
		return fmt.Errorf("%s is missing. On Debian or Ubuntu: sudo apt-get install %s", missing, names)
	}
	say("%s is missing: installing %s", missing, names)
	if err := aptGet("update"); err != nil {
		say("%v", err) // One broken source need not stop the installation.
	}
	return aptGet(append([]string{"install", "--no-install-recommends"}, packages...)...)
}

// nativeAccessFlag stops JDK 24 and later from warning about JNI. JDK 17 is the first to accept it.
const nativeAccessFlag = "--enable-native-access=ALL-UNNAMED"

// javaHome is the JDK that Maven uses too: JAVA_HOME, or else the one on the path.
var javaHome = sync.OnceValue(func() string {
	if home := os.Getenv("JAVA_HOME"); home != "" {
		return home
	}
	settings, _ := command("java", "-XshowSettings:properties", "-version").CombinedOutput()
	_, rest, _ := strings.Cut(string(settings), "java.home = ")
	home, _, _ := strings.Cut(rest, "\n")
	return strings.TrimSpace(home)
})

func javaTool(name string) string {
	return filepath.Join(javaHome(), "bin", name)
}

func requireJDK() error {
	if os.Getenv("JAVA_HOME") == "" {
		if err := requireProgram("javac", "default-jdk-headless"); err != nil {
			return err
		}
	}
	if !exists(filepath.Join(javaHome(), "include", "jni.h")) {
		return fmt.Errorf("%q is not a JDK, as it has no include/jni.h. Set JAVA_HOME to JDK 17 or newer", javaHome())
	}
	return nil
}

// withCgo lets a Go tool compile jni/.
func withCgo(cmd *exec.Cmd) *exec.Cmd {
	return withEnv(cmd, "CGO_ENABLED=1", `CGO_CFLAGS=-O2 "-I`+filepath.Join(javaHome(), "include")+`"`)
}

// requireCompilers makes sure of what building jni/ takes besides Go.
func requireCompilers() error {
	if err := requireJDK(); err != nil {
		return err
	}
	compiler, err := hostCompiler()
	if err != nil {
		return err
	}
	return requireProgram(compiler[0], "gcc", "libc6-dev")
}

func hostCompiler() ([]string, error) {
	cc, err := output(command("go", "env", "CC"))
	return strings.Fields(cc), err
}
