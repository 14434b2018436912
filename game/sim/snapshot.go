package sim

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"vivarium/levels"
	"vivarium/world"
)

// snapshot is a state as a saved run holds it.
type snapshot struct {
	clock
	Level     levels.Source    `json:"level"`
	Changes   []levels.Setting `json:"changes"`
	Creatures []savedCreature  `json:"creatures"`
}

type savedCreature struct {
	Creature
	Saved *Brain `json:"brain"`
}

func (s *state) snapshot() (*snapshot, error) {
	saved := &snapshot{clock: s.clock, Level: s.level.Source, Changes: s.changes}
	for _, c := range s.creatures {
		brain, err := c.ExportBrain()
		if err != nil {
			return nil, err
		}
		saved.Creatures = append(saved.Creatures, savedCreature{*c, brain})
	}
	return saved, nil
}

// Hash is a digest of the world, the learners and the random streams. It does
// not depend on how the level's text is spelled.
func (r *Run) Hash() (string, error) { return r.now.hash() }

func (s *state) hash() (string, error) {
	saved, err := s.snapshot()
	if err != nil {
		return "", err
	}
	saved.Level, saved.Changes, saved.Tampered, saved.Commands = levels.Source{}, nil, false, 0
	digest := sha256.New()
	digest.Write(s.level.World.AppendLayout(nil))
	encoder := json.NewEncoder(digest)
	err = errors.Join(encoder.Encode(s.level.Landmarks), encoder.Encode(saved))
	return hex.EncodeToString(digest.Sum(nil)[:16]), err
}

// restore builds the state again, and refuses one that could not have come about.
func (saved *snapshot) restore(seed uint64) (*state, error) {
	level, err := levels.Parse(saved.Level, seed)
	if err == nil {
		level, err = level.With(saved.Changes...)
	}
	if err != nil {
		return nil, damaged(err)
	}
	s := &state{clock: saved.clock, level: level, changes: saved.Changes}
	if min(s.Tick, s.Phase, s.PhaseTicks, s.PhaseTrials, s.Commands, s.Responses) < 0 || s.Phase > len(level.Phases) || s.Tick > maxCount {
		return nil, damaged(errors.New("its clock is out of range"))
	}
	for agentIndex, agent := range level.Agents {
		for _, name := range agent.Names {
			index := len(s.creatures)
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
	return s, nil
}

// maxCount is far more ticks or trials than any run has, and far from overflow.
const maxCount = 1 << 50

func (saved *savedCreature) restore(s *state, agentIndex int) (*Creature, error) {
	c := new(saved.Creature)
	if saved.Saved == nil || saved.Saved.Learner != s.level.Agents[agentIndex].Learner || !c.plausible(s) {
		return nil, damaged(errors.New("she does not fit the level"))
	}
	var err error
	if c.Brain, c.Params, err = saved.Saved.revive(); err != nil {
		return nil, err
	}
	c.Learner, c.Senses, c.Responses = saved.Saved.Learner, saved.Saved.Senses, saved.Saved.Responses
	brain := c.Brain
	if c.inhabit(s.level, agentIndex); c.Brain != brain {
		return nil, damaged(errors.New("her brain does not fit the level"))
	}
	return c, nil
}

// plausible checks what would otherwise be used as an index.
func (c *Creature) plausible(s *state) bool {
	counts := []int{c.Trial.Ticks, c.Trial.Leg, c.Lessons.Ends, c.Lessons.Repeats, c.Curve.Merges, c.Payoffs.Merges, c.Trials, c.Body.Wanted}
	for _, score := range c.Phases {
		counts = append(counts, score.Trials)
	}
	for _, lesson := range []Lesson{c.Lessons.Taking, c.Lessons.Last} {
		counts = append(counts, lesson.ByHand, len(lesson.Moves)-lesson.ByHand, lesson.Start.Wanted)
	}
	inside := c.Body.At.Within(s.level.World.Size().Sub(world.Point{X: 1, Y: 1}))
	return slices.Min(counts) >= 0 && slices.Max(counts) <= maxCount && (s.stands(&c.Body) || c.Ending() && inside)
}
