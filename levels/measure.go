package levels

import (
	"fmt"
	"slices"
	"strings"

	"vivarium/levels/document"
	"vivarium/world"
)

// Measure is a number that can be taken from any stretch of a creature's run.
// It is written KIND, or KIND:OF, and then perhaps "while CONDITION".
type Measure struct {
	Kind MeasureKind
	// Of names the event, zone, goal or ending, for a kind that takes one.
	Of string
	// While is a condition, as in a legend's `when`. Only ticks that begin with it true count.
	While string
}

// MeasureKind is the first word of a Measure.
type MeasureKind string

// The kinds of measure that code asks for by name. measureInfos has them all.
const (
	Success        MeasureKind = "success"
	TrialTicks     MeasureKind = "trial_ticks"
	LastTrialTicks MeasureKind = "last_trial_ticks"
	Excess         MeasureKind = "excess"
	Within         MeasureKind = "within"
	Visits         MeasureKind = "visits"
	Reward         MeasureKind = "reward"
	Count          MeasureKind = "count"
	Rate           MeasureKind = "rate"
	RateAfter      MeasureKind = "rate_after"
	Distance       MeasureKind = "distance"
	Payoff         MeasureKind = "payoff"
	Suppression    MeasureKind = "suppression"
)

// Press is the event of any lever, and Eat that of any pellet or crumb.
const (
	Press = "press"
	Eat   = "eat"
)

// Operand is what a measure's Of names.
type Operand string

// The operands.
const (
	OfEvent  Operand = "event"
	OfLever  Operand = "lever"
	OfZone   Operand = "zone"
	OfPlace  Operand = "place"
	OfGoal   Operand = "goal or trap"
	OfEnding Operand = "ending"
	OfFeeder Operand = "feeder"
	OfSpan   Operand = "span"
	// OfTimes is a number from 1 up.
	OfTimes Operand = "times"
)

// Trait is something that those who add up or plot a measure must know of it.
type Trait uint8

// The traits.
const (
	// Total is a sum, and so grows with the length of a run.
	Total Trait = 1 << iota
	// Latest is of the last trial alone, and so makes no curve.
	Latest
	// Length counts a lost trial as the time limit.
	Length
	// Signed can lie either side of 0.
	Signed
	// Steady can be followed by eye with little smoothing.
	Steady
	// Inward reads her brain, so her recorded moves cannot give it.
	Inward
	// Cued is mostly asked of a stimulus, and Contrasting always: with no condition, of any that a session gives.
	Cued
	Contrasting
)

func (m Measure) info() *measureInfo {
	for i := range measureInfos {
		if measureInfos[i].kind == m.Kind {
			return &measureInfos[i]
		}
	}
	return &unknownMeasure
}

var unknownMeasure measureInfo

// Known reports whether its Kind is one of the kinds.
func (m Measure) Known() bool { return m.info().kind != "" }

// MeasureForms has each kind of measure as a manual writes it, such as count:EVENT.
func MeasureForms() (forms []Measure) {
	for _, info := range measureInfos {
		word, _, _ := strings.Cut(string(info.of), " ")
		forms = append(forms, Measure{Kind: info.kind, Of: strings.ToUpper(word)})
	}
	return forms
}

// kindsThat lists the words of the kinds of measure that pass a test.
func kindsThat(pass func(Measure) bool) (words []string) {
	for _, form := range MeasureForms() {
		if pass(form) {
			words = append(words, string(form.Kind))
		}
	}
	return words
}

// ParseMeasure reads a measure. [Level.CheckMeasure] tells if a level has what it names.
func ParseMeasure(text string) (Measure, error) {
	head, while, conditional := strings.Cut(text, " while ")
	kind, of, _ := strings.Cut(head, ":")
	m := Measure{MeasureKind(strings.ToLower(strings.TrimSpace(kind))), strings.TrimSpace(of), strings.TrimSpace(while)}
	switch info := m.info(); {
	case !m.Known():
		return m, fmt.Errorf("unknown measure%s", Suggest(string(m.Kind), kindsThat(Measure.Known)))
	case info.of == "" && m.Of != "":
		return m, fmt.Errorf("%s takes no name after it", m.Kind)
	case info.of == OfTimes && m.times() < 1:
		return m, fmt.Errorf("give a number from 1 up after a colon, as in %s:2", m.Kind)
	case info.of != "" && m.Of == "":
		return m, fmt.Errorf("name the %s after a colon, as in %s:NAME", info.of, m.Kind)
	case conditional && (!m.byTick() || m.While == ""):
		words := kindsThat(Measure.byTick)
		return m, fmt.Errorf(`"while" and a condition can follow only %s or %s`, strings.Join(words[:len(words)-1], ", "), words[len(words)-1])
	case info.of == OfSpan:
		_, err := m.span()
		return m, err
	}
	return m, nil
}

