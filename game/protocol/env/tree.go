package env

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"vivarium/game/protocol/lines"
)

// maxBranched bounds the copies in all of a tree's branches, and so its memory.
const maxBranched = 100_000

// Tree serves a batch and the branches that are forked from it, as a search needs.
type Tree struct {
	// branches has the first batch at 0, and next is the number of the next to be added.
	branches map[int]*Batch
	next     int
	copies   int
	camera   Camera
	// dropFirst is called when the first batch is dropped.
	dropFirst func() error
}

// treeRequest is one line. A null is the same as a missing key.
type treeRequest struct {
	batchRequest
	Branch int     `json:"branch"`
	Fork   bool    `json:"fork"`
	Dump   bool    `json:"dump"`
	Load   *string `json:"load"`
	// Drop may come with Fork or Load, which saves a search a line for each node.
	Drop []int `json:"drop"`
}

// NewTree makes a batch branch 0. If a line drops that, it calls dropFirst.
func NewTree(first *Batch, dropFirst func() error) *Tree {
	return &Tree{
		branches: map[int]*Batch{0: first}, next: 1, copies: len(first.copies),
		camera: first.copies[0].options.Camera, dropFirst: dropFirst,
	}
}

// Serve writes one line for each that it reads, until the input ends.
func (t *Tree) Serve(in io.Reader, out io.Writer) error { return lines.Serve(in, out, t.obey) }

func parseTreeRequest(line []byte) (*treeRequest, error) {
	var r treeRequest
	err := lines.Decode(line, &r, `{"reset": [0]}`)
	_, mistyped := errors.AsType[*json.UnmarshalTypeError](err)
	onlyDrops := r.Drop != nil && !r.Fork && r.Load == nil
	asked := lines.Count(r.Reset != nil || r.Move != nil, r.Describe, r.Picture != nil, r.Fork, r.Dump, r.Load != nil, onlyDrops)
	switch {
	case err != nil && !mistyped:
		return nil, err
	case mistyped, asked != 1, (r.Seed != nil || r.Start != nil) && r.Reset == nil:
		return nil, errors.New(`want lists of whole numbers for "move", "reset" and its optional "seed" and "start", ` +
			`or one alone of "describe": true, "picture" with a copy's number, "fork": true, "dump": true, "load" and "drop"`)
	}
	return &r, nil
}

func (t *Tree) obey(line []byte) ([]byte, error) {
	r, err := parseTreeRequest(line)
	if err != nil {
		return nil, err
	}
	batch := t.branches[r.Branch]
	switch {
	case r.Load != nil:
		if batch, err = loadBatch(*r.Load, t.camera); err != nil {
			return nil, err
		}
		return t.add(batch, r.Drop)
	case r.Drop != nil && !r.Fork:
		return []byte("{}"), t.drop(r.Drop)
	case batch == nil:
		return nil, fmt.Errorf("branch = %d: there is no such branch", r.Branch)
	case r.Fork:
		return t.add(batch.fork(), r.Drop)
	case r.Dump:
		return batch.dump()
	}
	return batch.answer(&r.batchRequest)
}

// add makes a batch a branch, in place of some others.
func (t *Tree) add(batch *Batch, dropped []int) ([]byte, error) {
	if err := t.drop(dropped); err != nil {
		return nil, err
	}
	if t.copies+len(batch.copies) > maxBranched {
		return nil, fmt.Errorf("the branches would hold more than the limit of %d copies: drop some", maxBranched)
	}
	number := t.next
	t.branches[number] = batch
	t.next++
	t.copies += len(batch.copies)
	return fmt.Appendf(nil, `{"branch":%d}`, number), nil
}

// drop passes over a branch that has gone already.
func (t *Tree) drop(numbers []int) (err error) {
	for _, number := range numbers {
		batch, exists := t.branches[number]
		if !exists {
			continue
		}
		delete(t.branches, number)
		t.copies -= len(batch.copies)
		if number == 0 {
			err = t.dropFirst()
		}
	}
	return err
}
