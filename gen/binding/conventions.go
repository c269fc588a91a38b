package binding

import (
	"slices"
	"strings"

	"gojocl/gen/model"
)

// bindArg chooses a parameter's kind. Where neither a rule nor a convention is sure, it refuses.
func (c *Call) bindArg(a *Arg) error {
	t := a.Type
	switch {
	case a.rules.has("pass"):
		c.custom(a)
	case t.Stars == 0 && t.IsNumber():
		c.number(a)
	case t.Stars == 0 && t.Form == model.Handle:
		c.handle(a)
	case t.Stars == 0 && t.Form == model.Callback:
		return c.callback(a)
	case a.Name == "user_data" && a.index > 0 && c.Args[a.index-1].Type.Form == model.Callback:
		c.userData(a)
	case t.Stars == 1 && (t.Form == model.Void || a.rules.has("bytes")) && !a.rules.has("opaque"):
		return c.bindMemory(a)
	case a.rules.has("opaque") || isForeign(t):
		c.opaque(a)
	case t.Stars == 1 && t.Name == "char" && t.Const && sizeOf(a.Name, c.Params, a.rules) == "":
		c.text(a)
	case t.Stars == 1 && t.Form == model.Char:
		return c.bindMemory(a)
	case t.Stars == 1 && t.Form == model.Properties && (t.Const || strings.HasSuffix(a.Name, "_props")):
		c.properties(a)
	case t.Stars > 0:
		return c.bindPointer(a)
	default:
		return unsupported(&c.Member, "`"+t.Declare(a.Name)+"` cannot be passed by value")
	}
	return nil
}

// bindPointer maps a pointer to typed values: one of them, or a list.
func (c *Call) bindPointer(a *Arg) error {
	t := a.Type
	a.count = c.countOf(a)
	in := t.Const || a.rules.has("in")
	listed := t.Stars == 1 && (t.IsNumber() || t.Form == model.Handle || t.Form == model.Struct)
	single := listed && a.count == "" && (a.rules.has("out") || !isPlural(a.Name) && !c.hasLooseCount())
	switch {
	case a.Name == "errcode_ret" && t.Stars == 1 && t.Bytes == 4:
		c.errcode(a)
	case in && isWorkSize(a.Param, c.Params):
		c.workSize(a)
	case a.count != "" && in && listed:
		c.listIn(a)
	case a.count != "" && t.Stars == 2 && t.Name == "char" && t.Const:
		c.texts(a)
	case a.count != "" && t.Stars == 2 && a.Name == "svm_pointers":
		c.sharedPointers(a)
	case a.count != "" && listed && c.fills(a) && (t.Form != model.Struct || c.api.isPlain(t.Name)):
		c.listOut(a)
	case a.count != "" && listed:
		return unmapped(&c.Member, c.Params[a.index].Name,
			"`"+t.Declare(a.Name)+"` is not const, and may be read or written", "in (or out)")
	case single && in && t.Form == model.Struct:
		c.structIn(a)
	case single && !in && t.Form == model.Struct && c.api.isPlain(t.Name):
		c.structOut(a)
	case single && !in && t.Form == model.Handle:
		c.handleOut(a)
	case single && !in && t.IsNumber():
		c.numberOut(a)
	case listed:
		return unmapped(&c.Member, c.Params[a.index].Name, "nothing says how many values `"+t.Declare(a.Name)+"` points to",
			"count=PARAMETER (or count=NUMBER), with in or out")
	default:
		return unmapped(&c.Member, c.Params[a.index].Name, "`"+t.Declare(a.Name)+"` has no safe Java form", "opaque")
	}
	return nil
}

