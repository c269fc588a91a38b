package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	testClasses       = "tests/target/test-classes"
	testClassPathFile = "tests/target/class-path"
	classTimeLimit    = 15 * time.Minute
)

// A testJVM says how to start the JVMs for JUnit. Each class gets its own, since drivers load once per process.
type testJVM struct {
	label        string
	jdk          int // 0 for the machine's own
	java         string
	flags        []string
	sharedFlags  []string // also given to the JVMs that tests start
	excludedTags []string
	verbose      bool
}

func defaultJVM() testJVM {
	return testJVM{java: javaTool("java"), flags: []string{nativeAccessFlag}}
}

func findTestClasses() ([]string, error) {
	var classes []string
	for _, root := range []string{"tests/src/test/java", "tests/src/generated/java"} {
		err := fs.WalkDir(os.DirFS(root), ".", func(path string, _ fs.DirEntry, err error) error {
			if strings.HasSuffix(path, "Test.java") {
				classes = append(classes, strings.ReplaceAll(strings.TrimSuffix(path, ".java"), "/", "."))
			}
			return err
		})
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	return classes, nil
}

// selectTests expands names, each a class with or without its package and "#method", or the end of a package.
func selectTests(classes, names []string) ([]string, error) {
	var selectors []string
	for _, name := range names {
		wanted, _, _ := strings.Cut(name, "#")
		before := len(selectors)
		for _, class := range classes {
			if strings.Contains("."+class+".", "."+wanted+".") {
				selectors = append(selectors, class+name[len(wanted):])
			}
		}
		if len(selectors) == before {
			return nil, fmt.Errorf("no test class or package is named %q. The classes are:\n%s",
				wanted, strings.Join(classes, "\n"))
		}
	}
	return selectors, nil
}

func (jvm testJVM) runTests(total *tally, selectors []string) error {
	dependencies, err := os.ReadFile(testClassPathFile)
	if err != nil {
		return err
	}
	classes, err := filepath.Abs(testClasses)
	if err != nil {
		return err
	}
	var running sync.WaitGroup
	var recording sync.Mutex
	slots := make(chan struct{}, min(runtime.NumCPU(), 4))
	for _, selector := range selectors {
		slots <- struct{}{}
		running.Go(func() {
			defer func() { <-slots }()
			start := time.Now()
			counts, details := jvm.runClass(joinPaths(classes, string(dependencies)), selector)
			name := fmt.Sprintf("%s%s, %.0f s", strings.TrimPrefix(selector, "io.gojocl.tests."), jvm.label,
				time.Since(start).Seconds())
			recording.Lock()
			defer recording.Unlock()
			total.record(name, counts, details)
		})
	}
	running.Wait()
	return nil
}

// runClass returns the counts, and the output if there is a reason to read it.
func (jvm testJVM) runClass(classPath, selector string) (tally, string) {
	reports, err := os.MkdirTemp("", "gojocl-junit-")
	if err != nil {
		return tally{failed: 1}, err.Error()
	}
	defer func() { _ = os.RemoveAll(reports) }()

	ctx, cancel := context.WithTimeout(context.Background(), classTimeLimit)
	defer cancel()
	cmd := exec.CommandContext(ctx, jvm.java, jvm.arguments(classPath, selector, reports)...)
	cmd.WaitDelay = 5 * time.Second
	printed, runErr := cmd.CombinedOutput()
	details := junitSummary.ReplaceAllString(string(printed), "")

	counts, reportErr := readJUnitReport(filepath.Join(reports, "TEST-junit-jupiter.xml"))
	if counts.failed == 0 && (runErr != nil || reportErr != nil) {
		counts.failed++
		details += fmt.Sprintf("The JVM did not finish its tests: %v", errors.Join(ctx.Err(), runErr, reportErr))
	}
	if warnings := jniWarnings(details, jvm.jdk); len(warnings) > 0 && slices.Contains(jvm.sharedFlags, "-Xcheck:jni") {
		counts.failed++
		details += "-Xcheck:jni warned: " + warnings[0]
	}
	if counts.failed+counts.skipped == 0 && !jvm.verbose {
		details = ""
	}
	return counts, details
}

func (jvm testJVM) arguments(classPath, selector, reports string) []string {
	kind := "--select-class="
	if strings.Contains(selector, "#") {
		kind = "--select-method="
	}
	args := slices.Concat(jvm.flags, jvm.sharedFlags, []string{
		"-ea", "-cp", classPath,
		"-Dtests.version=" + version(), "-Dtests.flags=" + strings.Join(jvm.sharedFlags, " "),
		"org.junit.platform.console.ConsoleLauncher", "execute", kind + selector, "--reports-dir=" + reports,
		"--disable-banner", "--disable-ansi-colors", "--details-theme=ascii",
	})
	for _, tag := range jvm.excludedTags {
		args = append(args, "--exclude-tag="+tag)
	}
	return args
}

func readJUnitReport(path string) (tally, error) {
	var suite struct {
		Tests    int `xml:"tests,attr"`
		Failures int `xml:"failures,attr"`
		Errors   int `xml:"errors,attr"`
		Skipped  int `xml:"skipped,attr"`
	}
	err := readXML(path, &suite)
	failed := suite.Failures + suite.Errors
	return tally{suite.Tests - failed - suite.Skipped, failed, suite.Skipped}, err
}

var (
	junitSummary = regexp.MustCompile(`(?m)^(Test run finished after .*|\[ +\d+ (containers|tests) .*\])\n`)
	jniWarning   = regexp.MustCompile(`(?m)(WARNING( in native method)?|^Warning|FATAL ERROR in native method): .*`)
	signalNotice = regexp.MustCompile(`^Warning: SIG\w+ handler`)
	// JDK 8's java command causes this with each argument of any program. It alone has no stack trace.
	argumentNotice = regexp.MustCompile(`(?m)^WARNING.* when required to from CallStaticObjectMethod$(\n\tat )?`)
)

// jniWarnings leaves out the notice about signal handlers, which any Go library causes.
func jniWarnings(output string, jdk int) []string {
	if jdk == 8 {
		output = argumentNotice.ReplaceAllStringFunc(output, func(warning string) string {
			if strings.HasSuffix(warning, "\tat ") {
				return warning
			}
			return ""
		})
	}
	return slices.DeleteFunc(jniWarning.FindAllString(output, -1), signalNotice.MatchString)
}
