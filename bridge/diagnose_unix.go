//go:build unix

package bridge

import (
	"os"
	"strings"
)

// diagnose explains the message of a failed dlopen, from glibc or from dyld.
func diagnose(path, message string) *problem {
	said := strings.Join(strings.Fields(strings.TrimPrefix(message, path+": ")), " ")
	after := func(marker string) string {
		_, rest, _ := strings.Cut(said, marker)
		name, _, _ := strings.Cut(rest, " ")
		return strings.Trim(name, "'`,")
	}
	has := func(text string) bool { return strings.Contains(said, text) }
	aboutItself := strings.HasPrefix(message, path+": ")
	switch {
	case has("undefined symbol: "):
		return missingSymbol(after("undefined symbol: "), said)
	case has("Symbol not found: "):
		return missingSymbol(after("Symbol not found: "), said)
	case has("not found in flat namespace "):
		return missingSymbol(after("not found in flat namespace "), said)
	case has("Library not loaded: "):
		return missingDependency(after("Library not loaded: "), said)
	case has("version `"):
		return &problem{MissingDependency, "needs a library with the version " + after("version `") + " (" + said + ")",
			"update that library or, if the driver brings a newer copy, name that in LD_PRELOAD: " +
				"a process has only one, and the JVM may have loaded the system's"}
	case has("wrong ELF class"), has("incompatible architecture"):
		return wrongArchitecture(said)
	case has("No such file") && !aboutItself:
		name, _, _ := strings.Cut(message, ": cannot open")
		return missingDependency(name, said)
	case has("No such file") && isFile(path):
		// glibc passes over a library for another processor as if it were not there.
		return wrongArchitecture(said)
	case has("No such file"), has("no such file") && !isFile(path):
		return absent(said)
	}
	return unusable(said)
}

func isFile(path string) bool {
	_, err := os.Stat(path)
	return err == nil && strings.Contains(path, "/")
}
