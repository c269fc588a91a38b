package main

import (
	"encoding/xml"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
)

// version is the project's, from the root POM.
var version = sync.OnceValue(func() string {
	var pom struct {
		Version string `xml:"version"`
	}
	if err := readXML("pom.xml", &pom); err != nil {
		say("%v", err)
		os.Exit(1)
	}
	return pom.Version
})

func readXML(path string, into any) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := xml.Unmarshal(content, into); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

func libraryJar() string { return "java/target/gojocl-" + version() + ".jar" }
func samplesJar() string { return "samples/target/gojocl-samples-" + version() + ".jar" }

// A part is something that Maven builds. All but the product are Maven profiles of the same name.
type part struct {
	name            string
	inputs, outputs []string
}

var productInputs = slices.Concat(nativeInputs,
	[]string{"LICENSE", "pom.xml", "java/pom.xml", "java/src", "samples/pom.xml", "samples/src"})

func productPart() part {
	return part{"product", nil, []string{libraryJar(), samplesJar()}}
}

func testsPart() part {
	return part{"tests", []string{"tests/pom.xml", "tests/src"},
		[]string{testClasses, testClassPathFile, "tests/target/jars"}}
}

func sparkPart() part {
	return part{"spark", []string{"samples/spark/pom.xml", "samples/spark/src"},
		[]string{"samples/spark/target/gojocl-spark-sample-" + version() + ".jar"}}
}

func distPart() part {
	return part{"dist", nil, distJars()}
}

func distJars() []string {
	jars := []string{libraryJar()}
	classifiers := []string{"sources", "javadoc"}
	for _, target := range targets {
		classifiers = append(classifiers, target.platform)
	}
	for _, classifier := range classifiers {
		jars = append(jars, "java/target/gojocl-"+version()+"-"+classifier+".jar")
	}
	return jars
}

// build brings the product and the extra parts up to date, and starts Maven only if one of them is not.
func build(extras ...part) error {
	var stamps []stamp
	for _, part := range append(extras, productPart()) {
		stamp, err := newStamp(part.name, slices.Concat(productInputs, part.inputs), part.outputs)
		if err != nil {
			return err
		}
		stamps = append(stamps, stamp)
	}
	if !slices.ContainsFunc(stamps, func(s stamp) bool { return !s.fresh() }) {
		return nil
	}
	if err := requireMaven(); err != nil {
		return err
	}
	// Maven would do this too, but would bury a compiler's errors under a stack trace.
	if err := buildNatives(hostTarget()); err != nil {
		return err
	}
	args := []string{"package"}
	for _, part := range extras {
		args = append(args, "-P"+part.name)
	}
	say("building %s", libraryJar())
	if err := run(maven(args...)); err != nil {
		return err
	}
	for _, stamp := range stamps {
		if err := stamp.save(); err != nil {
			return err
		}
	}
	return nil
}

// dist builds every jar, and keeps copies where a later build for this machine alone does not replace them.
func dist(extras ...part) error {
	if err := build(append(extras, distPart())...); err != nil {
		return err
	}
	const folder = "build/dist"
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	for _, jar := range distJars() {
		if err := copyFile(jar, filepath.Join(folder, filepath.Base(jar))); err != nil {
			return err
		}
	}
	say("the jars are in %s", folder)
	return nil
}

func copyFile(from, to string) error {
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return writeFile(to, string(content))
}

func requireMaven() error {
	if err := requireCompilers(); err != nil {
		return err
	}
	return requireProgram("mvn", "maven")
}

func maven(args ...string) *exec.Cmd {
	// Builds are short, so the optimising compiler costs more than it saves. Logging warnings, unlike --quiet,
	// shows the ones that -Werror fails on.
	options := "-XX:TieredStopAtLevel=1 -Dorg.slf4j.simpleLogger.defaultLogLevel=warn -Djansi.noreset=true " +
		os.Getenv("MAVEN_OPTS")
	return withEnv(command("mvn", append([]string{"--batch-mode"}, args...)...), "MAVEN_OPTS="+options)
}
