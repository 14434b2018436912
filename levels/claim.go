package levels

import (
	"slices"

	"vivarium/agents/roster"
	"vivarium/levels/document"
	"vivarium/world"
)

// Measure is what a claim takes from each run.
type Measure string

// The measures, which docs/levels.md defines.
const (
	Success        Measure = "success"
	TrialTicks     Measure = "trial_ticks"
	LastTrialTicks Measure = "last_trial_ticks"
	Excess         Measure = "excess"
	Visits         Measure = "visits"
	Distance       Measure = "distance"
)

// Unit is what the measure counts.
func (m Measure) Unit() string {
	switch m {
	case TrialTicks, LastTrialTicks:
		return "ticks"
	case Excess:
		return "% over the shortest"
	case Distance:
		return "away"
	default:
		return "%"
	}
}

// Claim is something measurable that a level says of itself.
type Claim struct {
	Says string `key:"says" required:"true"`
	// Learner and Set change the level for this claim alone.
	Learner string         `key:"learner"`
	Set     *document.Node `key:"set"`
	// Creature names who is measured, or else the first.
	Creature string `key:"creature"`
	// Phase names when, or else the last phase. A level with no phases runs for
	// Trials or Ticks. Last leaves out all but so many trials at the end.
	Phase  string `key:"phase"`
	Trials int    `key:"trials" limits:"0,1e6"`
	Ticks  int    `key:"ticks" limits:"0,1e8"`
	Last   int    `key:"last" limits:"0,1e6"`

	Measure Measure      `key:"measure" default:"'success'" oneof:"success,trial_ticks,last_trial_ticks,excess,visits,distance"`
	Place   *world.Point `key:"place"`
	AtLeast *float64     `key:"at_least"`
	AtMost  *float64     `key:"at_most"`
	Seeds   int          `key:"seeds" default:"20" limits:"1,10000"`
}

// checkClaims finds the mistakes that no change to the world or the creatures,
// and no new phase, can cause, so that a claim does not stand in the way of such an
// edit. ForClaim finds the others.
func (l *Level) checkClaims() error {
	for i := range l.Claims {
		if err := l.checkClaim(i); err != nil {
			return l.locate(err)
		}
	}
	return nil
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
	case claim.Phase != "" && !slices.Contains(l.PhaseNames(), claim.Phase):
		return world.Unknown(key("phase"), "phase", claim.Phase, l.PhaseNames())
	case claim.Trials > 0 && claim.Ticks > 0:
		return world.Faultf(key("ticks"), "give trials or ticks, not both")
	case (claim.Measure == Visits) != (claim.Place != nil):
		return world.Faultf(key("place"), `measure = "visits" and place go together`)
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

// Subject is who and when a claim measures, in the level as the claim changes it.
type Subject struct {
	Level *Level
	// Creature and Phase count from 0. Phase is -1 in a level with none.
	Creature, Phase int
}

// ForClaim makes the changes of a claim, counted from 0, and finds its subject.
func (l *Level) ForClaim(index int) (Subject, error) {
	claim := &l.Claims[index]
	var changes []Setting
	if claim.Learner != "" {
		changes = append(changes, UseLearner(claim.Learner))
	}
	level, err := l.Varied("", append(changes, Settings(claim.Set)...)...)
	if err != nil {
		return Subject{}, err
	}
	subject := Subject{Level: level, Phase: len(level.Phases) - 1}
	if claim.Phase != "" {
		subject.Phase = slices.Index(l.PhaseNames(), claim.Phase)
	}
	var names []string
	for _, agent := range level.Agents {
		names = append(names, agent.Names...)
	}
	if claim.Creature != "" {
		subject.Creature = slices.Index(names, claim.Creature)
	}
	if subject.Creature < 0 {
		return subject, l.locate(world.Unknown(itemKey("claim", index, "creature"), "creature", claim.Creature, names))
	}
	if err := level.checkMeasure(index, claim); err != nil {
		return subject, l.locate(err)
	}
	return subject, nil
}

func (l *Level) checkMeasure(index int, claim *Claim) error {
	key := func(name string) string { return itemKey("claim", index, name) }
	endless := len(l.Phases) == 0 && l.TimeLimit(&world.Body{Step: l.Agents[0].Step}) == 0
	switch {
	case len(l.Phases) > 0 && claim.Trials > 0:
		return world.Faultf(key("trials"), "the level's phases say how long it runs")
	case len(l.Phases) > 0 && claim.Ticks > 0:
		return world.Faultf(key("ticks"), "the level's phases say how long it runs")
	case claim.Measure == Excess && len(l.World.Offer().Sights) == 0:
		return world.Faultf(key("measure"), "a plane has no shortest number of moves")
	case endless && (claim.Trials > 0 || claim.Measure != Distance):
		return world.Faultf(key("measure"), `no trial ends in this level, so measure the "distance" after some ticks`)
	case claim.Place != nil:
		return l.settle(key("place"), new(*claim.Place))
	}
	return nil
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
