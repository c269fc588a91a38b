package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"gojocl/bridge"
)

// loaded is the outcome of the first load that succeeded. All class loaders share it.
var loaded struct {
	sync.Mutex
	drivers atomic.Pointer[bridge.Drivers]
	choice  []string
	report  bridge.Report
}

func init() {
	command("load", func(request []string) ([]string, error) {
		if report := load(request); !report.Loaded {
			return []string{report.String()}, nil
		}
		return nil, nil
	})
	command("report", func(request []string) ([]string, error) {
		report := load(request)
		reply := []string{strconv.FormatBool(report.Loaded), report.String()}
		for _, c := range report.Candidates {
			reply = append(reply, c.Library, c.Origin, string(c.Outcome), c.Detail, c.Fix)
		}
		return reply, nil
	})
	command("table", tableOfHandle)
}

// load takes the properties library, preload and discover, followed by the libraries that the program chose.
// An empty request asks for the report of the load that succeeded.
func load(request []string) bridge.Report {
	if len(request) == 0 && loaded.drivers.Load() != nil {
		return loaded.report
	}
	settings, err := bridge.ReadSettings(driverProperties(request))
	if err != nil {
		return bridge.Report{Summary: "OpenCL is not loaded: " + err.Error() + "."}
	}
	if chosen := request[3:]; len(chosen) > 0 {
		settings.Libraries = bridge.PathList{Paths: chosen, Origin: "Drivers.choose"}
	}
	_, report := loadDrivers(settings, nil)
	return report
}

func driverProperties(request []string) map[string]string {
	return map[string]string{"library": request[0], "preload": request[1], "discover": request[2]}
}

func loadDrivers(settings bridge.Settings, opening func(library string)) (*bridge.Drivers, bridge.Report) {
	loaded.Lock()
	defer loaded.Unlock()
	choice := settings.Libraries
	if drivers := loaded.drivers.Load(); drivers != nil {
		if len(choice.Paths) == 0 || slices.Equal(choice.Paths, loaded.choice) {
			return drivers, loaded.report
		}
		return nil, bridge.Report{Candidates: loaded.report.Candidates, Summary: fmt.Sprintf(
			"%s names %s, but this process has already loaded other OpenCL libraries, and cannot unload them. "+
				"Choose before the first use of OpenCL.",
			choice.Origin, strings.Join(choice.Paths, ", "))}
	}
	var drivers *bridge.Drivers
	var report bridge.Report
	keepingSignals(func() {
		drivers, report = bridge.Load(settings, func(library string) {
			restoreSignals()
			if opening != nil {
				opening(library)
			}
		})
	})
	if drivers != nil {
		setRouter(drivers.Router)
		loaded.choice, loaded.report = choice.Paths, report
		loaded.drivers.Store(drivers)
	}
	return drivers, report
}

// platformOf takes a handle as Java sends it: its C type, and its address in unsigned decimal.
func platformOf(handleType, address string) (*bridge.Platform, uintptr, error) {
	drivers := loaded.drivers.Load()
	if drivers == nil {
		return nil, 0, errors.New("OpenCL is not loaded")
	}
	handle, err := strconv.ParseUint(address, 10, 64)
	if err != nil {
		return nil, 0, err
	}
	platform, err := drivers.PlatformOf(handleType, uintptr(handle))
	return platform, uintptr(handle), err
}

func tableOfHandle(request []string) ([]string, error) {
	platform, _, err := platformOf(request[0], request[1])
	if err != nil {
		return nil, err
	}
	return []string{strconv.FormatUint(uint64(platform.Table.Address()), 10)}, nil
}
