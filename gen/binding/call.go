package binding

import (
	"fmt"
	"slices"
	"strings"

	"gojocl/gen/model"
)

// Call is one function, bound.
type Call struct {
	*model.Function
	Args []*Arg
	// Native names the JNI method.
	Native string
	// Shortcut is a second JNI method, for when Fits holds. It takes a small Pointer's bytes as scalars, and
	// leaves out rare arguments. That makes the usual call small enough for the JIT to inline.
	Shortcut *Call
	Fits     string

	// Returns is the Java result type, and Wire the JNI method's.
	Returns, Wire string
	// Convert declares `result` from `returned`, and Status is the expression that gives the status.
	Convert, Status string
	// Before, OnSuccess and Debug are Java statements. Check reports a bad status.
	Before, OnSuccess, Debug []string
	Check                    string
	// JavaTable finds an extension's table. Table is the C expression; when it is null the call fails with Invalid.
	JavaTable, Table, Invalid string
	// Trace describes the result.
	Trace string

	api        *API
	rules      words
	isShortcut bool
	router     *Arg
}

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

func bindCall(api *API, f *model.Function, rules Rules) (*Call, error) {
	c := &Call{Function: f, Native: f.Name, api: api, rules: rules.about(f.Name, whole)}
	if err := c.bind(rules); err != nil {
		return nil, err
	}
	if c.Fits != "" {
		c.Shortcut = &Call{Function: f, Native: f.Name + "Shortcut", api: api, rules: c.rules, isShortcut: true}
		return c, c.Shortcut.bind(rules)
	}
	return c, nil
}

func (c *Call) bind(rules Rules) error {
	for i, p := range c.Params {
		if p.Name == "" {
			return unsupported(&c.Member, fmt.Sprintf("parameter %d has no name to go by", i+1))
		}
		a := &Arg{Param: p, index: i, rules: rules.about(c.Name, p.Name), Trace: "Shape: Address"}
		a.Name = javaName(p.Name)
		c.Args = append(c.Args, a)
	}
	c.route()
	for _, a := range c.Args {
		if err := c.bindArg(a); err != nil {
			return err
		}
		if a.rules.has("rare") {
			c.rare(a)
		}
	}
	if err := c.bindResult(); err != nil {
		return err
	}
	for word, statements := range map[string]*[]string{"before": &c.Before, "after": &c.OnSuccess, "debug": &c.Debug} {
		if c.rules.has(word) {
			*statements = append(*statements, c.rules[word]+";")
		}
	}
	c.watch()
	return nil
}

// rare is an argument that is usually null or 0, as the shortcut takes for granted.
func (c *Call) rare(a *Arg) {
	switch {
	case c.isShortcut:
		a.Wires, a.Open, a.Refuse, a.C = nil, nil, "", "0"
	case a.Type.Stars == 0:
		c.fitsIf(a.Name + " == 0")
	default:
		c.fitsIf(a.Name + " == null")
	}
}

func (c *Call) fitsIf(condition string) {
	c.Fits = strings.TrimPrefix(c.Fits+" && "+condition, " && ")
}

// Core functions are routed by their handle's dispatch table; the others use their platform's table.
func (c *Call) Core() bool { return c.Class == model.CoreClass }

// route picks the argument that says which driver serves the call.
func (c *Call) route() {
	find := func(match func(model.Type) bool) *Arg {
		if i := slices.IndexFunc(c.Args, func(a *Arg) bool { return match(a.Type) }); i >= 0 {
			return c.Args[i]
		}
		return nil
	}
	handle := find(func(t model.Type) bool { return t.Form == model.Handle && t.Stars == 0 })
	list := find(func(t model.Type) bool { return t.Form == model.Handle && t.Stars == 1 && t.Const })
	properties := find(func(t model.Type) bool { return t.Name == "cl_context_properties" && t.Stars == 1 })
	c.Invalid, c.router = "CL_INVALID_VALUE", handle
	switch {
	case handle != nil && handle.Type.Name == "cl_platform_id":
		c.Table, c.JavaTable = "route((void *)"+handle.Name+")", "Platforms.tableOrDefault("+handle.Name+")"
	case handle != nil:
		c.Table, c.JavaTable = "route_object("+handle.Name+")", "Platforms.table("+handle.Name+")"
		c.Invalid = c.api.invalid(handle.Type.Name)
	case list != nil:
		count := c.Args[max(list.index-1, 0)].Name
		c.Table, c.JavaTable = fmt.Sprintf("route_list(%s, %s)", list.Name, count), "Platforms.table("+list.Name+")"
		c.Invalid = fmt.Sprintf("%s && %s ? %s : CL_INVALID_VALUE", list.Name, count, c.api.invalid(list.Type.Name))
	case properties != nil:
		c.Table, c.JavaTable = "route_properties("+properties.Name+")", "Platforms.tableOf("+properties.Name+")"
	default:
		c.Table, c.JavaTable = "route(NULL)", "Platforms.tableOrDefault(null)"
	}
	if c.Core() {
		c.JavaTable = ""
	} else {
		c.Table = "(Table *)platform_table"
	}
}

