package mona

import (
	"fmt"
	"slices"
	"strings"

	"vivarium/agents"
	"vivarium/agents/coding"
	"vivarium/agents/mona/internal/habit"
	"vivarium/agents/mona/internal/plan"
	"vivarium/agents/schema"
)

// Habit is a view of one: where some things hold, she makes a response, or shuns it.
type Habit struct {
	// ID is below 0. [Mona.Cut] takes it.
	ID int
	// When has one or two values of senses, or none for what she does anywhere. The sense
	// [LastResponse] has the response that she has just made, or agents.Wait.
	When     []coding.Feature
	Response int
	Shuns    bool
	// Strength is from 0 to 1.
	Strength float64

	rule habit.Rule
}

// LastResponse is a sense that only habits have.
const LastResponse = habit.LastMove

func habitOf(r habit.Rule) Habit {
	when := slices.DeleteFunc([]coding.Feature{r.Unit[0], r.Unit[1]}, func(f coding.Feature) bool { return f == coding.Always })
	return Habit{ID: r.ID(), When: when, Response: int(r.Motor), Shuns: r.Feared, Strength: r.Strength, rule: r}
}

// Habits lists up to n of hers, the strongest first.
func (m *Mona) Habits(n int) []Habit { return schema.Convert(m.habit().Strongest(n), habitOf) }

// Inclination is the response that habit would make at some senses, after a response or
// agents.Wait, and its chance against the others. The response is -1 if habit has no favourite.
func (m *Mona) Inclination(senses []float64, last int) (response int, chance float64) {
	scene, preferences := habit.Scene{Senses: senses, Last: int32(last)}, make([]float64, m.model.Shape.Responses)
	if habits := m.habit(); !habits.Empty() && m.model.Params.Habits {
		habits.Prefer(scene, preferences)
		habits.Shun(scene, preferences)
	}
	response = habit.Favourite(preferences)
	coding.Softmax(preferences)
	return response, slices.Max(preferences)
}

// ByHabit reports whether habit made her last proposal, and not her map.
func (m *Mona) ByHabit() bool { return m.decision.term == plan.Habitual }

// Choosing is the habit that [Mona.Why] names, if it names one.
func (m *Mona) Choosing() (habit Habit, found bool) {
	if !m.ByHabit() {
		return Habit{}, false
	}
	r := m.reason()
	if r == nil || !r.habit.found {
		return Habit{}, false
	}
	return r.habit.rule, true
}

// Overlaps reports whether two habits say much the same, so that [Mona.Habits] lists only one.
func (h Habit) Overlaps(other Habit) bool { return h.rule.Overlaps(other.rule) }

// Condition says when the habit applies, such as "the cheese lies east".
func (h Habit) Condition(words agents.Words) string {
	if len(h.When) == 0 {
		return "nothing says otherwise"
	}
	return strings.Join(schema.Convert(h.When, func(f coding.Feature) string { return clauseOf(f, words) }), " and ")
}

func clauseOf(f coding.Feature, words agents.Words) string {
	switch {
	case f.Sense != LastResponse:
		return agents.Clause(words, f.Sense, f.Value)
	case f.Value == agents.Wait:
		return "she has made no move yet"
	}
	return "her last move was " + words.Response(int(f.Value))
}

// Grounds says how she came by the habit, such as "you led her that way 14 times in 14".
func (h Habit) Grounds() string {
	r := &h.rule
	switch {
	case r.Feared && r.Origin == habit.Severed:
		return "that habit was cut"
	case r.Feared && r.Origin == habit.Supposed:
		return "a move like it has ended badly"
	case r.Feared && r.Origin == habit.Avoided:
		return "the right way has never led into that"
	case r.Feared:
		return "it has ended badly " + times(r.Hurt, r.Times)
	case r.Right == 0:
		return "her other moves have been wrong there"
	}
	return sourceWords[r.Source] + " " + times(r.Right, r.Times)
}

var sourceWords = [habit.Sources]string{habit.Led: "you led her that way", habit.Won: "it was on her way to a reward", habit.Clicked: "you praised it"}

func times(count, of int) string {
	switch {
	case of == 1:
		return "once"
	case count == 1:
		return fmt.Sprint("once in ", of)
	}
	return fmt.Sprint(count, " times in ", of)
}

// habitReason is why habit chose a motor.
type habitReason struct {
	// rule speaks for it, if found. If she stepped aside, it is the fear of the move that she wanted.
	rule   Habit
	found  bool
	wanted int
	// taught says that a teacher chose it in this very scene.
	aside, resumes, taught bool
}

func (m *Mona) habitReason() *habitReason {
	f, motor := m.habit(), int32(m.decision.motor)
	scene, wanted, aside, resumes := f.Moment()
	rule, found := f.Reason(scene, motor)
	if aside {
		rule, found = f.Fear(scene, wanted)
	}
	return &habitReason{habitOf(rule), found, int(wanted), aside, resumes && wanted == motor, f.Taught(scene, motor)}
}

func (r *habitReason) clause(words agents.Words) string {
	switch {
	case r.aside && r.found:
		return fmt.Sprintf("she shuns %s when %s, as %s", words.Response(r.wanted), r.rule.Condition(words), r.rule.Grounds())
	case r.aside:
		return fmt.Sprintf("she would rather make the move %s, but has tried it here already", words.Response(r.wanted))
	case r.resumes:
		return "she has stepped aside, and goes on as she meant to"
	case r.taught && r.rule.Strength < telling:
		return "you led her that way when all looked as it does now"
	case r.found:
		return r.rule.Condition(words) + ", and " + r.rule.Grounds()
	}
	return "her habits speak against the other moves"
}

// telling is the strength from which a habit is a better reason than her memory of the scene.
const telling = 0.3
