package mona

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"vivarium/agents"
	"vivarium/agents/schema"
)

// MarshalJSON saves her whole state.
func (m *Mona) MarshalJSON() ([]byte, error) { return schema.Writer(m.WriteJSON).Bytes() }

// WriteJSON implements [agents.Streamer].
func (m *Mona) WriteJSON(w io.Writer) error {
	head, n := m.s, m.s.Network
	head.History, head.Network, n.Receptors, n.Mediators, n.Sites = nil, network{}, nil, nil, nil
	return schema.Object(storeState(head),
		schema.Member{Key: "network", Value: schema.Object(storeNetwork(n),
			schema.Member{Key: "receptors", Value: schema.Converted(m.s.Network.Receptors, storeReceptor)},
			schema.Member{Key: "mediators", Value: schema.Converted(m.s.Network.Mediators, storeMediator)},
			schema.Member{Key: "sites", Value: schema.Converted(m.s.Network.Sites, storeSite)})},
		schema.Member{Key: "history", Value: schema.Converted(m.s.History, func(h step) storedStep {
			if slices.Equal(h.Senses, m.receptor(h.Receptor).Senses) {
				h.Senses = nil
			}
			return storeStep(h)
		})},
	)(w)
}

// UnmarshalJSON restores a state of the same shape, or changes nothing.
func (m *Mona) UnmarshalJSON(data []byte) error {
	// Only revision 1 has a temper.
	var head struct {
		Shape  agents.Shape `json:"shape"`
		Temper *struct{}    `json:"temper"`
	}
	if err := json.Unmarshal(data, &head); err != nil {
		return err
	}
	if err := head.Shape.Fits(m.s.Shape); err != nil {
		return err
	}
	load := loadRevision2
	if head.Temper != nil {
		load = loadRevision1
	}
	loaded, err := load(data)
	if err != nil {
		return err
	}
	if err := loaded.check(); err != nil {
		return fmt.Errorf("damaged Mona: %w", err)
	}
	for i := range loaded.s.History {
		h := &loaded.s.History[i]
		h.Look = loaded.look(h.Senses, h.Payoff > 0)
	}
	loaded.rebuild()
	*m = *loaded
	return nil
}

func loadRevision2(data []byte) (*Mona, error) {
	var stored storedState
	if err := schema.Decode(data, &stored); err != nil {
		return nil, err
	}
	m := &Mona{s: loadState(stored)}
	atlas, err := stored.Atlas.Load(stored.Shape.Responses)
	if m.s.Atlas = atlas; err != nil {
		return nil, fmt.Errorf("damaged Mona: %w", err)
	}
	for i := range m.s.History {
		if h := &m.s.History[i]; h.Senses == nil && within(h.Receptor, len(m.s.Network.Receptors)) {
			h.Senses = m.receptor(h.Receptor).Senses
		}
	}
	return m, nil
}

// rebuild derives all that is not saved.
func (m *Mona) rebuild() {
	n := &m.s.Network
	m.size, m.receptorAt = 0, make(map[uint64]receptorRef, len(n.Receptors))
	for i := range n.Receptors {
		if n.Receptors[i].uses = 0; n.Receptors[i].ID != 0 {
			m.receptorAt[n.Receptors[i].Key] = receptorRef(i)
		}
	}
	for i := range m.s.Contexts {
		m.s.Contexts[i].uses, m.s.Contexts[i].lessons = 0, 0
	}
	for i := range n.Mediators {
		if n.Mediators[i].ID != 0 {
			m.derive(mediatorRef(i))
			m.tally(&n.Mediators[i], 1)
		}
	}
	m.s.Plan.index = table{}
	for _, s := range m.s.Plan.Situations {
		m.s.Plan.index.number(s.key())
	}
}
