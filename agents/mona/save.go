package mona

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"vivarium/agents"
	"vivarium/agents/mona/internal/heir"
	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/plan"
	"vivarium/agents/mona/internal/stored"
	"vivarium/agents/schema"
)

// MarshalJSON saves her whole state.
func (m *Mona) MarshalJSON() ([]byte, error) { return schema.Writer(m.WriteJSON).Bytes() }

// WriteJSON implements [agents.Streamer].
func (m *Mona) WriteJSON(w io.Writer) error {
	head := m.model.Store()
	m.perception.Store(m.model, head)
	m.inducer.Store(m.model, head)
	m.planner.Store(m.model, head)
	m.faculties.Store(m.model, head)
	head.Stream, head.Inquiry.Credit = m.stream, m.credit
	head.Plan.Choice, head.Plan.Term, head.Plan.Altered = int32(m.decision.motor), uint8(m.decision.term), m.decision.altered
	head.Place = m.place
	network, sites := head.Network, head.Network.Sites
	head.Network, network.Sites = stored.Network{}, nil
	return schema.Object(head,
		schema.Member{Key: "network", Value: schema.Object(network,
			schema.Member{Key: "receptors", Value: schema.Converted(m.model.Receptors, model.StoreReceptor)},
			schema.Member{Key: "mediators", Value: schema.Converted(m.model.Mediators, model.StoreMediator)},
			schema.Member{Key: "sites", Value: schema.Converted(sites, func(s stored.Site) stored.Site { return s })})},
		schema.Member{Key: "history", Value: schema.Converted(m.model.History, m.model.StoreStep)},
		schema.Member{Key: "elsewhere", Value: schema.List(m.elsewhere, func(other *Mona) schema.Writer { return other.WriteJSON })},
	)(w)
}

// UnmarshalJSON restores a state of the same shape, or changes nothing.
func (m *Mona) UnmarshalJSON(data []byte) error {
	// Only revision 1 has a temper.
	var head struct {
		Shape  agents.Shape `json:"shape"`
		Temper *struct{}    `json:"temper"`
	}
	err := json.Unmarshal(data, &head)
	if err == nil {
		err = head.Shape.Fits(m.model.Shape)
	}
	state := &stored.State{}
	if err == nil && head.Temper != nil {
		state, err = heir.Inherit(data, defaults)
	} else if err == nil {
		err = schema.Decode(data, state)
	}
	if err != nil {
		return err
	}
	loaded := New(head.Shape, 0)
	if err := loaded.load(state); err != nil {
		return fmt.Errorf("damaged Mona: %w", err)
	}
	*m = *loaded
	return nil
}

func (m *Mona) load(from *stored.State) (err error) {
	if err := knobs.Check(model.LoadParams(from.Params)); err != nil {
		return err
	}
	if m.model, err = model.Load(from); err != nil {
		return err
	}
	m.stream, m.credit = from.Stream, min(from.Inquiry.Credit, mostCredit)
	m.decision = decision{motor: int(from.Plan.Choice), term: plan.Term(from.Plan.Term), altered: from.Plan.Altered}
	decided := stored.Within(m.model.Shape.Responses, m.decision.motor) && m.decision.term < plan.Terms
	if !decided || !m.inducer.Load(m.model, from) || !m.planner.Load(m.model, from) || !m.faculties.Load(m.model, from) {
		return errors.New("something that she has worked out does not fit the network")
	}
	if err := m.perception.Load(m.model, from); err != nil {
		return err
	}
	m.place = from.Place
	return m.loadElsewhere(from.Elsewhere)
}

// loadElsewhere reads her maps of other places. She may have grown since she left them.
func (m *Mona) loadElsewhere(maps []stored.State) error {
	for i := range maps {
		from, shape := &maps[i], m.model.Shape
		if len(from.Elsewhere) > 0 || !stored.Within(shape.Senses+1, from.Shape.Senses) || !stored.Within(shape.Responses, from.Shape.Responses-1) {
			return errors.New("its map of another place does not fit")
		}
		other := New(from.Shape, 0)
		if err := other.load(from); err != nil {
			return err
		}
		m.elsewhere = append(m.elsewhere, other)
	}
	return nil
}
