package main

import (
	"bytes"
	"debug/elf"
	"debug/macho"
	"debug/pe"
	"encoding/binary"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A binaryInfo is what an OS's loader cares about in a library.
type binaryInfo struct {
	machine          string
	exports, imports []string
}

var formats = map[string]struct {
	read           func(t *testing.T, content []byte) binaryInfo
	machines       map[string]string
	allowedImports string // what every installation of that OS has
}{
	"linux": {readELF, map[string]string{"amd64": "EM_X86_64", "arm64": "EM_AARCH64"},
		`(lib(c|dl|pthread|resolv)|ld-linux[\w-]*)\.so\.\d|GLIBC_2\.(\d|1[0-7])(\.\d+)?`},
	"windows": {readPE, map[string]string{"amd64": "8664", "arm64": "aa64"},
		`(?i)(kernel32|api-ms-win-crt-[\w-]+)\.dll`},
	"darwin": {readMachO, map[string]string{"amd64": "CpuAmd64", "arm64": "CpuArm64"},
		`/usr/lib/lib(System\.B|resolv\.9)\.dylib|/System/Library/Frameworks/CoreFoundation\.framework/.*`},
}

func TestCrossBuiltNativesSuitTheirPlatforms(t *testing.T) {
	t.Chdir("../..")
	if stamp, err := nativesStamp(targets[0]); err != nil || !stamp.fresh() {
		t.Skip("needs the natives of ./build.sh dist, which ./build.sh test all builds")
	}
	for _, target := range targets {
		entryPoints := map[string][]string{
			target.library(): {"gojocl_bind"},
			target.launcher(): {
				"Java_io_gojocl_internal_NativeLibrary_open", "Java_io_gojocl_internal_NativeLibrary_register",
			},
		}
		for file, exports := range entryPoints {
			t.Run(file, func(t *testing.T) { checkBinary(t, target, file, exports) })
		}
	}
}

func checkBinary(t *testing.T, target target, file string, exports []string) {
	format := formats[target.goos]
	info := format.read(t, must(os.ReadFile(file)))
	if want := format.machines[target.goarch]; info.machine != want {
		t.Errorf("is for %s, want %s", info.machine, want)
	}
	for _, name := range exports {
		if !slices.Contains(info.exports, name) {
			t.Errorf("does not export %s, only %v", name, info.exports)
		}
	}
	if len(info.imports) == 0 {
		t.Error("imports nothing, not even the C library")
	}
	allowed := regexp.MustCompile("^(" + format.allowedImports + ")$")
	for _, name := range info.imports {
		if !allowed.MatchString(name) {
			t.Errorf("needs %s", name)
		}
	}
}

func readELF(t *testing.T, content []byte) binaryInfo {
	file := must(elf.NewFile(bytes.NewReader(content)))
	if file.Type != elf.ET_DYN || file.Section(".symtab") != nil {
		t.Error("is not a stripped shared library")
	}
	info := binaryInfo{machine: file.Machine.String(), imports: must(file.ImportedLibraries())}
	for _, symbol := range must(file.DynamicSymbols()) {
		if symbol.Section != elf.SHN_UNDEF {
			info.exports = append(info.exports, symbol.Name)
		} else if symbol.Version != "" {
			info.imports = append(info.imports, symbol.Version)
		}
	}
	return info
}

func readMachO(t *testing.T, content []byte) binaryInfo {
	const external, loadCodeSignature = 0x01, 0x1d
	file := must(macho.NewFile(bytes.NewReader(content)))
	if file.Type != macho.TypeDylib || file.Segment("__DWARF") != nil {
		t.Error("is not a stripped dynamic library")
	}
	isSignature := func(load macho.Load) bool { return file.ByteOrder.Uint32(load.Raw()) == loadCodeSignature }
	if file.Cpu == macho.CpuArm64 && !slices.ContainsFunc(file.Loads, isSignature) {
		t.Error("is not signed, so Apple silicon would refuse it")
	}
	info := binaryInfo{machine: file.Cpu.String(), imports: must(file.ImportedLibraries())}
	for _, symbol := range file.Symtab.Syms {
		if symbol.Type&external != 0 && symbol.Sect != 0 {
			info.exports = append(info.exports, strings.TrimPrefix(symbol.Name, "_"))
		}
	}
	return info
}

func readPE(t *testing.T, content []byte) binaryInfo {
	file := must(pe.NewFile(bytes.NewReader(content)))
	if file.Characteristics&pe.IMAGE_FILE_DLL == 0 || len(file.Symbols) > 0 {
		t.Error("is not a stripped DLL")
	}
	info := binaryInfo{machine: fmt.Sprintf("%x", file.Machine), exports: peExports(file, content)}
	for _, symbol := range must(file.ImportedSymbols()) {
		_, library, _ := strings.Cut(symbol, ":")
		info.imports = append(info.imports, library)
	}
	return info
}

// peExports reads the export directory, which debug/pe does not.
func peExports(file *pe.File, content []byte) (names []string) {
	const numberOfNames, addressOfNames = 24, 32
	at := func(address uint32) []byte {
		for _, section := range file.Sections {
			if offset := address - section.VirtualAddress; offset < section.Size {
				return content[section.Offset+offset:]
			}
		}
		return nil
	}
	word := func(address uint32) uint32 { return binary.LittleEndian.Uint32(at(address)) }
	directory := file.OptionalHeader.(*pe.OptionalHeader64).DataDirectory[pe.IMAGE_DIRECTORY_ENTRY_EXPORT].VirtualAddress
	for i := range word(directory + numberOfNames) {
		name, _, _ := bytes.Cut(at(word(word(directory+addressOfNames)+4*i)), []byte{0})
		names = append(names, string(name))
	}
	return names
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
