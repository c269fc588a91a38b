//go:build unix

package cache

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
	"unsafe"

	"gojocl/bridge"
	"gojocl/bridge/cl"
	"gojocl/bridge/internal/mock"
)

// TestMain also serves as a process that shares a cache: build DRIVER FOLDER MAX_FILE_BYTES SOURCE...
func TestMain(m *testing.M) {
	if len(os.Args) < 2 || os.Args[1] != "build" {
		os.Exit(m.Run())
	}
	var limit uint64
	if _, err := fmt.Sscan(os.Args[4], &limit); err != nil {
		panic(err)
	}
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: limit, Max: limit}); err != nil {
		panic(err)
	}
	for _, source := range os.Args[5:] {
		hit(os.Args[2], os.Args[3], source, "")
	}
}

func process(driver, folder string, maxFileBytes int, sources ...string) *exec.Cmd {
	child := exec.Command(os.Args[0], append([]string{"build", driver, folder, fmt.Sprint(maxFileBytes)}, sources...)...)
	child.Stderr = os.Stderr
	return child
}

// hit builds on a mock driver, panics unless it gets the right program, and says whether that came from the cache.
func hit(driver, folder, source, options string) bool {
	drivers, report := bridge.Load(bridge.Settings{Libraries: bridge.PathList{Paths: []string{driver}}}, nil)
	if drivers == nil {
		panic(report)
	}
	p := drivers.Platforms[0]
	devices, _ := p.Devices(cl.DEVICE_TYPE_ALL)
	context, _ := p.Table.Create(cl.CreateContext, 0, 1, uintptr(unsafe.Pointer(&devices[0])), 0, 0)
	program, err := Build(p, context, source, options, folder)
	// The mock gives the text that a program was made from as its kernel names.
	if err != nil || bridge.InfoText(p.Table, cl.GetProgramInfo, program, cl.PROGRAM_KERNEL_NAMES) != source {
		panic(fmt.Sprint("wrong program for ", source, ": ", err))
	}
	return bridge.InfoText(p.Table, cl.GetProgramInfo, program, cl.PROGRAM_SOURCE) == ""
}

func files(folder, pattern string) []string {
	found, _ := filepath.Glob(filepath.Join(folder, subfolder, pattern))
	return found
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAnyChangeMisses(t *testing.T) {
	driver, folder := mock.Driver(t), filepath.Join(t.TempDir(), "größe 漢字")
	for _, test := range []struct{ name, driver, source, options, version string }{
		{"first", driver, "ab", "c", "1"},
		{"source", driver, "ax", "c", "1"},
		{"options", driver, "ab", "x", "1"},
		{"border between them", driver, "a", "bc", "1"},
		{"driver version", driver, "ab", "c", "2"},
		{"platform and device", mock.Driver(t, mock.Text("NAME", "Other")), "ab", "c", "1"},
	} {
		t.Setenv("MOCK_DRIVER_VERSION", test.version)
		if hit(test.driver, folder, test.source, test.options) || !hit(test.driver, folder, test.source, test.options) {
			t.Errorf("%s: want a miss and then a hit", test.name)
		}
	}
}

func TestWhatReadsOtherFilesIsNotCached(t *testing.T) {
	driver := mock.Driver(t)
	for _, test := range []struct {
		source, options string
		cached          bool
	}{
		{`#include "a.h"`, "", false},
		{"x\r\n # /* a\n */\tinclude <a>", "", false},
		{"#inc\\\r\nlude <a>", "", false},
		{"%:include <a>", "", false},
		{"#if __has_include(<a>)", "", false},
		{"x", "-DA -include a.h", false},
		{"x", "@options.txt", false},
		{"x", "-cl-kernel-arg-info", false},
		{"#define N 1 // include the important part", "-I include -DMAIL=a@b", true},
	} {
		folder := t.TempDir()
		hit(driver, folder, test.source, test.options)
		if hit(driver, folder, test.source, test.options) != test.cached {
			t.Errorf("%q with %q: want cached=%t", test.source, test.options, test.cached)
		}
	}
}

func TestPoCLIsCachedOnlyWithItsOwnCacheOff(t *testing.T) {
	driver := mock.Driver(t, mock.Text("NAME", "Portable Computing Language"))
	for value, cached := range map[string]bool{"1": false, "0": true} {
		t.Setenv("POCL_KERNEL_CACHE", value)
		folder := t.TempDir()
		if hit(driver, folder, "x", ""); hit(driver, folder, "x", "") != cached {
			t.Errorf("POCL_KERNEL_CACHE=%s: want cached=%t", value, cached)
		}
	}
}

func TestADamagedEntryIsRebuilt(t *testing.T) {
	driver, folder := mock.Driver(t), t.TempDir()
	hit(driver, folder, "other", "")
	other, err := os.ReadFile(files(folder, "*")[0])
	must(t, err)
	must(t, os.RemoveAll(filepath.Join(folder, subfolder)))
	hit(driver, folder, "source", "")
	path := files(folder, "*")[0]
	whole, err := os.ReadFile(path)
	must(t, err)
	damaged := []string{"", string(whole) + "x", string(other)}
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		at := random.IntN(len(whole))
		damaged = append(damaged, string(whole[:at]), string(whole[:at])+string([]byte{^whole[at]})+string(whole[at+1:]))
	}
	for _, content := range damaged {
		mock.Write(t, path, content)
		if hit(driver, folder, "source", "") || !hit(driver, folder, "source", "") {
			t.Fatalf("%q: want a miss and then a hit", content)
		}
	}
}

