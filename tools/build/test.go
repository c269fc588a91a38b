package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
)

// checkedJVMs are those on which the API's tests run again under -Xcheck:jni.
var checkedJVMs = []struct {
	jdk        int
	collectors []string
}{
	{8, []string{"G1", "Parallel"}},
	{17, []string{"G1", "Parallel", "Z"}},
	{25, []string{"G1", "Parallel", "Z"}},
}

func test(args []string) error {
	err := os.RemoveAll("tests/target/scratch")
	if err != nil {
		return err
	}
	var total tally
	switch {
	case len(args) == 0:
		err = testQuickly(&total)
	case slices.Equal(args, []string{"all"}):
		err = testAll(&total)
	case args[0] == "all":
		err = testChosen(&total, args[1:], buildForAllTests)
	default:
		err = testChosen(&total, args, func() error { return build(testsPart()) })
	}
	if err != nil {
		return err
	}
	fmt.Println(&total)
	return total.err()
}

func testQuickly(total *tally) error {
	if err := provisionAll("pocl", "clinfo"); err != nil {
		return err
	}
	if err := build(testsPart()); err != nil {
		return err
	}
	return testEverythingOnce(total, "all")
}

func testAll(total *tally) error {
	if err := provisionAll(toolNames()...); err != nil {
		return err
	}
	if err := buildForAllTests(); err != nil {
		return err
	}
	if err := testEverythingOnce(total); err != nil {
		return err
	}
	return testOnCheckedJVMs(total)
}

func buildForAllTests() error {
	return dist(testsPart(), sparkPart())
}

func testChosen(total *tally, names []string, buildTests func() error) error {
	classes, err := findTestClasses()
	if err != nil {
		return err
	}
	selectors, err := selectTests(classes, names)
	if err != nil {
		return err
	}
	if err := errors.Join(requireDriver(), buildTests()); err != nil {
		return err
	}
	jvm := defaultJVM()
	jvm.verbose = true
	return jvm.runTests(total, selectors)
}

func testEverythingOnce(total *tally, excludedTags ...string) error {
	classes, err := findTestClasses()
	if err != nil {
		return err
	}
	runLinters(total)
	runGoTests(total)
	jvm := defaultJVM()
	jvm.excludedTags = excludedTags
	return jvm.runTests(total, classes)
}

func testOnCheckedJVMs(total *tally) error {
	classes, err := findTestClasses()
	if err != nil {
		return err
	}
	if classes, err = selectTests(classes, []string{"io.gojocl.tests.api"}); err != nil {
		return err
	}
	for _, checked := range checkedJVMs {
		home, err := provision("jdk" + strconv.Itoa(checked.jdk))
		if err != nil {
			return err
		}
		for _, collector := range checked.collectors {
			jvm := testJVM{
				label:        fmt.Sprintf(" on JDK %d, %sGC", checked.jdk, collector),
				jdk:          checked.jdk,
				java:         filepath.Join(home, "bin", "java"),
				sharedFlags:  []string{"-Xcheck:jni", "-XX:+DisplayVMOutputToStderr", "-XX:+Use" + collector + "GC"},
				excludedTags: []string{"all", "once"},
			}
			if checked.jdk >= 17 {
				jvm.flags = []string{nativeAccessFlag}
			}
			if err := jvm.runTests(total, classes); err != nil {
				return err
			}
		}
	}
	return nil
}

func provisionAll(names ...string) error {
	for _, name := range names {
		if _, err := provision(name); err != nil {
			return err
		}
	}
	return nil
}
