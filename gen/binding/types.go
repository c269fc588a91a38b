package binding

import (
	"fmt"
	"slices"
	"strings"

	"gojocl/gen/model"
)

// Handle is the class of an OpenCL object.
type Handle struct{ *model.Typedef }

// Properties is the class of a zero-terminated list of names and values.
type Properties struct {
	*model.Typedef
	// Takes lists the Java types of further addProperty overloads.
	Takes []string
	// Group names the properties, if the headers list any.
	Group string
}

// Struct is the class of a C struct.
type Struct struct {
	*model.Typedef
	Members     []Field
	Constructor bool
	// Plain structs point to nothing that has to be copied, so they convert to and from bytes.
	Plain bool
}

// Field is a struct's field. Write is a statement and Read an expression, on `bytes` and `at`.
type Field struct {
	Name, C, Java, Initial, Write, Read, Show string
}

func (a *API) bindTypes(rules Rules) (problems []error) {
	for _, t := range a.Typedefs {
		w := rules.about(t.Name, whole)
		switch t.Form {
		case model.Handle:
			a.Handles = append(a.Handles, &Handle{t})
		case model.Properties:
			a.Properties = append(a.Properties, &Properties{t, w.list("takes"), a.propertyGroup(t.Name)})
		default:
			s := &Struct{Typedef: t, Constructor: w.has("constructor"), Plain: true}
			for _, p := range t.Fields {
				field, err := a.bindField(s, p, rules.about(t.Name, p.Name))
				if err != nil {
					problems = append(problems, err)
				}
				s.Members = append(s.Members, field)
			}
			a.Structs = append(a.Structs, s)
		}
	}
	return problems
}

// propertyGroup follows the headers, which list the core's property names among the matching queries.
func (a *API) propertyGroup(name string) string {
	if queries, ok := map[string]string{
		"cl_queue_properties": "cl_command_queue_info", "cl_sampler_properties": "cl_sampler_info",
	}[name]; ok {
		return queries
	}
	if a.hasGroup(name) {
		return name
	}
	return ""
}

func (a *API) hasGroup(name string) bool {
	return slices.ContainsFunc(a.Groups, func(g *model.Group) bool { return g.Name == name })
}

// isPlain reports whether a struct can be read back from the driver.
func (a *API) isPlain(name string) bool {
	return slices.ContainsFunc(a.Structs, func(s *Struct) bool { return s.Name == name && s.Plain })
}

func (a *API) bindField(s *Struct, p model.Param, w words) (Field, error) {
	t, at := p.Type, fmt.Sprintf("at + %d", p.Offset)
	f := Field{Name: javaName(p.Name), C: t.Declare(p.Name)}
	self := "this." + f.Name
	f.Show = self
	where := fmt.Sprintf("%q, %q", s.Name, p.Name)
	putLong := func(value string) { f.Write = fmt.Sprintf("bytes.putLong(%s, %s)", at, value) }
	single := t.Stars == 0 && t.Length == 0
	switch {
	case t.Stars == 0 && t.Length > 0 && t.Name == "char":
		f.Java, f.Initial = "String", `""`
		f.Write = fmt.Sprintf("Text.put(%s, %s, bytes, %s, %d)", where, self, at, t.Length)
		f.Read = fmt.Sprintf("Text.get(bytes, %s, %d)", at, t.Length)
	case t.Stars == 0 && t.Length > 0 && t.Form != model.Struct:
		f.Java, f.Initial = "byte[]", fmt.Sprintf("new byte[%d]", t.Length*t.Bytes)
		f.Write = fmt.Sprintf("putBytes(%s, %s, bytes, %s, %d)", where, self, at, t.Length*t.Bytes)
		f.Read = fmt.Sprintf("getBytes(bytes, %s, %d)", at, t.Length*t.Bytes)
		f.Show = "java.util.Arrays.toString(" + self + ")"
	case single && t.Form == model.Bool:
		f.Java, f.Write = "boolean", fmt.Sprintf("bytes.putInt(%s, %s ? 1 : 0)", at, self)
		f.Read = fmt.Sprintf("bytes.getInt(%s) != 0", at)
	case single && t.IsNumber():
		f.Java = javaNumber(t)
		value := self
		if t.Name == "size_t" {
			value = fmt.Sprintf("Check.size(%s, %s)", where, self)
		}
		f.Write = fmt.Sprintf("bytes.put%s(%s, %s)", title(f.Java), at, value)
		f.Read = fmt.Sprintf("bytes.get%s(%s)", title(f.Java), at)
		if a.hasGroup(t.Name) {
			f.Show = fmt.Sprintf("Names.%s(%s)", t.Name, self)
		}
	case single && t.Form == model.Handle:
		f.Java = t.Name
		putLong("Handles.address(" + self + ")")
		f.Read = fmt.Sprintf("Handles.orNull(new %s(), bytes.getLong(%s))", t.Name, at)
	case single && t.Form == model.Struct && a.isPlain(t.Name):
		f.Java, f.Initial = t.Name, "new "+t.Name+"()"
		f.Write, f.Read = fmt.Sprintf("%s.write(frame, bytes, %s)", self, at), fmt.Sprintf("%s.from(bytes, %s)", t.Name, at)
	case t.Stars == 1 && t.Form == model.Void && sizeOf(p.Name, s.Fields, w) != "" && !w.has("opaque"):
		f.Java, s.Plain = "Pointer", false
		putLong(fmt.Sprintf("Bytes.copied(frame, %s, %s, %s)", where, self, sizeOf(p.Name, s.Fields, w)))
	case w.has("opaque") || isForeign(t) || t.Stars == 1 && t.Form == model.Void:
		f.Java, f.Read = "long", fmt.Sprintf("bytes.getLong(%s)", at)
		putLong(self)
	case t.Stars == 1 && isWorkSize(p, s.Fields):
		f.Java, s.Plain = "long[]", false
		putLong(fmt.Sprintf("WorkSizes.copied(frame, %s, %s, work_dim)", where, self))
		f.Show = "java.util.Arrays.toString(" + self + ")"
	case t.Stars == 1 && t.Form == model.Struct && w.has("count"):
		f.Java, s.Plain = t.Name+"[]", false
		putLong(fmt.Sprintf("Lists.requiredStructs(frame, %s, %s, %s, %s.SIZEOF)", where, self, w["count"], t.Name))
		f.Show = "java.util.Arrays.toString(" + self + ")"
	case t.Stars > 0:
		return f, unmapped(&s.Member, p.Name, "nothing says how much `"+f.C+"` points to",
			"count=FIELD (or bytes=FIELD, or opaque)")
	default:
		return f, unsupported(&s.Member, "the field `"+strings.TrimSpace(f.C)+"` has no Java form")
	}
	return f, nil
}
