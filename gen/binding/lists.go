package binding

import (
	"fmt"
	"strings"

	"gojocl/gen/model"
)

// The kinds that carry an array with a count.

// list declares the array and checks the count against it.
func (c *Call) list(a *Arg, element, verb string) {
	a.is(element+"[]", "%s {@code %s} elements", verb, a.count)
	a.Frame = a.Name + " != null"
	a.before("Check.count(%s, %s, %q, %s);", c.where(a), a.Name, a.count, a.count)
}

// length is the count as an int, which Check.count has shown that it fits.
func (c *Call) length(a *Arg) string {
	if count := c.arg(a.count); count != nil && count.Type.Bytes == 8 {
		return "(int) " + a.count
	}
	return a.count
}

func (c *Call) traceList(a *Arg) {
	if count := c.arg(a.count); count != nil {
		a.Trace = fmt.Sprintf("Shape: List, Bytes: %d, Count: %d", a.Type.Bytes, count.index)
	} else {
		a.Trace = fmt.Sprintf("Shape: List, Bytes: %d, Length: %s", a.Type.Bytes, a.count)
	}
}

func (c *Call) listIn(a *Arg) {
	a.Touch = fmt.Sprintf("read_bytes(%s, (size_t)%s * %d);", a.Name, a.count, a.Type.Bytes)
	switch {
	case a.Type.Form == model.Struct:
		c.list(a, a.Type.Name, "at least")
		c.passAddress(a, "Lists.structs(frame, %s, %s, %s, %s.SIZEOF)", c.where(a), a.Name, c.length(a), a.Type.Name)
		return
	case a.Type.Form == model.Handle:
		c.list(a, a.Type.Name, "at least")
		c.passAddress(a, "Lists.handles(frame, %s, %s)", a.Name, c.length(a))
		a.Refuse = fmt.Sprintf("lacks_handles(%s, %s)", a.Name, a.count)
		a.Refusal = fmt.Sprintf("%s ? %s : CL_INVALID_VALUE", a.Name, c.api.invalid(a.Type.Name))
		if a.Name == "event_wait_list" {
			a.Refusal = "CL_INVALID_EVENT_WAIT_LIST"
		}
	case a.Type.Name == "size_t":
		c.list(a, "long", "at least")
		c.passAddress(a, "Lists.sizes(frame, %s, %s, %s)", c.where(a), a.Name, c.length(a))
		if a.count == "3" {
			a.Refuse, a.Refusal = a.Name+" == 0", "CL_INVALID_VALUE"
		}
	default:
		c.list(a, a.element(), "at least")
		c.passAddress(a, "Lists.numbers(frame, %s, %s)", a.Name, c.length(a))
	}
	c.traceList(a)
}

func (c *Call) listOut(a *Arg) {
	filled, size := c.length(a), fmt.Sprint(a.Type.Bytes)
	if count := c.filledCount(a); count != nil {
		filled = fmt.Sprintf("Math.min(%s, frame.getInt(%s))", filled, count.at())
		if strings.HasPrefix(c.Name, "clGet") && c.arg(a.count) != nil {
			// As with a query, programs ask for more than their array holds.
			a.before("int %s_asked = %[1]s;", a.count)
			a.before("%s = Check.offered(%s, %[1]s);", a.count, a.Name)
			a.onSuccess("Check.count(%s, %s, \"the number found\", Math.min(%s_asked, frame.getInt(%s)));",
				c.where(a), a.Name, a.count, count.at())
		}
	}
	a.Touch = fmt.Sprintf("write_bytes(%s, (size_t)%s * %s);", a.Name, a.count, size)
	switch a.Type.Form {
	case model.Handle:
		c.list(a, a.Type.Name, "receives up to")
		a.Touch = fmt.Sprintf("write_handles(%s, %s);", a.Name, a.count)
		a.onSuccess("Outputs.handles(frame, %s, %s, %s, %s);", a.at(), a.Name, filled, c.table())
		if strings.HasPrefix(c.Name, "clCreate") {
			a.onSuccess("Debug.created(%s, %s);", a.Name, filled)
		}
	case model.Struct:
		c.list(a, a.Type.Name, "receives up to")
		a.onSuccess("Outputs.structs(frame, %s, %s, %s, %s);", a.at(), a.Name, filled, size)
	default:
		c.list(a, a.element(), "receives up to")
		if copyOut := fmt.Sprintf("Outputs.numbers(frame, %s, %s, %s);", a.at(), a.Name, filled); a.rules.has("always") {
			a.after("%s", copyOut)
		} else {
			a.onSuccess("%s", copyOut)
		}
	}
	c.passAddress(a, "%s == null ? 0 : frame.allocate(%sL * %s)", a.Name, size, a.count)
}

// workSize passes up to three sizes as scalars, the first being negative for a null array.
func (c *Call) workSize(a *Arg) {
	a.is("long[]", "at least {@code work_dim} elements")
	n := a.Name
	a.Wires = []Wire{
		{"long", n + "0", fmt.Sprintf("WorkSizes.first(%s, %s, work_dim)", c.where(a), n)},
		{"long", n + "1", fmt.Sprintf("WorkSizes.later(%s, %s, work_dim, 1)", c.where(a), n)},
		{"long", n + "2", fmt.Sprintf("WorkSizes.later(%s, %s, work_dim, 2)", c.where(a), n)},
	}
	a.Refuse, a.Refusal = "work_dim > 3", "CL_INVALID_WORK_DIMENSION"
	a.Open = []string{fmt.Sprintf("size_t %s[] = {%[1]s0, %[1]s1, %[1]s2};", n)}
	a.C = fmt.Sprintf("%s0 < 0 ? NULL : %[1]s", n)
	a.Touch = fmt.Sprintf("read_bytes(%s, (size_t)work_dim * 8);", n)
	c.traceList(a)
}

func (c *Call) texts(a *Arg) {
	c.list(a, "String", "at least")
	c.passAddress(a, "Text.copied(frame, %s, %s, %s)", c.where(a), a.Name, c.length(a))
	a.Refuse, a.Refusal = fmt.Sprintf("%s == 0 && %s != 0", a.Name, a.count), "CL_INVALID_VALUE"
	a.Touch = fmt.Sprintf("read_texts(%s, %s);", a.Name, a.count)
}

func (c *Call) sharedPointers(a *Arg) {
	c.list(a, "Pointer", "at least")
	c.passAddress(a, "SharedMemory.addresses(frame, %s, %s, %s)", c.where(a), a.Name, c.length(a))
	a.Touch = fmt.Sprintf("read_bytes(%s, (size_t)%s * 8);", a.Name, a.count)
}
