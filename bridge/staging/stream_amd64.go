package staging

const cacheLine = 64

// stream copies with stores that go past the caches.
func stream(to, from []byte) {
	head := copy(to[:min(int(-addressOf(to)%cacheLine), len(from))], from)
	lines := (len(from) - head) / cacheLine
	if lines > 0 {
		streamLines(&to[head], &from[head], lines)
	}
	copy(to[head+lines*cacheLine:], from[head+lines*cacheLine:])
}

//go:noescape
func streamLines(to, from *byte, lines int)