func TestARejectedEntryIsRebuilt(t *testing.T) {
	for _, flags := range [][]string{
		mock.At("CreateProgramWithBinary", "return refuse(CL_INVALID_BINARY, status)"),
		mock.At("BuildProgram", "if (program->from_binary) return CL_INVALID_BINARY"),
	} {
		driver, folder := mock.Driver(t, flags...), t.TempDir()
		if hit(driver, folder, "x", "") || len(files(folder, "*.bin")) != 1 || hit(driver, folder, "x", "") {
			t.Errorf("%v: want an entry, and two builds from source", flags)
		}
	}
}

func TestEntriesArePrivate(t *testing.T) {
	driver, folder := mock.Driver(t), t.TempDir()
	hit(driver, folder, "x", "")
	entry := files(folder, "*")[0]
	for _, path := range []string{entry, filepath.Dir(entry)} {
		if info, err := os.Stat(path); err != nil || info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s: %v, %v", path, info.Mode(), err)
		}
	}
	must(t, os.Chmod(filepath.Dir(entry), 0o777))
	if hit(driver, folder, "x", "") {
		t.Error("used a folder that anyone can write")
	}
}

func TestAFolderThatCannotBeWrittenIsNoError(t *testing.T) {
	driver, folder := mock.Driver(t, "-DBINARY_PADDING=100000"), t.TempDir()
	// Like a full disk, the limit on file size makes a write fail half way.
	must(t, process(driver, folder, 5000, "x", "x").Run())
	if left := files(folder, "*"); len(left) > 0 {
		t.Errorf("left %v", left)
	}
	for _, unusable := range []string{Folder("off"), filepath.Join(driver, "under-a-file")} {
		if hit(driver, unusable, "x", ""); hit(driver, unusable, "x", "") {
			t.Errorf("%q gave a hit", unusable)
		}
	}
}

func TestTheLeastRecentlyUsedEntriesGoFirst(t *testing.T) {
	folder := t.TempDir()
	s, err := openStore(folder)
	must(t, err)
	defer s.close()
	s.capacity = 3 * blockBytes
	abandoned := mock.Write(t, filepath.Join(folder, subfolder, "0.tmp"), "half")
	must(t, os.Chtimes(abandoned, time.Time{}, time.Now().Add(-time.Hour)))
	for i := range byte(3) {
		s.write(key{i}, [][]byte{{1}, {2, 3}})
		must(t, s.root.Chtimes(key{i}.fileName(), time.Time{}, time.Now().Add(time.Duration(i)*time.Second-time.Minute)))
	}
	s.read(key{0})
	s.write(key{3}, [][]byte{{1}})
	if left := files(folder, "*"); len(left) != 3 || s.read(key{1}) != nil || len(s.read(key{0})) != 2 {
		t.Errorf("left %v", left)
	}
}

func TestEightProcessesShareACacheWhileOneIsKilledMidWrite(t *testing.T) {
	const binaryBytes, noLimit = 8 << 20, 1 << 40
	driver, folder := mock.Driver(t, fmt.Sprint("-DBINARY_PADDING=", binaryBytes)), t.TempDir()
	// The victim is frozen in its write while the others start, so that they meet its half-written file.
	var victim *exec.Cmd
	for attempt := 0; victim == nil; attempt++ {
		if attempt == 50 {
			t.Fatal("never caught a process in its write")
		}
		must(t, os.RemoveAll(filepath.Join(folder, subfolder)))
		victim = freezeInWrite(t, process(driver, folder, noLimit, "a"), folder)
	}
	var others []*exec.Cmd
	for range 7 {
		others = append(others, process(driver, folder, noLimit, strings.Fields("a b a b")...))
		must(t, others[len(others)-1].Start())
	}
	must(t, victim.Process.Kill())
	_ = victim.Wait()
	for _, other := range others {
		must(t, other.Wait())
	}
	if !hit(driver, folder, "a", "") || !hit(driver, folder, "b", "") || len(files(folder, "*.tmp")) != 1 {
		t.Errorf("want two entries and the victim's file, got %v", files(folder, "*"))
	}
}

// freezeInWrite returns the stopped child, or nil if it got too far.
func freezeInWrite(t *testing.T, child *exec.Cmd, folder string) *exec.Cmd {
	must(t, child.Start())
	for deadline := time.Now().Add(time.Minute); len(files(folder, "*")) == 0 && time.Now().Before(deadline); {
		time.Sleep(20 * time.Microsecond)
	}
	must(t, child.Process.Signal(syscall.SIGSTOP))
	time.Sleep(50 * time.Millisecond)
	if len(files(folder, "*.tmp")) == 1 {
		return child
	}
	must(t, child.Process.Kill())
	_ = child.Wait()
	return nil
}
