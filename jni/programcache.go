package main

import (
	"errors"
	"strconv"

	"gojocl/bridge"
	"gojocl/bridge/cache"
)

type builder func(p *bridge.Platform, context uintptr, source, options, folder string) (uintptr, error)

func init() {
	command("buildProgram", builder(cache.Build).run)
	command("buildWithSignatures", builder(cache.BuildWithSignatures).run)
}

// run takes a context, source, options and the property cache. It returns a status, and then
// the program or the message of the failure.
func (build builder) run(request []string) ([]string, error) {
	platform, context, err := platformOf("cl_context", request[0])
	if err != nil {
		return nil, err
	}
	setting, _ := bridge.Setting(map[string]string{"cache": request[3]}, "cache")
	program, err := build(platform, context, request[1], request[2], cache.Folder(setting))
	if failed, is := errors.AsType[*bridge.BuildError](err); is {
		return []string{strconv.Itoa(int(failed.Status)), bridge.StatusName(failed.Status) + "\n" + failed.Logs}, nil
	}
	if failed, is := errors.AsType[*bridge.StatusError](err); is {
		message := bridge.StatusName(failed.Status) + " from " + failed.Slot.String()
		return []string{strconv.Itoa(int(failed.Status)), message}, nil
	}
	return []string{"0", strconv.FormatUint(uint64(program), 10)}, err
}
