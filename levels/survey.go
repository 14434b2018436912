package levels

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"vivarium/agents/chance"
	"vivarium/world"
)

// Survey is what can be said of a level without running it.
type Survey struct {
	// Shortest is the fewest moves to a goal from the first creature's start in the first sample layout,
	// or nil if there is no way, if it is too hard to find, or if the world is not
	// made of steps.
	Shortest *int
	// Warnings says what spoils the trials of a level that still runs.
	Warnings []string
	// Warning is the first of them, for where there is room for one.
	Warning string
}

// QuickToSurvey reports whether its Survey is sure to take less than a frame or two.
func (l *Level) QuickToSurvey() bool {
	const largestSmall, mostWalls = 128 * 128, 40
	w, planned := l.World.(world.Planned)
	size := l.Extent()
	return size.X*size.Y*float64(max(l.World.Offer().Draws.Maps, 1)) <= largestSmall && len(l.Walls) <= mostWalls && (!planned || !w.SlowToSolve())
}

// Survey looks for each creature's way to the goal, in every phase.
func (l *Level) Survey() Survey {
	var survey Survey
	s := surveyor{level: l, world: l.World, known: map[outset]route{}}
	first := s.begin(&l.Agents[0], world.Start{At: l.Agents[0].At, Anywhere: l.Agents[0].Anywhere}, 0)
	if !l.World.Offer().Continuous && s.hasGoal() && !s.beginsWon(first) {
		if way := s.wayOf(first); way.fewest && !math.IsInf(way.moves, 1) {
			survey.Shortest = new(int(way.moves))
		}
	}
	// What is as true without the phases is not blamed on one.
	own, said := s.warnings(&Phase{}), []string(nil)
	for i, w := range world.Samples(l.World) {
		if flaw := w.Offer().Flaw; flaw != "" && survey.Warnings == nil {
			survey.Warnings = []string{l.inMap(i) + flaw}
		}
	}
	warn := func(when string, phase *Phase) {
		for _, warning := range s.warnings(phase) {
			if slices.Contains(said, warning) {
				continue
			}
			said = append(said, warning)
			if !slices.Contains(own, warning) {
				warning = when + warning
			}
			survey.Warnings = append(survey.Warnings, warning)
		}
	}
	for i := range l.Phases {
		s.helped = l.teachesForPuzzle(i)
		// Parse has made these changes once, but they may not fit a level changed since.
		if next, err := s.level.With(s.level.Changes(i)...); err == nil {
			s.enter(next)
		}
		warn(fmt.Sprintf("in phase %q, ", l.Phases[i].Name), &s.level.Phases[i])
	}
	warn("after the last phase, ", &Phase{})
	survey.Warnings = append(survey.Warnings, l.Retired()...)
	if len(survey.Warnings) > 0 {
		survey.Warning = survey.Warnings[0]
	}
	return survey
}

// teachesForPuzzle reports whether a phase is the player's own lessons before a
// puzzle's test, in which she can be dragged within reach of the goal.
func (l *Level) teachesForPuzzle(index int) bool {
	return l.Phases[index].Teacher == NoTeacher && slices.IndexFunc(l.Phases[index:], Phase.isTest) > 0
}

// surveyor follows a level through its phases, and searches no way twice.
type surveyor struct {
	level *Level
	// world is the sample that it has come to, and layout names it.
	world  world.World
	layout world.Layout
	known  map[outset]route
	// helped says that a trial need not be won from where it starts.
	helped bool
}

func (s *surveyor) enter(level *Level) {
	if level.World != s.level.World {
		clear(s.known)
	}
	s.level = level
}

func (s *surveyor) hasGoal() bool {
	w, mayLack := s.world.(withGoal)
	return !mayLack || w.HasGoal()
}

func (s *surveyor) beginsWon(body *world.Body) bool {
	w, isPuzzle := world.In(s.world, body.State).(withPuzzle)
	return isPuzzle && w.BeginsWon(body.State)
}

// begin returns the body of an entry's first creature as a trial begins, with any company that she has.
func (s *surveyor) begin(agent *Agent, start world.Start, variant world.Variant) *world.Body {
	dice := chance.New(s.level.Seed, 0)
	w := s.world
	her, opening := &world.Body{Name: agent.Names[0], Step: agent.Step}, world.Opening{Starts: []world.Start{start}, Variant: variant, Layout: &s.layout}
	bodies := []*world.Body{her}
	for i := 0; w.Offer().Together && i < len(s.level.Agents); i++ {
		other := &s.level.Agents[i]
		for _, name := range other.Names {
			if name != her.Name {
				bodies = append(bodies, &world.Body{Name: name, Step: other.Step})
				opening.Starts = append(opening.Starts, world.Start{At: other.At, Anywhere: other.Anywhere})
			}
		}
	}
	for _, body := range bodies {
		body.Fit(w.Offer())
	}
	w.Begin(world.Gather(nil, bodies...), opening, &dice)
	return her
}

// outset is what the way to the goal depends on as a trial begins.
type outset struct {
	at      world.Point
	step    float64
	wanted  int
	variant world.Variant
	facts   world.Facts
	layout  world.Layout
}

func outsetOf(body *world.Body) outset {
	return outset{body.At, body.Step, body.Wanted, body.Variant(), body.Facts(), body.Layout()}
}

// route is the moves of a way to the goal, and whether no way has fewer.
type route struct {
	moves  float64
	fewest bool
}

