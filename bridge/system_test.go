package bridge

import (
	"strings"
	"testing"

	"gojocl/bridge/cl"
)

func TestTheSystemLoaderGivesAWorkingTable(t *testing.T) {
	drivers, report := Load(Settings{}, nil)
	if drivers == nil {
		t.Fatal(report)
	}
	devices := 0
	for _, p := range drivers.Platforms {
		found, err := p.Devices(cl.DEVICE_TYPE_ALL)
		if err != nil {
			t.Fatal(err)
		}
		for _, device := range found {
			devices++
			table := drivers.Router.Table(device)
			version := InfoText(table, cl.GetDeviceInfo, device, cl.DEVICE_VERSION)
			if table != p.Table || !strings.HasPrefix(version, "OpenCL ") {
				t.Errorf("a device of %s has version %q, and the table of %v", p.Name, version, table.Platform())
			}
		}
		if word(p.Table.Address(), int(cl.Flush)) != p.library.symbol("clFlush") && p.library.kind == loader {
			t.Errorf("the fast slot of clFlush on %s is not the loader's function", p.Name)
		}
	}
	if devices == 0 {
		t.Error("no device")
	}
}
