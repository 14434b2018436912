package mona

import (
	"encoding/json"
	"fmt"
	"slices"
)

// MarshalJSON saves her whole state.
func (m *Mona) MarshalJSON() ([]byte, error) { return json.Marshal(&m.s) }

// UnmarshalJSON restores a state of the same shape, or changes nothing.
func (m *Mona) UnmarshalJSON(data []byte) error {
	var loaded Mona
	if err := json.Unmarshal(data, &loaded.s); err != nil {
		return err
	}
	if err := loaded.s.Shape.Fits(m.s.Shape); err != nil {
		return err
	}
	if err := loaded.s.check(); err != nil {
		return fmt.Errorf("damaged Mona: %w", err)
	}
	loaded.rebuild()
	*m = loaded
	return nil
}

// rebuild derives all that is not saved.
func (m *Mona) rebuild() {
	s := &m.s
	m.indexReceptors()
	m.count, m.stages = len(s.Bridges), 0
	for i := range s.Receptors {
		r := &s.Receptors[i]
		r.out, r.in = none, none
		if r.After != none {
			m.stages++
		}
	}
	for i := range s.Mediators {
		if d := &s.Mediators[i]; d.alive() {
			m.connect(mediatorRef(i))
		}
		if m.counted(&s.Mediators[i]) {
			m.count++
		}
	}
	for i, p := range s.Clicks.Praise {
		m.motors(p.Deed.Receptor)[p.Deed.Motor].Praise = int32(i + 1)
	}
	m.flows = make([]flow, len(s.Needs))
	for i := range s.Needs {
		s.Needs[i].best = slices.Max(s.Needs[i].Worth)
		m.flows[i].cells = make([]cell, len(s.Receptors))
	}
	m.dropBridges(func(*bridge) bool { return false })
	m.refresh()
}
