package tutor

import (
	"cmp"
	"slices"

	"vivarium/game/sim"
	"vivarium/levels"
)

// Place is where the tutorial stands at the tick that is shown. The tutor keeps none
// of this, so it is right after any step, jump, Undo or reload.
func (t *Tutor) Place() sim.PromptPlace {
	level := t.run.Level()
	if len(level.Prompts) == 0 {
		return sim.PromptPlace{}
	}
	first, last := t.phaseBounds()
	place := later(t.earned(), sim.PromptPlace{Step: first})
	for place.Step < last.Step && Deed(level.Prompts[place.Step].Until) == DidPlace && level.HasPlaced(&level.Prompts[place.Step]) {
		place = sim.PromptPlace{Step: place.Step + 1}
	}
	if place.Step >= last.Step {
		return last
	}
	return place
}

// phaseBounds are the first and last prompts that belong to the present phase. The
// prompts that wait for a phase's end stand for the level's phases, in order.
func (t *Tutor) phaseBounds() (first int, last sim.PromptPlace) {
	level, before := t.run.Level(), 0
	for step, prompt := range level.Prompts {
		if Deed(prompt.Until) != DidPhase {
			continue
		}
		if before+prompt.Times > len(level.Phases) {
			break
		}
		if over := t.run.PhaseIndex() - before; over < prompt.Times {
			return first, sim.PromptPlace{Step: step, Times: over}
		}
		first, before = step+1, before+prompt.Times
	}
	return first, sim.PromptPlace{Step: len(level.Prompts)}
}

// earned is the furthest that the player's deeds had come by this tick. A wipe takes
// back the lessons among them, unless the tutorial was over.
func (t *Tutor) earned() (place sim.PromptPlace) {
	prompts := t.run.Level().Prompts
	lesson := slices.IndexFunc(prompts, func(p levels.Prompt) bool { return Deed(p.Until) == DidLesson })
	wiped := -1
	for i, command := range t.run.CommandsMade() {
		if command.Op == sim.OpWipe && lesson >= 0 {
			wiped = i
		}
	}
	for passage := range t.run.Passed {
		if passage.Commands <= wiped && passage.Step >= lesson && passage.Step+1 < len(prompts) {
			passage.PromptPlace = sim.PromptPlace{Step: lesson}
		}
		place = later(place, passage.PromptPlace)
	}
	return place
}

func later(a, b sim.PromptPlace) sim.PromptPlace {
	if cmp.Or(a.Step-b.Step, a.Times-b.Times) < 0 {
		return b
	}
	return a
}
