package emit

import (
	"fmt"
	"strings"

	"gojocl/gen/binding"
)

// block collects indented statements.
type block []string

func (b *block) add(format string, args ...any) { *b = append(*b, fmt.Sprintf(format, args...)) }

func (b *block) indent(body []string) {
	for _, line := range body {
		*b = append(*b, "    "+line)
	}
}

// when adds an if statement, unless its body is empty.
func (b *block) when(condition string, body []string) {
	if len(body) > 0 {
		b.add("if (%s) {", condition)
		b.indent(body)
		b.add("}")
	}
}

// javaBody is the statements of a public method.
func javaBody(c *binding.Call) []string {
	b := block{"OpenCL.ensureLoaded();"}
	b.when("Debug.ENABLED", c.Debug)
	if c.JavaTable != "" {
		b.add("long table = %s;", c.JavaTable)
	}
	if c.Shortcut == nil {
		return append(b, javaInFull(c)...)
	}
	var names []string
	for _, a := range c.Args {
		names = append(names, a.Name)
	}
	b.when(c.Fits, []string{"return Status.check(" + nativeCall(c.Shortcut) + ");"})
	b.add("return %sInFull(%s);", c.Name, strings.Join(names, ", "))
	return b
}

// javaInFull makes a call without its shortcut.
func javaInFull(c *binding.Call) []string {
	b := append(block{}, c.Before...)
	switch c.Frame() {
	case "":
		return append(b, javaCall(c)...)
	case "true":
		b.add("Frame frame = Frame.open();")
	default:
		b.add("Frame frame = Frame.openIf(%s);", c.Frame())
	}
	b.add("try {")
	b.indent(javaCall(c))
	return append(b, "} finally {", "    frame.close();", "}")
}

func javaCall(c *binding.Call) block {
	var b, after, onSuccess block
	for _, a := range c.Args {
		b, after, onSuccess = append(b, a.Before...), append(after, a.After...), append(onSuccess, a.OnSuccess...)
	}
	onSuccess = append(onSuccess, c.OnSuccess...)
	switch c.Wire {
	case "void":
		b.add("%s;", nativeCall(c))
		return append(b, onSuccess...)
	case "int":
		b.add("int status = %s;", nativeCall(c))
	default:
		b.add("long returned = %s;", nativeCall(c))
		if c.Errcode() != nil {
			b.add("int status = frame.getInt(errcode_ret_at);")
		}
		b.add("%s result = %s;", c.Returns, c.Convert)
	}
	b = append(b, after...)
	b.when("status == 0", onSuccess)
	if c.Wire == "int" {
		return append(b, "return "+c.Check+";")
	}
	if c.Check != "" {
		b.add("%s;", c.Check)
	}
	return append(b, "return result;")
}

func nativeCall(c *binding.Call) string {
	var values []string
	for _, wire := range c.Wires() {
		values = append(values, wire.Value)
	}
	return fmt.Sprintf("%sNative.%s(%s)", c.Class, c.Native, strings.Join(values, ", "))
}
