package mona

import (
	"fmt"
	"strings"

	"vivarium/agents"
	"vivarium/agents/anatomy"
	"vivarium/agents/mona/internal/plan"
)

const (
	// negligible is the share of motive that would be printed as 0%.
	negligible = 0.005
	// nearlySteps is by how many steps a way may be longer, and be nearly as good.
	nearlySteps = 4
)

var termWords = [plan.Terms]string{
	plan.NoTerm:      "at random, to see where it gets her",
	plan.Untried:     "out of curiosity: she has never tried it here",
	plan.Unsure:      "to make sure: what it does here may be a matter of chance",
	plan.Neglected:   "because she knows nothing better, and has not tried it for a while",
	plan.Praised:     "because it has earned praise here",
	plan.Customary:   "as she was always taught where it looks like this: her plan has run out",
	plan.Reciting:    "as in her best trial, which she is repeating: her plans have kept failing",
	plan.Habitual:    "out of habit: ",
	plan.Persevering: "again: nothing has worked, and it may lead on to a place that looks the same",
}

// reason is that of her latest decision, or nil if it has been lost.
func (m *Mona) reason() *reason {
	if m.decision.altered {
		return m.decision.reason
	}
	return m.readReason()
}

func (m *Mona) readReason() *reason {
	if m.ByHabit() {
		return &reason{motor: m.decision.motor, term: plan.Habitual, rival: -1, habit: m.habitReason()}
	}
	return m.viewer().reason()
}

// Decider is the id of the mediator that [Mona.Why] names: the bridge that
// wagers on her choice, or else the mediator that passed it motive.
func (m *Mona) Decider() (id int, ok bool) {
	if r := m.reason(); r != nil {
		return r.decider, r.decider != 0
	}
	return 0, false
}

// Why says what decided her last proposal, whatever has been done to her since. It
// implements [agents.Explainer].
func (m *Mona) Why(words agents.Words) string {
	if m.model.Tick == 0 {
		return "She has not chosen anything yet."
	}
	r := m.reason()
	switch {
	case r == nil:
		return fmt.Sprintf("Her network has been changed since she chose %s. Step on for her next reason.", words.Response(m.decision.motor))
	case r.over:
		return "The trial is over, so there is nothing to choose."
	}
	why := anatomy.Sentence(words.Response(r.motor)+", "+r.because(words)) + r.runnerUp(words, m.model.Params.Attenuation)
	// Only her map ignores a sense.
	if ignored := m.Ignored(words); ignored != "" && r.habit == nil {
		return fmt.Sprintf("%s Ignored as noise: %s.", why, ignored)
	}
	return why
}

func (r *reason) runnerUp(words agents.Words, attenuation float64) string {
	switch {
	case r.rival < 0:
		return ""
	case r.share < negligible:
		return " Nothing else has any motive."
	case r.share == 1:
		return fmt.Sprintf(" Just as good: %s.", words.Response(r.rival))
	case r.share > 1-float64(nearlySteps*attenuation):
		return fmt.Sprintf(" Next best: %s, nearly as good.", words.Response(r.rival))
	}
	return fmt.Sprintf(" Next best: %s, with %s as much motive.", words.Response(r.rival), anatomy.Percent(r.share))
}

func (r *reason) because(words agents.Words) string {
	if r.habit != nil {
		return termWords[r.term] + r.habit.clause(words)
	}
	if r.aim.moves == 0 {
		return termWords[r.term]
	}
	var grounds []string
	if len(r.causes) > 0 {
		wagers := "tries"
		if r.taught {
			wagers = "lessons"
		}
		grounds = append(grounds, fmt.Sprintf("%s (a bridge, right in %s of %s)", names(r.causes, words, cause.clause), anatomy.Percent(r.won), wagers))
	} else if r.taught {
		grounds = append(grounds, "she was taught it here")
	}
	if long := r.long; long != nil {
		grounds = append(grounds, fmt.Sprintf("it is move %d of %d on the way from %s", long.Step+1, len(long.Responses), long.Receptors[0].Name(words)))
	}
	if len(grounds) == 0 {
		return "because " + r.aim.clause(words)
	}
	return "because " + strings.Join(grounds, ", ") + " and " + r.aim.clause(words)
}

func (a *aim) clause(words agents.Words) string {
	text := "it leads to " + a.to.Name(words)
	if a.moves > 1 {
		text += fmt.Sprintf(" in %d moves", a.moves)
	}
	switch a.purpose {
	case somethingToTry:
		text += ", where there is something to try"
	case wanted:
		text += ", where her trainer wanted her"
	case onward:
		text += ", and on from there"
	case errandForStep:
		text += fmt.Sprintf(", which enables %s at %s", words.Response(a.motor), a.place.Name(words))
	case errandForLesson:
		text += fmt.Sprintf(", after which she is taught %s at %s", words.Response(a.motor), a.place.Name(words))
	}
	if a.chance > 0 {
		text += fmt.Sprintf(". This move goes that way in %s of tries", anatomy.Percent(a.chance))
	}
	return text
}
