package sim

import (
	"errors"
	"io"

	"vivarium/agents/schema"
	"vivarium/levels"
)

// SavePresent writes what a [Run.Fork] holds: a saved run without its history.
func (r *Run) SavePresent(w io.Writer) error {
	r.Finish()
	return pack(w, schema.Object(storeHead(r.start), r.now.members()...))
}

// LoadPresent returns a fork of the run that [Run.SavePresent] wrote.
func LoadPresent(data []byte) (*Run, error) {
	var file storedRun
	if err := unpack(data, envelope{runFormat, runVersion}, &file); err != nil {
		return nil, err
	}
	if file.Final == nil {
		return nil, damaged(errors.New("it has no state"))
	}
	start, err := levels.Parse(file.Level, file.Seed)
	if err != nil {
		return nil, err
	}
	now, err := file.restoreFinal()
	if err != nil {
		return nil, err
	}
	// Its commands were left behind with its history.
	now.Commands = 0
	return &Run{now: now, start: start, line: line{end: now.Tick}}, nil
}
