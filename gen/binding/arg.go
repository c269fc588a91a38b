package binding

import (
	"fmt"

	"gojocl/gen/model"
)

// Arg is one parameter, as the fragments that each output needs.
type Arg struct {
	model.Param
	// Java is the parameter's public type; a second one makes an overload.
	Java []string
	// Doc is the parameter's Javadoc.
	Doc string
	// Frame is the Java condition under which the argument needs scratch memory.
	Frame string
	// Before, After and OnSuccess are Java statements around the JNI call.
	Before, After, OnSuccess []string
	// Wires are the JNI parameters that carry the argument.
	Wires []Wire
	// Open and Close are C statements around the driver's call, and C is the argument to it.
	Open, Close []string
	C           string
	// Refuse is a C condition under which the call fails with the status Refusal.
	Refuse, Refusal string
	// Via names the C function that takes over when the argument is a Java array.
	Via string
	// Trace is the rest of the argument's cl.Param literal.
	Trace string
	// Touch is what the strict test driver does with the argument, in C.
	Touch string

	index int
	rules words
	count string
}

// Wire is one JNI parameter: its Java type, its name, and the Java expression that is passed.
type Wire struct{ Type, Name, Value string }

const always = "true"

func (c *Call) cast(a *Arg, value string) string {
	return "(" + c.CType(a.Type).Declare("") + ")" + value
}

// where is the two arguments by which a check names a parameter.
func (c *Call) where(a *Arg) string { return fmt.Sprintf("%q, %q", c.Name, a.Name) }

// passAddress carries an argument as one address, which a Java expression gives.
func (c *Call) passAddress(a *Arg, format string, args ...any) {
	a.before("long %s = %s;", a.at(), fmt.Sprintf(format, args...))
	a.Wires, a.C = []Wire{{"long", a.Name, a.at()}}, c.cast(a, a.Name)
}

func (a *Arg) at() string { return a.Name + "_at" }

func (a *Arg) is(java, doc string, args ...any) {
	a.Java, a.Doc = []string{java}, fmt.Sprintf(doc, args...)
}

func (a *Arg) before(format string, args ...any) {
	a.Before = append(a.Before, fmt.Sprintf(format, args...))
}

func (a *Arg) after(format string, args ...any) {
	a.After = append(a.After, fmt.Sprintf(format, args...))
}

func (a *Arg) onSuccess(format string, args ...any) {
	a.OnSuccess = append(a.OnSuccess, fmt.Sprintf(format, args...))
}
