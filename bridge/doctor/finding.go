package doctor

import (
	"slices"

	"gojocl/bridge"
)

// Status is the outcome of testing a device or a driver. The texts are part of the JSON output.
type Status string

// The statuses. All but the first two are failures.
const (
	OK          Status = "ok"
	NoDevice    Status = "no device"
	BuildFailed Status = "build failed"
	CallFailed  Status = "call failed"
	WrongResult Status = "wrong result"
	Crashed     Status = "crashed"
	TimedOut    Status = "timed out"
)

// Verdict is a status, with the call at which it went wrong.
type Verdict struct {
	Status Status `json:"status"`
	Call   string `json:"call,omitempty"`
	Detail string `json:"detail,omitempty"`
}

// Failed is false for a platform that merely has no device.
func (v Verdict) Failed() bool { return v.Status != OK && v.Status != NoDevice }

// Finding is the verdict on a device or, where none was reached, on a platform or a driver.
type Finding struct {
	Platform string `json:"platform,omitempty"`
	Device   string `json:"device,omitempty"`
	Driver   string `json:"driver"`
	// ConflictsWith is the driver that has to be loaded first for this one to fail.
	ConflictsWith string `json:"conflictsWith,omitempty"`
	Verdict
	Fix string `json:"fix,omitempty"`
}

// Diagnosis is all that Examine found.
type Diagnosis struct {
	Load     bridge.Report `json:"load"`
	Findings []Finding     `json:"results"`
}

// Healthy means that at least one device is ok, and nothing failed.
func (d Diagnosis) Healthy() bool {
	return slices.ContainsFunc(d.Findings, func(f Finding) bool { return f.Status == OK }) &&
		!slices.ContainsFunc(d.Findings, Finding.Failed)
}
