package main

import (
	"errors"
	"strconv"

	"gojocl/bridge"
	"gojocl/bridge/cache"
)

func init() { command("buildProgram", buildProgram) }

// buildProgram takes a context, source, options and the property cache. It returns a status, and then
// the program or the message of the failure.
func buildProgram(request []string) ([]string, error) {
	platform, context, err := platformOf("cl_context", request[0])
	if err != nil {
		return nil, err
	}
	setting, _ := bridge.Setting(map[string]string{"cache": request[3]}, "cache")
	program, err := cache.Build(platform, context, request[1], request[2], cache.Folder(setting))
	if failed, is := errors.AsType[*bridge.BuildError](err); is {
		return []string{strconv.Itoa(int(failed.Status)), bridge.StatusName(failed.Status) + "\n" + failed.Logs}, nil
	}
	if failed, is := errors.AsType[*bridge.StatusError](err); is {
		message := bridge.StatusName(failed.Status) + " from " + failed.Slot.String()
		return []string{strconv.Itoa(int(failed.Status)), message}, nil
	}
	return []string{"0", strconv.FormatUint(uint64(program), 10)}, err
}
