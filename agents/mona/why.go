package mona

import (
	"fmt"
	"slices"
	"strings"

	"vivarium/agents"
	"vivarium/agents/anatomy"
)

// longestRoute is how many steps of her plan an explanation follows.
const longestRoute = 10_000

var mannerWords = [manners]string{oddly: " an odd number of times", lately: " last time"}

// Ignored names the senses that she takes for noise, or is empty.
func (m *Mona) Ignored(words agents.Words) string {
	var names []string
	for sense := range m.s.Shape.Senses {
		if m.Ignores(sense) {
			names = append(names, words.Sense(sense))
		}
	}
	return strings.Join(names, ", ")
}

// Name is a mediator in a level's words, such as "Start, door 2, room A". A long
// one is cut short in the middle.
func (m *Mona) Name(d Mediator, words agents.Words) string {
	if d.Innate != "" {
		return d.Innate
	}
	if d.Level > 0 {
		bridge := m.withID(d.ID)
		effect, known := m.Mediator(d.Effect)
		if bridge == none || !known {
			return "a culled bridge"
		}
		for effect.Level > 0 {
			effect, _ = m.Mediator(effect.Effect)
		}
		v := m.viewer()
		return fmt.Sprintf("%s %s (%s)", v.causes(bridge, words, v.causeName), d.Verb(), m.Name(effect, words))
	}
	return d.Sequence(words)
}

func (v *viewer) causeName(cause condition, words agents.Words) string {
	name := v.receptor(cause.Receptor).Name(words)
	if cause.Mediator != none {
		name = "(" + v.m.Name(v.mediator(cause.Mediator), words) + ")"
	}
	return name + v.manner(cause, words)
}

func (v *viewer) manner(cause condition, words agents.Words) string {
	if cause.Manner == lately && cause.Mediator == none {
		return " more lately than " + v.receptor(cause.Until).Name(words)
	}
	return mannerWords[cause.Manner]
}

// causes words those of a bridge and of the bridges beneath it, as it needs them all.
func (v *viewer) causes(bridge mediatorRef, words agents.Words, word func(condition, agents.Words) string) string {
	var all []string
	for d := v.m.mediator(bridge); d.level > 0; d = v.m.mediator(d.Effect.Mediator) {
		all = append(all, word(d.Cause, words))
	}
	slices.Reverse(all)
	return strings.Join(all, " and ")
}

// Why says what decided her last proposal. It implements [agents.Explainer].
// Motives are given as percentages of the chosen motor's.
func (m *Mona) Why(words agents.Words) string {
	if m.s.Tick == 0 {
		return "She has not chosen anything yet."
	}
	if m.s.Now.Over {
		return "The trial is over, so there is nothing to choose."
	}
	if ignored := m.Ignored(words); ignored != "" {
		return fmt.Sprintf("%s Ignored as noise: %s.", m.whyChosen(words), ignored)
	}
	return m.whyChosen(words)
}

func (m *Mona) whyChosen(words agents.Words) string {
	v, choice := m.viewer(), m.s.Plan.Choice
	why := anatomy.Sentence(words.Response(int(choice)) + ", " + v.because(words))
	motives := v.motives(v.here)
	best := motives[choice]
	motives[choice] = 0
	second := greatest(motives)
	switch next := motives[second]; {
	case best <= faint*v.outlook.scale || len(motives) == 1 || next > best:
		return why
	case next < 0.005*best:
		return why + " Nothing else has any motive."
	case next == best:
		return fmt.Sprintf("%s Just as good: %s.", why, words.Response(int(second)))
	case next > best*(1-4*m.s.Params.Attenuation):
		return fmt.Sprintf("%s Next best: %s, nearly as good.", why, words.Response(int(second)))
	default:
		return fmt.Sprintf("%s Next best: %s, with %s as much motive.", why, words.Response(int(second)), anatomy.Percent(next/best))
	}
}

// Decider is the id of the mediator that [Mona.Why] names: the bridge that
// wagers on her choice, or else the mediator that passed it motive.
func (m *Mona) Decider() (id int, ok bool) {
	v := m.viewer()
	route, _ := v.route(1)
	if len(route) == 0 {
		return 0, false
	}
	decider := v.ruling(route[0])
	if decider == none {
		decider = v.whole(route[0].via)
	}
	return m.mediator(decider).ID, decider != none
}

