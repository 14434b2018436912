// Package qlearning is Watkins's Q-learning, the flat baseline of the Mona
// paper: a table of values with a row for each sense vector, and no memory of
// how it came to be there.
package qlearning

import (
	"math"
	"slices"

	"vivarium/agents"
	"vivarium/agents/chance"
)

// longestTrail bounds the steps that are kept for replay.
const longestTrail = 4096

// nowhere is the row of a situation that the table has no room for.
const nowhere = -1

// unproven is the least that a situation can be worth.
const unproven = -math.MaxFloat64

type params struct {
	Rate          float64 `json:"rate"`
	Discount      float64 `json:"discount"`
	Optimism      float64 `json:"optimism"`
	Exploration   float64 `json:"exploration"`
	Patience      float64 `json:"patience"`
	Replay        bool    `json:"replay"`
	MaxSituations int     `json:"max_situations"`
}

func defaults() params {
	return params{Rate: 0.3, Discount: 0.95, Optimism: 0.001, Exploration: 0.1, Patience: 20, Replay: true, MaxSituations: 300_000}
}

var knobs = agents.Knobs[params]{
	agents.RealKnob("rate", "how far each step moves a value towards its target", 0, 1,
		func(p *params) *float64 { return &p.Rate }),
	agents.RealKnob("discount", "what a reward is worth for each step that it is put off", 0, 1,
		func(p *params) *float64 { return &p.Discount }),
	agents.RealKnob("optimism", "the value of a response that has never been tried", 0, 100,
		func(p *params) *float64 { return &p.Optimism }),
	agents.RealKnob("exploration", "the chance of a random response in a new situation", 0, 1,
		func(p *params) *float64 { return &p.Exploration }),
	agents.RealKnob("patience", "the visits to a situation that halve that chance", 1, 1e9,
		func(p *params) *float64 { return &p.Patience }),
	agents.FlagKnob("replay", "after each trial, learn from its steps again, last first",
		func(p *params) *bool { return &p.Replay }),
	agents.WholeKnob("max_situations", "the most rows in the table", 1, 10_000_000,
		func(p *params) *int { return &p.MaxSituations }),
}

// Kind registers the learner.
var Kind = agents.Kind{
	Name: "q", Title: "Q-learning", Style: agents.Symbolic, Revision: 1,
	Params: knobs.Params(defaults()),
	New: func(shape agents.Shape, seed uint64) agents.Learner {
		return &learner{
			state{Shape: shape, Params: defaults(), Stream: chance.New(seed, 0), Here: nowhere, Executed: agents.Wait, Proposed: agents.Wait},
			map[uint64]int{},
		}
	},
}

type learner struct {
	state state
	// rows finds a situation's row by its fingerprint.
	rows map[uint64]int
}

type state struct {
	Shape  agents.Shape  `json:"shape"`
	Params params        `json:"params"`
	Frozen bool          `json:"frozen"`
	Stream chance.Stream `json:"stream"`
	Table  []row         `json:"table,omitempty"`
	Trail  []step        `json:"trail,omitempty"`

	Here     int  `json:"here"`
	Proposed int  `json:"proposed"`
	Explored bool `json:"explored"`
	Taught   bool `json:"taught,omitempty"`
	Executed int  `json:"executed"`
	// Search counts trials and rewards.
	Search int64 `json:"search"`
	// Tried lists the responses that have left her here since she arrived.
	Tried []int `json:"tried,omitempty"`
}

type row struct {
	Fingerprint uint64    `json:"fingerprint,string"`
	Senses      []float64 `json:"senses,omitempty"`
	Values      []float64 `json:"values"`
	Visits      int64     `json:"visits"`
	// Laps counts her visits during the state's Search of that number.
	Search int64 `json:"search"`
	Laps   int64 `json:"laps"`
	// Switched counts the times that she got out by another response after one
	// had failed, and Persisted is whether a failed one has ever got her out.
	Switched  int64 `json:"switched,omitempty"`
	Persisted bool  `json:"persisted,omitempty"`
}

type step struct {
	From     int     `json:"from"`
	Response int     `json:"response"`
	Reward   float64 `json:"reward"`
	To       int     `json:"to"`
	Taught   bool    `json:"taught,omitempty"`
}

func (l *learner) Propose(percept *agents.Percept) agents.Response {
	s := &l.state
	from := s.Here
	s.Here = l.find(percept)
	if !s.Frozen {
		s.learn(from, percept)
	}
	if percept.NewTrial {
		s.Trail = s.Trail[:0]
	}
	s.noteTry(from, percept)
	s.choose()
	return agents.Response{Choice: s.Proposed}
}

func (l *learner) Executed(response agents.Response, taught bool) {
	l.state.Executed, l.state.Taught = response.Choice, taught
}

func (l *learner) find(percept *agents.Percept) int {
	s, fingerprint := &l.state, percept.Fingerprint()
	index, known := l.rows[fingerprint]
	if known {
		return index
	}
	if s.Frozen || len(s.Table) >= s.Params.MaxSituations {
		return nowhere
	}
	l.rows[fingerprint] = len(s.Table)
	s.Table = append(s.Table, row{Fingerprint: fingerprint, Senses: slices.Clone(percept.Senses), Values: s.untried(s.Shape.Responses)})
	return len(s.Table) - 1
}

