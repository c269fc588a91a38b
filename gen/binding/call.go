package binding

import (
	"fmt"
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
	// Convert declares `result` from `returned`.
	Convert string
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
