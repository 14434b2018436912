package sim

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"vivarium/agents"
	"vivarium/agents/roster"
	"vivarium/agents/schema"
)

// StoredBrain is a learner apart from her body, as a brain file or a saved run holds it.
type StoredBrain struct {
	Learner  string `json:"learner"`
	Revision int    `json:"revision"`
	Past
	Names
	Params []ParamValue    `json:"params"`
	State  json.RawMessage `json:"state,omitempty"`
}

// ParamValue is a learner's parameter, by name so that learners can gain more.
type ParamValue struct {
	Name  string  `json:"name"`
	Value float64 `json:"value"`
}

type brainFile struct {
	envelope
	StoredBrain
}

// describeBrain is her StoredBrain without its State.
func (c *Creature) describeBrain() StoredBrain {
	brain := StoredBrain{Learner: c.Learner, Revision: c.Agent.Kind.Revision, Names: c.Names}
	for i, param := range c.Agent.Kind.Params {
		brain.Params = append(brain.Params, ParamValue{param.Name, c.Params[i]})
	}
	return brain
}

// brainState writes the State of her StoredBrain.
func (c *Creature) brainState() schema.Member {
	if c.Guest != nil {
		return schema.Member{Key: "state", Value: schema.Value(c.told)}
	}
	return schema.Member{Key: "state", Value: func(w io.Writer) error {
		if streamer, able := c.Brain.(agents.Streamer); able {
			return streamer.WriteJSON(w)
		}
		state, err := c.Brain.MarshalJSON()
		return cmp.Or(err, schema.Raw(state)(w))
	}}
}

// ExportBrain returns her brain as it now is, for LoadBrain. See [Run.Learned].
func (c *Creature) ExportBrain() (*StoredBrain, error) {
	if err := c.CheckBrain(); err != nil {
		return nil, err
	}
	state, err := c.Brain.MarshalJSON()
	brain := c.describeBrain()
	brain.Past, brain.State = c.past(), state
	return &brain, err
}

// SaveBrain writes a brain file. See [Run.Learned].
func (c *Creature) SaveBrain(w io.Writer) error {
	if err := c.CheckBrain(); err != nil {
		return err
	}
	return c.saveBrainWith(c.past(), w)
}

func (c *Creature) saveBrainWith(past Past, w io.Writer) error {
	brain := c.describeBrain()
	brain.Past = past
	return pack(w, schema.Object(brainFile{envelope{brainFormat, brainVersion}, brain}, c.brainState()))
}

// Save writes a brain file.
func (b *StoredBrain) Save(w io.Writer) error {
	return pack(w, schema.Value(brainFile{envelope{brainFormat, brainVersion}, *b}))
}

// ReadBrain reads a brain file.
func ReadBrain(name string, data []byte) (*StoredBrain, error) {
	var file brainFile
	err := unpack(data, envelope{brainFormat, brainVersion}, &file)
	if err == nil {
		_, _, err = file.revive()
	}
	if err != nil {
		return nil, inFile(name, err)
	}
	return &file.StoredBrain, nil
}

// revive makes the learner, and a value for each of her Kind's parameters.
func (b *StoredBrain) revive() (agents.Learner, []float64, error) {
	kind, _ := roster.Find(b.Learner)
	if err := b.check(kind); err != nil {
		return nil, nil, err
	}
	params := make([]float64, len(kind.Params))
	for i, param := range kind.Params {
		params[i] = param.Default
		if index := slices.IndexFunc(b.Params, func(p ParamValue) bool { return p.Name == param.Name }); index >= 0 {
			params[i] = b.Params[index].Value
		}
	}
	learner := kind.New(agents.Shape{Senses: len(b.Senses), Responses: len(b.Responses)}, 0)
	return learner, params, damaged(learner.UnmarshalJSON(b.State))
}

func (b *StoredBrain) check(kind *agents.Kind) error {
	switch {
	case kind == nil || b.Learner != kind.Name || b.Revision > kind.Revision:
		return fmt.Errorf("revision %d of the learner %q needs a newer Vivarium", b.Revision, b.Learner)
	case len(b.Senses) > MaxSenses || len(b.Responses) > MaxResponses || len(b.Responses) == 0:
		return damaged(fmt.Errorf("a brain has %d senses and %d responses", len(b.Senses), len(b.Responses)))
	}
	return damaged(b.Past.check())
}
