package bridge

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"gojocl/bridge/cl"
	"gojocl/bridge/internal/mock"
)

func hasAll(err error, texts ...string) bool {
	return err != nil &&
		!slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(err.Error(), text) })
}

func TestAMissingFunctionIsAnErrorAndNeverAJump(t *testing.T) {
	old := []string{mock.Text("VERSION", "1.1"), "-DSLOTS=93"}
	for name, flags := range map[string][]string{
		"null slot":                  {mock.Text("WITHOUT", "clCloneKernel")},
		"ICD 2":                      {mock.Text("WITHOUT", "clCloneKernel"), "-DICD2"},
		"plain":                      {"-DPLAIN"},
		"short table, then a hole":   old,
		"short table, then garbage":  append(old, "-DBEYOND=0x1234"),
		"short table, then its data": append(old, "-DBEYOND=platforms"),
	} {
		t.Run(name, func(t *testing.T) {
			d := mustLoad(t, chosen(named(t, "Old", flags...)))
			table := d.Platforms[0].Table
			if err := table.Resolve(cl.CloneKernel); !hasAll(err, "clCloneKernel", "2.1", `"Old"`, "libmock.so") {
				t.Errorf("got %v", err)
			}
			if _, err := table.Create(cl.CloneKernel, 1); !hasAll(err, "CL_INVALID_OPERATION") {
				t.Errorf("calling it anyway gave %v", err)
			}
			if status := table.Status(cl.ReleaseDevice, 1); status != cl.SUCCESS {
				t.Errorf("clReleaseDevice gave %d", status)
			}
		})
	}
}

func TestQueuesWithPropertiesGoByWhatTheDriverHas(t *testing.T) {
	lacks := mock.Driver(t, mock.Text("WITHOUT", "clCreateCommandQueueWithProperties"))
	hasMoreThanItClaims := mock.Driver(t, mock.Text("VERSION", "1.2"))
	for _, test := range []struct {
		name, library string
		properties    []uintptr
		want          string
	}{
		{"no properties", lacks, []uintptr{0}, "flags 0, new 0"},
		{"profiling", lacks, []uintptr{cl.QUEUE_PROPERTIES, cl.QUEUE_PROFILING_ENABLE, 0}, "flags 2, new 0"},
		{"on device", lacks, []uintptr{cl.QUEUE_PROPERTIES, cl.QUEUE_ON_DEVICE, 0}, "CL_INVALID_QUEUE_PROPERTIES"},
		{"size", lacks, []uintptr{cl.QUEUE_SIZE, 1, 0}, "CL_INVALID_QUEUE_PROPERTIES"},
		{"1.2 that has it", hasMoreThanItClaims, []uintptr{cl.QUEUE_PROPERTIES, cl.QUEUE_ON_DEVICE, 0}, "flags 4, new 1"},
	} {
		d := mustLoad(t, chosen(test.library))
		table := d.Platforms[0].Table
		context, device := contextOn(t, d, d.Platforms[0])
		queue, err := table.Create(cl.CreateCommandQueueWithProperties,
			context, device, uintptr(unsafe.Pointer(&test.properties[0])))
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprintf("flags %d, new %d", Info[uint64](table, cl.GetCommandQueueInfo, queue, cl.QUEUE_PROPERTIES),
				Info[uint32](table, cl.GetCommandQueueInfo, queue, cl.QUEUE_SIZE))
		}
		if !strings.HasSuffix(got, test.want) {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func TestExtensionsResolvePerPlatform(t *testing.T) {
	const extension, slot = "cl_khr_command_buffer", cl.FinalizeCommandBufferKHR
	with := func(revision string, flags ...string) []string {
		return append(flags, mock.Text("EXTENSIONS", extension), "-DREVISION="+revision)
	}
	ours := fmt.Sprint(cl.Functions[slot].Revision)
	tests := []struct {
		flags   []string
		refusal string
	}{
		{with(ours), ""},
		{with("CL_MAKE_VERSION(0,9,6)"), ""},
		{nil, "does not have"},
		{[]string{mock.Text("EXTENSIONS", extension+"_multi_device")}, "does not have"},
		{[]string{mock.Text("EXTENSIONS", extension)}, "does not say which revision"},
		{with("CL_MAKE_VERSION(0,9,4)"), "revision 0.9.4"},
		{with("CL_MAKE_VERSION(7,0,0)"), "revision 7.0.0"},
		{with(ours, mock.Text("WITHOUT", slot.String())), "does not provide"},
	}
	var libraries []string
	for i, test := range tests {
		libraries = append(libraries, named(t, fmt.Sprint("P", i), append(test.flags, fmt.Sprint("-DMARK=", i))...))
	}
	for i, p := range mustLoad(t, chosen(libraries...)).Platforms {
		err := p.Table.Resolve(slot)
		if refusal := tests[i].refusal; refusal != "" {
			if !hasAll(err, refusal, extension, p.Name) || fastSlot(p.Table, slot) != 0 {
				t.Errorf("%s: got %v, want %q", p.Name, err, refusal)
			}
		} else if err != nil || int32(callC(fastSlot(p.Table, slot))) != int32(i) {
			t.Errorf("%s did not get its own function: %v", p.Name, err)
		}
	}
}

func TestInterceptorsWrapPresentAndFutureTables(t *testing.T) {
	present := mustLoad(t, chosen(mock.Driver(t, "-DMARK=1"))).Platforms[0].Table
	times := func(factor, plus uintptr) func(*Call, func()) {
		return func(call *Call, next func()) {
			next()
			call.Result = call.Result*factor + plus
		}
	}
	removeInner := Intercept(times(1, 2), cl.Flush)
	removeOuter := Intercept(times(10, 0), cl.Flush, cl.Flush)
	future := mustLoad(t, chosen(mock.Driver(t, "-DMARK=1"))).Platforms[0].Table
	for _, step := range []struct {
		remove func()
		want   int32
	}{{func() {}, 30}, {removeInner, 10}, {removeOuter, 1}} {
		step.remove()
		for _, table := range []*Table{present, future} {
			got, fast := table.Status(cl.Flush, 0), fastSlot(table, cl.Flush) != 0
			if got != step.want || fast != (step.want == 1) || fastSlot(table, cl.Finish) == 0 {
				t.Errorf("got %d, want %d; fast: %t", got, step.want, fast)
			}
		}
	}
}

func TestACoreFunctionIsFoundUnderItsKHRName(t *testing.T) {
	for extensions, found := range map[string]bool{"cl_khr_il_program": true, "cl_khr_fp64": false} {
		table := mustLoad(t, chosen(mock.Driver(t, mock.Text("EXTENSIONS", extensions)))).Platforms[0].Table
		if err := table.Resolve(cl.CreateProgramWithIL); (err == nil) != found {
			t.Errorf("with %s: %v", extensions, err)
		}
	}
}
