package main

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"sync"
	"syscall"

	"gojocl/bridge"
	"gojocl/bridge/trace"
)

// Ordinals of CL.LogLevel.
const (
	logError = 1
	logDebug = 4
)

// tracing belongs to the process, so all class loaders share one trace and one log level.
var tracing struct {
	sync.Mutex
	trace   *trace.Trace
	stopLog func()
}

func init() {
	command("logLevel", setLogLevel)
	command("startTrace", startTrace)
	command("summarizeTrace", func([]string) ([]string, error) {
		_, _ = io.WriteString(standardError{}, tracing.trace.Summary())
		return nil, nil
	})
}

// standardError is os.Stderr without its habit of ending the process when a pipe is closed.
type standardError struct{}

func (standardError) Write(text []byte) (int, error) {
	count, err := syscall.Write(syscall.Stderr, text)
	return max(count, 0), err
}

func setLogLevel(request []string) ([]string, error) {
	level, err := strconv.Atoi(request[0])
	if err != nil {
		return nil, err
	}
	tracing.Lock()
	defer tracing.Unlock()
	if tracing.stopLog != nil {
		tracing.stopLog()
		tracing.stopLog = nil
	}
	if level >= logError {
		tracing.stopLog = trace.Log(standardError{}, level < logDebug)
	}
	return nil, nil
}

// startTrace takes the property trace. It returns the file if this call started the trace, and else nothing.
func startTrace(request []string) ([]string, error) {
	tracing.Lock()
	defer tracing.Unlock()
	path, origin := bridge.Setting(map[string]string{"trace": request[0]}, "trace")
	if tracing.trace != nil || path == "" {
		return nil, nil
	}
	path = strings.ReplaceAll(path, "%p", strconv.Itoa(os.Getpid()))
	var err error
	if tracing.trace, err = trace.Start(path, standardError{}); err != nil {
		return nil, fmt.Errorf("%s: %w. Name a regular file in a folder that exists and is writable", origin, err)
	}
	return []string{path}, nil
}
