package staging

import (
	"unsafe"

	"gojocl/bridge/cl"
)

const (
	slots         = 3
	smallestChunk = 1 << 20
	// largestChunk also bounds how long the host memory is borrowed at a time.
	largestChunk = 16 << 20
)

// pipeline cuts a transfer into chunks that take turns in the slots of a ring of pinned memory, so that the
// device's DMA moves one while the processors copy another.
type pipeline struct {
	*Transfer
	ring         []byte
	chunk, count uintptr
	events       [slots]uintptr
}

func (t *Transfer) throughRing(ring []byte) bool {
	chunk := min(max(t.Size/8&^(smallestChunk-1), smallestChunk), largestChunk)
	p := &pipeline{Transfer: t, ring: ring, chunk: chunk, count: (t.Size + chunk - 1) / chunk}
	move := p.read
	t.copier.streams = t.Size >= beyondCaches
	if t.Write {
		move = p.write
		// Small chunks would stay in the cores' own caches, from which the device reads slowly.
		t.copier.streams = t.Size < beyondCaches
	}
	moved := move()
	// Even after a failure, the ring may not be reused while a command has it.
	for i := range uintptr(slots) {
		moved = p.await(i) && moved
	}
	return moved
}

func (p *pipeline) write() bool {
	for i := range p.count {
		if !p.await(i) || !p.exchange(p.slot(i), i*p.chunk) || !p.enqueue(i) {
			return false
		}
	}
	return true
}

func (p *pipeline) read() bool {
	enqueued := uintptr(0)
	for i := range p.count {
		for ; enqueued < min(i+slots, p.count); enqueued++ {
			if !p.enqueue(enqueued) {
				return false
			}
		}
		if !p.await(i) || !p.exchange(p.slot(i), i*p.chunk) {
			return false
		}
	}
	return true
}

// slot is the pinned memory of chunk i.
func (p *pipeline) slot(i uintptr) []byte {
	return p.ring[i%slots*p.chunk:][:min(p.chunk, p.Size-i*p.chunk)]
}

func (p *pipeline) enqueue(i uintptr) bool {
	slot := p.slot(i)
	status := p.Table.Status(p.command(), p.Queue, p.Buffer, cl.FALSE, p.Offset+i*p.chunk, uintptr(len(slot)),
		addressOf(slot), 0, 0, uintptr(unsafe.Pointer(&p.events[i%slots])))
	return status == cl.SUCCESS && p.Table.Status(cl.Flush, p.Queue) == cl.SUCCESS
}

// await waits until the device has done with the slot of chunk i.
func (p *pipeline) await(i uintptr) bool { return finish(p.Table, &p.events[i%slots]) }
