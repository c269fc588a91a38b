// Package cl describes the OpenCL API as the headers declare it: one slot per function, and the constants.
package cl

// Slot is a function's index in Functions and in a function-pointer table.
type Slot int

// Function is what the headers say about one function.
type Function struct {
	Name string
	// Core functions are bound when a library is opened. The others are looked up per platform, on first use.
	Core bool
	// Since is the OpenCL version that added the function, as 100*major + 10*minor; 0 for an extension.
	Since int
	// Extension names the extension that declares the function.
	Extension string
	// Beta is set when the signature holds only for the extension's revision Revision, a packed cl_version.
	Beta     bool
	Revision uint32
	// Dispatch is the function's index in cl_icd_dispatch, or -1.
	Dispatch int
	Result   Param
	Params   []Param
}

// Param says how to read one argument or result.
type Param struct {
	Name string
	// Type is the C type without const and stars. For a Number it may be a key of Groups.
	Type  string
	Shape Shape
	// Bytes is the width of a Number, or of one element of a List or Output.
	Bytes int
	// Length is a List's fixed length. When it is 0, the parameter at index Count holds the length.
	Length, Count int
}

// Shape is the form of a value.
type Shape int

// The shapes.
const (
	Void       Shape = iota
	Number           // an integer
	Status           // an error code
	Handle           // an OpenCL object
	Address          // a pointer whose target is not described
	Text             // a NUL-terminated string, or null
	List             // integers or handles that the function reads, or null
	Properties       // a zero-terminated list of 64-bit integers, or null
	Output           // one integer or handle that the function writes, or null
)

// Group is the named values of one C type.
type Group struct {
	// Flags is set when values are combined with OR.
	Flags  bool
	Values []Value
}

// Value is one named constant.
type Value struct {
	Name   string
	Number int64
}

func (s Slot) String() string { return Functions[s].Name }
