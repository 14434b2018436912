package school

import (
	"fmt"
	"slices"

	"vivarium/game/platform/host"
	"vivarium/game/sim"
	"vivarium/game/ui/app/keeping"
	"vivarium/levels"
)

// Pupil is a creature of the player's.
type Pupil struct {
	keeping.Creature
	// brain is nil while it is only in her slot.
	brain *sim.StoredBrain
}

// PupilOf is a creature whose brain is at hand. The slot is where she is kept, if she is.
func PupilOf(brain *sim.StoredBrain, slot string) Pupil {
	return Pupil{keeping.Creature{Past: brain.Past, Learner: brain.Learner, Slot: slot}, brain}
}

// Newborn is a level's own first creature, with a name.
func Newborn(level *levels.Level, identity sim.Identity) (Pupil, error) {
	brain, err := sim.NewUnrecorded(level).Creatures()[0].ExportBrain()
	if err != nil {
		return Pupil{}, err
	}
	brain.Identity = identity
	return PupilOf(brain, ""), nil
}

// Enrol starts a run of a level with her as its pupil. She succeeds any other selves of hers.
func (p Pupil) Enrol(level *levels.Level, files host.Files, others []Pupil) (run *sim.Run, err error) {
	if p.brain == nil {
		if p.brain, err = keeping.RecallCreature(files, p.Slot); err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", p.Name, err)
		}
	}
	brain := *p.brain
	for _, other := range others {
		if other.ID == p.ID {
			brain.School = brain.School.Succeeding(other.School)
		}
	}
	run = sim.New(level)
	return run, run.Enrol(&brain, p.Slot)
}

// Pupils has each creature who has been in the course or is at hand, once, though several selves of hers
// may be given, newest first. She is the one who has entered most levels, with the best marks of them all.
func (c Course) Pupils(selves []Pupil) (pupils []Pupil) {
	for _, self := range selves {
		belongs := self.brain != nil || slices.ContainsFunc(self.School.Marks, func(m sim.Mark) bool { return m.Course == c[0].Group })
		if self.ID == "" || !belongs {
			continue
		}
		at := slices.IndexFunc(pupils, func(p Pupil) bool { return p.ID == self.ID })
		if at < 0 {
			pupils = append(pupils, self)
			continue
		}
		her := &pupils[at]
		if self.School.Entries > her.School.Entries {
			*her, self = self, *her
		}
		her.School = her.School.Succeeding(self.School)
	}
	return pupils
}

// Invitation says what comes next for a pupil, and how she has done so far.
func (c Course) Invitation(her Pupil) (title, about string) {
	total := c.total(her.School)
	stars := fmt.Sprintf("%d of %d stars", total.Stars, levels.TopMark*len(c))
	if next := c.Next(her.School); next != Finished {
		return fmt.Sprintf("%s goes on with level %d", her.Name, next+1), c[next].Name + ". She has " + stars + "."
	}
	return her.Name + " has passed them all", fmt.Sprintf("She has %s, after %s.", stars, lessonsInWords(total.Lessons))
}