// bindMemory maps a pointer to untyped bytes.
func (c *Call) bindMemory(a *Arg) error {
	size := sizeOf(a.Name, c.Params, a.rules)
	if size == "" && c.arg("size") != nil && strings.HasSuffix(a.Name, "ptr") {
		size = "size"
	}
	blocking := slices.IndexFunc(c.Args, func(a *Arg) bool { return strings.HasPrefix(a.Name, "blocking") })
	// A command may use its memory after the call has returned, except for a fill's pattern.
	deferred := (strings.HasPrefix(c.Name, "clEnqueue") || strings.HasPrefix(c.Name, "clCommand")) &&
		a.Name != "pattern" && !a.rules.has("in") && !a.rules.has("out")
	switch {
	case a.rules.has("address"):
		c.sharedPointer(a, a.rules["bytes"])
	case size == "" && (a.Name == "ptr" || a.Name == "svm_pointer") && strings.Contains(c.Name, "Free"):
		a.rules["frees"] = ""
		c.sharedPointer(a, "")
	case size == "" && a.Name == "ptr" && a.Type.Const && c.arg("param_name") != nil:
		c.sharedPointer(a, "") // the subject of a query
	case a.Name == "svm_ptr":
		c.sharedPointer(a, size)
	case a.Name == "host_ptr" && size != "" && c.arg("flags") != nil && c.Result.Name == "cl_mem":
		c.hostMemory(a, size)
	case blocking >= 0 && deferred && (size != "" || a.rules.has("extent")) && c.waits():
		c.transfer(a, size, c.Args[blocking].Name)
	case size == "":
		return unmapped(&c.Member, c.Params[a.index].Name,
			"nothing says how many bytes `"+a.Type.Declare(a.Name)+"` points to",
			"bytes=PARAMETER (or address, or opaque)")
	case deferred:
		return unmapped(&c.Member, c.Params[a.index].Name,
			"the command may use `"+a.Type.Declare(a.Name)+"` after the call returns",
			"address bytes="+size+" (or in, if the call copies it)")
	case a.rules.has("value"):
		c.value(a, size)
	case a.Type.Const || a.rules.has("in"):
		c.bytesIn(a, size)
	case c.arg(size+"_ret") != nil && c.Result.Name == "cl_int":
		c.info(a, size)
	case a.rules.has("out"):
		c.bytesOut(a, size)
	default:
		return unmapped(&c.Member, c.Params[a.index].Name,
			"`"+a.Type.Declare(a.Name)+"` is not const, and may be read or written", "in (or out)")
	}
	return nil
}

// waits reports whether the function is a command with a wait list and an event.
func (c *Call) waits() bool { return c.arg("event") != nil && c.arg("num_events_in_wait_list") != nil }

func isCount(p model.Param) bool {
	return p.Type.Stars == 0 && p.Type.IsNumber() && (strings.HasPrefix(p.Name, "num_") || p.Name == "count")
}

func isPlural(name string) bool {
	name = strings.TrimSuffix(name, "_ret")
	return !strings.HasPrefix(name, "num_") && (strings.HasSuffix(name, "s") || strings.HasSuffix(name, "_list"))
}

// isForeign is true for an object of another API, such as an EGL image or a Direct3D buffer.
func isForeign(t model.Type) bool {
	return t.Stars == 0 && t.Form == model.Foreign || t.Stars == 1 && t.Form == model.Unsupported && t.Bytes == 0
}

func isWorkSize(p model.Param, siblings []model.Param) bool {
	return p.Type.Name == "size_t" && p.Type.Stars == 1 && has(siblings, "work_dim") &&
		(strings.HasSuffix(p.Name, "_work_size") || strings.HasSuffix(p.Name, "_work_offset"))
}

func has(params []model.Param, name string) bool {
	return slices.ContainsFunc(params, func(p model.Param) bool { return p.Name == name && p.Type.Stars == 0 })
}

// sizeOf finds the byte count of pattern (pattern_size), arg_value (arg_size) or handle_ptr (handle_size).
func sizeOf(name string, siblings []model.Param, w words) string {
	if w.has("bytes") {
		return w["bytes"]
	}
	for _, stem := range []string{name, strings.TrimSuffix(name, "_value"), strings.TrimSuffix(name, "_ptr")} {
		if has(siblings, stem+"_size") {
			return stem + "_size"
		}
	}
	return ""
}

// countOf finds the number of elements that a pointer has, as a parameter's name or a number.
func (c *Call) countOf(a *Arg) string {
	switch {
	case a.rules.has("count"):
		return a.rules["count"]
	case isWorkSize(a.Param, c.Params):
		return "work_dim"
	case a.Type.Name == "size_t" && (a.Name == "region" || strings.HasSuffix(a.Name, "origin")):
		return "3"
	case a.index == 0 || !isPlural(a.Name):
		return ""
	case isCount(c.Args[a.index-1].Param):
		return c.Args[a.index-1].Name
	case c.arg(c.Args[a.index-1].count) != nil:
		return c.Args[a.index-1].count // lists side by side share their count
	}
	return ""
}

// hasLooseCount reports whether some count has no list beside it, so that a lone pointer may be that list.
func (c *Call) hasLooseCount() bool {
	for i, a := range c.Args {
		if isCount(a.Param) && !slices.ContainsFunc(c.Args[i:], func(b *Arg) bool {
			return c.countOf(b) == a.Name || b.rules.has("pass") || strings.Contains(b.rules["bytes"], a.Name)
		}) {
			return true
		}
	}
	return false
}

// fills reports whether a list that is not const is an output.
func (c *Call) fills(a *Arg) bool {
	return a.rules.has("out") || c.filledCount(a) != nil || isWorkSize(a.Param, c.Params)
}

// filledCount is the output that says how much of a list was filled.
func (c *Call) filledCount(a *Arg) *Arg {
	if next := a.index + 1; next < len(c.Args) && strings.HasPrefix(c.Args[next].Name, "num_") &&
		c.Args[next].Type.Stars == 1 {
		return c.Args[next]
	}
	return nil
}
