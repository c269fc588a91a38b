// Package cli is the jar's command line.
package cli

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"time"

	"gojocl/bridge"
	"gojocl/bridge/doctor"
)

const usage = `Usage: java [-Dgojocl.SETTING=VALUE] -jar gojocl.jar COMMAND [OPTIONS]

Commands:
  devices            list every OpenCL platform and device
  doctor             explain what was loaded, and run a kernel on each device

Options:
  --json             print JSON
  --timeout SECONDS  how long one call to a driver may take (default 10)

Settings:
  gojocl.library     the OpenCL libraries to load, as a path list
  gojocl.preload     libraries to open before them
  gojocl.discover    false leaves out drivers that are not registered
`

// The exit codes.
const (
	success = 0
	failure = 1
	misuse  = 2
)

// jsonFormat rises when a field of the JSON output changes its meaning or goes away.
const jsonFormat = 1

// Environment is what a command needs from its host.
type Environment struct {
	Out, Err io.Writer
	// Properties are the gojocl.* properties, without that prefix.
	Properties map[string]string
	// ProbeCommand starts a process that calls doctor.Probe.
	ProbeCommand []string
}

type invocation struct {
	Environment
	prober   doctor.Prober
	settings bridge.Settings
	json     bool
}

var commands = map[string]func(invocation) int{"devices": listDevices, "doctor": runDoctor}

// Run runs one command line and returns its exit code.
func Run(args []string, env Environment) int {
	call, err := parse(args, env)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(env.Out, usage)
		return success
	}
	if err != nil {
		fmt.Fprintf(env.Err, "gojocl: %v\n\n%s", err, usage)
		return misuse
	}
	return commands[args[0]](call)
}

func parse(args []string, env Environment) (call invocation, err error) {
	switch {
	case len(args) == 0:
		return call, errors.New("name a command")
	case slices.Contains([]string{"help", "--help", "-h"}, args[0]):
		return call, flag.ErrHelp
	case commands[args[0]] == nil:
		return call, fmt.Errorf("unknown command %q", args[0])
	}
	flags := flag.NewFlagSet(args[0], flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&call.json, "json", false, "")
	// A driver that hangs while loading uses this up twice, and doctor is to end within 30 seconds.
	seconds := flags.Int("timeout", 10, "")
	if err := flags.Parse(args[1:]); err != nil {
		return call, err
	}
	if flags.NArg() > 0 {
		return call, fmt.Errorf("unexpected argument %q", flags.Arg(0))
	}
	if *seconds < 1 || *seconds > 86400 {
		return call, fmt.Errorf("--timeout is %d, but must be from 1 to 86400", *seconds)
	}
	call.Environment = env
	call.prober = doctor.Prober{Command: env.ProbeCommand, Limit: time.Duration(*seconds) * time.Second}
	call.settings, err = bridge.ReadSettings(env.Properties)
	return call, err
}

func (call invocation) printJSON(value any) {
	encoder := json.NewEncoder(call.Out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		fmt.Fprintln(call.Err, "gojocl:", err)
	}
}
