package trace

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unsafe"

	"gojocl/bridge"
	"gojocl/bridge/cl"
)

// What lies past these limits is replaced by the ellipsis.
const (
	maxTextBytes  = 512
	maxElements   = 16
	maxValueBytes = 32
	ellipsis      = "..."
)

// field is one decoded argument. Its value is nil, a bool, an integer, a string, a text, or a []any of those.
type field struct {
	name  string
	value any
}

// text is the program's own words, which the log quotes. A plain string is a name or an address.
type text string

// outcome is how a call ended.
type outcome struct {
	failed bool
	fields []field
}

func at[T any](address uintptr) *T { return *(**T)(unsafe.Pointer(&address)) }

// inputs decodes what a call is given. It reads only memory whose length the caller has promised to the driver.
func inputs(call *bridge.Call) (fields []field) {
	params := cl.Functions[call.Slot].Params
	for i, p := range params {
		var value any
		switch arg := call.Args[i]; {
		case p.Shape == cl.Output:
			continue
		case p.Shape == cl.Number || p.Shape == cl.Status:
			value = scalar(p, uint64(arg))
		case arg == 0:
		case p.Shape == cl.Text:
			value = textOf(at[byte](arg))
		case p.Shape == cl.Properties:
			value = propertiesAt(arg, p)
		case p.Shape == cl.List && p.Length > 0:
			value = listAt(arg, p, uint64(p.Length))
		case p.Shape == cl.List:
			value = listAt(arg, p, narrow(uint64(call.Args[p.Count]), params[p.Count].Bytes))
		default:
			value = address(uint64(arg))
		}
		fields = append(fields, field{p.Name, value})
	}
	return fields
}

// outputs decodes what a finished call gave back. A call that failed has written nothing but its status.
func outputs(call *bridge.Call) (o outcome) {
	f := &cl.Functions[call.Slot]
	status, known := statusOf(call)
	if known {
		o.fields = append(o.fields, field{"status", bridge.StatusName(status)})
	}
	returnsPointer := f.Result.Shape == cl.Handle || f.Result.Shape == cl.Address
	if returnsPointer {
		o.fields = append(o.fields, field{"result", address(uint64(call.Result))})
	}
	if o.failed = status != cl.SUCCESS || !known && returnsPointer && call.Result == 0; o.failed {
		return o
	}
	for i, p := range f.Params {
		if p.Shape == cl.Output && p.Name != "errcode_ret" && call.Args[i] != 0 {
			o.fields = append(o.fields, field{p.Name, scalar(p, load(call.Args[i], p.Bytes))})
		}
	}
	// The driver has just read this value, so it is safe to read.
	if call.Slot == cl.SetKernelArg && call.Args[3] != 0 {
		o.fields = append(o.fields, field{"value", valueAt(call.Args[3], call.Args[2])})
	}
	return o
}

func statusOf(call *bridge.Call) (status int32, known bool) {
	if cl.Functions[call.Slot].Result.Shape == cl.Status {
		return int32(call.Result), true
	}
	if i := paramIndex(call.Slot, "errcode_ret"); i >= 0 && call.Args[i] != 0 {
		return *at[int32](call.Args[i]), true
	}
	return cl.SUCCESS, false
}

func paramIndex(slot cl.Slot, name string) int {
	return slices.IndexFunc(cl.Functions[slot].Params, func(p cl.Param) bool { return p.Name == name })
}

// narrow drops the bits of a register that lie above an argument's width.
func narrow(bits uint64, bytes int) uint64 { return bits << (64 - 8*bytes) >> (64 - 8*bytes) }

// load reads an integer of up to 8 bytes. All targets are little-endian.
func load(from uintptr, bytes int) (bits uint64) {
	for i, b := range unsafe.Slice(at[byte](from), bytes) {
		bits |= uint64(b) << (8 * i)
	}
	return bits
}

func address(bits uint64) any {
	if bits == 0 {
		return nil
	}
	return "0x" + strconv.FormatUint(bits, 16)
}

// handleTypes tells handles from integers in lists and outputs, whose shape does not.
var handleTypes = sync.OnceValue(func() map[string]bool {
	types := map[string]bool{}
	for i := range cl.Functions {
		for _, p := range cl.Functions[i].Params {
			types[p.Type] = types[p.Type] || p.Shape == cl.Handle
		}
	}
	return types
})

func scalar(p cl.Param, bits uint64) any {
	bits = narrow(bits, p.Bytes)
	switch group, named := cl.Groups[p.Type]; {
	case named:
		return nameIn(group, bits, p.Bytes)
	case p.Type == "cl_bool":
		return bits != 0
	case p.Type == "cl_int" || p.Type == "cl_GLint":
		return int32(bits)
	case handleTypes()[p.Type]:
		return address(bits)
	}
	return bits
}

func nameIn(group cl.Group, bits uint64, bytes int) any {
	for _, v := range group.Values {
		if narrow(uint64(v.Number), bytes) == bits {
			return v.Name
		}
	}
	if bits == 0 {
		return bits
	}
	var names []string
	for _, v := range group.Values {
		if flag := uint64(v.Number); group.Flags && flag != 0 && bits&flag == flag {
			names, bits = append(names, v.Name), bits&^flag
		}
	}
	if bits != 0 {
		names = append(names, fmt.Sprintf("%#x", bits))
	}
	return strings.Join(names, "|")
}

func textOf(start *byte) text {
	var bytes []byte
	for ; *start != 0; start = (*byte)(unsafe.Add(unsafe.Pointer(start), 1)) {
		if len(bytes) == maxTextBytes {
			return text(strings.ToValidUTF8(string(bytes), "") + ellipsis)
		}
		bytes = append(bytes, *start)
	}
	return text(bytes)
}

func listAt(start uintptr, p cl.Param, count uint64) []any {
	list := []any{}
	for i := range uintptr(min(count, maxElements)) {
		list = append(list, scalar(p, load(start+i*uintptr(p.Bytes), p.Bytes)))
	}
	if count > maxElements {
		list = append(list, ellipsis)
	}
	return list
}

func propertiesAt(start uintptr, p cl.Param) []any {
	list := []any{}
	for ; load(start, 8) != 0; start += 16 {
		if len(list) == maxElements {
			return append(list, ellipsis)
		}
		key := scalar(p, load(start, 8))
		if strings.HasPrefix(p.Type, "cl_queue_properties") && load(start, 8) == cl.QUEUE_PROPERTIES {
			key = "CL_QUEUE_PROPERTIES"
		}
		list = append(list, key, fmt.Sprintf("%#x", load(start+8, 8)))
	}
	return list
}

// valueAt spells a kernel argument: up to 8 bytes as one number, so that a handle can be recognised, and more as bytes.
func valueAt(start, size uintptr) string {
	if size <= 8 {
		return fmt.Sprintf("%#x", load(start, int(size)))
	}
	spelt := fmt.Sprintf("%x", unsafe.Slice(at[byte](start), min(size, maxValueBytes)))
	if size > maxValueBytes {
		spelt += ellipsis
	}
	return spelt
}