func (m Measure) String() string {
	if m.Of == "" {
		return string(m.Kind) + m.whileWords()
	}
	return string(m.Kind) + ":" + m.Of + m.whileWords()
}

func (m Measure) whileWords() string {
	if m.While == "" {
		return ""
	}
	return " while " + m.While
}

// condition is the one under which it counts a tick, or "".
func (m Measure) condition() string {
	if m.While == "" && m.Is(Contrasting) {
		return AnyStimulus
	}
	return m.While
}

// Unit is what the measure counts.
func (m Measure) Unit() string { return m.info().unit }

// Label names the measure and its unit in plain words, for an axis.
func (m Measure) Label() string {
	return strings.Replace(m.info().label, "OF", m.Of, 1) + m.whileWords()
}

// Help says what the measure is, in the manual's words.
func (m Measure) Help() string { return m.info().help }

// Operand is what its Of names, if anything.
func (m Measure) Operand() Operand { return m.info().of }

// IsTotal reports whether it is a sum, and so grows with the length of a run.
func (m Measure) IsTotal() bool { return m.Is(Total) }

// Is reports whether it has a trait.
func (m Measure) Is(trait Trait) bool { return m.info().traits&trait != 0 }

// NeedsTrials reports whether it has a value only once a trial has ended.
func (m Measure) NeedsTrials() bool { return m.info().trial != nil }

// IsShareOfTrials reports whether it is a percentage of her trials.
func (m Measure) IsShareOfTrials() bool { return m.NeedsTrials() && m.Unit() == "%" }

// AtTheEnd reports whether it is read where a stretch ends, and not added up.
func (m Measure) AtTheEnd() bool { return m.info().now != nil }

func (m Measure) byTick() bool { return !m.NeedsTrials() && !m.AtTheEnd() }

// Place is the point that Of spells out, if it does.
func (m Measure) Place() (place world.Point, isPlace bool) {
	if !strings.HasPrefix(m.Of, "[") {
		return place, false
	}
	err := document.Decode(document.ParseValue(m.Of), nil, &place)
	return place, err == nil
}

// times is the number that Of spells out, or 0.
func (m Measure) times() float64 {
	times, isNumber := document.ParseValue(m.Of).Float()
	if !isNumber {
		return 0
	}
	return times
}

// Condition compiles a measure's While.
func (l *Level) Condition(when string) (holds func(*world.State) bool, err error) {
	if box, fitted := l.World.(world.Laboratory); fitted {
		if when == AnyStimulus && !slices.Contains(box.Offer().Facts, when) {
			return func(state *world.State) bool { return world.In(box, state).(world.Laboratory).Cued(state) }, nil
		}
		if pitch, named := pitchNamed(when); named && box.HasPitch() {
			return func(state *world.State) bool { return l.Pitch(state) == pitch }, nil
		}
	}
	if w, able := l.World.(world.Conditional); able {
		return w.Condition(when)
	}
	return nil, fmt.Errorf("a world of the kind %q has no conditions", l.Setup.Kind)
}

// pitchNamed reads a condition such as "1000 Hz".
func pitchNamed(when string) (pitch int, named bool) {
	_, err := fmt.Sscanf(when+"\n", "%d Hz\n", &pitch)
	return pitch, err == nil && pitch > 0
}

// namesOf lists what a measure's Of can be in the level as it now is.
func (l *Level) namesOf(of Operand) []string {
	switch of {
	case OfEvent:
		return l.World.Offer().Events
	case OfLever:
		return l.inAnyMap(leverNames)
	case OfTimes:
		return []string{"2"}
	case OfFeeder:
		return l.inAnyMap(feederNames)
	case OfZone, OfPlace:
		return l.Zones.Names()
	case OfEnding:
		return []string{"goal", "trap", "time"}
	case OfGoal:
		return l.inAnyMap(l.endNames)
	}
	return nil
}

