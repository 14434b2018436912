package levels

import (
	"cmp"
	"slices"
	"strings"

	"vivarium/agents/roster"
	"vivarium/levels/document"
	"vivarium/world"
)

// Claim is something measurable that a level says of itself.
type Claim struct {
	Says     string         `key:"says" required:"true" style:"prose" help:"The claim in words"`
	Learner  string         `key:"learner" uses:"learners" blank:"as written" help:"Gives every creature this learner, for this claim"`
	Set      *document.Node `key:"set" style:"changes" help:"Keys of the level that differ for this claim"`
	Group    string         `key:"group" uses:"groups" blank:"as written" help:"Which group is run"`
	Creature string         `key:"creature" uses:"creatures" blank:"the first" help:"Who is measured"`
	Phase    string         `key:"phase" uses:"phases" blank:"the last" help:"When it is measured"`
	Trials   int            `key:"trials" limits:"0,1e6" rival:"ticks" blank:"none" help:"How long a level with no phases runs"`
	Ticks    int            `key:"ticks" limits:"0,1e8" rival:"trials" blank:"1000" help:"How long a level with no phases runs"`
	First    int            `key:"first" limits:"0,1e6" blank:"all" help:"Counts only so many trials at the start"`
	Last     int            `key:"last" limits:"0,1e6" blank:"all" help:"Counts only so many trials at the end"`

	Measure  string       `key:"measure" default:"'success'" style:"measure" uses:"measures" help:"What is measured"`
	Place    *world.Point `key:"place" help:"The place for the measure visits"`
	Against  *Baseline    `key:"against" help:"A baseline, which makes the bounds those of a difference"`
	Relative bool         `key:"relative" help:"Makes that difference a percentage of the baseline"`
	AtLeast  *float64     `key:"at_least" blank:"none" help:"The lower bound"`
	AtMost   *float64     `key:"at_most" blank:"none" help:"The upper bound"`
	Seeds    int          `key:"seeds" default:"20" limits:"1,10000" help:"How many animals are run"`
}

// Baseline is what a claim is set against. What it leaves out is as in the claim.
type Baseline struct {
	Group    string `key:"group" uses:"groups" blank:"as the claim" help:"Which group is run"`
	Creature string `key:"creature" uses:"creatures" blank:"as the claim" help:"Who is measured"`
	Phase    string `key:"phase" uses:"phases" blank:"as the claim" help:"When it is measured"`
	First    int    `key:"first" limits:"0,1e6" blank:"as the claim" help:"Counts only so many trials at the start"`
	Last     int    `key:"last" limits:"0,1e6" blank:"as the claim" help:"Counts only so many trials at the end"`
	Measure  string `key:"measure" style:"measure" uses:"measures" blank:"as the claim" help:"What is measured"`
}

// side is a claim or its baseline, as a claim with nothing against it.
type side struct {
	Claim
	// table is the dotted key of the table that spells it out, with a dot after it.
	table string
}

func (l *Level) sides(index int) []side {
	own := side{l.Claims[index], itemKey("claim", index, "")}
	against := own.Against
	if against == nil {
		return []side{own}
	}
	other := side{own.Claim, own.table + "against."}
	other.Group, other.Creature, other.Phase = cmp.Or(against.Group, own.Group), cmp.Or(against.Creature, own.Creature), cmp.Or(against.Phase, own.Phase)
	if against.First > 0 || against.Last > 0 {
		other.First, other.Last = against.First, against.Last
	}
	if against.Measure != "" {
		other.Measure, other.Place = against.Measure, nil
	}
	return []side{own, other}
}

func (s side) measure() (Measure, error) {
	text := s.Measure
	if strings.EqualFold(strings.TrimSpace(text), string(Visits)) != (s.Place != nil) {
		return Measure{}, world.Faultf(s.table+"place", `measure = "visits" and place go together`)
	} else if s.Place != nil {
		text += ":" + s.Place.String()
	}
	measure, err := ParseMeasure(text)
	if err != nil {
		return measure, world.Faultf(s.table+"measure", "%v", err)
	}
	return measure, nil
}

// checkClaims finds the mistakes that no change to the world or the creatures,
// and no new phase, can cause, so that a claim does not stand in the way of such an
// edit. ForClaim finds the others.
func (l *Level) checkClaims() error {
	for i := 0; i < len(l.Groups) && l.ChosenGroup() == nil && !l.phasesReplaced(); i++ {
		if err := l.checkGroup(&l.Groups[i]); err != nil {
			return l.locate(err)
		}
	}
	for i := range l.Claims {
		if err := l.checkClaim(i); err != nil {
			return l.locate(err)
		}
	}
	return nil
}

// phasesReplaced reports whether a setting has put other phases in place of those
// that the level's claims and groups name. Those names then matter only to a
// command that uses them.
func (l *Level) phasesReplaced() bool {
	phases := l.tree.Child("phase")
	return phases != nil && phases.Origin != ""
}

