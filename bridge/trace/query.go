package trace

import (
	"unsafe"

	"gojocl/bridge"
	"gojocl/bridge/cl"
)

// maxNameBytes stops a broken driver from making us allocate whatever it left in a size.
const maxNameBytes = 1 << 20

// askWord runs a clGet*Info function whose answer has up to 8 bytes.
func (t *Trace) askWord(table *bridge.Table, slot cl.Slot, object, name uintptr) (word uintptr, ok bool) {
	ok = t.ask(table, slot, object, name, unsafe.Sizeof(word), uintptr(unsafe.Pointer(&word)), 0)
	return word, ok
}

// askName runs a clGet*Info function whose answer is a string.
func (t *Trace) askName(table *bridge.Table, slot cl.Slot, object, name uintptr) string {
	var size uintptr
	if !t.ask(table, slot, object, name, 0, 0, uintptr(unsafe.Pointer(&size))) || size > maxNameBytes {
		return "unnamed"
	}
	bytes := make([]byte, size+1)
	t.ask(table, slot, object, name, size, uintptr(unsafe.Pointer(&bytes[0])), 0)
	return string(textOf(&bytes[0]))
}
