package sim

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"slices"

	"vivarium/agents/chance"
	"vivarium/agents/schema"
	"vivarium/levels"
	"vivarium/world"
)

// write writes a state as a saved run holds it, one creature at a time.
func (s *state) write(w io.Writer) error {
	return s.writeWith(storedState{storedProgress: storedProgress(s.progress), Level: withoutFolder(s.level.Source), Changes: s.changes}, storeCreature)(w)
}

func (s *state) writeWith(head storedState, store func(*Creature) storedCreature) schema.Writer {
	return schema.Object(head, schema.Member{Key: "creatures", Value: schema.List(s.creatures, func(c *Creature) schema.Writer {
		return schema.Object(store(c), schema.Member{Key: "brain", Value: schema.Object(c.describeBrain(), c.brainState())})
	})})
}

// Hash is a digest of the world, the learners and the random streams. It does
// not depend on how the level's text is spelled.
func (r *Run) Hash() (string, error) {
	r.Finish()
	return r.now.hash()
}

func (s *state) hash() (string, error) {
	head := storedState{storedProgress: storedProgress(s.progress)}
	head.Tampered, head.Commands = false, 0
	digest := sha256.New()
	digest.Write(s.level.World.AppendLayout(nil))
	err := errors.Join(schema.Value(s.level.Landmarks)(digest), s.writeWith(head, withoutAccount)(digest))
	return hex.EncodeToString(digest.Sum(nil)[:16]), err
}

func withoutAccount(c *Creature) storedCreature {
	stored := storeCreature(c)
	stored.Account, stored.Self = storedAccount{}, Self{Adapts: c.Self.Adapts}
	// These only copy the dice of an earlier tick.
	stored.Lessons.Taking.Luck, stored.Lessons.Last.Luck = chance.Stream{}, chance.Stream{}
	return stored
}

// restore builds the state again, and refuses one that could not have come about.
func (saved *storedState) restore(seed uint64) (*state, error) {
	level, err := levels.Parse(saved.Level, seed)
	if err == nil {
		level, err = level.With(saved.Changes...)
	}
	if err != nil {
		return nil, damaged(err)
	}
	s := &state{progress: progress(saved.storedProgress), rules: todaysRules, level: level, changes: saved.Changes}
	if min(s.Tick, s.Phase, s.PhaseTicks, s.PhaseTrials, s.Commands, s.Responses, s.Sitting.Tests) < 0 || s.Phase > len(level.Phases) || s.Tick > maxCount {
		return nil, damaged(errors.New("its progress is out of range"))
	}
	for agentIndex, agent := range level.Agents {
		for _, name := range agent.Names {
			index := len(s.creatures)
			if index == 0 && len(saved.Creatures) > 0 && saved.Creatures[0].Guest.valid() {
				name = saved.Creatures[0].Guest.Name
			}
			if index == len(saved.Creatures) || saved.Creatures[index].Name != name {
				return nil, damaged(fmt.Errorf("the creature %q is missing", name))
			}
			c, err := saved.Creatures[index].restore(s, agentIndex)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			s.creatures = append(s.creatures, c)
		}
	}
	for company := range s.companies {
		if slices.ContainsFunc(company, func(c *Creature) bool { return c.Ending() != company[0].Ending() }) {
			return nil, damaged(errors.New("creatures who share a world are in different trials"))
		}
	}
	s.gather()
	return s, nil
}

// maxCount is far more ticks or trials than any run has, and far from overflow.
const maxCount = 1 << 50

// maxFacts is far more than any level has, and takes little memory.
const maxFacts = 1 << 16

func (b *storedBody) factsInRange() bool {
	return b.World == nil || !slices.ContainsFunc(b.World.Facts, func(fact int) bool { return fact < 0 || fact >= maxFacts })
}

func (saved *storedCreature) restore(s *state, agentIndex int) (*Creature, error) {
	for _, body := range []storedBody{saved.Body, saved.Lessons.Taking.Start, saved.Lessons.Last.Start} {
		if !body.factsInRange() {
			return nil, damaged(errors.New("a fact of her world is out of range"))
		}
	}
	c := loadCreature(saved, s.level.World)
	agent := &s.level.Agents[agentIndex]
	if c.Guest.valid() && saved.Driven && len(s.creatures) == 0 {
		agent = c.Guest.inPlaceOf(*agent)
	} else if c.Guest != nil {
		return nil, damaged(errors.New("she cannot be a program's"))
	}
	if err := (&Past{Identity: c.Self.Identity, Places: c.Self.Visited, School: c.Self.School}).check(); err != nil {
		return nil, damaged(err)
	}
	if saved.Brain == nil || saved.Brain.Learner != agent.Learner || len(saved.Brain.Responses) > mostOutputs || !c.plausible(s) {
		return nil, damaged(errors.New("she does not fit the level"))
	}
	var err error
	if c.Guest == nil {
		c.Brain, c.Params, err = saved.Brain.revive()
	} else {
		err = cmp.Or(saved.Brain.check(agent.Kind), damaged(schema.Decode(saved.Brain.State, &c.told)))
	}
	if err != nil {
		return nil, err
	}
	c.Learner, c.Names = saved.Brain.Learner, saved.Brain.Names
	if !c.inhabit(s.level, agentIndex) {
		return nil, damaged(errors.New("her brain does not fit the level"))
	}
	return c, nil
}

// plausible checks what would otherwise be used as an index.
func (c *Creature) plausible(s *state) bool {
	counts := []int{c.Trial.Ticks, c.Trial.Leg, c.Turns, c.Lessons.Repeats, c.Trials, c.Body.Wanted}
	for _, score := range c.Phases {
		counts = append(counts, score.Trials)
	}
	for _, lesson := range []Lesson{c.Lessons.Taking, c.Lessons.Last} {
		counts = append(counts, lesson.ByHand, len(lesson.Moves)-lesson.ByHand, lesson.Start.Wanted)
	}
	inside := c.Body.At.Within(world.In(s.level.World, c.Body.State).Size().Sub(world.Point{X: 1, Y: 1}))
	return slices.Min(counts) >= 0 && slices.Max(counts) <= maxCount && (s.stands(&c.Body) || c.Ending() && inside)
}
