package classic

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"vivarium/agents"
	"vivarium/agents/anatomy"
	"vivarium/agents/chance"
	"vivarium/agents/schema"
)

// The types here are the format of her state. Neurons refer to one another by id.

type storedState struct {
	Shape     agents.Shape     `json:"shape"`
	Params    storedParams     `json:"params"`
	Stream    chance.Stream    `json:"stream"`
	Tick      int              `json:"tick"`
	LastID    int              `json:"last_id"`
	Frozen    bool             `json:"frozen"`
	Receptors []storedReceptor `json:"receptors,omitempty"`
	Mediators []storedMediator `json:"mediators,omitempty"`
	Wagers    []storedWager    `json:"wagers,omitempty"`
	// Events and Firings are the history. The last event is the receptor that is firing.
	Events   []int          `json:"events,omitempty"`
	Firings  []storedFiring `json:"firings,omitempty"`
	Needs    []float64      `json:"needs,omitempty"`
	Choice   int            `json:"choice"`
	Response int            `json:"response"`
	Over     bool           `json:"over"`
	Altered  bool           `json:"altered"`
	Culls    []storedCull   `json:"culls,omitempty"`
}

type storedParams struct {
	MaxMediators     int     `json:"max_mediators"`
	MaxLevel         int     `json:"max_level"`
	Sequence         int     `json:"sequence"`
	History          int     `json:"history"`
	Hypotheses       int     `json:"hypotheses"`
	Prior            float64 `json:"prior"`
	Forgetting       float64 `json:"forgetting"`
	Attenuation      float64 `json:"attenuation"`
	UntriedLoses     bool    `json:"untried_loses"`
	EqualWagers      bool    `json:"equal_wagers"`
	BoostAdds        bool    `json:"boost_adds"`
	SumMotives       bool    `json:"sum_motives"`
	Bypass           bool    `json:"bypass"`
	AnyPart          bool    `json:"any_part"`
	CullByEnablement bool    `json:"cull_by_enablement"`
	SpareParts       bool    `json:"spare_parts"`
}

type storedReceptor struct {
	ID     int       `json:"id"`
	Senses []float64 `json:"senses"`
	Goal   float64   `json:"goal,omitzero"`
	Need   int       `json:"need,omitzero"`
}

type storedMediator struct {
	ID     int         `json:"id"`
	Born   int         `json:"born"`
	Name   string      `json:"name,omitempty"`
	Events []int       `json:"events"`
	Base   storedRatio `json:"base"`
	Rate   storedRatio `json:"rate"`
	// Thawed has Base and Rate as they were when she was frozen, if she is.
	Thawed [2]storedRatio `json:"thawed,omitzero"`
	Fired  bool           `json:"fired,omitzero"`
}

// storedRatio is the wagers won, and all wagers.
type storedRatio [2]float64

type storedFiring struct {
	Mediator int `json:"mediator"`
	Begin    int `json:"begin"`
	End      int `json:"end"`
}

type storedWager struct {
	storedFiring
	Next int `json:"next"`
}

type storedCull struct {
	ID    int `json:"id"`
	Level int `json:"level"`
	Tick  int `json:"tick"`
}

// MarshalJSON saves her whole state.
func (n *Network) MarshalJSON() ([]byte, error) { return json.Marshal(n.store()) }

// UnmarshalJSON restores a state of the same shape, or changes nothing.
func (n *Network) UnmarshalJSON(data []byte) error {
	var stored storedState
	if err := schema.Decode(data, &stored); err != nil {
		return err
	}
	if err := stored.Shape.Fits(n.shape); err != nil {
		return err
	}
	if err := stored.check(); err != nil {
		return fmt.Errorf("damaged network: %w", err)
	}
	*n = *stored.load()
	return nil
}

// Clone returns a *Network that goes on exactly as this one would.
func (n *Network) Clone() agents.Learner { return n.store().load() }

func (n *Network) store() *storedState {
	ids := func(neurons []*neuron) []int { return schema.Convert(neurons, func(of *neuron) int { return of.id }) }
	pair := func(r ratio) storedRatio { return storedRatio{r.won, r.all} }
	return &storedState{
		Shape: n.shape, Params: storedParams(n.params), Stream: n.stream, Tick: n.tick, LastID: n.lastID, Frozen: n.frozen,
		Receptors: schema.Convert(n.receptors, func(r *neuron) storedReceptor { return storedReceptor{r.id, r.senses, r.goal, r.need} }),
		Mediators: schema.Convert(n.mediators, func(m *neuron) storedMediator {
			stored := storedMediator{ID: m.id, Born: m.born, Name: m.name, Events: ids(m.events), Base: pair(m.base), Rate: pair(m.rate), Fired: n.justFired(m)}
			if n.frozen {
				stored.Thawed = [2]storedRatio{pair(m.thawed[0]), pair(m.thawed[1])}
			}
			return stored
		}),
		Wagers: schema.Convert(slices.Concat(n.steps, n.contexts), func(w wager) storedWager {
			return storedWager{storedFiring{w.by.id, w.begin, w.end}, w.next}
		}),
		Events:  ids(n.history.events),
		Firings: schema.Convert(n.history.firings, func(f firing) storedFiring { return storedFiring{f.of.id, f.begin, f.end} }),
		Needs:   slices.Clone(n.needs), Choice: n.choice, Response: n.response, Over: n.over, Altered: n.altered,
		Culls: schema.Convert(n.culls, func(c anatomy.Cull) storedCull { return storedCull(c) }),
	}
}

