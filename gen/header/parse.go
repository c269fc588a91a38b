// Package header reads C headers into the model, with a real C front end and no host compiler.
package header

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"modernc.org/cc/v4"
	"modernc.org/token"

	"gojocl/gen/model"
)

//go:embed libc
var libc embed.FS

// Files holds headers by the name that an #include gives: CL/cl.h, vendor/cl_acme.h, d3d9.h.
type Files map[string][]byte

// Legacy is the header of what JOCL has and Khronos does not.
const Legacy = "jocl_legacy.h"

// CL_TARGET_OPENCL_VERSION stays undefined, so that the headers choose their newest version.
const predefined = `
#define __SIZE_TYPE__ unsigned long
#define __PTRDIFF_TYPE__ long
#define __WCHAR_TYPE__ int
#define __UINT16_TYPE__ unsigned short
#define __UINT32_TYPE__ unsigned int
#define __UINT64_TYPE__ unsigned long
#define __STDC_VERSION__ 201112L
#define __GNUC__ 12
#define CL_USE_DEPRECATED_OPENCL_1_0_APIS
#define CL_ENABLE_BETA_EXTENSIONS
int __predefined_declarator;
`

// These are for drivers and layers, or hold inline C code.
var notForApplications = []string{"CL/cl_layer.h", "CL/cl_half.h", "CL/cl_icd.h", "CL/cl_function_types.h"}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

var coreHeaders = []string{"CL/cl_platform.h", "CL/cl_version.h", "CL/cl.h", Legacy}

type reader struct {
	ast      *cc.AST
	api      *model.API
	order    []string
	outlines map[string]outline
	aliasOf  map[string]string
	skip     func(name string) bool
	errors   []error
}

// Parse reads the headers under CL/ and vendor/, and Legacy. Declarations for which skip is true are left out.
func Parse(files Files, skip func(name string) bool) (*model.API, error) {
	r := reader{api: &model.API{}, order: readingOrder(files), outlines: map[string]outline{}, skip: skip}
	sources := fstest.MapFS{}
	for name, data := range files {
		if bytes.IndexByte(data, 0) >= 0 {
			return nil, fmt.Errorf("%s:1: has NUL bytes, as a UTF-16 file does: save it as UTF-8", name)
		}
		text := lineEnds.Replace(strings.TrimPrefix(string(data), "\uFEFF")) + "\n"
		sources[path.Join("include", name)] = &fstest.MapFile{Data: []byte(text)}
		if slices.Contains(r.order, name) {
			r.outlines[name] = newOutline(text)
		}
	}
	for _, name := range []string{"libc/stddef.h", "libc/stdint.h"} {
		data, err := fs.ReadFile(libc, name)
		if err != nil {
			return nil, err
		}
		sources[name] = &fstest.MapFile{Data: data}
	}
	var err error
	if r.ast, err = translate(sources, r.order); err != nil {
		return nil, errors.New(strings.ReplaceAll(err.Error(), "include/", ""))
	}
	r.readDeclarations()
	r.readConstants()
	for _, name := range r.order {
		if path.Dir(name) == "vendor" && !slices.Contains(r.api.Headers, name) {
			r.errors = append(r.errors, fmt.Errorf("%s:1: declares no function, constant or type", name))
		}
	}
	return r.api, errors.Join(r.errors...)
}

// readingOrder puts the core first, since the first name of a value is the one that stringFor gives.
func readingOrder(files Files) []string {
	order := []string{"CL/cl_version.h", "CL/cl_platform.h", "CL/cl.h", "CL/cl_gl.h", "CL/cl_ext.h"}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if dir := path.Dir(name); (dir == "CL" || dir == "vendor") &&
			!slices.Contains(order, name) && !slices.Contains(notForApplications, name) {
			order = append(order, name)
		}
	}
	return slices.DeleteFunc(append(order, Legacy), func(name string) bool { return files[name] == nil })
}

func translate(sources fs.FS, headers []string) (*cc.AST, error) {
	abi, err := cc.NewABI("linux", "amd64")
	if err != nil {
		return nil, err
	}
	var unit strings.Builder
	unit.WriteString("#include <foreign_types.h>\n")
	for _, name := range headers {
		if strings.Contains(name, "dx9") { // hides a struct from other systems
			fmt.Fprintf(&unit, "#define _WIN32\n#include <%s>\n#undef _WIN32\n", name)
		} else {
			fmt.Fprintf(&unit, "#include <%s>\n", name)
		}
	}
	unit.WriteString("#if __has_include(<CL/cl_icd.h>)\n#include <CL/cl_icd.h>\n#endif\n")
	paths := []string{"include", "libc"}
	config := &cc.Config{
		ABI: abi, FS: sources, FSOnly: true, EvalAllMacros: true,
		IncludePaths: append([]string{""}, paths...), SysIncludePaths: paths,
	}
	return cc.Translate(config, []cc.Source{
		{Name: "<predefined>", Value: predefined},
		{Name: "<builtin>", Value: cc.Builtin},
		{Name: "<headers>", Value: unit.String()},
	})
}

func fileOf(position token.Position) string {
	return strings.TrimPrefix(position.Filename, "include/")
}

// member describes a declaration. It is false for one that is skipped or lies outside the application headers.
func (r *reader) member(name string, position token.Position) (model.Member, place, bool) {
	file := fileOf(position)
	outline, ok := r.outlines[file]
	if !ok {
		return model.Member{}, place{}, false
	}
	if r.skip(name) {
		r.api.Skipped = append(r.api.Skipped, name)
		return model.Member{}, place{}, false
	}
	at := outline.places[position.Line-1]
	m := model.Member{Name: name, Class: model.CoreClass, Position: fmt.Sprintf("%s:%d", file, position.Line)}
	switch {
	case slices.Contains(coreHeaders, file):
		m.Since = at.since
	case at.extension == "":
		r.fail(m, "belongs to no extension: put a line such as `#define cl_acme_feature 1` above it")
	default:
		vendor, _, _ := strings.Cut(strings.TrimPrefix(at.extension, "cl_"), "_")
		m.Class += strings.ToUpper(vendor[:1]) + strings.ToLower(vendor[1:])
		m.Extension = at.extension
		m.Revision = uint32(r.integer(strings.ToUpper(at.extension) + "_EXTENSION_VERSION"))
	}
	m.Beta = at.beta || m.Revision != 0 && m.Revision>>22 == 0 && !r.marksBeta()
	if !slices.Contains(r.api.Headers, file) {
		r.api.Headers = append(r.api.Headers, file)
	}
	return m, at, true
}

// marksBeta is false for releases in which only a revision below 1.0 shows that an extension is provisional.
func (r *reader) marksBeta() bool {
	return slices.ContainsFunc(r.outlines["CL/cl_ext.h"].places, func(p place) bool { return p.beta })
}

func (r *reader) fail(m model.Member, reason string) {
	r.errors = append(r.errors, fmt.Errorf("%s: %s %s", m.Position, m.Name, reason))
}

func skipAdvice(m model.Member) string { return "\n    Add to gen/rules.txt: " + m.Name + " - skip" }

// compare orders positions by readingOrder, then by line.
func (r *reader) compare(a, b token.Position) int {
	if files := slices.Index(r.order, fileOf(a)) - slices.Index(r.order, fileOf(b)); files != 0 {
		return files
	}
	return a.Offset - b.Offset
}
