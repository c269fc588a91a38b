package bridge

import (
	"fmt"
	"strings"
	"unsafe"

	"gojocl/bridge/cl"
)

// maxInfoBytes stops a broken driver from making us allocate whatever it left in a size.
const maxInfoBytes = 64 << 20

// StatusError is an error code that a driver returned.
type StatusError struct {
	Slot   cl.Slot
	Status int32
}

func (e *StatusError) Error() string {
	return fmt.Sprintf("%s returned %s", e.Slot, StatusName(e.Status))
}

// Check turns a function's error code into an error.
func Check(slot cl.Slot, status int32) error {
	if status == cl.SUCCESS {
		return nil
	}
	return &StatusError{slot, status}
}

// StatusName spells an error code for people.
func StatusName(status int32) string {
	for _, value := range cl.Groups["errorCode"].Values {
		if value.Number == int64(status) {
			return value.Name
		}
	}
	return fmt.Sprintf("error %d", status)
}

// InfoList runs a clGet*Info function whose answer is an array. The query is the arguments that come before the size.
func InfoList[T any](t *Table, slot cl.Slot, query ...uintptr) ([]T, error) {
	size, err := fetchInfo(t, slot, query, 0, 0)
	if err != nil || size == 0 {
		return nil, err
	}
	if size > maxInfoBytes {
		return nil, &StatusError{slot, cl.OUT_OF_HOST_MEMORY}
	}
	var element T
	list := make([]T, size/unsafe.Sizeof(element)+1)
	if _, err := fetchInfo(t, slot, query, size, uintptr(unsafe.Pointer(&list[0]))); err != nil {
		return nil, err
	}
	return list[:len(list)-1], nil
}

// Info is InfoList for one value. A query that fails gives zero.
func Info[T any](t *Table, slot cl.Slot, query ...uintptr) (value T) {
	if _, err := fetchInfo(t, slot, query, unsafe.Sizeof(value), uintptr(unsafe.Pointer(&value))); err != nil {
		return *new(T)
	}
	return value
}

// InfoText is InfoList for a string. A query that fails gives "".
func InfoText(t *Table, slot cl.Slot, query ...uintptr) string {
	text, _ := InfoList[byte](t, slot, query...)
	return strings.TrimSpace(untilNul(text))
}

func untilNul(text []byte) string {
	before, _, _ := strings.Cut(string(text), "\x00")
	return before
}

//go:uintptrescapes
func fetchInfo(t *Table, slot cl.Slot, query []uintptr, room, into uintptr) (size uintptr, err error) {
	status := callWithTail(t, slot, query, room, into, uintptr(unsafe.Pointer(&size)))
	return size, Check(slot, int32(status))
}

//go:uintptrescapes
func callWithTail(t *Table, slot cl.Slot, head []uintptr, tail ...uintptr) uintptr {
	return t.Call(slot, append(head[:len(head):len(head)], tail...)...)
}

// handles runs a function that ends in (num_entries, entries, num_entries_ret), such as clGetDeviceIDs.
func handles(call func(tail ...uintptr) uintptr) ([]uintptr, int32) {
	var count uint32
	status := int32(keeping(call, 0, 0, uintptr(unsafe.Pointer(&count))))
	if status != cl.SUCCESS || count == 0 {
		return nil, status
	}
	if uintptr(count)*wordSize > maxInfoBytes {
		return nil, cl.OUT_OF_HOST_MEMORY
	}
	list := make([]uintptr, count)
	if status = int32(keeping(call, uintptr(count), uintptr(unsafe.Pointer(&list[0])), 0)); status != cl.SUCCESS {
		return nil, status
	}
	return list, status
}

// keeping holds Go memory in place while a function value uses its addresses.
//
//go:uintptrescapes
func keeping(call func(args ...uintptr) uintptr, args ...uintptr) uintptr { return call(args...) }
