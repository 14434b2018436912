// Package qlearning is Watkins's Q-learning, the flat baseline of the Mona
// paper: a table of values with a row for each sense vector, and no memory of
// how it came to be there. SARSA, eligibility traces and Dyna are options of it.
package qlearning

import (
	"math"
	"slices"

	"vivarium/agents"
	"vivarium/agents/chance"
)

// longestTrail bounds the steps that are kept for replay.
const longestTrail = 4096

// nowhere is the row of a situation that the table has no room for, and of what
// follows a trial's end.
const nowhere = -1

// unproven is the least that a situation can be worth.
const unproven = -math.MaxFloat64

type params struct {
	Rate          float64
	Discount      float64
	Optimism      float64
	Exploration   float64
	Patience      float64
	Replay        bool
	MaxSituations int
	Sarsa         bool
	Trace         float64
	Planning      int
	Bonus         float64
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
	agents.FlagKnob("sarsa", "learn from the response that was made next, not from the best (SARSA)",
		func(p *params) *bool { return &p.Sarsa }),
	agents.RealKnob("trace", "λ: the share of each error that also goes to the step before, as in Q(λ) and SARSA(λ)", 0, 1,
		func(p *params) *float64 { return &p.Trace }),
	agents.WholeKnob("planning", "how many remembered steps she learns from after each real one (Dyna-Q)", 0, 10_000,
		func(p *params) *int { return &p.Planning }),
	agents.RealKnob("bonus", "κ: in planning, what a step gains with the root of the time since she tried it (Dyna-Q+)", 0, 1,
		func(p *params) *float64 { return &p.Bonus }),
}

const revision = 2

// Kind registers the learner.
var Kind = agents.Kind{
	Name: "q", Title: "Q-learning", Style: agents.Symbolic, Revision: revision,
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
	Shape  agents.Shape
	Params params
	Frozen bool
	Stream chance.Stream
	Table  []row
	Trail  []step

	Here     int
	Proposed int
	Explored bool
	Taught   bool
	Executed int
	// Over says that the trial has ended, and that she has learned from that.
	Over bool
	// Search counts trials and rewards.
	Search int64
	// Tried lists the responses that have left her here since she arrived.
	Tried []int
	// Steps counts those that she has put in her model.
	Steps int64
}

type row struct {
	Fingerprint uint64
	Senses      []float64
	Values      []float64
	Visits      int64
	// Laps counts her visits during the state's Search of that number.
	Search int64
	Laps   int64
	// Switched counts the times that she got out by another response after one
	// had failed, and Persisted is whether a failed one has ever got her out.
	Switched  int64
	Persisted bool
	// Outcomes is her model of each response, if she plans. It may be short.
	Outcomes []outcome
}

type step struct {
	From     int
	Response int
	Reward   float64
	To       int
	Taught   bool
}

func (l *learner) Propose(percept *agents.Percept) agents.Response {
	s := &l.state
	from, begins := s.Here, percept.NewTrial || s.Over
	if begins {
		s.hear(percept.Click)
		s.endTrial(percept.Moved)
		s.Trail, s.Over, from = s.Trail[:0], false, nowhere
	}
	s.Here = l.find(percept)
	if !s.Frozen {
		s.countVisit(begins || percept.Payoff() > 0)
		s.learn(from, percept)
	}
	s.noteTry(from, percept)
	s.choose()
	if percept.Last {
		s.endTrial(percept.TimedOut)
	}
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
	if !s.stepped(from, percept) {
		s.hear(percept.Click)
		return
	}
	if len(s.Trail) >= longestTrail {
		s.Trail = slices.Delete(s.Trail, 0, longestTrail/2)
	}
	s.Trail = append(s.Trail, step{from, s.Executed, percept.Payoff() + percept.Click, s.Here, s.Taught})
	latest := len(s.Trail) - 1
	if s.Params.Sarsa {
		latest-- // A step waits for the response that follows it.
	}
	if latest >= 0 {
		s.updateWithTrace(latest)
	}
	s.model(s.Trail[len(s.Trail)-1])
	s.plan()
	// Planning brings stale values down by itself.
	if !s.Taught && s.Params.Planning == 0 {
		s.doubt(&s.Table[from])
	}
}

