package binding

import (
	"fmt"
	"slices"
	"strings"

	"gojocl/gen/model"
)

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
