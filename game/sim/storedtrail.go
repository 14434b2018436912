package sim

import (
	"errors"
	"slices"

	"vivarium/world"
)

// storedTrail is part of a saved run's format, but not of its state's hash.
type storedTrail struct {
	// Steps has the oldest first.
	Steps []storedStep `json:"steps,omitempty"`
	Ended storedBody   `json:"ended,omitzero"`
}

type storedStep struct {
	From     [2]float64 `json:"from"`
	To       [2]float64 `json:"to"`
	Move     uint8      `json:"move"`
	Proposed uint8      `json:"proposed"`
	Taught   bool       `json:"taught,omitzero"`
	ByHand   bool       `json:"by_hand,omitzero"`
	First    bool       `json:"first,omitzero"`
	Last     bool       `json:"last,omitzero"`
	Rewarded bool       `json:"rewarded,omitzero"`
	Click    int8       `json:"click,omitzero"`
	Reward   float64    `json:"reward,omitzero"`
	Events   uint64     `json:"events,omitzero"`
}

func storeTrail(c *Creature) (stored storedTrail) {
	for ago := c.Trail.Len() - 1; ago >= 0; ago-- {
		s := c.Trail.Ago(ago)
		stored.Steps = append(stored.Steps, storedStep{
			[2]float64{s.From.X, s.From.Y}, [2]float64{s.To.X, s.To.Y}, uint8(s.Move), uint8(s.Proposed),
			s.Taught, s.ByHand, s.First, s.Last, s.Rewarded, s.Click, s.Reward, uint64(s.Events),
		})
	}
	if c.Trail.Len() > 0 && c.Trail.Latest().Last {
		stored.Ended = storeBody(&c.Trail.Ended, true)
	}
	return stored
}

// restoreTrails gives each creature hers, from after the last step that lies
// outside the world, as one may that was taken before an edit.
func (s *state) restoreTrails(trails []storedTrail) error {
	if len(trails) > len(s.creatures) || slices.ContainsFunc(trails, func(t storedTrail) bool { return !t.Ended.factsInRange() }) {
		return errors.New("its trails do not fit its creatures")
	}
	size := s.level.Extent()
	for i, stored := range trails {
		trail := &s.creatures[i].Trail
		for _, t := range stored.Steps {
			from, to := world.Point{X: t.From[0], Y: t.From[1]}, world.Point{X: t.To[0], Y: t.To[1]}
			if !from.Within(size) || !to.Within(size) {
				*trail = Trail{}
				continue
			}
			*trail.next(s.trailLength()) = Step{
				from, to, world.Move(t.Move), world.Move(t.Proposed),
				t.Taught, t.ByHand, t.First, t.Last, t.Rewarded, t.Click, t.Reward, world.Events(t.Events),
			}
		}
		trail.Ended = loadBody(stored.Ended, s.level.World)
		trail.Ended.Fit(world.In(s.level.World, trail.Ended.State).Offer())
		world.Gather(trail.Ended.State, &trail.Ended)
	}
	return nil
}
