package cli

import (
	"fmt"
	"io"
	"strings"
	"sync"

	"gojocl/bridge/doctor"
)

func runDoctor(call invocation) int {
	var printing sync.Mutex
	diagnosis := call.prober.Examine(call.settings, func(message string) {
		printing.Lock()
		defer printing.Unlock()
		fmt.Fprintln(call.Err, message)
	})
	if call.json {
		call.printJSON(struct {
			Format int  `json:"format"`
			OK     bool `json:"ok"`
			doctor.Diagnosis
		}{jsonFormat, diagnosis.Healthy(), diagnosis})
	} else {
		printDiagnosis(call.Out, diagnosis)
	}
	if !diagnosis.Healthy() {
		return failure
	}
	return success
}

func printDiagnosis(out io.Writer, d doctor.Diagnosis) {
	fmt.Fprintf(out, "\n%s\n\n", d.Load)
	var ok, failed int
	for _, f := range d.Findings {
		printFinding(out, f)
		if f.Failed() {
			failed++
		} else if f.Status == doctor.OK {
			ok++
		}
	}
	if ok+failed == 0 {
		fmt.Fprintln(out, "There is no device to test.")
	} else {
		fmt.Fprintf(out, "\n%d ok, %d failed.\n", ok, failed)
	}
}

func printFinding(out io.Writer, f doctor.Finding) {
	subject := f.Driver
	switch {
	case f.Device != "":
		subject = fmt.Sprintf("%s (%s, %s)", f.Device, f.Platform, f.Driver)
	case f.Platform != "":
		subject = fmt.Sprintf("%s (%s)", f.Platform, f.Driver)
	case f.ConflictsWith != "":
		subject += " together with " + f.ConflictsWith
	}
	fmt.Fprintf(out, "%-14s%s\n", f.Status, subject)
	detail := f.Detail
	if f.Status == doctor.Crashed || f.Status == doctor.TimedOut {
		detail = "at " + f.Call + ": " + detail
	}
	if f.Fix != "" {
		detail += "\nFix: " + f.Fix
	}
	for line := range strings.Lines(detail) {
		fmt.Fprintf(out, "%14s%s\n", "", strings.TrimRight(line, "\r\n"))
	}
}
