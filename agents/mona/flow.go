package mona

import "slices"

// flow is the motive of every receptor for one need, with a heap of those whose
// motive is not what they are offered. Package container/heap would allocate.
type flow struct {
	cells []cell
	queue []queued
}

type cell struct {
	motive, offer float64
	place         int32 // in the queue, counting from 1
}

type queued struct {
	key      float64
	receptor receptorRef
}

func (f flow) clone() flow { return flow{slices.Clone(f.cells), slices.Clone(f.queue)} }

func (f *flow) forget(r receptorRef) {
	f.cells[r].motive, f.cells[r].offer = 0, 0
	f.requeue(r)
}

// requeue puts a receptor where its cell now says that it belongs.
func (f *flow) requeue(r receptorRef) {
	c := &f.cells[r]
	at := int(c.place) - 1
	if c.motive != c.offer {
		if at < 0 {
			at = len(f.queue)
			f.queue = append(f.queue, queued{})
		}
		f.sift(at, queued{max(c.motive, c.offer), r})
		return
	}
	if at < 0 {
		return
	}
	c.place = 0
	last := f.queue[len(f.queue)-1]
	if f.queue = f.queue[:len(f.queue)-1]; at < len(f.queue) {
		f.sift(at, last)
	}
}

// sift fills a hole in the heap.
func (f *flow) sift(at int, entry queued) {
	for at > 0 && f.queue[(at-1)/2].key < entry.key {
		f.put(at, f.queue[(at-1)/2])
		at = (at - 1) / 2
	}
	for child := 2*at + 1; child < len(f.queue); child = 2*at + 1 {
		if child+1 < len(f.queue) && f.queue[child+1].key > f.queue[child].key {
			child++
		}
		if f.queue[child].key <= entry.key {
			break
		}
		f.put(at, f.queue[child])
		at = child
	}
	f.put(at, entry)
}

func (f *flow) put(at int, entry queued) {
	f.queue[at] = entry
	f.cells[entry.receptor].place = int32(at + 1)
}