func (v *viewer) because(words agents.Words) string {
	m := v.m
	route, lure := v.route(longestRoute)
	motives, s := v.motives(v.here), m.site(deed{v.here.Receptor, m.s.Plan.Choice})
	switch {
	case m.s.Clicks.approval(s) > noticed && (len(route) == 0 || motives[m.s.Plan.Choice] < slices.Max(motives)):
		return "because it has earned praise here"
	case m.perseveres(motives, &v.outlook) && m.s.Plan.Choice == m.mediator(m.s.Now.Via).Motor:
		return "again: nothing has worked, and it may lead on to a place that looks the same"
	case len(route) > 0:
	case lure == untried && v.outlook.hope > 0:
		return "out of curiosity: she has never tried it here"
	case lure == unsure:
		return "to make sure: what it does here may be a matter of chance"
	case lure == neglected && v.outlook.hope > 0:
		return "because she knows nothing better, and has not tried it for a while"
	default:
		return "at random, to see where it gets her"
	}
	var grounds []string
	if bridge := v.ruling(route[0]); bridge != none {
		grounds = append(grounds, v.bridgeGround(bridge, words))
	} else if m.latestLesson(m.site(deed{v.here.Receptor, teacher}), v.here.Holding, m.s.Plan.Choice) != none {
		grounds = append(grounds, "she was taught it here")
	}
	if whole := v.whole(route[0].via); whole != none && m.receptor(v.here.Receptor).isStage() {
		if long := v.mediator(whole); long.Wagering {
			grounds = append(grounds, fmt.Sprintf("it is move %d of %d on the way from %s", long.Step+1, len(long.Responses), long.Receptors[0].Name(words)))
		}
	}
	if len(grounds) == 0 {
		return "because " + v.aim(route, lure, words)
	}
	return "because " + strings.Join(grounds, ", ") + " and " + v.aim(route, lure, words)
}

func (v *viewer) bridgeGround(bridge mediatorRef, words agents.Words) string {
	d := v.m.mediator(bridge)
	wagers := "tries"
	if v.m.mediator(d.base).Motor == teacher {
		wagers = "lessons"
	}
	return fmt.Sprintf("%s (a bridge, right in %s of %s)", v.causes(bridge, words, v.causeClause), anatomy.Percent(v.m.baseEnablement(d)), wagers)
}

func (v *viewer) causeClause(cause condition, words agents.Words) string {
	text := "she has been at " + v.receptor(cause.Receptor).Name(words)
	if step := v.m.mediator(cause.Mediator); step.ID != 0 {
		from, to := v.receptor(step.Cause.Receptor).Name(words), v.receptor(step.Effect.Receptor).Name(words)
		if text = fmt.Sprintf("%s led from %s to %s", words.Response(int(step.Motor)), from, to); from == to {
			text = fmt.Sprintf("%s left her at %s", words.Response(int(step.Motor)), from)
		}
	}
	return text + v.manner(cause, words)
}

// aim says where the motive for a route comes from. If a bridge on the way has
// yet to be enabled, that is the errand to its cause.
func (v *viewer) aim(route []leg, lure source, words agents.Words) string {
	m, purpose := v.m, ""
	end := m.mediator(route[len(route)-1].via)
	switch {
	case lure != noSource:
		purpose = ", where there is something to try"
	case end.Praise > 0 && end.Payoff <= 0:
		purpose = ", where her trainer wanted her"
	case end.Payoff <= 0 && m.receptor(end.Effect.Receptor).goesOn() > 0:
		purpose = ", and on from there"
	}
	for _, later := range route {
		if wanted := m.mediator(v.ruling(later)).needs &^ v.here.Holding; wanted != 0 {
			route = route[:slices.IndexFunc(route, func(l leg) bool { return l.from.Holding&wanted != 0 })]
			so := "which enables"
			if m.mediator(m.mediator(v.ruling(later)).base).Motor == teacher {
				so = "after which she is taught"
			}
			purpose = fmt.Sprintf(", %s %s at %s", so, words.Response(int(m.mediator(later.via).Motor)), v.receptor(later.from.Receptor).Name(words))
			break
		}
	}
	aim := "it leads to " + v.receptor(m.mediator(route[len(route)-1].via).Effect.Receptor).Name(words)
	if len(route) > 1 {
		aim += fmt.Sprintf(" in %d moves", len(route))
	}
	if among := m.wagering(m.site(m.deedOf(m.mediator(route[0].via))), v.here.Holding); among.needs == 0 && among.kinds > 1 {
		purpose += fmt.Sprintf(". This move goes that way in %s of tries", anatomy.Percent(m.enablement(among, route[0].via)))
	}
	return aim + purpose
}
