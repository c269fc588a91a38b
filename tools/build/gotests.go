package main

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
)

// A goPackageResult holds a package's counts, and the output of its tests that failed or were skipped.
type goPackageResult struct {
	tally
	details string
}

func runGoTests(total *tally) {
	// Tests depend on drivers and natives that Go's result cache does not know about.
	events, err := withCgo(command("go", "test", "-json", "-count=1", "./...")).CombinedOutput()
	results := parseGoTestEvents(events)
	failedBefore := total.failed
	for _, name := range slices.Sorted(maps.Keys(results)) {
		total.record(name, results[name].tally, results[name].details)
	}
	if err != nil && total.failed == failedBefore {
		total.record("go test", tally{failed: 1}, string(events)+err.Error())
	}
}

func parseGoTestEvents(events []byte) map[string]goPackageResult {
	type source struct{ Package, Test string }
	results := map[string]goPackageResult{}
	outputs := map[source]string{}
	var buildOutput string
	for line := range bytes.Lines(events) {
		var event struct {
			source
			Action, Output string
		}
		if json.Unmarshal(line, &event) != nil {
			continue
		}
		result := results[event.Package]
		switch isTest := event.Test != ""; {
		case event.Action == "build-output":
			buildOutput += event.Output
		case event.Action == "output":
			outputs[event.source] += event.Output
		case event.Action == "pass" && isTest:
			result.passed++
		case event.Action == "skip" && isTest:
			result.skipped++
			result.details += outputs[event.source]
		case event.Action == "fail" && isTest:
			result.failed++
			result.details += outputs[event.source]
			delete(outputs, event.source)
		case event.Action == "fail" && result.failed == 0:
			// The package did not compile, or its process died in some test.
			result.failed++
			result.details += buildOutput
			for from, output := range outputs {
				if from.Package == event.Package {
					result.details += output
				}
			}
		}
		results[event.Package] = result
	}
	return results
}
