package bridge

import (
	"fmt"
	"runtime"
	"strings"
)

// Outcome is what became of a candidate. The texts are part of the JSON output.
type Outcome string

// The outcomes.
const (
	Loaded            Outcome = "loaded"
	Absent            Outcome = "absent"
	WrongArchitecture Outcome = "wrong architecture"
	MissingDependency Outcome = "missing dependency"
	MissingSymbol     Outcome = "missing symbol"
	NotOpenCL         Outcome = "not opencl"
	NoPlatforms       Outcome = "no platforms"
	NoDevices         Outcome = "no devices"
	Unusable          Outcome = "unusable"
)

// Candidate is one library that was tried.
type Candidate struct {
	Library string  `json:"library"`
	Origin  string  `json:"origin"`
	Outcome Outcome `json:"outcome"`
	// Detail has the operating system's words for a failure, and the platforms' names for a success.
	Detail string `json:"detail"`
	Fix    string `json:"fix,omitempty"`
}

// Report tells everything that a load tried.
type Report struct {
	Loaded     bool        `json:"loaded"`
	Summary    string      `json:"summary"`
	Candidates []Candidate `json:"candidates"`
}

func (c Candidate) String() string {
	line := fmt.Sprintf("%s (from %s): %s", c.Library, c.Origin, c.Detail)
	if c.Fix != "" {
		line += "\n    Fix: " + c.Fix
	}
	return line
}

func (r Report) String() string {
	var text strings.Builder
	text.WriteString(r.Summary)
	for _, c := range r.Candidates {
		text.WriteString("\n  " + c.String())
	}
	return text.String()
}

// problem is why a library was not used.
type problem struct {
	outcome     Outcome
	detail, fix string
}

func absent(said string) *problem {
	return &problem{Absent, "not found (" + said + ")", "install it, or correct or remove the entry that names it"}
}

func wrongArchitecture(said string) *problem {
	return &problem{WrongArchitecture, "is not built for " + runtime.GOARCH + " (" + said + ")",
		"install the driver's build for the architecture of this JVM"}
}

func missingDependency(name, said string) *problem {
	return &problem{MissingDependency, "needs " + name + ", which is not installed (" + said + ")",
		"install " + name + ", or give its full path in gojocl.preload"}
}

func missingSymbol(name, said string) *problem {
	return &problem{MissingSymbol, "needs the symbol " + name + ", which no loaded library has (" + said + ")",
		"name the library that defines it in gojocl.preload"}
}

func unusable(said string) *problem {
	return &problem{Unusable, "cannot be opened (" + said + ")",
		"name a shared library that this user may read and run, or reinstall the driver"}
}
