package sim

import (
	"fmt"
	"slices"

	"vivarium/agents"
	"vivarium/levels"
)

// mostOutputs is the most responses of a creature, whose outputs are the bits of one word. A bare brain may have more.
const mostOutputs = 64

// prepareLoad checks a brain for her. That takes this level's parameters, but keeps
// the options that it had switched on, as they may hold what it knows.
func (s *state) prepareLoad(c *Creature, brain *StoredBrain) (act func(), err error) {
	if brain.Learner != c.Learner {
		return nil, fmt.Errorf("the brain's learner is %q, but this creature's is %q", brain.Learner, c.Learner)
	}
	fitted, err := c.fitted(brain, s.level, false)
	// Only a brain that has been in levels can be told that this is another. With none
	// of these moves, it is the wrong file.
	_, responses := offered(c.Agent, s.level.World.Offer())
	if err != nil && len(brain.Places) > 0 && len(lacking(brain.Responses, responses)) < len(responses) {
		fitted, err = c.fitted(brain, s.level, true)
	}
	if err != nil {
		return nil, err
	}
	for i, param := range c.Agent.Kind.Params {
		if param.Type != agents.Flag || fitted.Params[i] != 1 || param.Default == 1 {
			fitted.Params[i] = c.Agent.Params[i]
		}
	}
	return func() { s.adopt(c, fitted) }, nil
}

// prepareArrival checks a creature who is to take another's place, with her own learner, parameters and tricks.
func (s *state) prepareArrival(c *Creature, command Command) (act func(), err error) {
	if c.Guest != nil {
		return nil, fmt.Errorf("%s is a program, and no one can take its place", c.Name)
	}
	next := state{level: s.level, changes: s.changes}
	if command.Brain.Learner != c.Learner {
		learner := levels.UseLearner(command.Brain.Learner)
		learner.Key = fmt.Sprintf("agent.%d.learner", c.AgentIndex+1)
		if err := next.change(learner); err != nil {
			return nil, err
		}
	}
	for _, trick := range next.level.Brought(command.Brain.Senses, command.Brain.Responses) {
		// If the level has its own use for the name, she comes without it.
		_ = next.change(trick)
	}
	seat := *c
	seat.Agent = &next.level.Agents[c.AgentIndex]
	fitted, err := seat.fitted(command.Brain, next.level, true)
	if err != nil {
		return nil, err
	}
	fitted.Self.From = command.From
	return func() {
		if next.level != s.level {
			s.moveInto(next.level, next.changes)
		}
		s.welcome(s.creatures[command.Creature], fitted, command.Number != 0)
	}, nil
}

// welcome begins a trial with the newcomer in her place.
func (s *state) welcome(her, newcomer *Creature, taught bool) {
	company := s.companyOf(her)
	for _, c := range company {
		s.conclude(c)
	}
	s.adopt(her, newcomer)
	her.Frozen, her.Lessons, her.Next = false, Lessons{}, Next{}
	if !taught && s.lessonsAhead() {
		s.Phase, s.PhaseTicks, s.PhaseTrials = len(s.level.Phases), 0, 0
	}
	for _, c := range s.creatures {
		c.freeze(s.frozen(c))
	}
	s.begin(company)
}

// LessonsAhead reports whether this phase or a later one has a scripted teacher.
func (r *Run) LessonsAhead() bool { return r.now.lessonsAhead() }

func (s *state) lessonsAhead() bool {
	return slices.ContainsFunc(s.level.Phases[s.Phase:], func(phase levels.Phase) bool { return phase.Teacher != levels.NoTeacher })
}

// fitted is a copy of her with a brain from elsewhere. Unless that adapts, it must have
// this level's moves, and find its place by the same senses.
func (c *Creature) fitted(brain *StoredBrain, level *levels.Level, adapts bool) (*Creature, error) {
	learner, params, err := brain.revive()
	if err != nil {
		return nil, err
	}
	senses, responses := offered(c.Agent, level.World.Offer())
	fitted := *c
	fitted.Brain, fitted.Params, fitted.Self = learner, params, Self{Identity: brain.Identity, Adapts: adapts, School: brain.School}
	fitted.Senses, fitted.Responses = namedAs("sense", brain.Senses, senses), namedAs("response", brain.Responses, responses)
	known, newSenses, newResponses := brain.recognise(level), lacking(fitted.Senses, senses), lacking(fitted.Responses, responses)
	switch {
	case len(fitted.Responses)+len(newResponses) > mostOutputs, !adapts && (len(responses) != len(fitted.Responses) || len(newResponses) > 0):
		return nil, misfit("responses", brain.Responses, responses)
	case len(fitted.Senses)+len(newSenses) > MaxSenses, !adapts && len(fitted.Senses) > 0 && len(newSenses) == len(senses):
		return nil, misfit("senses", brain.Senses, senses)
	case known == nil && len(brain.Places) > 0 && len(newSenses) > 0:
		// In a new place she has nothing to lose by a new odour.
		fitted.Senses = slices.Concat(fitted.Senses, newSenses)
		learner.Grow(fitted.shape())
	}
	if err := fitted.fit(level.World); err != nil {
		return nil, err
	}
	fitted.Venue = brain.venueFor(known, fitted.adapter.location)
	fitted.Self.Visited = brain.others(fitted.Venue)
	return &fitted, nil
}

// adopt gives her all that a fitted copy has of a brain.
func (s *state) adopt(c, fitted *Creature) {
	c.Brain, c.Names, c.adapter, c.Venue, c.Self = fitted.Brain, fitted.Names, fitted.adapter, fitted.Venue, fitted.Self
	if c.Self.ID != "" {
		c.Self.Identity, c.Self.Came = s.unique(c, c.Self.Identity), s.Commands
	}
	c.takeParams(fitted.Params)
	c.Next.Moved, c.witnessed = true, nil
}
