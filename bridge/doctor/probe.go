package doctor

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"gojocl/bridge"
	"gojocl/bridge/cl"
)

// job is what a probe reads from its standard input. Without a Device, it only lists.
type job struct {
	Settings bridge.Settings
	Device   *deviceIndex
}

type deviceIndex struct{ Platform, Device int }

// event is one line that a probe writes. Step comes before anything that may crash or hang.
type event struct {
	Step    string   `json:",omitempty"`
	Listing *Listing `json:",omitempty"`
	Verdict *Verdict `json:",omitempty"`
}

// eventMark sets our lines apart from what drivers print.
const eventMark = "gojocl-probe: "

// LoadFunc is bridge.Load, or a host's wrapper around it.
type LoadFunc func(bridge.Settings, func(library string)) (*bridge.Drivers, bridge.Report)

// Probe is the child process's side: the only code here that touches a driver. It does not return.
func Probe(load LoadFunc) {
	var task job
	if err := json.NewDecoder(os.Stdin).Decode(&task); err != nil {
		fmt.Fprintln(os.Stderr, "gojocl: this command is for doctor's own use:", err)
		os.Exit(2)
	}
	go func() {
		// The input closes when the parent dies, and a hung driver must not outlive it.
		_, _ = io.Copy(io.Discard, os.Stdin)
		os.Exit(2)
	}()
	announceCalls()
	drivers, report := load(task.Settings, func(library string) { emit(event{Step: "loading " + library}) })
	if task.Device == nil {
		emit(event{Listing: list(drivers, report)})
	} else {
		verdict := testDevice(drivers, *task.Device)
		emit(event{Verdict: &verdict})
	}
	os.Exit(0)
}

func emit(e event) {
	line, _ := json.Marshal(e)
	fmt.Printf("\n%s%s\n", eventMark, line)
}

func announceCalls() {
	slots := make([]cl.Slot, cl.SlotCount)
	for i := range slots {
		slots[i] = cl.Slot(i)
	}
	bridge.Intercept(func(call *bridge.Call, next func()) {
		emit(event{Step: call.Slot.String()})
		next()
	}, slots...)
}

func list(drivers *bridge.Drivers, report bridge.Report) *Listing {
	listing := &Listing{Load: report, Platforms: []Platform{}}
	if drivers != nil {
		for _, p := range drivers.Platforms {
			listing.Platforms = append(listing.Platforms, describePlatform(p))
		}
	}
	return listing
}

func testDevice(drivers *bridge.Drivers, index deviceIndex) Verdict {
	if drivers != nil && index.Platform < len(drivers.Platforms) {
		p := drivers.Platforms[index.Platform]
		if devices, _ := p.Devices(cl.DEVICE_TYPE_ALL); index.Device < len(devices) {
			return selfTest(p, devices[index.Device])
		}
	}
	return Verdict{CallFailed, cl.GetDeviceIDs.String(), "the device was listed once, and then no more"}
}
