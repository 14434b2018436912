package tutor

import (
	"slices"
	"strconv"
	"strings"

	"vivarium/game/sim"
	"vivarium/levels"
)

// Text is what a prompt says of the run as it has gone.
func (t *Tutor) Text(prompt *levels.Prompt) string {
	if prompt.If == nil {
		return prompt.Say
	}
	say, count := prompt.Say, t.count(prompt.If)
	if count < prompt.If.AtLeast {
		say = prompt.If.Else
	}
	return strings.ReplaceAll(say, "{count}", strconv.Itoa(count))
}

// count is 0 until an outcome's phase is over. It is taken again only if the past has changed.
func (t *Tutor) count(outcome *levels.Outcome) int {
	phase := slices.Index(t.run.Level().PhaseNames(), outcome.Phase)
	if phase < 0 || t.run.PhaseIndex() <= phase {
		return 0
	}
	if t.tally == nil || t.tally.of != *outcome || !t.tally.walk.Follows(t.run) {
		t.tally = takeTally(t.run, *outcome, phase)
	}
	return len(t.tally.ticks)
}

// tally has the ticks at which an outcome's event befell the first creature.
type tally struct {
	of    levels.Outcome
	ticks []int
	walk  *sim.Walk
	// phase is the outcome's, and walked the one that the walk has come to.
	phase, walked int
}

func takeTally(run *sim.Run, of levels.Outcome, phase int) *tally {
	t := &tally{of: of, phase: phase}
	t.walk = run.Walk(t)
	defer t.walk.Stop()
	for going := true; going; {
		going = t.walk.Step() && t.walked <= phase
	}
	return t
}

// Before implements sim.Visitor.
func (t *tally) Before(run *sim.Run, _ bool) { t.walked = run.PhaseIndex() }

// After implements sim.Visitor.
func (t *tally) After(run *sim.Run) {
	if t.walked == t.phase {
		if befell(run.Creatures()[0], t.of.Event) {
			t.ticks = append(t.ticks, run.Tick())
		}
		if len(t.ticks) > 0 && t.ticks[0] <= run.Tick()-t.of.Ticks {
			t.ticks = t.ticks[1:]
		}
	}
	t.walked = run.PhaseIndex()
}

// befell reports whether an event came in her latest tick.
func befell(her *sim.Creature, event string) bool {
	if event == levels.Solve {
		return her.Solved()
	}
	return her.Trail.Latest().Events&her.World().Offer().EventNamed(event) != 0
}
