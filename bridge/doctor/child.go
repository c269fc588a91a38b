package doctor

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"gojocl/bridge"
)

// Prober runs probes, each in a process of its own.
type Prober struct {
	// Command starts a process that calls Probe.
	Command []string
	// Limit is the longest that one call to a driver may take.
	Limit time.Duration
}

// startUpLimit is for a probe to reach its first driver, which is no driver's time.
const startUpLimit = time.Minute

// maxOutputBytes is how much of a driver's own output is kept: the end, where it says why it died.
const maxOutputBytes = 2000

// List loads the drivers in a probe. The listing is nil if it crashes or hangs, and the verdict says how.
func (p Prober) List(settings bridge.Settings) (*Listing, Verdict) {
	t := p.run(job{Settings: settings})
	return t.listing, t.verdict
}

func (p Prober) run(task job) *transcript {
	ctx, kill := context.WithCancel(context.Background())
	defer kill()
	watchdog := time.AfterFunc(startUpLimit, kill)
	defer watchdog.Stop()
	t := &transcript{step: "starting the child process", onStep: func() { watchdog.Reset(p.Limit) }}
	child := exec.CommandContext(ctx, p.Command[0], p.Command[1:]...)
	child.Stdout, child.Stderr = t, t
	// A compiler that the driver started may hold the output open.
	child.WaitDelay = time.Second
	err := start(child, task)
	if err == nil {
		err = child.Wait()
	}
	if t.listing != nil || t.verdict.Status != "" {
		return t
	}
	t.verdict = Verdict{Status: Crashed, Call: t.step, Detail: "the process ended"}
	if ctx.Err() != nil {
		t.verdict.Status, t.verdict.Detail = TimedOut, fmt.Sprintf("no answer within %v", p.Limit)
	} else if err != nil {
		t.verdict.Detail += " (" + err.Error() + ")"
	}
	if output := strings.TrimSpace(string(t.output) + string(t.partial)); output != "" {
		t.verdict.Detail += "\n" + output
	}
	return t
}

// start leaves the child's input open; Wait closes it.
func start(child *exec.Cmd, task job) error {
	input, err := child.StdinPipe()
	if err != nil {
		return err
	}
	if err := child.Start(); err != nil {
		return err
	}
	// A child that is already dead shows in Wait.
	_ = json.NewEncoder(input).Encode(task)
	return nil
}

// transcript reads a probe's output as it comes.
type transcript struct {
	onStep          func()
	partial, output []byte
	step            string
	listing         *Listing
	verdict         Verdict
}

func (t *transcript) Write(chunk []byte) (int, error) {
	for line := range bytes.Lines(chunk) {
		t.partial = append(t.partial, line...)
		isEvent := bytes.HasPrefix(t.partial, []byte(eventMark))
		if bytes.HasSuffix(line, []byte("\n")) || !isEvent && len(t.partial) > maxOutputBytes {
			t.read(t.partial)
			t.partial = nil
		}
	}
	return len(chunk), nil
}

func (t *transcript) read(line []byte) {
	var e event
	encoded, marked := bytes.CutPrefix(line, []byte(eventMark))
	switch {
	case !marked || json.Unmarshal(encoded, &e) != nil:
		if len(bytes.TrimSpace(line)) > 0 {
			t.output = append(t.output, line...)
			t.output = t.output[max(0, len(t.output)-maxOutputBytes):]
		}
	case e.Listing != nil:
		t.listing = e.Listing
	case e.Verdict != nil:
		t.verdict = *e.Verdict
	default:
		t.step = e.Step
		t.onStep()
	}
}