func (s *storedState) load() *Network {
	n := &Network{
		params: params(s.Params), stream: s.Stream, tick: s.Tick, lastID: s.LastID, frozen: s.Frozen,
		needs: s.Needs, choice: s.Choice, response: s.Response, over: s.Over, altered: s.Altered,
		culls: schema.Convert(s.Culls, func(c storedCull) anatomy.Cull { return anatomy.Cull(c) }),
	}
	n.receptors = schema.Convert(s.Receptors, func(r storedReceptor) *neuron {
		return &neuron{id: r.ID, level: ground, receptor: receptor{r.Senses, r.Goal, r.Need}}
	})
	n.Grow(s.Shape)
	withID := make(map[int]*neuron, len(s.Receptors)+len(s.Mediators))
	for _, known := range slices.Concat(n.receptors, n.motors) {
		withID[known.id] = known
	}
	find := func(id int) *neuron { return withID[id] }
	for _, stored := range s.Mediators {
		m := &neuron{id: stored.ID}
		m.events, m.born, m.name = schema.Convert(stored.Events, find), stored.Born, stored.Name
		m.base, m.rate = stored.Base.load(), stored.Rate.load()
		m.thawed = [2]ratio{stored.Thawed[0].load(), stored.Thawed[1].load()}
		if stored.Fired {
			m.fired = span{s.Tick, s.Tick}
		}
		withID[m.id] = m
		n.connect(m)
	}
	for _, stored := range s.Wagers {
		n.open(wager{find(stored.Mediator), span{stored.Begin, stored.End}, stored.Next})
	}
	n.history.events = schema.Convert(s.Events, find)
	n.history.firings = schema.Convert(s.Firings, func(f storedFiring) firing { return firing{find(f.Mediator), span{f.Begin, f.End}} })
	if len(s.Events) > 0 {
		n.here = find(s.Events[len(s.Events)-1])
	}
	n.enable()
	n.motivate()
	return n
}

func (r storedRatio) load() ratio { return ratioOf(r[0], r[1]) }

func (r storedRatio) sound() bool {
	return r[0] >= 0 && r[0] <= r[1] && r[1] > 1e-9 && agents.Sound(r[1])
}

// longestLife is past any tick or id that a run can reach, and far from an overflow.
const longestLife = 1 << 53

// check refuses a state that could fail later.
func (s *storedState) check() error {
	if err := knobs.Check(params(s.Params)); err != nil {
		return err
	}
	c := census{storedState: s, receptors: map[int]bool{}, mediators: map[int]*storedMediator{}}
	if !c.countNeurons() {
		return errors.New("its neurons do not fit together")
	}
	inTrial := len(s.Events) > 0 && c.alternate(s.Events)
	switch {
	case s.Tick < 0 || s.Tick > longestLife || s.LastID < 0 || s.LastID > longestLife || !agents.Sound(s.Needs...):
		return errors.New("a number is out of range")
	case s.Choice < 0 || s.Choice >= s.Shape.Responses || s.Response < agents.Wait || s.Response >= s.Shape.Responses:
		return errors.New("it has made a response that it does not have")
	case !inTrial && (s.Tick > 0 || len(s.Events)+len(s.Wagers) > 0 || s.Response != agents.Wait):
		return errors.New("its history is not of receptors and motors in turn")
	case slices.ContainsFunc(s.Wagers, c.strays), slices.ContainsFunc(s.Firings, func(f storedFiring) bool { return c.mediators[f.Mediator] == nil }):
		return errors.New("a wager or a firing is of no mediator")
	}
	return nil
}

// census is the neurons of a stored state, by id.
type census struct {
	*storedState
	receptors map[int]bool
	mediators map[int]*storedMediator
}

// countNeurons reports whether each is sound, and built only of earlier ones.
func (c *census) countNeurons() bool {
	fresh := func(id int) bool { return id > 0 && id <= c.LastID && !c.receptors[id] && c.mediators[id] == nil }
	for _, r := range c.Receptors {
		if !fresh(r.ID) || len(r.Senses) != c.Shape.Senses || !agents.Sound(r.Senses...) || r.Goal < 0 || !agents.Sound(r.Goal) || r.Need < 0 {
			return false
		}
		c.receptors[r.ID] = true
	}
	for i := range c.Mediators {
		m := &c.Mediators[i]
		bridges := !slices.ContainsFunc(m.Events, func(id int) bool { return c.mediators[id] == nil })
		ratios := m.Base.sound() && m.Rate.sound() && (!c.Frozen || m.Thawed[0].sound() && m.Thawed[1].sound())
		if !fresh(m.ID) || !ratios || len(m.Events) < 2 || !bridges && !c.alternate(m.Events) {
			return false
		}
		c.mediators[m.ID] = m
	}
	return true
}

// alternate reports whether some events are receptors, with a motor between each two.
func (c *census) alternate(events []int) bool {
	for i, id := range events {
		if i%2 == 0 && !c.receptors[id] || i%2 == 1 && (id >= 0 || id < -c.Shape.Responses) {
			return false
		}
	}
	return len(events)%2 == 1
}

// strays reports whether a wager awaits anything but a motor or a mediator of its own.
func (c *census) strays(w storedWager) bool {
	m := c.mediators[w.Mediator]
	return m == nil || w.Next < 1 || w.Next >= len(m.Events) || c.receptors[m.Events[w.Next]]
}
