// Build is the program behind build.sh. It runs in the project's root folder.
package main

import (
	"errors"
	"fmt"
	"os"
)

const usage = `Usage: ./build.sh COMMAND

  run               build, list the devices, run a kernel and check its result
  build             build the jar, with this machine's native, and the samples
  test              run the linters and the tests
  test all          also test on more drivers, JDKs and platforms, and on Spark
  test NAME...      run only these JUnit classes, CLASS#METHODs or packages
  test all NAME...  the same, for tests that need every platform's jar or Spark
  lint              run the linters and check that generated files are up to date
  bench [PART...]   measure beside JOCL, LWJGL and C; docs/performance.md names the parts
  generate [ARG]    regenerate from headers/, or from the given folder or vendor header
  dist              build the jars for every platform into build/dist
  provision TOOL    install a tool that the tests use, and print its folder
`

// commands maps each name to its action and to the most arguments it takes.
var commands = map[string]struct {
	run     func(args []string) error
	maxArgs int
}{
	"run":       {func([]string) error { return runSample() }, 0},
	"build":     {func([]string) error { return build() }, 0},
	"test":      {test, 1000},
	"lint":      {func([]string) error { return lint() }, 0},
	"bench":     {bench, 1000},
	"generate":  {generate, 1000},
	"dist":      {func([]string) error { return dist() }, 0},
	"provision": {printToolFolder, 1},
	"natives":   {stageNatives, 1}, // for java/pom.xml
	"help":      {func([]string) error { fmt.Print(usage); return nil }, 0},
}

func main() {
	if err := dispatch(os.Args[1:]); err != nil {
		if !errors.Is(err, errReported) {
			say("%v", err)
		}
		os.Exit(1)
	}
}

func dispatch(args []string) error {
	if len(args) == 0 {
		return fmt.Errorf("name a command\n%s", usage)
	}
	chosen, known := commands[args[0]]
	if !known {
		return fmt.Errorf("unknown command %q\n%s", args[0], usage)
	}
	if len(args)-1 > chosen.maxArgs {
		return fmt.Errorf("too many arguments for %s\n%s", args[0], usage)
	}
	return chosen.run(args[1:])
}

func generate(args []string) error {
	return run(command("go", append([]string{"run", "./gen"}, args...)...))
}

func runSample() error {
	if err := errors.Join(requireDriver(), build()); err != nil {
		return err
	}
	if err := run(command(javaTool("java"), "-jar", libraryJar(), "devices")); err != nil {
		return err
	}
	return run(command(javaTool("java"), nativeAccessFlag, "-cp", joinPaths(libraryJar(), samplesJar()),
		"io.gojocl.samples.VectorAdd"))
}