// invalid is the status for a null handle of a type.
func (a *API) invalid(handle string) string {
	name := "CL_INVALID_" + strings.ToUpper(strings.TrimSuffix(strings.TrimPrefix(handle, "cl_"), "_id"))
	for _, c := range a.Constants {
		if (c.Name == name || c.Name == name+"_OBJECT") && !c.Retired {
			return c.Name
		}
	}
	return "CL_INVALID_VALUE"
}

// table is the Java expression for the platform that a new handle belongs to, or 0 where it can be asked later.
func (c *Call) table() string {
	if c.Core() {
		return "0"
	}
	return "table"
}

// watch adds debug mode's view of the call: the handles it uses, and what it does to reference counts.
func (c *Call) watch() {
	var used []string
	for _, a := range c.Args {
		if a.Type.Form == model.Handle && a.Type.Stars == 0 {
			used = append(used, a.Name)
		} else if a.Type.Form == model.Handle && a.count != "" && !c.fills(a) {
			used = append(used, fmt.Sprintf("Debug.first(%s, %s)", a.Name, a.count))
		}
	}
	if len(used) > 0 {
		use := fmt.Sprintf("Debug.use(%q, %s);", c.Name, strings.Join(used, ", "))
		c.Debug = append([]string{use}, c.Debug...)
	}
	switch {
	case len(used) == 1 && strings.HasPrefix(c.Name, "clRetain"):
		c.OnSuccess = append(c.OnSuccess, "Debug.retained("+used[0]+");")
	case len(used) == 1 && strings.HasPrefix(c.Name, "clRelease"):
		// Before the call: once the driver has freed the object, another thread may be given its address.
		c.Debug = append(c.Debug, "Debug.released("+used[0]+");")
	case c.Result.Form == model.Handle:
		c.OnSuccess = append(c.OnSuccess, "Debug.created(result);")
	}
}

func (c *Call) arg(name string) *Arg {
	for _, a := range c.Args {
		if a.Name == name {
			return a
		}
	}
	return nil
}

// Errcode is the errcode_ret parameter, if there is one.
func (c *Call) Errcode() *Arg { return c.arg("errcode_ret") }

// Frame is the Java condition under which the call needs scratch memory, or empty if it never does.
func (c *Call) Frame() string {
	var conditions []string
	for _, a := range c.Args {
		if a.Frame == always {
			return always
		} else if a.Frame != "" {
			conditions = append(conditions, a.Frame)
		}
	}
	return strings.Join(conditions, " || ")
}

// Wires are all parameters of the JNI method.
func (c *Call) Wires() []Wire {
	var wires []Wire
	if !c.Core() {
		wires = append(wires, Wire{"long", "platform_table", "table"})
	}
	for _, a := range c.Args {
		wires = append(wires, a.Wires...)
	}
	return wires
}

// Overloads lists the parameter declarations of each public method.
func (c *Call) Overloads() [][]string {
	most := 1
	for _, a := range c.Args {
		most = max(most, len(a.Java))
	}
	overloads := make([][]string, most)
	for i := range overloads {
		for _, a := range c.Args {
			overloads[i] = append(overloads[i], a.Java[min(i, len(a.Java)-1)]+" "+a.Name)
		}
	}
	return overloads
}

// CType is a type as the forwarder spells it. A retired function's own types may be gone from the headers.
func (c *Call) CType(t model.Type) model.Type {
	if c.Retired {
		return t.Erased()
	}
	return t
}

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
