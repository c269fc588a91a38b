package main

import (
	"errors"
	"os"
	"testing"
)

func TestStampIsFreshOnlyWhileNothingChanges(t *testing.T) {
	tests := []struct {
		name   string
		change func() error
		fresh  bool
	}{
		{"nothing changed", func() error { return nil }, true},
		{"input saved with the same content", func() error { return writeFile("in/a", "1") }, true},
		{"Go test added", func() error { return writeFile("in/a_test.go", "") }, true},
		{"input edited", func() error { return writeFile("in/a", "2") }, false},
		{"input added", func() error { return writeFile("in/b", "") }, false},
		{"input renamed", func() error { return os.Rename("in/a", "in/b") }, false},
		{"output deleted", func() error { return os.Remove("out") }, false},
		{"output replaced", func() error { return writeFile("out", "other") }, false},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			stamp := func() stamp { return must(newStamp("step", []string{"in"}, []string{"out"})) }
			if err := errors.Join(writeFile("in/a", "1"), writeFile("out", "x"), stamp().save(), test.change()); err != nil {
				t.Fatal(err)
			}
			if fresh := stamp().fresh(); fresh != test.fresh {
				t.Errorf("fresh is %v", fresh)
			}
		})
	}
}
