package bridge

import "unsafe"

const wordSize = unsafe.Sizeof(uintptr(0))

// at views an address that came from C.
func at[T any](address uintptr) *T { return *(**T)(unsafe.Pointer(&address)) }

// word reads one element of a C array of pointers.
func word(array uintptr, index int) uintptr { return *at[uintptr](array + uintptr(index)*wordSize) }

// store writes to an output parameter, which may be null.
func store[T any](address uintptr, value T) {
	if address != 0 {
		*at[T](address) = value
	}
}

// CString makes a NUL-terminated copy of a text.
func CString(text string) *byte { return &append([]byte(text), 0)[0] }

// properties reads a zero-terminated list of names and values, which may be null.
func properties(list uintptr) (pairs [][2]uintptr) {
	for i := 0; list != 0 && word(list, i) != 0; i += 2 {
		pairs = append(pairs, [2]uintptr{word(list, i), word(list, i+1)})
	}
	return pairs
}

// mapping is a stretch of readable memory with one origin and one protection. Values are comparable.
type mapping struct {
	Start      uintptr
	Protection string
	File       string
}

func sameMapping(a, b uintptr) bool {
	first, mapped := mappingOf(a)
	second, _ := mappingOf(b)
	return mapped && first == second
}