// hear takes a click that comes with no new step as more reward for the last one.
func (s *state) hear(click float64) {
	if last := len(s.Trail) - 1; last >= 0 && click != 0 && !s.Frozen {
		s.Trail[last].Reward += click
		if s.Over || !s.Params.Sarsa {
			s.update(last, unproven)
		}
	}
}

// endTrial learns, once, from the trial that has ended. Nothing follows its last
// step, unless it was only cut short.
func (s *state) endTrial(cutShort bool) {
	last, over := len(s.Trail)-1, s.Over
	s.Over = true
	if over || s.Frozen || last < 0 {
		return
	}
	// A bump that uses up her tries is like the clock: she has just gone on from here.
	bumped := s.Trail[last].From == s.Here && s.Trail[last].Reward == 0
	if !cutShort && !bumped && s.Trail[last].To == s.Here {
		s.Trail[last].To = nowhere
		s.model(s.Trail[last])
	}
	if s.Params.Replay {
		s.replay()
	} else if !cutShort || s.Params.Sarsa {
		s.updateWithTrace(last)
	}
}

func (s *state) countVisit(newSearch bool) {
	if newSearch {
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
	for i, taken := range slices.Backward(s.Trail) {
		proven = s.update(i, proven)
		if !taken.Taught {
			proven = unproven
		}
	}
}

// update is Q(s,a) += rate · (r + discount · Q(s′,a′) − Q(s,a)) for a step of the
// trail. It returns its target, in which s′ is worth at least what has been proven.
func (s *state) update(index int, proven float64) (target float64) {
	taken := s.Trail[index]
	target = taken.Reward
	if taken.To != nowhere {
		target += float64(s.Params.Discount * max(s.worthAfter(index), proven))
	}
	value := &s.Table[taken.From].Values[taken.Response]
	*value += float64(s.Params.Rate * (target - *value))
	return target
}

// updateWithTrace also passes a step's error back along the trail. In Q(λ) it stops at a response
// that was not her best, as what followed says nothing of the best.
func (s *state) updateWithTrace(index int) {
	const spent, longestTrace = 0.001, 128
	value := func(index int) *float64 { return &s.Table[s.Trail[index].From].Values[s.Trail[index].Response] }
	greedy := func(index int) bool {
		return s.Params.Sarsa || *value(index) == slices.Max(s.Table[s.Trail[index].From].Values)
	}
	goesOn, before := s.Params.Trace > 0 && greedy(index), *value(index)
	s.update(index, unproven)
	if !goesOn {
		return
	}
	change, decay := *value(index)-before, s.Params.Discount*s.Params.Trace
	traced := append(make([]*float64, 0, longestTrace), value(index))
	for eligibility := decay; goesOn && index > 0 && eligibility > spent && len(traced) < longestTrace; eligibility *= decay {
		index--
		if s.Trail[index].To != s.Trail[index+1].From {
			return
		}
		goesOn = greedy(index)
		// A later trace replaces an earlier one of the same step, so that a loop cannot add up.
		if !slices.Contains(traced, value(index)) {
			traced = append(traced, value(index))
			*value(index) += float64(eligibility * change)
		}
	}
}

// worthAfter is Q(s′,a′). For Q-learning a′ is the best response. For SARSA it is
// the one that she made, unless the clock or a drag left her none to make.
func (s *state) worthAfter(index int) float64 {
	to := s.Trail[index].To
	if next := index + 1; s.Params.Sarsa && next < len(s.Trail) && s.Trail[next].From == to {
		return s.Table[to].Values[s.Trail[next].Response]
	}
	return slices.Max(s.Table[to].Values)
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
		left := &s.Table[from]
		if repeated {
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
	return !percept.Moved && from != nowhere && s.Executed != agents.Wait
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
		ties++
		if s.Stream.IntN(ties) == 0 {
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