func (s *surveyor) wayOf(body *world.Body) route {
	from := outsetOf(body)
	way, known := s.known[from]
	if known {
		return way
	}
	switch w := world.In(s.world, body.State).(type) {
	case world.Planned:
		way.moves, way.fewest = w.Way(body.State)
	case withFewest:
		// Any of a company may win for all.
		way = route{math.Inf(1), true}
		for _, each := range body.Others() {
			way.moves = min(way.moves, w.FewestMoves(each))
		}
	default:
		_, way.moves = w.NewGuide().Lead(body, world.Aim{}, 0)
		way.fewest = true
	}
	s.known[from] = way
	return way
}

// trial is one way in which a trial can begin.
type trial struct {
	body *world.Body
	// drawn says that the place is only one of many that chance could give.
	drawn bool
}

// trials lists the ways in which the trials of a phase begin.
func (s *surveyor) trials(phase *Phase) (trials []trial) {
	type way struct {
		outset
		drawn bool
	}
	seen, offer := map[way]bool{}, s.world.Offer()
	for i := range s.level.Agents {
		// Those who are together win together, so a few of them stand for all.
		if offer.Together && i == mostSearched {
			break
		}
		agent := &s.level.Agents[i]
		for _, at := range s.places(agent, phase) {
			for turn := range 2 {
				start := world.Start{At: at, Anywhere: at == nil && (agent.Anywhere || phase.Anywhere)}
				// A world that has several kinds of trial has one start of its own.
				t := trial{s.begin(agent, start, phase.VariantOf(offer, turn)), at == nil && len(offer.Variants) == 0 || offer.Draws.Anew()}
				if w := (way{outsetOf(t.body), t.drawn}); !seen[w] {
					seen[w], trials = true, append(trials, t)
				}
			}
		}
	}
	return trials
}

// places lists where a creature starts in a phase. Nil leaves it to the world.
func (s *surveyor) places(agent *Agent, phase *Phase) (places []*world.Point) {
	points := phase.Starts
	switch maze, marked := s.world.(withStarts); {
	case len(points) > 0, agent.Anywhere, phase.Anywhere:
	case agent.At != nil:
		points = []world.Point{*agent.At}
	case marked && !s.world.Offer().Draws.Anew():
		points = maze.Starts()
	}
	for _, point := range points {
		if at, err := s.world.Settle(point); err == nil {
			places = append(places, &at)
		}
	}
	if len(places) == 0 {
		return []*world.Point{nil}
	}
	return places
}

// mostSearched is how many of a phase's starts are searched for a way.
const mostSearched = 16

// mostSlowMaps is how many maps of a list are searched for a way, if that is slow.
const mostSlowMaps = 4

// warnings gives those of the first map that has any in a phase.
func (s *surveyor) warnings(phase *Phase) (warnings []string) {
	slow := 0
	for i, sample := range world.Samples(s.level.World) {
		if planned, is := sample.(world.Planned); is && planned.SlowToSolve() {
			slow++
		}
		s.world, s.layout = sample, world.Layout{Map: i}
		for _, warning := range s.warningsOfMap(phase, slow <= mostSlowMaps) {
			warnings = append(warnings, s.level.inMap(i)+warning)
		}
		if warnings != nil {
			break
		}
	}
	return warnings
}

// warningsOfMap gives the first bad start of a phase and, if it searches, its first hopeless trial.
func (s *surveyor) warningsOfMap(phase *Phase, searches bool) []string {
	var badStart, hopeless string
	for i, t := range s.trials(phase) {
		if ends, has := world.In(s.world, t.body.State).(withEndings); has && ends.EndingAt(t.body.At) != "" {
			badStart = cmp.Or(badStart, fmt.Sprintf("the start at %v is on %s", t.body.At, ends.EndingAt(t.body.At)))
		} else if s.beginsWon(t.body) {
			badStart = cmp.Or(badStart, "the puzzle starts solved, as every block is on a plate")
		} else if searches && hopeless == "" && i < mostSearched && s.hasGoal() && s.world.TimeLimit(t.body) > 0 {
			hopeless = s.whyHopeless(t, phase)
		}
	}
	return slices.DeleteFunc([]string{badStart, hopeless}, func(warning string) bool { return warning == "" })
}

func (s *surveyor) whyHopeless(t trial, phase *Phase) string {
	way := s.wayOf(t.body)
	moves, limit := way.moves, s.level.TimeLimit(t.body)
	switch {
	case math.IsInf(moves, 1):
		return fmt.Sprintf("there is no way from %v to the goal", t.body.At)
	// A trial's last tick only senses the goal, but every trial has one move.
	case way.fewest && !t.drawn && !s.helped && int(moves) > max(limit-1, 1):
		return fmt.Sprintf("a time limit of %d is too short: a win from %v takes at least %d ticks", limit, t.body.At, int(moves)+1)
	case !way.fewest && phase.Teacher == Guide && len(phase.Route) == 0 && s.guideGivesUp(t.body):
		return fmt.Sprintf("the way from %v is too hard for the guide to find, so it teaches nothing", t.body.At)
	}
	return ""
}

func (s *surveyor) guideGivesUp(body *world.Body) bool {
	_, remaining := world.In(s.world, body.State).NewGuide().Lead(body, world.Aim{}, 0)
	return math.IsInf(remaining, 1)
}
