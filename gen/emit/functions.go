package emit

import (
	"fmt"
	"slices"
	"strings"
	"text/template"

	"gojocl/gen/binding"
	"gojocl/gen/model"
)

var functions = template.FuncMap{
	"join":       func(texts []string) string { return strings.Join(texts, ", ") },
	"trim":       func(prefix, text string) string { return strings.TrimPrefix(text, prefix) },
	"hasPrefix":  strings.HasPrefix,
	"fields":     strings.Fields,
	"jniType":    jniType,
	"descriptor": descriptor,
	"javaBody":   javaBody,
	"javaInFull": javaInFull,
	"cBody":      cBody,
	"cParams":    cParams,
	"erased":     erasedParams,
	"reference":  reference,
	"revision":   func(r uint32) string { return fmt.Sprintf("%d.%d.%d", r>>22, r>>12&0x3FF, r&0xFFF) },
	"coverage":   coverage,
	"numbers":    func() []number { return numbers },
	"times":      func(a, b int) int { return a * b },
	"widths":     func() map[int]int { return map[int]int{2: 2, 3: 4, 4: 4, 8: 8, 16: 16} },
}

type number struct {
	Name  string
	Bytes int
}

// OpenCL C fixes these sizes, and gives a vector of three the room of four.
var numbers = []number{
	{"char", 1}, {"uchar", 1}, {"short", 2}, {"ushort", 2}, {"int", 4}, {"uint", 4},
	{"long", 8}, {"ulong", 8}, {"half", 2}, {"float", 4}, {"double", 8},
}

func jniType(java string) string {
	if java == "void" {
		return java
	}
	return "j" + strings.ToLower(java)
}

func descriptor(c *binding.Call) string {
	letters := map[string]string{"void": "V", "boolean": "Z", "int": "I", "long": "J", "Object": "Ljava/lang/Object;"}
	text := "("
	for _, wire := range c.Wires() {
		text += letters[wire.Type]
	}
	return text + ")" + letters[c.Wire]
}

// cParams declares a function's parameters as its forwarder spells them.
func cParams(c *binding.Call) []string {
	var params []string
	for _, a := range c.Args {
		params = append(params, c.CType(a.Type).Declare(a.Name))
	}
	return params
}

func erasedParams(params []model.Param) []string {
	var texts []string
	for i, p := range params {
		texts = append(texts, p.Type.Erased().Declare(fmt.Sprint("a", i)))
	}
	return texts
}

// reference is the Khronos page for a declaration, if it has one.
func reference(m *model.Member) string {
	const registry = "https://registry.khronos.org/OpenCL/"
	switch vendor, _, _ := strings.Cut(strings.TrimPrefix(m.Extension, "cl_"), "_"); {
	case strings.HasPrefix(m.Position, "jocl_legacy.h") || strings.HasPrefix(m.Position, "vendor/"):
		return ""
	case vendor == "" || vendor == "khr":
		return registry + "sdk/3.0/docs/man/html/" + m.Name + ".html"
	}
	return registry
}

// origin is one row of the coverage page.
type origin struct {
	*model.Member
	Constants int
	Functions []string
	Types     []string
	Classes   []string
}

func coverage(api *binding.API) []*origin {
	var rows []*origin
	row := func(m *model.Member) *origin {
		i := slices.IndexFunc(rows, func(o *origin) bool { return o.Origin() == m.Origin() })
		if i < 0 {
			i, rows = len(rows), append(rows, &origin{Member: m})
		}
		if m.Class != "" && !slices.Contains(rows[i].Classes, m.Class) {
			rows[i].Classes = append(rows[i].Classes, m.Class)
		}
		return rows[i]
	}
	for _, c := range api.Constants {
		row(&c.Member).Constants++
	}
	for _, f := range api.Functions {
		row(&f.Member).Functions = append(row(&f.Member).Functions, f.Name)
	}
	for _, t := range api.Typedefs {
		row(&t.Member).Types = append(row(&t.Member).Types, t.Name)
	}
	slices.SortFunc(rows, func(a, b *origin) int { return strings.Compare(a.Origin(), b.Origin()) })
	return rows
}
