package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// say reports progress on stderr, which leaves stdout to results.
func say(format string, args ...any) {
	fmt.Fprintf(os.Stderr, "build.sh: "+format+"\n", args...)
}

func command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env = os.Environ()
	return cmd
}

func withEnv(cmd *exec.Cmd, variables ...string) *exec.Cmd {
	cmd.Env = append(cmd.Env, variables...)
	return cmd
}

// run shows the command's output as it comes.
func run(cmd *exec.Cmd) error {
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w", describe(cmd), err)
	}
	return nil
}

// quietly shows the command's output only if it fails.
func quietly(cmd *exec.Cmd) error {
	_, err := output(cmd)
	return err
}

// output returns the command's trimmed stdout.
func output(cmd *exec.Cmd) (string, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s%s", describe(cmd), err, stdout, &stderr)
	}
	return strings.TrimSpace(string(stdout)), nil
}

func describe(cmd *exec.Cmd) string {
	return strings.Join(append([]string{filepath.Base(cmd.Args[0])}, cmd.Args[1:]...), " ")
}

func joinPaths(paths ...string) string {
	return strings.Join(paths, string(os.PathListSeparator))
}

func writeFile(path, content string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(content), 0o644)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