func (s *state) untried(responses int) []float64 {
	return slices.Repeat([]float64{s.Params.Optimism}, responses)
}

func (s *state) learn(from int, percept *agents.Percept) {
	s.countVisit(percept)
	stepped := s.stepped(from, percept)
	if stepped {
		if len(s.Trail) >= longestTrail {
			s.Trail = slices.Delete(s.Trail, 0, longestTrail/2)
		}
		s.Trail = append(s.Trail, step{from, s.Executed, percept.Payoff(), s.Here, s.Taught})
	}
	if last := len(s.Trail) - 1; last >= 0 && (stepped || percept.Click != 0) {
		s.Trail[last].Reward += percept.Click
		s.update(s.Trail[last], unproven)
	}
	if stepped && !s.Taught {
		s.doubt(&s.Table[from])
	}
	if percept.NewTrial && from != nowhere && s.Table[from].Visits == 1 {
		clear(s.Table[from].Values) // Nothing more is to be had where trials end.
	}
	if percept.NewTrial && s.Params.Replay {
		s.replay()
	}
}

func (s *state) countVisit(percept *agents.Percept) {
	if percept.NewTrial || percept.Payoff() > 0 {
		s.Search++
	}
	if s.Here == nowhere {
		return
	}
	here := &s.Table[s.Here]
	if here.Search != s.Search {
		here.Search, here.Laps = s.Search, 0
	}
	here.Visits++
	here.Laps++
}

// doubt gives up the values of a situation that she keeps coming back to with
// nothing to show for it. After a change in the world, stale values would prop
// each other up for thousands of ticks. Places that look alike are spared.
func (s *state) doubt(circled *row) {
	const laps = 10
	if circled.Search != s.Search || circled.Laps <= laps || circled.Persisted {
		return
	}
	for response, value := range circled.Values {
		circled.Values[response] = min(value, s.Params.Optimism)
	}
}

// replay learns from the trial again, last step first. Along a lesson, what the
// teacher went on to get is passed back whole, or it would fade within a few steps.
func (s *state) replay() {
	proven := unproven
	for _, taken := range slices.Backward(s.Trail) {
		if proven = s.update(taken, proven); !taken.Taught {
			proven = unproven
		}
	}
}

// update is Q(s,a) += rate · (r + discount · max Q(s′,·) − Q(s,a)). It returns
// its target, in which s′ is worth at least what has been proven.
func (s *state) update(taken step, proven float64) (target float64) {
	target = taken.Reward
	if taken.To != nowhere {
		target += float64(s.Params.Discount * max(slices.Max(s.Table[taken.To].Values), proven))
	}
	value := &s.Table[taken.From].Values[taken.Response]
	*value += float64(s.Params.Rate * (target - *value))
	return target
}

func (s *state) noteTry(from int, percept *agents.Percept) {
	stepped, repeated := s.stepped(from, percept), slices.Contains(s.Tried, s.Executed)
	if stepped && from == s.Here {
		if !repeated {
			s.Tried = append(s.Tried, s.Executed)
		}
		if len(s.Tried) < s.Shape.Responses {
			return
		}
	} else if stepped && len(s.Tried) > 0 && !s.Frozen {
		if left := &s.Table[from]; repeated {
			left.Persisted = true
		} else {
			left.Switched++
		}
	}
	s.Tried = s.Tried[:0]
}

// shuns reports whether a response has just failed in a situation where trying
// again is known not to help. Values alone would have her knock at one shut
// door until her tries ran out.
func (s *state) shuns(response int) bool {
	const evidence = 10
	here := &s.Table[s.Here]
	return here.Switched >= evidence && !here.Persisted && slices.Contains(s.Tried, response)
}

func (s *state) stepped(from int, percept *agents.Percept) bool {
	return !percept.NewTrial && !percept.Moved && from != nowhere && s.Executed != agents.Wait
}

func (s *state) choose() {
	s.Explored = s.Here == nowhere || !s.Frozen && s.Stream.Float64() < s.explorationAt(s.Table[s.Here])
	if s.Explored {
		s.Proposed = s.Stream.IntN(s.Shape.Responses)
		return
	}
	best, ties := math.Inf(-1), 0
	for response, value := range s.Table[s.Here].Values {
		if value < best || s.shuns(response) {
			continue
		}
		if value > best {
			best, ties = value, 0
		}
		if ties++; s.Stream.IntN(ties) == 0 {
			s.Proposed = response
		}
	}
}

func (s *state) explorationAt(here row) float64 {
	return s.Params.Exploration * s.Params.Patience / (s.Params.Patience + float64(here.Visits))
}

// AppendValues gives the row of her present situation.
func (l *learner) AppendValues(values []float64) []float64 {
	if l.state.Here == nowhere {
		return values
	}
	return append(values, l.state.Table[l.state.Here].Values...)
}
