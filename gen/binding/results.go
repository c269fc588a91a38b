package binding

import (
	"fmt"
	"strings"

	"gojocl/gen/model"
)

func (c *Call) bindResult() error {
	t := c.Result
	c.Wire, c.Trace, c.Check = "long", "Shape: Address", "Status.check(status)"
	pointer := t.Stars == 1 && t.Form == model.Void
	switch {
	case t.Stars == 0 && t.Form == model.Void:
		c.Returns, c.Wire, c.Trace, c.Check = "void", "void", "Shape: Void", ""
	case t.Stars == 0 && t.Name == "cl_int" && c.Errcode() == nil:
		c.Returns, c.Wire, c.Trace = "int", "int", "Shape: Status, Bytes: 4"
	case t.Stars == 0 && t.Form == model.Handle && c.Errcode() != nil:
		c.Returns, c.Trace = t.Name, "Shape: Handle, Bytes: 8"
		c.Convert = fmt.Sprintf("Handles.orNull(new %s(), returned)", t.Name)
		if !c.Core() {
			c.Convert = "Platforms.adopt(" + c.Convert + ", table)"
		}
	case pointer && c.rules.has("mapped"):
		c.Returns = "ByteBuffer"
		c.Convert = "returned == 0 ? null : Memory.wrap(returned, " + c.rules["mapped"] + ")"
	case pointer && strings.Contains(c.Name, "Alloc") && c.arg("size") != nil:
		c.Returns = "Pointer"
		c.Convert = fmt.Sprintf("SharedMemory.allocated(returned, size, %t)", !c.rules.has("deviceOnly"))
		if c.Errcode() == nil {
			c.Check = fmt.Sprintf("Status.checkAllocated(%q, result, size)", c.Name)
		}
	case c.rules.has("opaque") && t.Width() == 8:
		c.Returns, c.Convert, c.Check = "long", "returned", ""
	case t.Stars > 0:
		return unmapped(&c.Member, whole, "nothing says what the result `"+t.Declare("")+"` points to",
			"mapped=PARAMETER (or opaque)")
	default:
		return unsupported(&c.Member, "the result `"+t.Declare("")+"` is neither a status nor a handle with errcode_ret")
	}
	if c.rules.has("status") {
		c.Check = c.rules["status"]
	}
	return nil
}
