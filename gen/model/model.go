// Package model is what the headers declare, in the form that the rest of the generator reads.
package model

import (
	"fmt"
	"strings"
)

// CoreClass is the Java class of everything that is not an extension.
const CoreClass = "CL"

// API is one release of the headers. Each list is in the order of declaration.
type API struct {
	// Version is the newest OpenCL version, as 100*major + 10*minor.
	Version int
	// Headers are the files that a C program includes to see every declaration.
	Headers   []string
	Typedefs  []*Typedef
	Constants []*Constant
	Groups    []*Group
	Functions []*Function
	// Skipped are the declarations that the rules leave out.
	Skipped []string
}

// Member is what every declaration has.
type Member struct {
	Name string
	// Class is the Java class that holds a function, constant or group.
	Class     string `json:",omitempty"`
	Extension string `json:",omitempty"`
	Since     int    `json:",omitempty"`
	Beta      bool   `json:",omitempty"`
	// Retired members were released, and the headers no longer declare them that way.
	Retired bool `json:",omitempty"`
	// Revision is the extension's packed cl_version, or 0 if the headers give none.
	Revision uint32 `json:"-"`
	Position string `json:"-"`
}

// Info gives generic code access to the embedded Member.
func (m *Member) Info() *Member { return m }

// Origin names the OpenCL version or the extension.
func (m *Member) Origin() string {
	if m.Extension != "" {
		return m.Extension
	}
	return fmt.Sprintf("OpenCL %d.%d", m.Since/100, m.Since/10%10)
}

// Form is what a type is, once its typedefs are resolved.
type Form string

// The forms.
const (
	Void        Form = "void"
	Char        Form = "char"
	Bool        Form = "bool"
	Integer     Form = "integer"
	Flags       Form = "flags"
	Properties  Form = "properties"
	Handle      Form = "handle"
	Struct      Form = "struct"
	Callback    Form = "callback"
	Foreign     Form = "foreign" // a pointer that belongs to another API
	Unsupported Form = "unsupported"
)

// Type is a named type behind zero or more stars.
type Type struct {
	Name  string `json:",omitempty"`
	Form  Form
	Bytes int  `json:",omitempty"` // of the named type
	Const bool `json:",omitempty"`
	Stars int  `json:",omitempty"`
	// Length is set for an array inside a struct.
	Length int `json:",omitempty"`
	// Params are a Callback's.
	Params []Param `json:",omitempty"`
}

// IsNumber reports whether the named type is an integer of any kind.
func (t Type) IsNumber() bool {
	return t.Form == Integer || t.Form == Flags || t.Form == Bool || t.Form == Properties
}

// Width is the size of a value of the whole type.
func (t Type) Width() int {
	if t.Stars > 0 || t.Form == Callback {
		return 8
	}
	return t.Bytes
}

// Declare spells a C declaration of name, which may be empty.
func (t Type) Declare(name string) string {
	if t.Form == Callback {
		return fmt.Sprintf("void (*%s)(%s)", name, DeclareAll(t.Params))
	}
	text := strings.TrimSpace(t.Name + " " + strings.Repeat("*", t.Stars) + name)
	if t.Const {
		text = "const " + text
	}
	if t.Length > 0 {
		text += fmt.Sprintf("[%d]", t.Length)
	}
	return text
}

// Erased is a type that is passed in the same way and needs no OpenCL header.
func (t Type) Erased() Type {
	switch {
	case t.Stars == 0 && t.Form == Void:
		return t
	case t.Stars == 0 && t.IsNumber():
		return Type{Name: fmt.Sprintf("int%d_t", 8*t.Bytes), Form: Integer, Bytes: t.Bytes}
	}
	return Type{Name: "void", Form: Void, Stars: 1}
}

// Param is a function's parameter or a struct's field.
type Param struct {
	Name   string
	Type   Type
	Offset int `json:",omitempty"`
}

// DeclareAll spells a C parameter list.
func DeclareAll(params []Param) string {
	if len(params) == 0 {
		return "void"
	}
	texts := make([]string, len(params))
	for i, p := range params {
		texts[i] = p.Type.Declare(p.Name)
	}
	return strings.Join(texts, ", ")
}

// Typedef is a type that gets a Java class: a Handle, Properties or a Struct.
type Typedef struct {
	Member
	Form   Form
	Bytes  int
	Fields []Param `json:",omitempty"`
}

// Constant is an object-like macro.
type Constant struct {
	Member
	// JavaType is int, long, boolean, float, double or String.
	JavaType string
	// Value is a decimal number, or the text of a String.
	Value string
}

// Group is the constants that the headers list under one comment, such as cl_device_info.
type Group struct {
	Member
	Flags     bool `json:",omitempty"`
	Constants []string
}

// Function is a prototype.
type Function struct {
	Member
	Result     Type
	Params     []Param
	Deprecated bool `json:",omitempty"`
	// Dispatch is the index in cl_icd_dispatch, or -1.
	Dispatch int
}

// Prototype spells the C declaration.
func (f *Function) Prototype() string {
	return f.Result.Declare(f.Name) + "(" + DeclareAll(f.Params) + ")"
}

// Declaration is any of the pointer types that an API lists.
type Declaration interface{ Info() *Member }

// ByName indexes a list of declarations.
func ByName[T Declaration](list []T) map[string]T {
	index := make(map[string]T, len(list))
	for _, item := range list {
		index[item.Info().Name] = item
	}
	return index
}
