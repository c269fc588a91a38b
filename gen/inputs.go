package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"

	"gojocl/gen/header"
)

// loadHeaders returns the headers to parse, and the files that headers/ should hold afterwards.
func loadHeaders(root, source string) (headers header.Files, imported map[string][]byte, err error) {
	own, imported := header.Files{}, map[string][]byte{}
	khronos, vendor := filepath.Join(root, "headers/CL"), filepath.Join(root, "headers/vendor")
	if err := errors.Join(readHeaders(own, khronos, "CL"), readHeaders(own, vendor, "vendor")); err != nil {
		return nil, nil, err
	}
	if source != "" {
		if err := importHeaders(own, imported, source); err != nil {
			return nil, nil, err
		}
	}
	for name, data := range own {
		imported["headers/"+name] = data
	}
	standins := filepath.Join(root, "gen/standins")
	return own, imported, errors.Join(readHeaders(own, standins, ""), readHeaders(own, filepath.Join(standins, "va"),
		"va"))
}

func importHeaders(headers header.Files, imported map[string][]byte, source string) error {
	info, err := os.Stat(source)
	if err != nil {
		return err
	}
	if !info.IsDir() {
		if filepath.Ext(source) != ".h" {
			return fmt.Errorf("%s is neither a folder of Khronos headers nor a .h file", source)
		}
		headers["vendor/"+filepath.Base(source)], err = os.ReadFile(source)
		return err
	}
	for _, dir := range []string{source, filepath.Join(source, "CL"), filepath.Join(source, "include/CL")} {
		release := header.Files{}
		if err := readHeaders(release, dir, "CL"); err != nil {
			return err
		}
		if release["CL/cl.h"] == nil {
			continue
		}
		previous := maps.Clone(headers)
		maps.DeleteFunc(headers, func(name string, _ []byte) bool { return path.Dir(name) == "CL" })
		maps.Copy(headers, release)
		if !maps.EqualFunc(previous, headers, bytes.Equal) {
			imported["headers/VERSION"] = []byte("unknown: write the release's name here\n")
		}
		return nil
	}
	return fmt.Errorf("%s has no cl.h or CL/cl.h: name a checkout of the Khronos headers, or its CL folder", source)
}

// readHeaders adds the .h files of a folder, if there is one.
func readHeaders(into header.Files, dir, prefix string) error {
	names, err := fs.Glob(os.DirFS(dir), "*.h")
	for _, name := range names {
		if into[path.Join(prefix, name)], err = os.ReadFile(filepath.Join(dir, name)); err != nil {
			break
		}
	}
	return err
}
