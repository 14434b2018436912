package sim

import "slices"

// PromptPlace is the index of a level's prompt, and how many times what it asks
// for has been done.
type PromptPlace struct{ Step, Times int }

// Passage is a place that the player reached among the prompts, at a moment of the
// run. It belongs to the run's history, and changes nothing in it.
type Passage struct {
	PromptPlace
	Tick, Commands int
	// Lasting says that it holds at every moment, the earlier ones too.
	Lasting bool
}

func (p Passage) holdsAt(at *state) bool {
	return p.Lasting || p.Tick <= at.Tick && p.Commands <= at.Commands
}

// Pass notes that the player has reached a place now.
func (r *Run) Pass(place PromptPlace, lasting bool) {
	r.line.passages = append(r.line.passages, Passage{place, r.now.Tick, r.now.Commands, lasting})
}

// Passed yields the passages that hold at the present tick.
func (r *Run) Passed(yield func(Passage) bool) {
	for _, passage := range r.line.passages {
		if passage.holdsAt(r.now) && !yield(passage) {
			return
		}
	}
}

// Passages counts those from tick 0 to End.
func (r *Run) Passages() int { return len(r.line.passages) }

// CommandsMade lists the commands up to the present. It is only to be read.
func (r *Run) CommandsMade() []Command { return r.line.commands[:r.now.Commands] }

func (l *line) cutPassages(at *state) {
	l.passages = slices.DeleteFunc(slices.Clone(l.passages), func(p Passage) bool { return !p.holdsAt(at) })
}

func storePassage(p Passage) storedPassage {
	return storedPassage{p.Step, p.Times, p.Tick, p.Commands, p.Lasting}
}

// passages takes a place with no moment, as older releases stored it, to hold throughout.
func (p *storedPrompt) passages(commands int) (passages []Passage) {
	for _, stored := range append([]storedPassage{{Step: p.Step, Times: p.Times, Commands: commands, Lasting: true}}, p.Passages...) {
		if place := (PromptPlace{max(stored.Step, 0), max(stored.Times, 0)}); place != (PromptPlace{}) {
			passages = append(passages, Passage{place, stored.Tick, stored.Commands, stored.Lasting})
		}
	}
	return passages
}
