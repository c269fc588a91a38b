package trace

import "golang.org/x/sys/windows"

func threadID() int { return int(windows.GetCurrentThreadId()) }

func threadName() string { return "thread" }
