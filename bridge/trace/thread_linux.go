package trace

import (
	"os"
	"strings"
	"syscall"
)

func threadID() int { return syscall.Gettid() }

func threadName() string {
	name, _ := os.ReadFile("/proc/thread-self/comm")
	return strings.TrimSpace(string(name))
}
