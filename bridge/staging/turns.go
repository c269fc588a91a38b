package staging

import (
	"hash/maphash"
	"sync"

	"gojocl/bridge"
	"gojocl/bridge/cl"
)

var (
	turns    [256]sync.Mutex
	turnSeed = maphash.MakeSeed()
)

// RunInTurn is Run for one transfer of a buffer at a time. A staged transfer is many commands, which must not mix
// with another's, and PoCL crashes when threads map and unmap one region at once.
//
// Unless mayWait is set, a transfer that finds the buffer busy is left to the plain call: the one before it may be
// waiting for this very thread.
func (t *Transfer) RunInTurn(mayWait bool) (status int32, done bool) {
	whole := bridge.Info[uintptr](t.Table, cl.GetMemObjectInfo, t.Buffer, cl.MEM_ASSOCIATED_MEMOBJECT)
	if whole == 0 {
		whole = t.Buffer
	}
	turn := &turns[maphash.Comparable(turnSeed, whole)%uint64(len(turns))]
	if mayWait {
		turn.Lock()
	} else if !turn.TryLock() {
		return 0, false
	}
	defer turn.Unlock()
	return t.Run()
}
