package binding

import (
	"fmt"
	"slices"
	"strings"
)

// The kinds that carry a Pointer. It crosses as (array, offset), or as (null, address).

// sizeName is how a message refers to a size: by its parameter, where it has one.
func (c *Call) sizeName(size string) string {
	if c.arg(size) != nil {
		return size
	}
	return "the data"
}

// bytes checks a Pointer against a size, and has the forwarder open it in one of the modes of jni/bytes.h.
func (c *Call) bytes(a *Arg, size, mode string) {
	n, writes := a.Name, mode != "BYTES_IN"
	a.is("Pointer", "memory with room for {@code %s} bytes", size)
	a.Frame = always
	a.Wires = []Wire{{"Object", n + "_array", "Bytes.array(" + n + ")"}, {"long", n, a.at()}}
	length := size
	if c.arg(size) == nil {
		a.Doc, length = "memory with room for the data", n+"_size"
		a.before("long %s = %s;", length, size)
		a.Wires = append(a.Wires, Wire{"long", length, length})
	}
	locate, touch := "source", "read"
	if writes {
		locate, touch = "target", "write"
		a.Close = []string{fmt.Sprintf("bytes_store(&%s_bytes);", n)}
		a.onSuccess("Bytes.written(frame, %s, %s, %s);", n, a.at(), length)
	}
	a.before("long %s = Bytes.%s(frame, %s, %s, %q, %s);", a.at(), locate, c.where(a), n, c.sizeName(size), length)
	c.open(a, fmt.Sprintf("bytes_open(&%s_bytes, env, %[1]s_array, %[1]s, %s, %s)", n, length, mode))
	if c.arg(size) != nil {
		a.Touch = fmt.Sprintf("%s_bytes(%s, %s);", touch, n, size)
	}
}

func (c *Call) open(a *Arg, call string) {
	a.Open = []string{"SCOPED_BYTES(" + a.Name + "_bytes);", "if (!" + call + ") return FAILED;"}
	a.C = a.Name + "_bytes.data"
}

func (c *Call) bytesIn(a *Arg, size string) {
	if a.Name == "pattern" {
		a.before("pattern = Values.padded(frame, pattern, %s);", size)
	}
	c.bytes(a, size, "BYTES_IN")
	if c.arg(size) != nil { // PoCL crashes on a null pattern
		a.Refuse, a.Refusal = fmt.Sprintf("%s_array == NULL && %[1]s == 0 && %s != 0", a.Name, size), "CL_INVALID_VALUE"
	}
}

func (c *Call) bytesOut(a *Arg, size string) { c.bytes(a, size, "BYTES_UPDATE") }

// info offers the driver only the room there is, since programs ask for more than their array holds.
func (c *Call) info(a *Arg, size string) {
	a.before("long %s_asked = %[1]s;", size)
	a.before("%s = Bytes.offered(%s, %[1]s);", size, a.Name)
	c.bytesOut(a, size)
	a.Doc = "receives the result; may be null"
	query := []string{size, a.Name, size + "_ret"}
	var again []string
	for _, other := range c.Args {
		if again = append(again, other.Name); slices.Contains(query, other.Name) {
			again[len(again)-1] += "_again"
		}
	}
	a.after("if (status == CL.CL_INVALID_VALUE && %s < %[1]s_asked) {", size)
	a.after("    return Queries.repeat(%s, %s, %s_asked, %[3]s_ret, (%s_again) -> %s(%s));",
		c.where(a), a.Name, size, strings.Join(query, "_again, "), c.Name, strings.Join(again, ", "))
	a.after("}")
}

