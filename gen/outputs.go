package main

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// compare lists the files that differ from what is wanted, and those matching an owned pattern that are not wanted.
func compare(root string, wanted map[string][]byte, owned []string) ([]string, error) {
	var edits []string
	for name, data := range wanted {
		if present, err := os.ReadFile(filepath.Join(root, name)); err != nil || !bytes.Equal(present, data) {
			edits = append(edits, name)
		}
	}
	for _, pattern := range owned {
		names, err := fs.Glob(os.DirFS(root), pattern)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			if _, ok := wanted[name]; !ok {
				edits = append(edits, name)
			}
		}
	}
	slices.Sort(edits)
	return edits, nil
}

// apply writes every new file beside its target before it replaces any, so that a full disk changes nothing.
func apply(root string, wanted map[string][]byte, edits []string) error {
	const staged = ".new"
	defer func() {
		for _, name := range edits {
			_ = os.Remove(filepath.Join(root, name+staged)) // gone already, unless a step failed
		}
	}()
	for _, name := range edits {
		if data, ok := wanted[name]; ok {
			path := filepath.Join(root, name)
			if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
				return err
			}
			if err := os.WriteFile(path+staged, data, 0o644); err != nil {
				return err
			}
		}
	}
	for _, name := range edits {
		path := filepath.Join(root, name)
		if _, ok := wanted[name]; !ok {
			if err := os.Remove(path); err != nil {
				return err
			}
		} else if err := os.Rename(path+staged, path); err != nil {
			return err
		}
	}
	return nil
}
