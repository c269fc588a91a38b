//go:build unix

package cache

import (
	"io/fs"
	"os"
	"syscall"
)

func isPrivate(folder fs.FileInfo) bool {
	stat, known := folder.Sys().(*syscall.Stat_t)
	return known && int(stat.Uid) == os.Geteuid() && folder.Mode().Perm()&0o022 == 0
}
