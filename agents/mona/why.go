package mona

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"vivarium/agents"
)

// farthest is how many steps of her plan an explanation follows.
const farthest = 10_000

// Why says what decided her last proposal. It implements [agents.Explainer].
// Motives are given as percentages of the chosen motor's.
func (m *Mona) Why(words agents.Words) string {
	if m.s.Tick == 0 {
		return "She has not chosen anything yet."
	}
	best, second := m.s.Choice.Best, m.s.Choice.Second
	name := words.Response(best.Motor)
	initial, size := utf8.DecodeRuneInString(name)
	why := fmt.Sprintf("%c%s, %s.", unicode.ToUpper(initial), name[size:], m.because(words))
	switch {
	case best.Motive == 0 || m.s.Shape.Responses == 1:
		return why
	case second.Motive == 0:
		return why + " Nothing else has any motive."
	case second.Motive == best.Motive:
		return fmt.Sprintf("%s Just as good: %s.", why, words.Response(second.Motor))
	case second.Motive > 0.99*best.Motive:
		return fmt.Sprintf("%s Next best: %s, a longer way.", why, words.Response(second.Motor))
	}
	return fmt.Sprintf("%s Next best: %s, %s.", why, words.Response(second.Motor), percent(second.Motive/best.Motive))
}

// Decider is the id of the mediator that [Mona.Why] names: the bridge that
// wagers on her choice, or else the mediator that passed it motive.
func (m *Mona) Decider() (id int, ok bool) {
	best := m.s.Choice.Best
	d := m.mediator(best.Through)
	if best.Reason != byMediator || !d.alive() {
		return 0, false
	}
	if b := m.decidingBridge(d); b != nil {
		return b.ID, true
	}
	return m.mediator(m.whole(best.Through)).ID, true
}

// decidingBridge is the one that enables the chosen mediator, or else one that
// inhibits a rival which would otherwise have been chosen.
func (m *Mona) decidingBridge(chosen *mediator) *bridge {
	if b := m.rulingBridge(chosen); b != nil && !m.inhibits(b) {
		return b
	}
	for _, d := range m.from(chosen.Cause) {
		b := m.rulingBridge(d)
		if b != nil && d.Motor != chosen.Motor && m.strength(d, &d.Base)*m.prospect(m.pressing(), d) > m.flowing(chosen) {
			return b
		}
	}
	return nil
}

func (m *Mona) because(words agents.Words) string {
	best := m.s.Choice.Best
	d := m.mediator(best.Through)
	switch {
	case best.Reason == byPraise:
		return "because it has earned praise here"
	case best.Reason == byCuriosity:
		return "out of curiosity: she has never tried it here"
	case best.Reason == bySecondThoughts:
		return "on second thoughts: she knows nothing better, and it may work this time"
	case best.Motive > 0 && best.Reason == byChance && len(m.s.Clicks.Praise) > 0:
		return "because it has not been punished here"
	case best.Reason == byChance || !d.alive():
		return "at random, to see where it gets her"
	}
	var grounds []string
	if b := m.decidingBridge(d); b != nil {
		grounds = append(grounds, m.bridgeGround(b, d, words))
	} else if best.Taught {
		grounds = append(grounds, "she was taught it here")
	}
	if m.isStage(d.Cause) {
		whole := m.viewMediator(m.whole(best.Through))
		grounds = append(grounds, fmt.Sprintf("it is move %d of %d on the way from %s", whole.Step+1, len(whole.Responses), whole.Receptors[0].Name(words)))
	}
	return "because " + strings.Join(append(grounds, m.aim(d, words)), " and ")
}

func (m *Mona) bridgeGround(b *bridge, chosen *mediator, words agents.Words) string {
	var events []string
	for _, cause := range b.causes() {
		if d := m.mediator(cause.Mediator); d.alive() {
			events = append(events, fmt.Sprintf("%s led from %s to %s", words.Response(int(d.Motor)),
				m.viewReceptor(d.Cause).Name(words), m.viewReceptor(d.Effect).Name(words)))
		} else {
			events = append(events, "she passed "+m.viewReceptor(cause.Receptor).Name(words))
		}
	}
	ground := strings.Join(events, " and ")
	if effect := m.mediator(b.Effect); effect != chosen {
		return fmt.Sprintf("%s, which tells against %s (bridge, %s enabled),", ground, words.Response(int(effect.Motor)), percent(b.Wagers.enablement()))
	}
	return fmt.Sprintf("%s (bridge, %s reliable)", ground, percent(b.Wagers.reliability()))
}

// aim says where the motive for a mediator comes from.
func (m *Mona) aim(chosen *mediator, words agents.Words) string {
	route, wanted := m.route(farthest)
	end := m.viewReceptor(m.mediator(route[len(route)-1]).Effect)
	aim := "it leads to " + end.Name(words)
	if len(route) > 1 {
		aim += fmt.Sprintf(" in %d moves", len(route))
	}
	if ruling := m.ruling(chosen); ruling == &chosen.Base && ruling.reliability() < 0.995 {
		aim += fmt.Sprintf(" (%s reliable)", percent(ruling.reliability()))
	}
	switch {
	case wanted != nil:
		effect := m.mediator(wanted.Effect)
		return fmt.Sprintf("%s, which enables %s at %s", aim, words.Response(int(effect.Motor)), m.viewReceptor(effect.Cause).Name(words))
	case m.receptor(m.mediator(route[len(route)-1]).Effect).Wanted && !m.knowsGoal():
		return aim + ", where her trainer wanted her"
	case !end.Goal && m.receptor(m.mediator(route[len(route)-1]).Effect).lure > 0:
		return aim + ", where there is something to try"
	}
	return aim
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }
