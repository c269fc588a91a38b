package main

import (
	"errors"
	"fmt"
	"path/filepath"
)

// linters leaves out javac's and the C compiler's warnings, which fail every build.
var linters = []struct {
	name string
	run  func() error
}{
	{"generated files", func() error { return quietly(command("go", "run", "./gen", "-check")) }},
	{"gofmt", gofmt},
	{"go vet", func() error { return quietly(withCgo(command("go", "vet", "./..."))) }},
	{"golangci-lint", golangciLint},
	{"Checkstyle", func() error { return quietly(maven("--non-recursive", "checkstyle:check")) }},
	{"shellcheck", shellcheck},
}

func lint() error {
	if err := requireMaven(); err != nil {
		return err
	}
	var total tally
	runLinters(&total)
	return total.err()
}

func runLinters(total *tally) {
	for _, linter := range linters {
		if err := linter.run(); err != nil {
			total.record(linter.name, tally{failed: 1}, err.Error())
		} else {
			total.record(linter.name, tally{passed: 1}, "")
		}
	}
}

func gofmt() error {
	unformatted, err := output(command("gofmt", "-l", "."))
	if unformatted != "" {
		return fmt.Errorf("run gofmt -w on:\n%s", unformatted)
	}
	return err
}

func golangciLint() error {
	folder, err := provision("golangci-lint")
	if err != nil {
		return err
	}
	return quietly(withCgo(command(filepath.Join(folder, "bin", "golangci-lint"), "run")))
}

func shellcheck() error {
	return errors.Join(requireProgram("shellcheck", "shellcheck"), quietly(command("shellcheck", "build.sh", ".ci/run")))
}
