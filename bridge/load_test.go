package bridge

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gojocl/bridge/internal/mock"
)

func chosen(libraries ...string) Settings {
	return Settings{Libraries: PathList{libraries, "the test"}}
}

func mustLoad(t *testing.T, settings Settings) *Drivers {
	t.Helper()
	drivers, report := Load(settings, nil)
	if drivers == nil {
		t.Fatal(report)
	}
	return drivers
}

func named(t *testing.T, name string, flags ...string) string {
	t.Helper()
	return mock.Driver(t, append(flags, mock.Text("NAME", name))...)
}

func namesOf(drivers *Drivers) string {
	var names []string
	for _, p := range drivers.Platforms {
		names = append(names, p.Name)
	}
	return strings.Join(names, ", ")
}

// emptyMachine has no loader, no registration and no well-known driver.
func emptyMachine(t *testing.T) {
	loaders, known := systemLoaders, wellKnownDrivers
	t.Cleanup(func() { systemLoaders, wellKnownDrivers = loaders, known })
	systemLoaders, wellKnownDrivers = []string{"libNoSuchLoader.so"}, nil
	t.Setenv("OPENCL_VENDOR_PATH", t.TempDir())
	t.Setenv(vendorsVariable, "")
	t.Setenv(filenamesVariable, "")
}

func patched(t *testing.T, offset int, value byte) string {
	library := mock.Driver(t)
	content, err := os.ReadFile(library)
	if err != nil {
		t.Fatal(err)
	}
	content[offset] = value
	return mock.Write(t, library, string(content))
}

func TestEachFailureIsExplained(t *testing.T) {
	host := mock.Compile(t, filepath.Join(t.TempDir(), "libhost.so"), "host.c", "-Wl,-soname,libhost.so.7")
	callsHost := mock.At("GetDeviceIDs", "host_function()")
	const elfClass, elfMachine = 4, 18
	for _, test := range []struct {
		name, library string
		outcome       Outcome
		detail        string
	}{
		{"absent path", "/no/such/größe.so", Absent, "No such file"},
		{"absent name", "libNoSuchDriver.so", Absent, "No such file"},
		{"32-bit", patched(t, elfClass, 1), WrongArchitecture, "ELFCLASS32"},
		{"other processor", patched(t, elfMachine, 21), WrongArchitecture, "is not built for"},
		{"dependency", mock.Driver(t, append(callsHost, host)...), MissingDependency, "needs libhost.so.7,"},
		{"symbol", mock.Driver(t, callsHost...), MissingSymbol, "symbol host_function,"},
		{"other library", host, NotOpenCL, "clGetPlatformIDs"},
		{"no platforms", mock.Driver(t, "-DPLATFORMS=0"), NoPlatforms, "CL_PLATFORM_NOT_FOUND_KHR"},
		{"text", mock.Write(t, filepath.Join(t.TempDir(), "a.icd"), "libpocl.so"), Unusable, "file too short"},
		{"folder", t.TempDir(), Unusable, "directory"},
		{"NUL", "libOpenCL.so.1\x00x", Unusable, "NUL"},
	} {
		t.Run(test.name, func(t *testing.T) {
			drivers, report := Load(chosen(test.library), nil)
			c := report.Candidates[0]
			if drivers != nil || c.Outcome != test.outcome || !strings.Contains(c.Detail, test.detail) || c.Fix == "" {
				t.Errorf("got %s: %s", c.Outcome, report)
			}
		})
	}
}

