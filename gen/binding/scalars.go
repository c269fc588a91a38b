package binding

import (
	"fmt"
	"slices"
	"strings"

	"gojocl/gen/model"
)

// The kinds that carry one value, in or out.

func (c *Call) number(a *Arg) {
	java := javaNumber(a.Type)
	a.is(java, "{@code %s}", a.Type.Name)
	if (a.Type.Name == "size_t" || isCount(a.Param) || a.Name == "work_dim") && !a.rules.has("signed") && !c.isShortcut {
		c.Before = append(c.Before, fmt.Sprintf("Check.size(%s, %s);", c.where(a), a.Name))
	}
	a.Wires, a.C = []Wire{{java, a.Name, a.Name}}, c.cast(a, a.Name)
	if a.Type.Name == "cl_device_type" {
		// JOCL's CL_DEVICE_TYPE_ALL is -1L, which rusticl refuses.
		a.Wires[0].Value = fmt.Sprintf("%s == CL.CL_DEVICE_TYPE_ALL ? 0xFFFFFFFFL : %[1]s", a.Name)
	}
	a.Trace = fmt.Sprintf("Shape: Number, Bytes: %d", a.Type.Bytes)
}

func (c *Call) handle(a *Arg) {
	a.is(a.Type.Name, "a handle")
	a.Wires, a.C = []Wire{{"long", a.Name, "Handles.address(" + a.Name + ")"}}, c.cast(a, a.Name)
	a.Trace = "Shape: Handle, Bytes: 8"
	// Some drivers crash on these. Only a device, a platform or an extension's queue is ever optional.
	optional := []string{"cl_device_id", "cl_platform_id", "cl_command_queue"}
	if a != c.router && c.Core() && !slices.Contains(optional, a.Type.Name) {
		a.Refuse, a.Refusal = a.Name+" == 0", c.api.invalid(a.Type.Name)
	}
}

func (c *Call) opaque(a *Arg) {
	a.is("long", "the address of a {@code %s}, passed on unchecked", a.Type.Declare(""))
	a.Wires, a.C = []Wire{{"long", a.Name, a.Name}}, c.cast(a, a.Name)
}

// custom leaves the conversion to hand-written Java, which a rule names.
func (c *Call) custom(a *Arg) {
	a.Java, a.Doc, a.Frame = a.rules.list("java"), "called by the driver", always
	if a.Type.Form != model.Callback {
		a.Doc = "the Java form of {@code " + a.Type.Declare("") + "}"
	}
	c.passAddress(a, "%s", a.rules["pass"])
}

func (c *Call) text(a *Arg) {
	a.is("String", "text, passed as UTF-8")
	a.Frame, a.Trace, a.Touch = always, "Shape: Text", "read_text("+a.Name+");"
	c.passAddress(a, "Text.copied(frame, %s, %s)", c.where(a), a.Name)
	if strings.Contains(a.Name, "_name") {
		a.Refuse, a.Refusal = a.Name+" == 0", "CL_INVALID_VALUE"
	}
}

func (c *Call) properties(a *Arg) {
	a.is(a.Type.Name, "a property list, or null")
	a.Frame, a.Trace, a.Touch = a.Name+" != null", "Shape: Properties, Bytes: 8", "read_properties("+a.Name+");"
	c.passAddress(a, "Lists.properties(frame, %s)", a.Name)
}

func (c *Call) structIn(a *Arg) {
	a.is(a.Type.Name, "read during the call")
	a.Frame, a.Touch = a.Name+" != null", fmt.Sprintf("read_bytes(%s, %d);", a.Name, a.Type.Bytes)
	if !a.rules.has("array") {
		c.passAddress(a, "Lists.struct(frame, %s, %s.SIZEOF)", a.Name, a.Type.Name)
		return
	}
	a.is(a.Type.Name+"[]", "an array whose first element is read")
	c.passAddress(a, "Lists.structs(frame, %s, %s, 1, %s.SIZEOF)", c.where(a), a.Name, a.Type.Name)
}

func (c *Call) structOut(a *Arg) {
	a.is(a.Type.Name, "filled in on success; may be null")
	a.Frame, a.Touch = always, fmt.Sprintf("write_bytes(%s, %d);", a.Name, a.Type.Bytes)
	c.passAddress(a, "frame.allocate(%s.SIZEOF)", a.Type.Name)
	a.onSuccess("Outputs.struct(frame, %s, %s);", a.at(), a.Name)
}

// numberOut always gives the driver somewhere to write, as JOCL does, so that null is never an error.
func (c *Call) numberOut(a *Arg) {
	c.output(a, "receives one value, or 0 on failure; may be null")
	a.after("Outputs.set(%s, status == 0 ? frame.get%s(%s) : 0);", a.Name, title(a.element()), a.at())
	if strings.HasPrefix(a.Name, "num_") {
		a.Touch = fmt.Sprintf("write_count(%s, %d);", a.Name, a.Type.Bytes)
	}
}

func (c *Call) errcode(a *Arg) {
	c.output(a, "receives the status; may be null")
	a.after("Outputs.set(%s, status);", a.Name)
	a.Touch = "write_status(" + a.Name + ");"
}

func (c *Call) output(a *Arg, doc string) {
	a.is(a.element()+"[]", "%s", doc)
	a.Frame, a.Trace = always, fmt.Sprintf("Shape: Output, Bytes: %d", a.Type.Bytes)
	a.Touch = fmt.Sprintf("write_bytes(%s, %d);", a.Name, a.Type.Bytes)
	a.before("Check.output(%s, %s);", c.where(a), a.Name)
	c.passAddress(a, "frame.allocate(%d)", a.Type.Bytes)
}

// element is the Java type of one number in an array.
func (a *Arg) element() string {
	if a.Type.Bytes == 8 {
		return "long"
	}
	return "int"
}

func (c *Call) handleOut(a *Arg) {
	a.is(a.Type.Name, "an object that receives the new handle; may be null")
	a.Frame, a.Trace, a.Touch = a.Name+" != null", "Shape: Output, Bytes: 8", "write_handles("+a.Name+", 1);"
	if a.Type.Name == "cl_event" {
		c.passAddress(a, "Events.slot(frame, %s)", a.Name)
		queue := "null"
		if c.router != nil && c.router.Type.Name == "cl_command_queue" {
			queue = c.router.Name
		}
		a.onSuccess("Events.enqueued(frame, %s, %s, %s);", queue, a.at(), a.Name)
		return
	}
	c.passAddress(a, "%s == null ? 0 : frame.allocate(8)", a.Name)
	a.onSuccess("Outputs.handle(frame, %s, %s, %s);", a.at(), a.Name, c.table())
}
