package levels

import (
	"fmt"
	"slices"
	"strings"

	"vivarium/levels/document"
	"vivarium/world"
	"vivarium/world/rooms"
	"vivarium/world/tiles"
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

// The kinds of measure, which docs/claims.md defines.
const (
	Success        MeasureKind = "success"
	TrialTicks     MeasureKind = "trial_ticks"
	LastTrialTicks MeasureKind = "last_trial_ticks"
	Excess         MeasureKind = "excess"
	Visits         MeasureKind = "visits"
	Ending         MeasureKind = "ending"
	Reached        MeasureKind = "reached"
	Avoided        MeasureKind = "avoided"
	Escaped        MeasureKind = "escaped"
	Reward         MeasureKind = "reward"
	Count          MeasureKind = "count"
	Rate           MeasureKind = "rate"
	Share          MeasureKind = "share"
	TimeIn         MeasureKind = "time_in"
	Distance       MeasureKind = "distance"
)

// Press is the event of which a Share is taken.
const Press = "press"

// operand is what a measure's Of names.
type operand string

const (
	ofEvent  operand = "event"
	ofLever  operand = "lever"
	ofZone   operand = "zone"
	ofPlace  operand = "place"
	ofGoal   operand = "goal or trap"
	ofEnding operand = "ending"
)

// basis is what a measure adds up.
type basis uint8

const (
	byTrial basis = iota
	byTick
	atTheEnd
)

type measureInfo struct {
	kind  MeasureKind
	of    operand
	basis basis
	// label names an axis, with OF in the place of the measure's own.
	unit, label string
}

var measureInfos = []measureInfo{
	{Success, "", byTrial, "%", "trials won (%)"},
	{TrialTicks, "", byTrial, "ticks", "ticks a trial"},
	{LastTrialTicks, "", byTrial, "ticks", "ticks in the last trial"},
	{Excess, "", byTrial, "% over the shortest", "moves over the shortest way (%)"},
	{Visits, ofPlace, byTrial, "%", "trials by way of OF (%)"},
	{Ending, ofEnding, byTrial, "%", "trials ended by OF (%)"},
	{Reached, ofGoal, byTrial, "%", "trials that reached OF (%)"},
	{Avoided, ofEvent, byTrial, "%", "trials won with no OF (%)"},
	{Escaped, ofEvent, byTrial, "%", "trials won after OF (%)"},
	{Reward, "", byTick, "reward", "reward"},
	{Count, ofEvent, byTick, "times", "OF count"},
	{Rate, ofEvent, byTick, "per 100 ticks", "OF rate (per 100 ticks)"},
	{Share, ofLever, byTick, "%", "presses of OF (%)"},
	{TimeIn, ofZone, byTick, "%", "time in OF (%)"},
	{Distance, "", atTheEnd, "away", "distance from the goal at the end"},
}

func (m Measure) info() measureInfo {
	if index := slices.IndexFunc(measureInfos, func(info measureInfo) bool { return info.kind == m.Kind }); index >= 0 {
		return measureInfos[index]
	}
	return measureInfo{}
}

// Known reports whether its Kind is one of the kinds.
func (m Measure) Known() bool { return m.info().kind != "" }

// ParseMeasure reads a measure. [Level.CheckMeasure] tells if a level has what it names.
func ParseMeasure(text string) (Measure, error) {
	head, while, conditional := strings.Cut(text, " while ")
	kind, of, _ := strings.Cut(head, ":")
	m := Measure{MeasureKind(strings.ToLower(strings.TrimSpace(kind))), strings.TrimSpace(of), strings.TrimSpace(while)}
	switch info := m.info(); {
	case !m.Known():
		var known []string
		for _, info := range measureInfos {
			known = append(known, string(info.kind))
		}
		return m, fmt.Errorf("unknown measure%s", Suggest(string(m.Kind), known))
	case info.of == "" && m.Of != "":
		return m, fmt.Errorf("%s takes no name after it", m.Kind)
	case info.of != "" && m.Of == "":
		return m, fmt.Errorf("name the %s after a colon, as in %s:NAME", info.of, m.Kind)
	case conditional && (info.basis != byTick || m.While == ""):
		return m, fmt.Errorf(`"while" and a condition can follow only %s, %s, %s, %s or %s`, Reward, Count, Rate, Share, TimeIn)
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

// Unit is what the measure counts.
func (m Measure) Unit() string { return m.info().unit }

// Label names the measure and its unit in plain words, for an axis.
func (m Measure) Label() string {
	return strings.Replace(m.info().label, "OF", m.Of, 1) + m.whileWords()
}

// NeedsTrials reports whether it has a value only once a trial has ended.
func (m Measure) NeedsTrials() bool { return m.info().basis == byTrial }

// IsTotal reports whether it is a sum, and so grows with the length of a run.
func (m Measure) IsTotal() bool { return m.Kind == Reward || m.Kind == Count }

// Place is the point that Of spells out, if it does.
func (m Measure) Place() (place world.Point, isPlace bool) {
	if !strings.HasPrefix(m.Of, "[") {
		return place, false
	}
	err := document.Decode(document.ParseValue(m.Of), nil, &place)
	return place, err == nil
}

// Condition compiles a measure's While.
func (l *Level) Condition(when string) (holds func(*world.State) bool, err error) {
	if maze, tiled := l.World.(*tiles.World); tiled {
		return maze.Condition(when)
	}
	return nil, fmt.Errorf("a world of the kind %q has no conditions", l.Setup.Kind)
}

// namesOf lists what a measure's Of can be in the level as it now is.
func (l *Level) namesOf(of operand) []string {
	switch of {
	case ofEvent:
		return l.World.Offer().Events
	case ofLever:
		if maze, tiled := l.World.(*tiles.World); tiled {
			return maze.LeverNames()
		}
	case ofZone, ofPlace:
		return l.Zones.Names()
	case ofEnding:
		return []string{"goal", "trap", "time"}
	case ofGoal:
		return l.endNames()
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
	case m.Kind == Excess && len(l.World.Offer().Sights) == 0:
		return fmt.Errorf("a plane has no shortest number of moves")
	case of == ofPlace && isPlace:
		if _, err := l.World.Settle(place); err != nil {
			return fmt.Errorf("%v is %w", place, err)
		}
	case of != "" && !slices.Contains(known, m.Of):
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
				if m := (Measure{Kind: info.kind, Of: name}); stage.offers(m) == nil && !slices.Contains(measures, m) {
					measures = append(measures, m)
				}
			}
		}
	}
	return measures
}

// worthMeasuring lists each Of for which a kind of measure can vary in the level as it now is.
func (l *Level) worthMeasuring(info measureInfo) []string {
	var events []string
	if w, eventful := l.World.(interface{ PossibleEvents() world.Events }); eventful {
		events = slices.Collect(l.World.Offer().EventNames(w.PossibleEvents()))
	}
	aim := func(landmark world.Landmark) bool { return landmark.Goal || landmark.Attractant }
	switch {
	case info.basis == byTrial && l.Endless(),
		info.kind == Distance && l.Endless() && !slices.ContainsFunc(l.Landmarks, aim),
		info.kind == Share && len(l.namesOf(ofLever)) < 2:
		return nil
	case info.kind == Avoided || info.kind == Escaped:
		return slices.DeleteFunc(events, func(event string) bool { return event != "shock" })
	case info.of == ofEvent:
		return events
	case info.of == "":
		return []string{""}
	}
	return l.namesOf(info.of)
}

// Endless reports whether only a teacher can end a trial of the level as it now is.
func (l *Level) Endless() bool {
	w, mayHaveGoal := l.World.(interface{ HasGoal() bool })
	return mayHaveGoal && !w.HasGoal() && !l.HasTimeLimit()
}

// HasTimeLimit reports whether the first creature's trials run out of time.
func (l *Level) HasTimeLimit() bool { return l.TimeLimit(&world.Body{Step: l.Agents[0].Step}) > 0 }

// HasLever reports whether there is anything to press.
func (l *Level) HasLever() bool { return len(l.namesOf(ofLever)) > 0 }

// EventOf is the event that a measure names, or 0 if the level as it now is has none.
func (l *Level) EventOf(m Measure) world.Events {
	if maze, tiled := l.World.(*tiles.World); tiled && m.Kind == Share {
		return maze.PressOf(m.Of)
	}
	return l.World.Offer().EventNamed(m.Of)
}

// endNames lists the goals and traps, as a finished trial names the one that it reached.
func (l *Level) endNames() (names []string) {
	switch w := l.World.(type) {
	case *rooms.World:
		return []string{"the goal", "a dead end"}
	case *tiles.World:
		return w.EndNames()
	}
	for i := range l.Landmarks {
		if l.Landmarks[i].Goal {
			names = append(names, l.Landmarks[i].Name)
		}
	}
	return names
}