// value is a kernel argument. Up to 16 bytes travel as two scalars, through a JNI method of their own.
func (c *Call) value(a *Arg, size string) {
	n := a.Name
	if c.isShortcut {
		a.Wires = []Wire{{"long", n + "0", "Values.word(" + n + ", 0)"}, {"long", n + "1", "Values.word(" + n + ", 1)"}}
		a.Open = []string{fmt.Sprintf("_Alignas(16) const jlong %s[] = {%[1]s0, %[1]s1};", n)}
		a.C = fmt.Sprintf("%s > 16 ? NULL : %s", size, n) // a larger size reserves local memory
		return
	}
	c.fitsIf(fmt.Sprintf("Values.fits(%s, %s)", n, size))
	a.before("%s = Values.padded(frame, %[1]s, %s);", n, size)
	c.bytes(a, size, "BYTES_IN")
	a.Doc = "the argument's bytes, or null for local memory"
}

// transfer is host memory that a command reads or writes, until it ends.
func (c *Call) transfer(a *Arg, size, blocking string) {
	n, mode := a.Name, "BYTES_IN"
	if !a.Type.Const {
		mode = "bytes_read_after(num_events_in_wait_list)"
	}
	a.before("Bytes.outlastCall(frame, %s, %s, %s);", c.where(a), n, blocking)
	if a.rules.has("extent") {
		a.before("Extent %s_extent = %s;", n, a.rules["extent"])
		a.before("%s = %[1]s_extent.admit(%[1]s);", n)
		c.bytes(a, n+"_extent.span()", mode)
		a.Wires[2] = Wire{"long", n + "_extent", n + "_extent.copyTo(frame)"}
		mode += fmt.Sprintf(" | pinning_for_extent(table, command_queue, %s_array, %[1]s_extent, %s)",
			n, "num_events_in_wait_list, event_wait_list")
		c.open(a, fmt.Sprintf("bytes_open_extent(&%s_bytes, env, %[1]s_array, %[1]s, %[1]s_extent, %s)", n, mode))
	} else {
		c.bytes(a, size, mode)
	}
	a.Doc += "; not a Java array unless {@code " + blocking + "} is set"
	a.Via = a.rules["via"]
}

// hostMemory is what a buffer or image is made from, or lives in.
func (c *Call) hostMemory(a *Arg, size string) {
	n := a.Name
	a.before("HostMemory %s_memory = new HostMemory(frame, %q, flags, %[1]s, %[3]q, %[1]s == null ? 0 : %[4]s);",
		n, c.Name, c.sizeName(size), size)
	a.is("Pointer", "the initial data, or the memory to use, as {@code flags} says; otherwise null")
	a.Frame = always
	a.Wires = []Wire{
		{"Object", n + "_array", n + "_memory.array"}, {"long", n, n + "_memory.at"},
		{"long", n + "_size", n + "_memory.size"},
	}
	c.open(a, fmt.Sprintf("bytes_open(&%s_bytes, env, %[1]s_array, %[1]s, %[1]s_size, BYTES_IN_PLACE)", n))
	a.onSuccess("%s_memory.belongsTo(result);", n)
	if c.arg(size) != nil {
		a.Touch = fmt.Sprintf("use_host_memory(flags, %s, %s);", n, size)
	}
}

// sharedPointer is an address that the driver keeps or looks up, so a Java array cannot stand in for it.
func (c *Call) sharedPointer(a *Arg, size string) {
	a.is("Pointer", "shared or native memory, not a Java array")
	a.Frame = always
	if size == "" {
		size = "0"
	} else {
		a.Touch = fmt.Sprintf("read_bytes(%s, %s);", a.Name, size)
	}
	c.passAddress(a, "SharedMemory.address(frame, %s, %s, %s)", c.where(a), a.Name, size)
	if strings.Contains(c.Name, "Fill") || strings.HasPrefix(a.Name, "dst_") {
		a.before("Bytes.checkWritable(%s, %s);", c.where(a), a.Name)
	}
	switch {
	case a.rules.has("frees"):
		a.before("SharedMemory.checkFreeable(%s, %s);", c.where(a), a.Name)
		a.onSuccess("SharedMemory.freed(%s);", a.Name)
	case a.rules.has("keptBy"):
		a.onSuccess("SharedMemory.keep(%s, %s);", a.rules["keptBy"], a.Name)
	case c.arg("event") != nil:
		a.before("Bytes.outlastCall(frame, %s, %s, false);", c.where(a), a.Name)
	}
}