func TestAChoiceIsMergedInOrderWithoutDuplicates(t *testing.T) {
	a, b, plain := named(t, "A"), named(t, "B", "-DICD2", "-DPLATFORMS=2"), named(t, "Plain", "-DPLAIN")
	link := filepath.Join(t.TempDir(), "link.so")
	if err := os.Symlink(a, link); err != nil {
		t.Fatal(err)
	}
	for want, libraries := range map[string][]string{
		"A, B, B 2": {a, b, link, b},
		"B, B 2, A": {b, a},
		"Plain, A":  {plain, a, plain},
	} {
		if got := namesOf(mustLoad(t, chosen(libraries...))); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAChoiceNeverFallsBack(t *testing.T) {
	good, plain := mock.Driver(t), mock.Driver(t, "-DPLAIN")
	for want, settings := range map[string]Settings{
		"no other is tried":       chosen(good, "/no/such.so"),
		"cannot be used together": chosen(plain, mock.Driver(t, "-DPLAIN")),
		"in the preload":          {Preload: PathList{[]string{"/no.so"}, "the preload"}},
	} {
		if drivers, report := Load(settings, nil); drivers != nil || !strings.Contains(report.String(), want) {
			t.Errorf("want a failure with %q, got %s", want, report)
		}
	}
}

func TestRegistrationsWorkAsUsersSaveThem(t *testing.T) {
	emptyMachine(t)
	library := mock.Compile(t, filepath.Join(t.TempDir(), "größe 漢字", "lib mock.so"), "driver.c")
	for _, form := range []string{"%", "%\n", "%\r\n", "\uFEFF%\r\n", "\n\r\n%\n\n", "  % \t\n", "%\r"} {
		folder := t.TempDir()
		mock.Write(t, filepath.Join(folder, "mön mock.icd"), strings.Replace(form, "%", library, 1))
		t.Setenv(vendorsVariable, folder)
		if drivers, report := Load(Settings{}, nil); drivers == nil {
			t.Errorf("%q: %s", form, report)
		}
	}
}

func TestDiscovery(t *testing.T) {
	cpu, other, empty := named(t, "CPU", "-DICD2"), named(t, "Other"), named(t, "Empty", "-DDEVICES=0")
	gpu, unregistered := named(t, "GPU", "-DTYPE=CL_DEVICE_TYPE_GPU"), named(t, "Known", "-DTYPE=CL_DEVICE_TYPE_GPU")
	folder := mock.Register(t, cpu)
	const standard = "OPENCL_VENDOR_PATH"
	type variables map[string]string
	for _, test := range []struct {
		name           string
		environment    variables
		wellKnown      string
		registeredOnly bool
		want           string
	}{
		{"with no loader", variables{standard: mock.Register(t, cpu, empty)}, "", false, "CPU, Empty"},
		{"broken drivers hide no other", variables{standard: mock.Register(t, "/no.so", "", cpu)}, "", false, "CPU"},
		{"vendors is a folder", variables{standard: folder, vendorsVariable: mock.Register(t, other)}, "", false, "Other"},
		{"vendors is a file", variables{vendorsVariable: filepath.Join(folder, "a.icd")}, "", false, "CPU"},
		{"vendors is a file name", variables{standard: folder, vendorsVariable: "a.icd"}, "", false, "CPU"},
		{"vendors is a library", variables{vendorsVariable: other}, "", false, "Other"},
		{"filenames", variables{standard: folder, filenamesVariable: other + "::" + cpu}, "", false, "Other, CPU"},
		{"an unregistered GPU comes last", variables{standard: folder}, unregistered, false, "CPU, Known"},
		{"unless there is a GPU", variables{standard: mock.Register(t, gpu)}, unregistered, false, "GPU"},
		{"unless it has no device", variables{standard: folder}, empty, false, "CPU"},
		{"unless vendors is set", variables{vendorsVariable: folder}, unregistered, false, "CPU"},
		{"unless discover is false", variables{standard: folder}, unregistered, true, "CPU"},
	} {
		t.Run(test.name, func(t *testing.T) {
			emptyMachine(t)
			for name, value := range test.environment {
				t.Setenv(name, value)
			}
			wellKnownDrivers = []wellKnown{{"Test", []string{"libNoSuchDriver.so", test.wellKnown + "*"}}}
			if got := namesOf(mustLoad(t, Settings{RegisteredOnly: test.registeredOnly})); got != test.want {
				t.Errorf("got %s, want %s", got, test.want)
			}
		})
	}
}

func TestSettingsPreferTheProperty(t *testing.T) {
	t.Setenv("GOJOCL_LIBRARY", "a: b c :")
	for _, test := range []struct {
		property, origin string
		want             []string
	}{
		{"", "GOJOCL_LIBRARY", []string{"a", "b c"}},
		{"d", "gojocl.library", []string{"d"}},
	} {
		settings, err := ReadSettings(map[string]string{"library": test.property})
		if got := settings.Libraries; err != nil || !slices.Equal(got.Paths, test.want) || got.Origin != test.origin {
			t.Errorf("property %q: got %v, %v", test.property, got, err)
		}
	}
	if _, err := ReadSettings(map[string]string{"discover": "nope"}); err == nil {
		t.Error("gojocl.discover=nope was accepted")
	}
}
