package bridge

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Settings say which drivers to load.
type Settings struct {
	// Libraries is an explicit choice. Without one, drivers are discovered.
	Libraries PathList
	// Preload is opened first, with global symbols.
	Preload PathList
	// RegisteredOnly leaves out well-known drivers that are not registered.
	RegisteredOnly bool
}

// PathList is a list of libraries, and the name of the setting that gave it.
type PathList struct {
	Paths  []string
	Origin string
}

// Setting reads gojocl.NAME from the given properties, or else GOJOCL_NAME from the environment. Blank means not set.
// The environment is read here because a JVM in the POSIX locale garbles all but ASCII.
func Setting(properties map[string]string, name string) (value, origin string) {
	if value = strings.TrimSpace(properties[name]); value != "" {
		return value, "gojocl." + name
	}
	variable := "GOJOCL_" + strings.ToUpper(name)
	return strings.TrimSpace(os.Getenv(variable)), variable
}

// ReadSettings reads the settings library, preload and discover.
func ReadSettings(properties map[string]string) (Settings, error) {
	list := func(name string) PathList {
		value, origin := Setting(properties, name)
		return PathList{splitList(value), origin}
	}
	settings := Settings{Libraries: list("library"), Preload: list("preload")}
	switch value, origin := Setting(properties, "discover"); strings.ToLower(value) {
	case "", "true":
	case "false":
		settings.RegisteredOnly = true
	default:
		return settings, fmt.Errorf("%s is %q, but must be true or false", origin, value)
	}
	return settings, nil
}

func splitList(list string) (paths []string) {
	for _, path := range filepath.SplitList(list) {
		if path = strings.TrimSpace(path); path != "" {
			paths = append(paths, path)
		}
	}
	return paths
}
