package bridge

import (
	"testing"
	"unsafe"

	"gojocl/bridge/cl"
)

func contextOn(t *testing.T, d *Drivers, p *Platform) (context, device uintptr) {
	t.Helper()
	devices, err := p.Devices(cl.DEVICE_TYPE_ALL)
	if err != nil || len(devices) == 0 {
		t.Fatalf("%s has no device: %v", p.Name, err)
	}
	context, err = d.Router.Table(devices[0]).Create(cl.CreateContext, 0, 1, uintptr(unsafe.Pointer(&devices[0])), 0, 0)
	if err != nil {
		t.Fatal(err)
	}
	return context, devices[0]
}

func fastSlot(t *Table, slot cl.Slot) uintptr { return word(t.Address(), int(slot)) }

func TestEveryCallGoesToItsHandlesDriver(t *testing.T) {
	icd1, icd2 := named(t, "One", "-DMARK=10"), named(t, "Two", "-DMARK=20", "-DICD2")
	for _, test := range []struct {
		name, library string
		marks         []int32
		fast          bool
	}{
		{"ICD 1", named(t, "X", "-DMARK=30"), []int32{10, 20, 30}, true},
		{"ICD 1 with two platforms", named(t, "X", "-DMARK=30", "-DPLATFORMS=2"), []int32{10, 20, 30, 30}, true},
		{"plain", named(t, "X", "-DMARK=30", "-DPLAIN"), []int32{10, 20, 30}, true},
		{"ICD 2 with two platforms", named(t, "X", "-DMARK=30", "-DICD2", "-DPLATFORMS=2"), []int32{10, 20, 30, 31}, false},
		{"a table for each type of object", named(t, "X", "-DMARK=30", "-DOWN_TABLES"), []int32{10, 20, 30}, false},
	} {
		t.Run(test.name, func(t *testing.T) {
			d := mustLoad(t, chosen(icd1, icd2, test.library))
			for i, want := range test.marks {
				context, device := contextOn(t, d, d.Platforms[i])
				queue, _ := d.Router.Table(context).Create(cl.CreateCommandQueue, context, device, 0)
				table := d.Router.Table(queue)
				if got := table.Status(cl.Flush, queue); got != want {
					t.Errorf("platform %d: reached driver %d, want %d", i, got, want)
				}
				if test.fast && fastSlot(table, cl.Flush) == 0 {
					t.Errorf("platform %d is not on the fast path", i)
				}
				if p, err := d.PlatformOf("cl_command_queue", queue); p != d.Platforms[i] {
					t.Errorf("platform %d: the queue has platform %v, %v", i, p, err)
				}
			}
		})
	}
}

func TestCallsWithNoPlatformSeeAllDrivers(t *testing.T) {
	d := mustLoad(t, chosen(named(t, "CPU"), named(t, "GPU", "-DTYPE=CL_DEVICE_TYPE_GPU", "-DMARK=7")))
	table := TableAt(d.Router.Unrouted)
	var ids [2]uintptr
	var count uint32
	table.Call(cl.GetPlatformIDs, 1, uintptr(unsafe.Pointer(&ids)), uintptr(unsafe.Pointer(&count)))
	if count != 2 || ids != [2]uintptr{d.Platforms[0].ID, 0} {
		t.Errorf("room for one platform gave %v of %d", ids, count)
	}
	if status := table.Status(cl.GetPlatformIDs, 0, 0, 0); status != cl.INVALID_VALUE {
		t.Errorf("asking for nothing gave %d", status)
	}
	if name := InfoText(table, cl.GetPlatformInfo, 0, cl.PLATFORM_NAME); name != "CPU" {
		t.Errorf("the null platform is %q", name)
	}
	context, err := table.Create(cl.CreateContextFromType, 0, cl.DEVICE_TYPE_GPU, 0, 0)
	if err != nil || d.Router.Table(context) != d.Platforms[1].Table {
		t.Errorf("a context for a GPU is not on the GPU's platform: %v", err)
	}
}