func (l *Level) checkClaim(index int) error {
	claim := &l.Claims[index]
	key := func(name string) string { return itemKey("claim", index, name) }
	_, knownLearner := roster.Find(claim.Learner)
	switch {
	case claim.AtLeast == nil && claim.AtMost == nil:
		return world.Faultf(key("at_least"), "a claim needs a bound: give at_least, at_most or both")
	case claim.AtLeast != nil && claim.AtMost != nil && *claim.AtLeast > *claim.AtMost:
		return world.Faultf(key("at_most"), "this is below at_least, so the claim cannot hold")
	case claim.Learner != "" && !knownLearner:
		return world.Unknown(key("learner"), "learner", claim.Learner, roster.Names())
	case claim.Set != nil && claim.Set.Kind != document.Table:
		return world.Faultf(key("set"), "want keys and values, as in { world.noise = 0.02 }")
	case claim.Trials > 0 && claim.Ticks > 0:
		return world.Faultf(key("ticks"), "give trials or ticks, not both")
	case claim.Relative && claim.Against == nil:
		return world.Faultf(key("relative"), `say to what, as in against = { group = "control" }`)
	case claim.Against != nil && *claim.Against == Baseline{}:
		return world.Faultf(key("against"), `say what differs, as in { group = "control" }`)
	case claim.Against != nil && claim.Seeds < 2:
		return world.Faultf(key("seeds"), "a confidence interval needs at least 2 seeds")
	}
	var units []string
	for _, side := range l.sides(index) {
		measure, err := side.measure()
		if err = cmp.Or(l.checkSide(side), err); err != nil {
			return err
		}
		units = append(units, measure.Unit())
	}
	if len(slices.Compact(units)) > 1 {
		return world.Faultf(key("against.measure"), "its unit is %q, and the claim's is %q", units[1], units[0])
	}
	return nil
}

func (l *Level) checkSide(s side) error {
	phases := l.PhaseNames()
	if group := l.ChosenGroup(); group != nil {
		phases = append(phases, group.Skip...)
	}
	switch {
	case s.Phase != "" && !slices.Contains(phases, s.Phase) && !l.phasesReplaced():
		return world.Unknown(s.table+"phase", "phase", s.Phase, phases)
	case s.Group != "" && l.groupNamed(s.Group) == nil:
		return world.Unknown(s.table+"group", "group", s.Group, l.GroupNames())
	case s.First > 0 && s.Last > 0:
		return world.Faultf(s.table+"last", "give first or last, not both")
	}
	return nil
}

// PhaseNames lists the phases in order.
func (l *Level) PhaseNames() []string {
	names := make([]string, len(l.Phases))
	for i := range l.Phases {
		names[i] = l.Phases[i].Name
	}
	return names
}

// Subject is who, when and what a claim measures, in the level as the claim changes it.
type Subject struct {
	Level *Level
	// Creature and Phase count from 0. Phase is -1 in a level with none.
	Creature, Phase int
	Measure         Measure
	// First and Last, unless they are 0, leave out all but so many trials.
	First, Last int
}

// ForClaim makes the changes of a claim, counted from 0, and finds its subject
// and then, if it has one, its baseline's. The command line wins over their groups.
func (l *Level) ForClaim(index int) ([]Subject, error) {
	var subjects []Subject
	for _, side := range l.sides(index) {
		level := l
		var err error
		if side.Group != "" {
			choice, _ := l.tree.Find(document.SplitKey(side.table + "group"))
			level, err = l.Varied("", settingAt(GroupKey, document.Quote(side.Group), choice))
		}
		if side.Group != "" && err == nil {
			level, err = level.Varied("", l.lostIn(level)...)
		}
		if err == nil {
			level, err = level.Varied("", changesOf(side.Learner, side.Set)...)
		}
		if err != nil {
			return nil, err
		}
		subject, err := level.subjectOf(side)
		if err != nil {
			return nil, l.locate(err)
		}
		subjects = append(subjects, subject)
	}
	return subjects, nil
}

func (l *Level) subjectOf(s side) (Subject, error) {
	measure, err := s.measure()
	subject := Subject{Level: l, Phase: len(l.Phases) - 1, Measure: measure, First: s.First, Last: s.Last}
	if s.Phase != "" {
		subject.Phase = slices.Index(l.PhaseNames(), s.Phase)
	}
	var names []string
	for _, agent := range l.Agents {
		names = append(names, agent.Names...)
	}
	if s.Creature != "" {
		subject.Creature = slices.Index(names, s.Creature)
	}
	countsTrials := s.Trials > 0 || measure.NeedsTrials() || measure.Kind != Distance && s.First+s.Last > 0
	switch {
	case err != nil:
		return subject, err
	case subject.Creature < 0:
		return subject, world.Unknown(s.table+"creature", "creature", s.Creature, names)
	case s.Phase != "" && subject.Phase < 0 && l.phasesReplaced():
		return subject, world.Unknown(s.table+"phase", "phase", s.Phase, l.PhaseNames())
	case s.Phase != "" && subject.Phase < 0:
		return subject, world.Faultf(s.table+"phase", "the group goes without the phase %q", s.Phase)
	case len(l.Phases) > 0 && s.Trials > 0:
		return subject, world.Faultf(s.table+"trials", "the level's phases say how long it runs")
	case len(l.Phases) > 0 && s.Ticks > 0:
		return subject, world.Faultf(s.table+"ticks", "the level's phases say how long it runs")
	case len(l.Phases) == 0 && l.Endless() && countsTrials:
		return subject, world.Faultf(s.table+"measure", `no trial ends in this level, so measure the "distance" or the "reward" after some ticks`)
	}
	key := "measure"
	if s.Place != nil {
		key = "place"
	}
	if err := l.CheckMeasure(measure); err != nil {
		return subject, world.Faultf(s.table+key, "%v", err)
	}
	return subject, nil
}

// Varied is With for changes made before a run: it checks the phases too. Its
// messages put the prefix before a setting.
func (l *Level) Varied(prefix string, settings ...Setting) (*Level, error) {
	if len(settings) == 0 {
		return l, nil
	}
	level, err := l.with(settings, prefix)
	if err != nil {
		return nil, err
	}
	return level, level.checkPhases()
}
