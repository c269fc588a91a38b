package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
)

const benchFolder = "tests/bench/target"

func benchPart() part {
	return part{"bench", []string{"tests/bench/pom.xml", "tests/bench/src"},
		[]string{benchFolder + "/bench.jar", benchFolder + "/jocl.jar", benchFolder + "/lib"}}
}

// bench runs the named parts of the benchmark, or all of them.
func bench(parts []string) error {
	if runtime.GOOS != "linux" {
		return errors.New("the benchmark runs on Linux only")
	}
	if err := errors.Join(requireDriver(), build(benchPart())); err != nil {
		return err
	}
	if err := buildBenchLibraries(); err != nil {
		return err
	}
	return run(command(javaTool("java"), append([]string{
		nativeAccessFlag, "-Dbench.jar=" + libraryJar(),
		"-cp", joinPaths(libraryJar(), benchFolder+"/bench.jar", benchFolder+"/lib/*"), "io.gojocl.bench.Bench",
	}, parts...)...))
}

// buildBenchLibraries compiles the C baseline, and registers the do-nothing driver once and twice.
func buildBenchLibraries() error {
	compiler, err := hostCompiler()
	if err != nil {
		return err
	}
	folder, err := filepath.Abs(benchFolder)
	if err != nil {
		return err
	}
	compile := func(library, source string, flags ...string) error {
		return quietly(command(compiler[0], slices.Concat(compiler[1:], []string{
			"-shared", "-fPIC", "-O2", "-Wall", "-Wextra", "-Werror", "-Wno-unused-parameter", "-Iheaders",
			"-o", library, "tests/bench/src/main/c/" + source,
		}, flags)...))
	}
	errs := []error{compile(folder+"/libbaseline.so", "baseline.c",
		"-Ijni/include", "-I"+filepath.Join(javaHome(), "include"), "-l:libOpenCL.so.1")}
	for i, entry := range []string{"one-driver/1.icd", "two-drivers/1.icd", "two-drivers/2.icd"} {
		driver := fmt.Sprintf("%s/libnothing%d.so", folder, i)
		errs = append(errs, compile(driver, "nothing.c"), writeFile(filepath.Join(folder, entry), driver+"\n"))
	}
	return errors.Join(errs...)
}
