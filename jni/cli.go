package main

import (
	"os"
	"strconv"

	"gojocl/bridge/cli"
	"gojocl/bridge/doctor"
)

func init() {
	command("cli", runCommandLine)
	command("probe", func([]string) ([]string, error) {
		doctor.Probe(loadDrivers)
		return nil, nil
	})
}

// runCommandLine takes the three driver properties, the length of the probe's command, that command, and the user's
// arguments. It returns the exit code.
func runCommandLine(request []string) ([]string, error) {
	length, err := strconv.Atoi(request[3])
	if err != nil {
		return nil, err
	}
	words := request[4:]
	code := cli.Run(words[length:], cli.Environment{
		Out: os.Stdout, Err: os.Stderr, Properties: driverProperties(request), ProbeCommand: words[:length],
	})
	return []string{strconv.Itoa(code)}, nil
}
