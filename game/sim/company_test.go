package sim_test

import (
	"slices"
	"testing"

	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
)

// rope is a world that bodies share. Each pulls a knot one way or the other, and
// senses where it is. The first body wins when it has come five steps either way.
type rope struct {
	world.World
	offer world.Offer
}

// The knot's place is a count, and to have been east is a fact beyond the first word.
const knot, wasEast = 2, 300

func (*rope) Build(world.Parts) (world.World, error) {
	ground, err := levels.Parse(levels.Source{Name: "ground.toml", Text: "[world]\nmap = 'S.'"}, 1)
	offer := world.Offer{Moves: world.Compass[:4], Odours: []string{"knot"}, Needs: []string{"a", "b", "c"}, Together: true}
	return &rope{ground.World, offer}, err
}

func (w *rope) Offer() *world.Offer { return &w.offer }

func (w *rope) Begin(state *world.State, _ world.Opening, _ world.Dice) {
	state.Restart(0)
	for _, body := range state.Bodies {
		body.Restart(world.Point{})
	}
}

func (w *rope) Smell(body *world.Body, _ int, odours []float64) float64 {
	odours[0] = float64(body.State.Count(knot))
	return 0
}

func (w *rope) Step(state *world.State, moves []world.Move, _ int, _ world.Dice) {
	at := state.Count(knot)
	for i, move := range moves {
		if move != world.Wait {
			at += int(world.Compass[move].Heading.X)
			state.Bodies[i].Needs[2] += 0.001
		}
	}
	state.SetCount(knot, at)
	if at > 0 {
		state.Facts = state.Facts.With(wasEast)
	}
	if max(at, -at) >= 5 {
		state.Bodies[0].Outcome = world.Success
	}
}

func startRope(t *testing.T) *sim.Run {
	kinds := levels.WorldKinds
	t.Cleanup(func() { levels.WorldKinds = kinds })
	levels.WorldKinds = append(slices.Clone(kinds), levels.WorldKind{Name: "rope", NewSpec: func() world.Spec { return new(rope) }})
	return start(t, "[world]\nkind = 'rope'\n[[agent]]\nlearner = 'random'\ngrain = 1\ncount = 2", 1)
}

func pull(t *testing.T, run *sim.Run, moves ...world.Move) {
	for creature, move := range moves {
		must(t, run.Do(sim.Override(creature, move)))
	}
	run.Step()
}

func TestACompanyAllSenseBeforeAnyMovesAndShareOneTrial(t *testing.T) {
	run := startRope(t)
	a, b := run.Creatures()[0], run.Creatures()[1]
	for tick := range 3 {
		pull(t, run, world.East, world.East)
		if a.Sensed()[0] != float64(2*tick) || b.Sensed()[0] != float64(2*tick) {
			t.Fatalf("at tick %d they sense the knot at %v and %v", tick, a.Sensed(), b.Sensed())
		}
	}
	if !b.Ending() || !b.Body.CutShort || a.Body.CutShort {
		t.Fatalf("the first has won, and the second's body is %+v", b.Body)
	}
	run.Step()
	if a.Successes != 1 || b.Trials != 1 || b.Body.State.Count(knot) != 0 {
		t.Errorf("their scores are %+v and %+v", a.Score, b.Score)
	}
	pull(t, run, world.East, world.North)
	must(t, run.Do(sim.NewTrial(1)))
	if a.Trials != 2 || a.Body.Facts().Has(wasEast) {
		t.Error("a new trial for one is not a new trial for both")
	}
}

func TestASharedStateIsClonedSavedAndHashed(t *testing.T) {
	run := startRope(t)
	pull(t, run, world.East, world.East)
	before := hash(t, run)
	for name, twin := range map[string]*sim.Run{"copy": run.Copy(), "saved run": reopen(t, run)} {
		a, b := &twin.Creatures()[0].Body, &twin.Creatures()[1].Body
		if a.State != b.State || !slices.Equal(a.State.Bodies, []*world.Body{a, b}) || !b.Facts().Has(wasEast) || b.Needs[2] == 0 || hash(t, twin) != before {
			t.Fatalf("the %s has %+v and %+v", name, a.State, b.State)
		}
		a.State.SetCount(knot, 3)
		if hash(t, twin) == before || hash(t, run) != before {
			t.Errorf("the %s's state is not hashed, or is not its own", name)
		}
	}
	steps(run, 600)
	middle := hash(t, run)
	steps(run, 100)
	if exam := run.Examine(1, 3); !exam.Advance(1000) {
		t.Error("an exam of one of them does not end")
	}
	saved := reopen(t, run)
	must(t, saved.Replay(t.Context(), nil))
	saved.Seek(601)
	if hash(t, saved) != middle || saved.Creatures()[1].Trials < 5 {
		t.Error("a seek does not lead to the same state")
	}
}
