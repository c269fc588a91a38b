package bridge

import (
	"os"
	"strconv"
	"strings"
)

func mappingOf(address uintptr) (mapping, bool) {
	maps, _ := os.ReadFile("/proc/self/maps")
	for line := range strings.Lines(string(maps)) {
		// Each line is: start-end protection offset device inode file
		span, rest, _ := strings.Cut(line, " ")
		from, to, _ := strings.Cut(span, "-")
		start, _ := strconv.ParseUint(from, 16, 64)
		end, _ := strconv.ParseUint(to, 16, 64)
		if uint64(address) < start || uint64(address) >= end || !strings.HasPrefix(rest, "r") {
			continue
		}
		found := mapping{Start: uintptr(start), Protection: rest[:4]}
		if slash := strings.IndexByte(rest, '/'); slash >= 0 {
			found.File = strings.TrimSuffix(rest[slash:], "\n")
		}
		return found, true
	}
	return mapping{}, false
}
