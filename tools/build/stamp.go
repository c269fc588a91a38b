package main

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// A stamp remembers what a step was built from and what came out, so that the step can be left out next time.
type stamp struct {
	file    string
	inputs  string // the digest from before the step, so that an edit during it is not missed
	outputs []string
}

func newStamp(name string, inputs, outputs []string) (stamp, error) {
	sum, err := digest(inputs...)
	return stamp{filepath.Join("build", "stamps-v1", name), sum, outputs}, err
}

func (s stamp) fresh() bool {
	saved, readErr := os.ReadFile(s.file)
	outputs, digestErr := digest(s.outputs...)
	return readErr == nil && digestErr == nil && string(saved) == s.inputs+outputs
}

func (s stamp) save() error {
	outputs, err := digest(s.outputs...)
	if err != nil {
		return err
	}
	return writeFile(s.file, s.inputs+outputs)
}

// digest hashes the names and contents of all files under the paths, Go tests aside. A path may be absent.
func digest(paths ...string) (string, error) {
	hash := sha256.New()
	for _, root := range paths {
		err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.HasSuffix(path, "_test.go") {
				return err
			}
			content, err := os.ReadFile(path)
			hash.Write([]byte(path + "\x00" + strconv.Itoa(len(content)) + "\x00"))
			hash.Write(content)
			return err
		})
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return hex.EncodeToString(hash.Sum(nil)), nil
}
