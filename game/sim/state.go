package sim

import (
	"slices"

	"vivarium/levels"
	"vivarium/world"
)

// state is a run at one moment.
type state struct {
	progress
	rules rules
	// examining holds the state in its phase, with no teacher.
	examining bool
	// level is the level as it now is, and changes is what phases and commands
	// have done to it since its text was read.
	level     *levels.Level
	changes   []levels.Setting
	creatures []*Creature
	// relay is set only while the state does something for the first time, which a
	// guest's process must hear of.
	relay *relay
	// guides only save work, and each is made when first needed.
	guides map[world.Layout]world.Guide
	// ahead has room for each creature's forethought, once any has had one.
	ahead []forethought
	// bytes is the memory that it holds, if it is a checkpoint.
	bytes uint64
	// moves and starts are room for what is handed to the world.
	moves  []world.Move
	starts []world.Start
}

// progress is how far a run has come.
type progress struct {
	Tick int
	// Phase is the index of the present phase, or the number of phases when
	// all are over. PhaseTicks and PhaseTrials are how far it has come.
	Phase       int
	PhaseTicks  int
	PhaseTrials int
	// Tampered says that the player changed the level or a brain, which
	// forfeits a puzzle.
	Tampered bool
	// Commands and Responses count those made so far.
	Commands  int
	Responses int
	Sitting   Sitting
}

func newState(level *levels.Level, by rules) *state {
	s := &state{rules: by}
	s.Tampered = len(level.Source.Settings) > 0
	s.level = level
	s.changeForPhase()
	s.setLevel(s.level)
	return s
}

// phase is nil when there is none, or none left.
func (s *state) phase() *levels.Phase {
	if s.Phase < len(s.level.Phases) {
		return &s.level.Phases[s.Phase]
	}
	return nil
}

// change makes settings in the level, and remembers each key's latest.
func (s *state) change(settings ...levels.Setting) error {
	level, err := s.level.With(settings...)
	if err != nil {
		return err
	}
	for _, setting := range settings {
		s.changes = append(slices.DeleteFunc(slices.Clone(s.changes), func(old levels.Setting) bool { return old.Key == setting.Key }), setting)
	}
	s.level = level
	return nil
}

// changeForPhase makes the present phase's changes. They were checked with the
// level, so they can only fail where the player's own stand in their way, and
// then the player's win.
func (s *state) changeForPhase() {
	if s.phase() != nil {
		_ = s.change(s.level.Changes(s.Phase)...)
	}
}

// setLevel moves the creatures into a level, matching them by name. One whose
// name is gone takes a new name that stands in her place.
func (s *state) setLevel(level *levels.Level) {
	type name string
	before, known, staying := s.creatures, make(map[name]*Creature, len(s.creatures)), map[*Creature]bool{}
	for _, c := range before {
		if c.Guest == nil {
			known[name(c.Name)] = c
		}
	}
	for _, agent := range level.Agents {
		for _, creatureName := range agent.Names {
			staying[known[name(creatureName)]] = true
		}
	}
	worldBefore := level.World
	if len(before) > 0 {
		worldBefore = before[0].level.World
	}
	s.level, s.guides, s.creatures = level, nil, nil
	s.Phase = min(s.Phase, len(level.Phases))
	stopped := map[*Creature]bool{}
	for agentIndex, agent := range level.Agents {
		for _, creatureName := range agent.Names {
			c, place := known[name(creatureName)], len(s.creatures)
			switch {
			case place == 0 && len(before) > 0 && before[0].Guest != nil:
				c = before[0]
			case c != nil:
			case s.rules.renames() && place < len(before) && !staying[before[place]] && before[place].Learner == agent.Learner:
				c = before[place]
				c.Name = creatureName
			default:
				c = newCreature(creatureName, level.Seed)
			}
			s.creatures = append(s.creatures, c)
			stopped[c] = !s.admit(c, agentIndex)
		}
	}
	s.gather()
	s.inherit(worldBefore)
	s.resume(stopped, staying)
}

