// Package doctor lists and tests OpenCL devices from child processes, so that it survives whatever drivers do.
package doctor

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"

	"gojocl/bridge"
	"gojocl/bridge/cl"
)

// maxProbes bounds the memory that probes take. Within it, hung devices use up their time together.
const maxProbes = 16

type examination struct {
	Prober
	settings bridge.Settings
	progress func(message string)
	slots    chan struct{}
}

// Examine loads the drivers as a program would, and tests each device. Progress may be called from any goroutine.
func (p Prober) Examine(settings bridge.Settings, progress func(message string)) Diagnosis {
	e := &examination{p, settings, progress, make(chan struct{}, maxProbes)}
	progress("Loading the drivers")
	var d Diagnosis
	if listing, verdict := p.List(settings); listing != nil {
		d = Diagnosis{listing.Load, e.testDevices(settings, listing)}
	} else {
		progress(fmt.Sprintf("That %s at %s. Loading them one by one", verdict.Status, verdict.Call))
		d = e.isolate(verdict)
	}
	suggestFixes(d.Findings)
	return d
}

func (e *examination) probe(task job) *transcript {
	e.slots <- struct{}{}
	defer func() { <-e.slots }()
	return e.run(task)
}

// inParallel runs the tasks at once, and joins their findings in order.
func inParallel(tasks []func() []Finding) []Finding {
	found := make([][]Finding, len(tasks))
	var running sync.WaitGroup
	for i, task := range tasks {
		running.Go(func() { found[i] = task() })
	}
	running.Wait()
	return append([]Finding{}, slices.Concat(found...)...)
}

func (e *examination) testDevices(settings bridge.Settings, listing *Listing) []Finding {
	var tasks []func() []Finding
	for i, p := range listing.Platforms {
		if len(p.Devices) == 0 {
			verdict := Verdict{Status: NoDevice}
			if p.Error != "" {
				verdict = Verdict{CallFailed, cl.GetDeviceIDs.String(), p.Error}
			}
			tasks = append(tasks, func() []Finding { return []Finding{{Platform: p.Name, Driver: p.Driver, Verdict: verdict}} })
		}
		for j, device := range p.Devices {
			tasks = append(tasks, func() []Finding {
				e.progress("Testing " + device.Name)
				verdict := e.probe(job{settings, &deviceIndex{i, j}}).verdict
				e.progress(fmt.Sprintf("Tested %s: %s", device.Name, verdict.Status))
				return []Finding{{Platform: p.Name, Device: device.Name, Driver: p.Driver, Verdict: verdict}}
			})
		}
	}
	return inParallel(tasks)
}

func librarySetting(drivers ...string) string {
	list := strings.Join(drivers, string(os.PathListSeparator))
	if strings.ContainsAny(list, " ;&()'") {
		list = `"` + list + `"`
	}
	return "-Dgojocl.library=" + list
}

// suggestFixes points each failure to the drivers that work.
func suggestFixes(findings []Finding) {
	var working []string
	for _, f := range findings {
		hasFailure := func(other Finding) bool { return other.Driver == f.Driver && other.Failed() }
		if f.Status == OK && !slices.Contains(working, f.Driver) && !slices.ContainsFunc(findings, hasFailure) {
			working = append(working, f.Driver)
		}
	}
	for i := range findings {
		if f := &findings[i]; f.Failed() && f.Fix == "" {
			f.Fix = "update or reinstall this driver"
			if len(working) > 0 {
				f.Fix += ", or leave it out with " + librarySetting(working...)
			}
		}
	}
}
