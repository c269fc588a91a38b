package cache

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"slices"
)

// magic ends in the format's version. docs/program-cache.md describes the format.
const magic = "GOJOCLP1"

const sizeBytes = 8

func encode(k key, binaries [][]byte) []byte {
	entry := slices.Concat([]byte(magic), k[:])
	for _, content := range binaries {
		entry = append(binary.LittleEndian.AppendUint64(entry, uint64(len(content))), content...)
	}
	checksum := sha256.Sum256(entry)
	return append(entry, checksum[:]...)
}

// decode gives nil for anything but a whole entry with this key.
func decode(k key, entry []byte) (binaries [][]byte) {
	end := len(entry) - sha256.Size
	if end < 0 || sha256.Sum256(entry[:end]) != [sha256.Size]byte(entry[end:]) {
		return nil
	}
	rest, ours := bytes.CutPrefix(entry[:end], slices.Concat([]byte(magic), k[:]))
	for ours && len(rest) > 0 {
		if len(rest) < sizeBytes {
			return nil
		}
		size, content := binary.LittleEndian.Uint64(rest), rest[sizeBytes:]
		if size == 0 || size > uint64(len(content)) {
			return nil
		}
		binaries, rest = append(binaries, content[:size]), content[size:]
	}
	return binaries
}