// CheckMeasure refuses a measure that names what the level has in none of its phases.
func (l *Level) CheckMeasure(m Measure) error {
	err := l.offers(m)
	for level, i := l, 0; err != nil && i < len(l.Phases); i++ {
		var broken error
		if level, broken = level.With(level.Changes(i)...); broken != nil {
			return broken
		}
		if level.offers(m) == nil {
			return nil
		}
	}
	return err
}

func (l *Level) offers(m Measure) error {
	if m.While != "" {
		if _, err := l.Condition(m.While); err != nil {
			if fault, isFault := asFault(err); isFault {
				return fmt.Errorf("%s%s", fault.Cause, Suggest(fault.Word, fault.Known))
			}
			return err
		}
	}
	of := m.info().of
	place, isPlace := m.Place()
	switch known := l.namesOf(of); {
	case m.info().refuses != nil && m.info().refuses(l) != nil:
		return m.info().refuses(l)
	case of == OfPlace && isPlace:
		if _, err := l.World.Settle(place); err != nil {
			return fmt.Errorf("%v is %w", place, err)
		}
	case m.condition() == AnyStimulus && !l.HasSessions() && !slices.Contains(l.World.Offer().Facts, AnyStimulus):
		return fmt.Errorf(`the level has no session, so name the stimulus, as in "%s while tone"`, Measure{Kind: m.Kind, Of: m.Of})
	case of != "" && of != OfTimes && of != OfSpan && !slices.Contains(known, m.Of):
		return fmt.Errorf("the level has no %s %q%s", of, document.Shorten(m.Of), Suggest(m.Of, known))
	}
	return nil
}

// Measures lists, for a menu, those with no condition that can tell one animal
// from another in some phase of the level.
func (l *Level) Measures() []Measure {
	stages := []*Level{l}
	for i := range l.Phases {
		last := stages[len(stages)-1]
		if next, err := last.With(last.Changes(i)...); err == nil {
			stages = append(stages, next)
		}
	}
	var measures []Measure
	for _, info := range measureInfos {
		for _, stage := range stages {
			for _, name := range stage.worthMeasuring(info) {
				m := Measure{Kind: info.kind, Of: name}
				if (info.varies == nil || info.varies(stage, name)) && stage.offers(m) == nil && !slices.Contains(measures, m) {
					measures = append(measures, m)
				}
			}
		}
	}
	return measures
}

// worthMeasuring lists each Of that a kind of measure can have in the level as it now is.
func (l *Level) worthMeasuring(info measureInfo) []string {
	switch {
	case info.trial != nil && l.Endless():
		return nil
	case info.of == OfEvent:
		return l.inAnyMap(possibleEvents)
	case info.of == "":
		return []string{""}
	}
	return l.namesOf(info.of)
}

func possibleEvents(in world.World) []string {
	if w, eventful := in.(interface{ PossibleEvents() world.Events }); eventful {
		return slices.Collect(in.Offer().EventNames(w.PossibleEvents()))
	}
	return nil
}

func leverNames(in world.World) []string {
	if box, fitted := in.(world.Laboratory); fitted {
		return box.LeverNames()
	}
	return nil
}

// Endless reports whether only a teacher can end a trial of the level as it now is.
func (l *Level) Endless() bool {
	w, mayHaveGoal := l.World.(interface{ HasGoal() bool })
	return mayHaveGoal && !w.HasGoal() && !l.HasTimeLimit()
}

// HasTimeLimit reports whether the first creature's trials run out of time.
func (l *Level) HasTimeLimit() bool { return l.TimeLimit(&world.Body{Step: l.Agents[0].Step}) > 0 }

// HasLever reports whether there is anything to press.
func (l *Level) HasLever() bool { return len(l.namesOf(OfLever)) > 0 }

// EventOf is the event that a measure names, or 0 if the level as it now is has none.
func (l *Level) EventOf(m Measure) world.Events {
	if box, fitted := l.World.(world.Laboratory); fitted && m.Operand() == OfLever {
		return box.PressOf(m.Of)
	}
	return l.World.Offer().EventNamed(m.Of)
}

// endNames lists the goals and traps, as a finished trial names the one that it reached.
func (l *Level) endNames(in world.World) (names []string) {
	if w, own := in.(world.Terminal); own {
		return w.EndNames()
	}
	for i := range l.Landmarks {
		if l.Landmarks[i].Goal {
			names = append(names, l.Landmarks[i].Name)
		}
	}
	return names
}
