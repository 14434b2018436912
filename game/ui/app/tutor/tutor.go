// Package tutor takes the player through a level's prompts.
package tutor

import (
	"slices"

	"vivarium/game/sim"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/levels"
)

// Player is what a prompt can ask of the session.
type Player interface {
	// AwaitHand is called at a prompt that the run must not outrun.
	AwaitHand()
	RunToNextPhase()
}

// Tutor judges the player's deeds, and notes those that count in the run's history.
type Tutor struct {
	run      *sim.Run
	selected *view.Selection
	notices  *widget.Notices
	player   Player
	// correction is the latest reason why an act did not count.
	correction string
	// tally is the latest count that a prompt has asked for.
	tally *tally
}

// New returns a run's tutor.
func New(run *sim.Run, selected *view.Selection, notices *widget.Notices, player Player) *Tutor {
	return &Tutor{run: run, selected: selected, notices: notices, player: player}
}

// Prompt is the one that waits, or nil.
func (t *Tutor) Prompt() *levels.Prompt {
	if prompts, step := t.run.Level().Prompts, t.Place().Step; step < len(prompts) {
		return &prompts[step]
	}
	return nil
}

// WaitsFor reports whether the present prompt asks for one of some deeds.
func (t *Tutor) WaitsFor(deeds ...Deed) bool {
	prompt := t.Prompt()
	return prompt != nil && slices.Contains(deeds, Deed(prompt.Until))
}

// Did notes one act, which may count as several deeds.
func (t *Tutor) Did(deeds ...Deed) {
	prompt := t.Prompt()
	if prompt == nil {
		return
	}
	wanted := Deed(prompt.Until)
	if wanted == DidLesson && slices.Contains(deeds, DidFailure) && t.selected.Creature().Lessons.Taking.ByHand > 0 {
		t.correct("That trial failed, so it does not count as the lesson. Lead her again.")
	}
	if !slices.Contains(deeds, wanted) || !t.meets(prompt) {
		return
	}
	// To go back in time is the one deed that going back cannot undo.
	place, lasting := t.Place(), wanted == DidUndo || wanted == DidRewind
	place.Times++
	if place.Times < prompt.Times {
		t.run.Pass(place, lasting)
	} else {
		t.leave(lasting)
	}
}

// meets reports whether a prompt's conditions hold, and says why if they do not.
func (t *Tutor) meets(prompt *levels.Prompt) bool {
	switch offer := t.run.Level().World.Offer(); {
	case prompt.Variant != "" && prompt.Wants(offer) != t.selected.Creature().Body.Variant():
		t.correct("That does not count: first choose “" + VariantLabel(offer.Variants[prompt.Wants(offer)]) + "” in the menu below.")
	case Deed(prompt.Until) == DidLesson && t.run.Frozen(t.selected.Creature()):
		t.correct("That does not count: her learning is frozen.")
	case len(prompt.Via) > 0 && !t.run.GoesVia(t.selected.Index(), prompt.Via):
		t.correct("Left alone, she would not go that way yet. Lead her along it again.")
	default:
		return true
	}
	return false
}

// correct says why an act did not count, in place of any earlier reason.
func (t *Tutor) correct(why string) {
	t.notices.Dismiss(t.correction)
	t.correction = why
	t.notices.Say(why)
}

func (t *Tutor) leave(lasting bool) {
	t.run.Pass(sim.PromptPlace{Step: t.Place().Step + 1}, lasting)
	t.arrive()
}

func (t *Tutor) arrive() {
	t.notices.Dismiss(t.correction)
	if t.WaitsFor(DidOverride, DidLesson, DidRun, DidEdit) || t.Prompt() != nil && t.Prompt().Pause {
		t.player.AwaitHand()
	}
}

// skip goes on. Where the next prompt speaks of how things stand, it makes them so.
func (t *Tutor) skip() {
	_, last := t.phaseBounds()
	switch {
	case t.Place() == last:
		t.player.RunToNextPhase()
	case t.WaitsFor(DidPlace):
		give := t.run.Do
		for _, placing := range t.Prompt().Near {
			if index := t.run.Level().Landmark(placing.Landmark); index >= 0 {
				t.notices.Report(give(sim.Set(t.run.Level().MoveLandmark(index, placing.At))))
				give = t.run.Continue
			}
		}
	default:
		t.leave(false)
	}
}
