package binding

import (
	"encoding/json"
	"strconv"
	"strings"

	"gojocl/gen/model"
)

// Constant is a constant with its Java type and literal.
type Constant struct {
	*model.Constant
	Type, Literal string
}

// Group is a stringFor method.
type Group struct {
	*model.Group
	// Values has the first name of each value.
	Values []*Constant
}

// IsInteger reports whether Value is a whole number.
func (c *Constant) IsInteger() bool {
	return c.JavaType == "int" || c.JavaType == "long" || c.JavaType == "boolean"
}

// Type is the Java type of the group's values.
func (g *Group) Type() string {
	if g.Flags {
		return "long"
	}
	return "int"
}

func (a *API) bindConstants(rules Rules) {
	for _, c := range a.Constants {
		constant := &Constant{Constant: c, Type: c.JavaType, Literal: literal(c)}
		if pinned := rules.about(c.Name, whole)["long"]; pinned != "" {
			constant.Type, constant.Literal = "long", pinned+"L"
		}
		a.Values = append(a.Values, constant)
		class := a.class(c.Class)
		class.Constants = append(class.Constants, constant)
	}
	constants := model.ByName(a.Values)
	for _, g := range a.Groups {
		group, seen := &Group{Group: g}, map[string]bool{}
		for _, name := range g.Constants {
			if c := constants[name]; !seen[c.Value] {
				seen[c.Value] = true
				group.Values = append(group.Values, c)
			}
		}
		a.Names = append(a.Names, group)
		class := a.class(g.Class)
		class.Groups = append(class.Groups, group)
	}
}

func literal(c *model.Constant) string {
	switch c.JavaType {
	case "String":
		quoted, _ := json.Marshal(c.Value) // JSON's escapes are all Java's, and a string cannot fail
		return string(quoted)
	case "boolean":
		return strconv.FormatBool(c.Value != "0")
	case "float", "double":
		specials := map[string]string{"+Inf": "POSITIVE_INFINITY", "-Inf": "NEGATIVE_INFINITY", "NaN": "NaN"}
		if special, ok := specials[c.Value]; ok {
			return title(c.JavaType) + "." + special
		}
		return c.Value + c.JavaType[:1]
	}
	text := c.Value
	if number, _ := strconv.ParseInt(c.Value, 10, 64); number >= 0x1000 {
		text = "0x" + strings.ToUpper(strconv.FormatInt(number, 16))
	}
	if c.JavaType == "long" {
		text += "L"
	}
	return text
}
