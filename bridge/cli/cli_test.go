package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gojocl/bridge"
	"gojocl/bridge/doctor"
	"gojocl/bridge/internal/mock"
)

func TestMain(m *testing.M) {
	if slices.Contains(os.Args, "probe") {
		doctor.Probe(bridge.Load)
	}
	os.Exit(m.Run())
}

func run(args ...string) (code int, out, errors string) {
	var stdout, stderr strings.Builder
	code = Run(args, Environment{Out: &stdout, Err: &stderr, ProbeCommand: []string{os.Args[0], "probe"}})
	return code, stdout.String(), stderr.String()
}

func examine(t *testing.T, drivers ...string) (int, []doctor.Finding) {
	t.Helper()
	t.Setenv("OCL_ICD_VENDORS", mock.Register(t, drivers...))
	code, out, _ := run("doctor", "--json", "--timeout", "2")
	var parsed struct {
		Format  int
		OK      bool
		Results []doctor.Finding
	}
	if err := json.Unmarshal([]byte(out), &parsed); err != nil || parsed.Format != 1 || parsed.OK != (code == 0) {
		t.Fatalf("exit code %d, %v: %s", code, err, out)
	}
	return code, parsed.Results
}

func findingOf(t *testing.T, findings []doctor.Finding, driver string) doctor.Finding {
	t.Helper()
	i := slices.IndexFunc(findings, func(f doctor.Finding) bool { return f.Driver == driver })
	if i < 0 {
		t.Fatalf("nothing about %s in %+v", driver, findings)
	}
	return findings[i]
}

func TestDoctorTellsFailuresApartAndTestsTheOtherDrivers(t *testing.T) {
	good := mock.Driver(t)
	const hang, crash = "for (;;) pause()", `fputs("last words", stderr); raise(SIGKILL)`
	for _, test := range []struct {
		name         string
		flags        []string
		status       doctor.Status
		call, detail string
	}{
		{"noisy", mock.At("BuildProgram", `printf("%9000d", 1); fflush(stdout)`), doctor.OK, "", ""},
		{"OpenCL 1.1", []string{mock.Text("VERSION", "1.1"), "-DSLOTS=93"}, doctor.OK, "", ""},
		{"no device", []string{"-DDEVICES=0"}, doctor.NoDevice, "", ""},
		{"build", mock.At("BuildProgram", "return -11"), doctor.BuildFailed, "clBuildProgram", `compiler says "no"`},
		{"error", mock.At("CreateContext", "return refuse(-6, status)"), doctor.CallFailed, "clCreateContext", "HOST_MEM"},
		{"zeros", mock.At("EnqueueReadBuffer", "memset(out, 0, size); return 0"), doctor.WrongResult, "", "0 is 0"},
		{"idle", mock.At("EnqueueNDRangeKernel", "return 0"), doctor.WrongResult, "", "0 is -1"},
		{"crash", mock.At("EnqueueNDRangeKernel", crash), doctor.Crashed, "clEnqueueNDRangeKernel", "last words"},
		{"exit", mock.At("BuildProgram", "exit(0)"), doctor.Crashed, "clBuildProgram", ""},
		{"hang", mock.At("EnqueueReadBuffer", hang), doctor.TimedOut, "clEnqueueReadBuffer", "2s"},
		{"crash on loading", mock.At("Load", crash), doctor.Crashed, "loading ", "last words"},
		{"hang on listing", mock.At("GetDeviceIDs", hang), doctor.TimedOut, "clGetDeviceIDs", ""},
	} {
		t.Run(test.name, func(t *testing.T) {
			driver := mock.Driver(t, test.flags...)
			code, findings := examine(t, driver, good)
			got := findingOf(t, findings, driver)
			if got.Status != test.status || !strings.HasPrefix(got.Call, test.call) ||
				!strings.Contains(got.Detail, test.detail) {
				t.Errorf("got %+v", got)
			}
			if (code != 0) != got.Failed() || got.Failed() && !strings.HasSuffix(got.Fix, "-Dgojocl.library="+good) {
				t.Errorf("exit code %d, with the fix %q", code, got.Fix)
			}
			if len(findings) != 2 || findingOf(t, findings, good).Status != doctor.OK {
				t.Errorf("got %+v", findings)
			}
		})
	}
}

func TestDoctorNamesAPairThatCannotBeLoadedTogether(t *testing.T) {
	first := mock.Driver(t)
	second := mock.Driver(t, mock.At("GetPlatformIDs", `if (dlopen("`+first+`", RTLD_NOW | RTLD_NOLOAD)) abort()`)...)
	t.Setenv("OCL_ICD_VENDORS", mock.Register(t, first, mock.Driver(t)))
	t.Setenv("OCL_ICD_FILENAMES", second)
	code, out, _ := run("doctor")
	for _, want := range []string{
		second + " together with " + first, "-Dgojocl.library=" + first + " or -Dgojocl.library=" + second, "3 ok, 1 failed",
	} {
		if code != 1 || !strings.Contains(out, want) {
			t.Errorf("exit code %d, and want %q in:\n%s", code, want, out)
		}
	}
}

func TestDoctorFailsWithNoDeviceToTest(t *testing.T) {
	for _, drivers := range [][]string{nil, {mock.Driver(t, "-DDEVICES=0")}} {
		if code, _ := examine(t, drivers...); code != 1 {
			t.Errorf("%v: exit code %d", drivers, code)
		}
	}
}

func TestDevices(t *testing.T) {
	odd := mock.Compile(t, filepath.Join(t.TempDir(), `"größe" \`, "lib.so"), "driver.c",
		mock.Text("NAME", `A \"B\"\n`), "-DTYPE=CL_DEVICE_TYPE_GPU")
	t.Setenv("OCL_ICD_VENDORS", mock.Register(t, odd, mock.Driver(t, "-DDEVICES=0"), "/no/such.so"))
	code, out, errors := run("devices")
	for _, want := range []string{"1.5 GiB", " GPU\n", odd, "Platform 1: Mock", "No devices", "Not loaded: /no/such.so"} {
		if code != 0 || !strings.Contains(out+errors, want) {
			t.Errorf("exit code %d, and want %q in:\n%s%s", code, want, out, errors)
		}
	}
	var listing doctor.Listing
	_, out, _ = run("devices", "--json")
	if err := json.Unmarshal([]byte(out), &listing); err != nil || len(listing.Platforms) != 2 {
		t.Fatalf("%v: %s", err, out)
	}
	if p := listing.Platforms[0]; p.Name != `A "B"` || p.Driver != odd || p.Devices[0].GlobalMemoryBytes != 1536<<20 {
		t.Errorf("got %+v", p)
	}
}

func TestDevicesSurvivesACrash(t *testing.T) {
	t.Setenv("GOJOCL_LIBRARY", mock.Driver(t, mock.At("GetDeviceIDs", "abort()")...))
	if code, _, errors := run("devices"); code != 1 || !strings.Contains(errors, "crashed at clGetDeviceIDs") {
		t.Errorf("exit code %d: %s", code, errors)
	}
}

func TestMisuseIsExplained(t *testing.T) {
	for line, want := range map[string]string{
		"":                   "name a command",
		"device":             `unknown command "device"`,
		"doctor --jsn":       "jsn",
		"doctor now":         `unexpected argument "now"`,
		"doctor --timeout 0": "--timeout is 0",
	} {
		if code, out, errors := run(strings.Fields(line)...); code != 2 || out != "" || !strings.Contains(errors, want) {
			t.Errorf("%q: exit code %d: %s", line, code, errors)
		}
	}
}
