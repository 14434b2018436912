package env

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"vivarium/game/sim"
)

// dumpedBatch is all that another process needs to go on with a batch.
type dumpedBatch struct {
	// Origin settles the batch's senses, its moves and the size of its pictures.
	Origin   []byte       `json:"origin"`
	Resumed  bool         `json:"resumed"`
	Unguided bool         `json:"unguided"`
	Copies   []dumpedCopy `json:"copies"`
}

type dumpedCopy struct {
	Run      []byte    `json:"run"`
	Underway bool      `json:"underway"`
	Closing  bool      `json:"closing"`
	Resets   int       `json:"resets"`
	Row      []float64 `json:"row"`
}

func presentOf(run *sim.Run) ([]byte, error) {
	var data bytes.Buffer
	err := run.SavePresent(&data)
	return data.Bytes(), err
}

func (b *Batch) dump() ([]byte, error) {
	first := b.copies[0]
	origin, err := first.origin.dumped()
	if err != nil {
		return nil, err
	}
	dumped := dumpedBatch{Origin: origin, Resumed: first.resumed, Unguided: first.options.Unguided}
	for _, c := range b.copies {
		run, err := presentOf(c.run)
		if err != nil {
			return nil, err
		}
		dumped.Copies = append(dumped.Copies, dumpedCopy{run, c.underway, c.closing, c.resets, c.row})
	}
	return json.Marshal(dumped)
}

// loadBatch reads a dump from a file, as one may be longer than a line can be.
func loadBatch(path string, camera Camera) (*Batch, error) {
	// A device or a pipe may be the one that carries the lines.
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > sim.MaxStoredSize {
		return nil, fmt.Errorf("load = %q: want the name of a file of at most %d MB", path, sim.MaxStoredSize>>20)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var dumped dumpedBatch
	if json.Unmarshal(data, &dumped) != nil || len(dumped.Copies) < 1 || len(dumped.Copies) > maxCopies {
		return nil, fmt.Errorf(`load = %q: this file is not the answer to a "dump"`, path)
	}
	return dumped.restore(camera)
}

func (d *dumpedBatch) restore(camera Camera) (*Batch, error) {
	began, err := sim.LoadPresent(d.Origin)
	if err != nil {
		return nil, err
	}
	origin := newOrigin(began, camera)
	b := &Batch{space: origin.space()}
	for _, c := range d.Copies {
		run, err := sim.LoadPresent(c.Run)
		if err != nil {
			return nil, err
		}
		if len(c.Row) != b.width() {
			return nil, errors.New("the dump's senses are not those of its level")
		}
		server := &Server{
			options: Options{Unguided: d.Unguided, Camera: camera}, origin: origin, run: run,
			resumed: d.Resumed, underway: c.Underway, closing: c.Closing, resets: c.Resets,
		}
		b.copies = append(b.copies, batched{Server: server, row: c.Row})
	}
	return b, nil
}
