// Package binding decides how each declaration crosses from Java to C. A parameter's kind is chosen once, in
// conventions.go, and each kind keeps its Java, JNI, check, trace and test fragments together.
package binding

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gojocl/gen/model"
)

// API is the model with every decision made.
type API struct {
	*model.API
	Classes    []*Class
	Calls      []*Call
	Interfaces []*Interface
	Handles    []*Handle
	Properties []*Properties
	Structs    []*Struct
	Values     []*Constant
	Names      []*Group
}

// Class is CL, or the class of one vendor's extensions.
type Class struct {
	Name      string
	Constants []*Constant
	Groups    []*Group
	Calls     []*Call
}

// Extensions lists the extensions that have members in the class.
func (c *Class) Extensions() []string {
	var names []string
	for _, constant := range c.Constants {
		names = append(names, constant.Extension)
	}
	for _, call := range c.Calls {
		names = append(names, call.Extension)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Bind applies the conventions and the rules. Its error names every declaration that neither of them maps.
func Bind(api *model.API, rules Rules) (*API, error) {
	bound := &API{API: api}
	bound.bindConstants(rules)
	problems := bound.bindTypes(rules)
	for _, f := range api.Functions {
		call, err := bindCall(bound, f, rules)
		if err != nil {
			problems = append(problems, err)
			continue
		}
		bound.Calls = append(bound.Calls, call)
		class := bound.class(f.Class)
		class.Calls = append(class.Calls, call)
	}
	return bound, errors.Join(problems...)
}

func (a *API) class(name string) *Class {
	for _, class := range a.Classes {
		if class.Name == name {
			return class
		}
	}
	a.Classes = append(a.Classes, &Class{Name: name})
	return a.Classes[len(a.Classes)-1]
}

// unmapped explains a refusal, with the line of the table that would lift it.
func unmapped(owner *model.Member, part, reason, words string) error {
	return fmt.Errorf("%s: %s: %s.\n    Add to gen/rules.txt: %s %s %s\n    or leave it out with: %s - skip",
		owner.Position, owner.Name, reason, owner.Name, part, words, owner.Name)
}

// unsupported explains a refusal that no rule can lift.
func unsupported(owner *model.Member, reason string) error {
	return fmt.Errorf("%s: %s: %s.\n    Add to gen/rules.txt: %s - skip", owner.Position, owner.Name, reason, owner.Name)
}

func javaNumber(t model.Type) string {
	switch {
	case t.Form == model.Bool:
		return "boolean"
	case t.Bytes == 8:
		return "long"
	}
	return "int"
}

func title(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// javaName avoids the words that Java and the generated code have taken.
func javaName(name string) string {
	taken := strings.Fields(`abstract assert boolean byte catch class extends final finally implements import instanceof
		interface native new null package private protected public super synchronized this throw throws transient try
		true false status result frame table env owner function returned`)
	if slices.Contains(taken, name) {
		return name + "_"
	}
	return name
}
