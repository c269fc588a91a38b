package main

import (
	"errors"
	"fmt"
	"strings"
)

// A tally counts tests.
type tally struct {
	passed, failed, skipped int
}

func (t *tally) String() string {
	return fmt.Sprintf("%d passed, %d failed, %d skipped", t.passed, t.failed, t.skipped)
}

// record adds a group's counts, and prints a line for it above its details.
func (t *tally) record(name string, group tally, details string) {
	if group == (tally{}) {
		return
	}
	t.passed += group.passed
	t.failed += group.failed
	t.skipped += group.skipped
	verdict := "ok  "
	if group.failed > 0 {
		verdict = "FAIL"
	}
	fmt.Printf("%s %s (%d/%d)\n", verdict, name, group.passed, group.passed+group.failed+group.skipped)
	if details = strings.TrimRight(details, "\n"); details != "" {
		fmt.Println(details)
	}
}

// errReported ends the program with a failure whose cause is already on the screen.
var errReported = errors.New("failed")

func (t *tally) err() error {
	if t.failed > 0 {
		return errReported
	}
	return nil
}
