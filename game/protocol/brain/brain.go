// Package brain serves one learner over a stream of JSON lines, so that a
// program in any language can put it in a world of its own.
package brain

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"vivarium/agents"
	"vivarium/game/platform/store"
	"vivarium/game/protocol/lines"
	"vivarium/game/sim"
)

// Limits on what a client may ask for.
const (
	maxSenses    = sim.MaxSenses
	maxResponses = sim.MaxResponses
	maxNeeds     = 64
	// maxMagnitude takes in every whole number that is exact, as a level's senses are.
	maxMagnitude = 1 << 53
)

// Server is a learner and what the protocol has settled about it so far.
type Server struct {
	kind  *agents.Kind
	seed  uint64
	shape agents.Shape
	// learner is nil until the first senses give its shape; settings wait for it.
	learner  agents.Learner
	settings map[string]float64
	needs    []float64
	// graded is the senses that are strengths, or nil if the client has not said.
	graded []int
	// place is the one that the client last gave, or 0.
	place uint64
	// sensed says that a tick has fixed the number of senses, which a loaded brain must then have.
	sensed, frozen bool
	// given is the names that the client gave, and loaded is the brain that was last read from a file,
	// with where she has been since.
	given  names
	loaded sim.BareBrain
	// file is the one that was last loaded or saved, as it was then.
	file store.Output
}

// New prepares a learner with so many responses, or output bits.
func New(kind *agents.Kind, responses int, seed uint64) (*Server, error) {
	if responses < 1 || responses > maxResponses {
		return nil, fmt.Errorf("responses = %d: want a whole number from 1 to %d", responses, maxResponses)
	}
	return &Server{kind: kind, seed: seed, shape: agents.Shape{Responses: responses}, settings: map[string]float64{}}, nil
}

// Serve writes one line for each that it reads, until the input ends.
func (b *Server) Serve(in io.Reader, out io.Writer) error { return lines.Serve(in, out, b.obey) }

func (b *Server) obey(line []byte) ([]byte, error) {
	request, err := parse(line)
	switch {
	case err != nil:
		return nil, err
	case request.Set != nil:
		return []byte("{}"), b.Set(request.Set)
	case request.Inspect != nil:
		return b.inspect()
	case request.Why != nil:
		return b.why()
	case request.Freeze != nil:
		b.freeze(*request.Freeze)
		return []byte("{}"), nil
	case request.Names != nil:
		return []byte("{}"), b.name(*request.Names)
	case request.Graded != nil:
		return []byte("{}"), b.grade(*request.Graded)
	case request.Save != nil:
		return []byte("{}"), b.save(*request.Save)
	case request.Load != nil:
		return b.load(*request.Load)
	}
	return b.tick(request.Tick)
}

// Set changes parameters to values written in JSON: all of them, or none.
func (b *Server) Set(values map[string]json.RawMessage) error {
	settings := map[string]float64{}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		isFlag := slices.ContainsFunc(b.kind.Params, func(p agents.Param) bool { return p.Name == name && p.Type == agents.Flag })
		value, err := setting(name, values[name], isFlag)
		if err != nil {
			return err
		}
		settings[name] = value
	}
	if err := apply(b.kind.New(agents.Shape{Responses: 1}, b.seed), settings); err != nil {
		return err
	}
	maps.Copy(b.settings, settings)
	if b.learner == nil {
		return nil
	}
	return apply(b.learner, settings)
}

func apply(learner agents.Learner, settings map[string]float64) error {
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		if err := learner.Set(name, settings[name]); err != nil {
			return err
		}
	}
	return nil
}

// learnerFor is the learner, or before the first tick a newborn one.
func (b *Server) learnerFor(shape agents.Shape) (agents.Learner, error) {
	switch {
	case shape != b.shape && b.sensed:
		return nil, fmt.Errorf("senses: got %d, want %d as in the first line", shape.Senses, b.shape.Senses)
	case shape != b.shape && b.shaped():
		return nil, fmt.Errorf("senses: got %d, want %d for [%.200s]", shape.Senses, b.shape.Senses, strings.Join(b.names().Senses, ", "))
	case b.learner != nil:
		return b.learner, nil
	}
	newborn := b.kind.New(shape, b.seed)
	newborn.Freeze(b.frozen)
	// A question that comes before she has any senses is answered without them.
	if b.shaped() || shape != b.shape {
		if err := handGraded(newborn, b.graded, shape.Senses); err != nil {
			return nil, err
		}
	}
	return newborn, apply(newborn, b.settings)
}

// shaped reports whether a tick, a loaded brain or names have told how many senses there are.
func (b *Server) shaped() bool { return b.learner != nil || b.given.Senses != nil }

func (b *Server) freeze(frozen bool) {
	b.frozen = frozen
	if b.learner != nil {
		b.learner.Freeze(frozen)
	}
}

func (b *Server) why() ([]byte, error) {
	learner, err := b.learnerFor(b.shape)
	if err != nil {
		return nil, err
	}
	why := b.kind.Title + " gives no reasons."
	if explainer, able := learner.(agents.Explainer); able {
		why = explainer.Why(b.names())
	}
	return json.Marshal(struct {
		Why string `json:"why"`
	}{why})
}

func (b *Server) inspect() ([]byte, error) {
	learner, err := b.learnerFor(b.shape)
	if inspector, ok := learner.(agents.Inspector); ok && err == nil {
		return inspector.Inspect()
	}
	return []byte("{}"), err
}

func (b *Server) tick(t *Tick) ([]byte, error) {
	percept, err := t.percept(b.needs)
	if err != nil {
		return nil, err
	}
	var response agents.Response
	taught := t.Override != nil
	if taught {
		if response, err = ReadResponse(*t.Override, b.kind.Style == agents.Graded, b.shape.Responses); err != nil {
			return nil, fmt.Errorf("override = %.40s: want %w", *t.Override, err)
		}
	}
	shape := agents.Shape{Senses: len(percept.Senses), Responses: b.shape.Responses}
	learner, err := b.learnerFor(shape)
	if err != nil {
		return nil, err
	}
	b.learner, b.shape, b.needs, b.sensed = learner, shape, percept.Needs, true
	b.place = cmp.Or(percept.Place, b.place)
	percept.Place = cmp.Or(b.place, b.loaded.Place, sim.FirstPlace)
	b.loaded.Place, b.loaded.Outside = percept.Place, true

	proposed := learner.Propose(percept)
	if !taught {
		response = proposed
	}
	learner.Executed(response, taught)
	return fmt.Appendf(nil, `{"response":%s}`, *rawResponse(response)), nil
}
