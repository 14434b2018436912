package qlearning

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"vivarium/agents"
	"vivarium/agents/schema"
)

func (l *learner) Set(name string, value float64) error {
	return knobs.Set(&l.state.Params, name, value)
}

func (l *learner) Title() string {
	switch p := &l.state.Params; {
	case p.Planning > 0 && p.Bonus > 0:
		return "Dyna-Q+"
	case p.Planning > 0:
		return "Dyna-Q"
	case p.Sarsa:
		return "SARSA"
	}
	return Kind.Title
}

func (l *learner) Freeze(frozen bool) { l.state.Frozen = frozen }

func (l *learner) Grow(shape agents.Shape) {
	s, senses := &l.state, shape.Senses-l.state.Shape.Senses
	for i := range s.Table {
		r := &s.Table[i]
		r.Values = append(r.Values, s.untried(shape.Responses-s.Shape.Responses)...)
		r.Senses, r.Fingerprint = slices.Concat(r.Senses, make([]float64, senses)), agents.Padded(r.Fingerprint, senses)
	}
	s.Shape = shape
	l.index()
}

func (l *learner) index() {
	l.rows = make(map[uint64]int, len(l.state.Table))
	for i, situation := range l.state.Table {
		l.rows[situation.Fingerprint] = i
	}
}

func (l *learner) Clone() agents.Learner {
	s := l.state
	s.Table, s.Trail, s.Tried = slices.Clone(s.Table), slices.Clone(s.Trail), slices.Clone(s.Tried)
	for i := range s.Table {
		s.Table[i].Values, s.Table[i].Outcomes = slices.Clone(s.Table[i].Values), slices.Clone(s.Table[i].Outcomes)
	}
	return &learner{s, maps.Clone(l.rows)}
}

func (l *learner) MarshalJSON() ([]byte, error) { return schema.Writer(l.WriteJSON).Bytes() }

func (l *learner) WriteJSON(w io.Writer) error {
	head := l.state
	head.Table = nil
	return schema.Object(storeState(head), schema.Member{Key: "table", Value: schema.Converted(l.state.Table, storeRow)})(w)
}

func (l *learner) UnmarshalJSON(data []byte) error {
	var stored storedState
	if err := schema.Decode(data, &stored); err != nil {
		return err
	}
	loaded := loadState(stored)
	if err := errors.Join(loaded.Shape.Fits(l.state.Shape), knobs.Check(loaded.Params)); err != nil {
		return err
	}
	if !loaded.sound() {
		return errors.New("the table of values is damaged")
	}
	if stored.Revision < 2 {
		loaded.forgetEndings()
	}
	l.state = loaded
	l.index()
	return nil
}

// forgetEndings undoes how revision 1 marked the end of a trial, by making each
// value there 0. It did so even where the clock had stopped her, and she then
// never went that way again. A real end needs no mark now.
func (s *state) forgetEndings() {
	for _, r := range s.Table {
		for response, value := range r.Values {
			if value == 0 {
				r.Values[response] = s.Params.Optimism
			}
		}
	}
}

func (s *state) sound() bool {
	isRow := func(index int) bool { return index >= nowhere && index < len(s.Table) }
	isResponse := func(choice int) bool { return choice >= agents.Wait && choice < s.Shape.Responses }
	badOutcome := func(o outcome) bool { return !isRow(o.To) || !agents.Sound(o.Reward) || o.At < 0 || o.At > s.Steps }
	for _, r := range s.Table {
		if len(r.Outcomes) > len(r.Values) || slices.ContainsFunc(r.Outcomes, badOutcome) {
			return false
		}
		if len(r.Values) != s.Shape.Responses || !agents.Sound(r.Values...) || r.Visits < 0 {
			return false
		}
	}
	for _, taken := range s.Trail {
		if min(taken.From, taken.Response) < 0 || !isRow(taken.From) || !isRow(taken.To) || !isResponse(taken.Response) || !agents.Sound(taken.Reward) {
			return false
		}
	}
	return len(s.Tried) < s.Shape.Responses && isRow(s.Here) && isResponse(s.Proposed) && isResponse(s.Executed)
}

// Inspect lists each situation's senses and values.
func (l *learner) Inspect() (json.RawMessage, error) {
	return json.Marshal(struct {
		Table []storedRow `json:"table"`
	}{append([]storedRow{}, schema.Convert(l.state.Table, storeRow)...)})
}

// Why sets the chosen response's value beside the next best.
func (l *learner) Why(words agents.Words) string {
	s := &l.state
	if s.Proposed == agents.Wait {
		return "She has not moved yet."
	}
	chosen := words.Response(s.Proposed)
	if s.Explored || s.Here == nowhere {
		return fmt.Sprintf("She chose %s at random, to explore.", chosen)
	}
	values, rival := s.Table[s.Here].Values, -1
	for response, value := range values {
		if response != s.Proposed && !s.shuns(response) && (rival < 0 || value > values[rival]) {
			rival = response
		}
	}
	switch {
	case rival < 0:
		return fmt.Sprintf("She chose %s, the only response left to try.", chosen)
	case values[rival] == values[s.Proposed]:
		return fmt.Sprintf("She chose %s by lot: %s is worth the same here, %.3g.", chosen, words.Response(rival), values[rival])
	}
	return fmt.Sprintf("She chose %s, worth %.3g here. Next best: %s, %.3g.", chosen, values[s.Proposed], words.Response(rival), values[rival])
}
