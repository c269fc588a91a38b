package cache

import (
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	// subfolder is ours alone, so that trimming it never touches the user's files.
	subfolder     = "programs-v1"
	maxTotalBytes = 256 << 20
	maxEntryBytes = 64 << 20
	// blockBytes is the least that a file takes on disk. Counting it also caps the number of entries.
	blockBytes = 4096
	// abandonedAfter is when a temporary file's writer is taken to have died.
	abandonedAfter = 10 * time.Minute
)

// store is a folder of entries. Processes share it without a lock: an entry appears by one rename.
type store struct {
	root     *os.Root
	capacity int64
}

func openStore(folder string) (*store, error) {
	path := filepath.Join(folder, subfolder)
	if err := os.MkdirAll(path, 0o700); err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(path)
	if err != nil {
		return nil, err
	}
	// Entries hold code that will run, so nobody else may be able to put one there.
	if info, err := root.Stat("."); err != nil || !isPrivate(info) {
		return nil, errors.Join(fs.ErrPermission, err, root.Close())
	}
	return &store{root, maxTotalBytes}, nil
}

func (s *store) close() { _ = s.root.Close() }

func (k key) fileName() string { return hex.EncodeToString(k[:]) + ".bin" }

func (s *store) read(k key) [][]byte {
	if info, err := s.root.Stat(k.fileName()); err != nil || !info.Mode().IsRegular() || info.Size() > maxEntryBytes {
		return nil
	}
	entry, err := s.root.ReadFile(k.fileName())
	if err != nil {
		return nil
	}
	// The time of the last use decides what trim removes.
	_ = s.root.Chtimes(k.fileName(), time.Time{}, time.Now())
	return decode(k, entry)
}

// write gives up in silence, as on a full disk. It does not sync: after a power cut, the checksum finds the damage.
func (s *store) write(k key, binaries [][]byte) {
	entry := encode(k, binaries)
	if len(entry) > maxEntryBytes {
		return
	}
	temporary := fmt.Sprintf("%016x.tmp", rand.Uint64())
	if s.root.WriteFile(temporary, entry, 0o600) != nil || s.root.Rename(temporary, k.fileName()) != nil {
		_ = s.root.Remove(temporary)
	}
	s.trim()
}

// trim removes what killed writers left, and the entries that were used longest ago until the rest fit.
func (s *store) trim() {
	listed, _ := fs.ReadDir(s.root.FS(), ".")
	var files []fs.FileInfo
	for _, file := range listed {
		if info, err := file.Info(); err == nil {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var total int64
	for _, file := range files {
		abandoned := strings.HasSuffix(file.Name(), ".tmp") && time.Since(file.ModTime()) > abandonedAfter
		if !abandoned {
			total += max(file.Size(), blockBytes)
		}
		if abandoned || total > s.capacity {
			_ = s.root.Remove(file.Name())
		}
	}
}