// resume starts a trial for each company in which an edit stopped someone. The others go on with theirs.
func (s *state) resume(stopped, staying map[*Creature]bool) {
	for company := range s.companies {
		if slices.ContainsFunc(company, func(c *Creature) bool { return stopped[c] }) {
			for _, c := range company {
				if !stopped[c] && !c.Trial.over {
					s.conclude(c)
				}
			}
			var layout *world.Layout
			if staying[company[0]] {
				// An edit must not take away the map that is being edited.
				layout = new(company[0].Body.Layout())
			}
			s.beginAs(company, s.variantFor(company[0]), layout)
		} else if !company[0].Ending() && !company[0].Trial.over {
			s.refresh(company[0], nil)
		}
	}
}

// admit fits her to the level, and reports whether her trial can go on.
func (s *state) admit(c *Creature, agentIndex int) bool {
	before, isNew := c.level, c.Agent == nil
	displaced := isNew || !samePlace(c.Agent.At, s.level.Agents[agentIndex].At) || !s.stands(&c.Body) ||
		before.World.Offer().Together != s.level.World.Offer().Together
	if displaced && !c.Trial.over {
		s.conclude(c)
	}
	c.inhabit(s.level, agentIndex)
	c.freeze(s.frozen(c))
	if c.Trial.over {
		return true
	}
	changed := isNew || before.World != s.level.World
	c.Next.Moved = c.Next.Moved || changed
	return !displaced && (!changed || c.Trial.Ticks > 0 || c.Next.Placed)
}

func samePlace(a, b *world.Point) bool { return a == b || a != nil && b != nil && *a == *b }

// stands reports whether a body is where one can be.
func (s *state) stands(body *world.Body) bool {
	at, err := world.In(s.level.World, body.State).Settle(body.At)
	return err == nil && at == body.At
}

func (s *state) frozen(c *Creature) bool {
	phase := s.phase()
	return c.Frozen || phase != nil && phase.Freeze
}

// followPhases starts the next phase if this one is over, and then the next
// trial of everyone whose trial is.
func (s *state) followPhases() {
	if phase := s.phase(); phase != nil && !s.examining && (phase.Trials > 0 && s.PhaseTrials >= phase.Trials || phase.Ticks > 0 && s.PhaseTicks >= phase.Ticks) {
		s.nextPhase()
	}
	for company := range s.companies {
		if company[0].Trial.over {
			s.begin(company)
		}
	}
}

func (s *state) nextPhase() {
	if s.schooling() && s.testing() {
		s.leaveTest()
	} else {
		s.enterPhase(s.Phase+1, state{level: s.level, changes: s.changes})
	}
}

// enterPhase begins a phase, whose changes it makes in the level that next has.
func (s *state) enterPhase(index int, next state) {
	s.Phase, s.PhaseTicks, s.PhaseTrials = index, 0, 0
	phase := s.phase()
	next.Phase = index
	next.changeForPhase()
	// A layout that was drawn for another world may leave no way in this one.
	redraws := next.level.World != s.level.World && next.level.World.Offer().Draws.Any()
	for _, c := range s.creatures {
		c.Trial.Leg = 0
		if c.Driven() {
			c.parting = new(s.observe(c))
		}
		restarts := phase != nil && (phase.Restarts() || phase.Pass > 0 || redraws)
		if !c.Trial.over && (restarts || c.Ending()) {
			s.conclude(c)
		}
		if restarts {
			c.Trial.over, c.Lessons.Repeats = true, 0
		}
	}
	s.changes = next.changes
	s.setLevel(next.level)
}

// crowded reports whether there are too many creatures for each to keep a long trail.
func (s *state) crowded() bool { return len(s.creatures) > 16 }

func (s *state) trailLength() int {
	if s.crowded() {
		return 8
	}
	return 1024
}
