package film

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"vivarium/game/kinds"
	"vivarium/game/sim"
	"vivarium/world"
	"vivarium/world/lists"
)

// ErrNoLesson refuses to film what has not happened.
var ErrNoLesson = errors.New("she has yet to win alone after a lesson, so there is no such film")

// Taught reports whether the player has led or clicked a creature before a tick, in a lesson that she still has.
func Taught(run *sim.Run, creature, before int) bool {
	return some(acts(run, creature, span{lastBeginning(run, creature), before}, sim.OpOverride, sim.OpClick))
}

// lastBeginning is the tick at which a pupil last began her level again, or 0.
func lastBeginning(run *sim.Run, creature int) (last int) {
	if run.Entrant() == nil {
		return 0
	}
	for tick := range acts(run, creature, span{0, run.End() + 1}, sim.OpBeginAgain) {
		last = tick
	}
	return last
}

// WonAlone reports whether a creature stands at the end of a trial that she has won with no help, after a lesson.
func WonAlone(run *sim.Run, creature int) bool {
	her := run.Creatures()[creature]
	began := run.Tick() - her.Trial.Ticks
	return her.Body.Outcome == world.Success && her.Trial.Assisted == 0 && Taught(run, creature, began) &&
		!some(acts(run, creature, span{began + 1, run.Tick()}, sim.OpDrag, sim.OpClick))
}

// acts yields the ticks of a stretch at which the player did some things to a creature.
func acts(run *sim.Run, creature int, stretch span, ops ...sim.Op) iter.Seq[int] {
	commands := run.Commands()
	first, _ := slices.BinarySearchFunc(commands, stretch.from, func(c sim.Command, tick int) int { return c.Tick - tick })
	return func(yield func(int) bool) {
		for _, c := range commands[first:] {
			if c.Tick >= stretch.to || c.Creature == creature && slices.Contains(ops, c.Op) && !yield(c.Tick) {
				return
			}
		}
	}
}

func some(ticks iter.Seq[int]) bool {
	for range ticks {
		return true
	}
	return false
}

// trial is a lesson or a win of her own, up to its last move.
type trial struct {
	span
	setting setting
	// led is the share of its moves that the player made or clicked.
	led float64
	won bool
	// tested says that it counted toward a pass mark, and unseen that she had not been in its layout.
	tested, unseen bool
	// assisted says that she was led, if only by a lesson's repeat.
	assisted bool
}

// setting tells trials apart. Two with the same look alike, so one of them is enough.
type setting struct {
	layout world.Layout
	start  world.Point
}

// schooling is a creature's lessons and wins, as a walk over the run finds them.
type schooling struct {
	creature int
	// wins are those since the lesson before the latest of them, and taught counts the lessons up to that one.
	lessons, wins []trial
	taught        int
	// repeats counts the lessons that the player had no hand in, and given all those up to her latest win.
	repeats, given int

	present trial
	seen    map[world.Layout]bool
}

// Before forgets the lessons that a pupil no longer has.
func (s *schooling) Before(run *sim.Run, commanded bool) {
	if commanded && some(acts(run, s.creature, span{run.Tick(), run.Tick() + 1}, sim.OpBeginAgain)) {
		*s = schooling{creature: s.creature, seen: s.seen}
	}
}

func (s *schooling) After(run *sim.Run) {
	if s.creature >= len(run.Creatures()) || run.Creatures()[s.creature].Trail.Len() == 0 {
		return
	}
	her := run.Creatures()[s.creature]
	step := her.Trail.Latest()
	if step.Last {
		return
	}
	if step.First {
		s.closeLesson(run)
		layout := her.Body.Layout()
		s.present = trial{span: span{from: run.Tick() - 1}, setting: setting{layout, step.From}, tested: run.Testing(), unseen: !s.seen[layout]}
		s.seen[layout] = true
	}
	s.present.to, s.present.won = run.Tick(), her.Body.Outcome == world.Success
	s.present.assisted = her.Trial.Assisted > 0
	if !WonAlone(run, s.creature) {
		return
	}
	if s.taught < len(s.lessons) {
		s.wins, s.taught = nil, len(s.lessons)
	}
	s.given = s.taught + s.repeats
	const mostWins = 1000
	if len(s.wins) < mostWins || s.present.tested {
		s.wins = append(s.wins, s.present)
	}
	s.present = trial{}
}

// closeLesson keeps the trial that is over if it was a lesson, from where the player took a hand.
func (s *schooling) closeLesson(run *sim.Run) {
	lesson := s.present
	ticks := slices.Compact(slices.Collect(acts(run, s.creature, lesson.span, sim.OpOverride, sim.OpClick)))
	if len(ticks) == 0 {
		if lesson.assisted {
			s.repeats++
		}
		return
	}
	const runUp = 2
	lesson.from = max(lesson.from, ticks[0]-runUp)
	lesson.led = float64(len(ticks)) / float64(lesson.ticks())
	s.lessons = append(s.lessons, lesson)
}

// The bounds of a lesson's film.
const (
	leastSeconds = 8
	// partSeconds is the most for the moves of the lessons, and again for her own.
	partSeconds = 6
	// mostTrials is the most that are shown in each part.
	mostTrials = 3
)

// Lesson plans a film of 8 to 20 seconds: how the player taught a creature, and then how she won alone,
// in a test if she has taken one. Until it returns, the run must not be changed.
func Lesson(ctx context.Context, run *sim.Run, creature int) (*Script, error) {
	found := schooling{creature: creature, seen: map[world.Layout]bool{}}
	name, stars := run.Creatures()[creature].Title(), run.Standing().Stars
	run = run.Copy()
	walk := run.Walk(&found)
	for more := true; more && ctx.Err() == nil; {
		more = walk.Step()
	}
	walk.Stop()
	if len(found.wins) == 0 || found.taught == 0 || ctx.Err() != nil {
		return nil, cmp.Or(ctx.Err(), ErrNoLesson)
	}
	natural := kinds.Of(run.Level()).FilmPace
	script := &Script{}
	teaching := fmt.Sprintf("Teaching %s: %s", name, counted(found.given, "lesson"))
	script.addPart(bestLessons(found.lessons[:found.taught], natural), natural, func(trial) string { return teaching })
	wins := bestWins(found.wins, natural)
	script.addPart(wins, natural, winTitle)
	if last := wins[len(wins)-1]; last.tested && stars > 0 {
		passed := fmt.Sprintf("%s passed “%s” with %s", name, run.Level().Name, counted(stars, "star"))
		script.shots = append(script.shots, shot{span: span{last.to, last.to}, speed: natural, title: passed})
	}
	run = pastOf(run)
	for i := range script.shots {
		script.shots[i].run, script.shots[i].framing = run, &Framing{Selected: creature}
	}
	spare := max(leastSeconds-script.Seconds(), 0)
	for i := range script.shots {
		script.shots[i].tail += 100 * spare / float64(len(script.shots))
	}
	return script, nil
}

func counted(count int, noun string) string {
	if count == 1 {
		return "one " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}

func winTitle(t trial) string {
	if t.unseen {
		return "Now on her own, somewhere new"
	}
	return "Now on her own"
}

// preferring keeps the trials of a kind, or all if there are none.
func preferring(trials []trial, wanted func(trial) bool) []trial {
	if lists.Count(trials, wanted) == 0 {
		return trials
	}
	return slices.DeleteFunc(slices.Clone(trials), func(t trial) bool { return !wanted(t) })
}

// bestLessons are the latest that the player saw through, as those are what she goes by.
func bestLessons(lessons []trial, natural float64) []trial {
	lessons = preferring(lessons, func(t trial) bool { return t.won })
	lessons = slices.Clone(preferring(lessons, func(t trial) bool { return t.led >= 0.5 }))
	slices.Reverse(lessons)
	return fitting(lessons, natural)
}

// bestWins are her first in each setting, unless she later found a quicker way there.
func bestWins(wins []trial, natural float64) []trial {
	wins = preferring(wins, func(t trial) bool { return t.tested })
	quickest := map[setting]int{}
	for _, t := range wins {
		quickest[t.setting] = min(cmp.Or(quickest[t.setting], t.ticks()), t.ticks())
	}
	wins = preferring(wins, func(t trial) bool { return t.ticks() == quickest[t.setting] })
	return fitting(preferring(wins, func(t trial) bool { return float64(t.ticks()) <= partSeconds*natural }), natural)
}

// fitting takes the first of some trials and any unlike ones that there is time for, in the run's order.
func fitting(trials []trial, natural float64) (chosen []trial) {
	ticks := 0
	for _, t := range trials {
		alike := slices.ContainsFunc(chosen, func(other trial) bool { return other.setting == t.setting })
		if len(chosen) == 0 || !alike && len(chosen) < mostTrials && float64(ticks+t.ticks()) <= partSeconds*natural {
			chosen, ticks = append(chosen, t), ticks+t.ticks()
		}
	}
	slices.SortFunc(chosen, func(a, b trial) int { return a.from - b.from })
	return chosen
}

// addPart shows trials in turn. One that is too long is hurried, and past twice the pace its middle is a time-lapse.
func (s *Script) addPart(trials []trial, natural float64, title func(trial) string) {
	const lead, tail = 30, 45
	for _, t := range trials {
		speed := max(float64(t.ticks())/partSeconds, natural)
		shots := []shot{{span: t.span, speed: speed}}
		if speed > 2*natural {
			const endSeconds, middleSeconds = 2.25, partSeconds - 2*2.25
			end := int(endSeconds * 1.5 * natural)
			middle := span{t.from + end, t.to - end}
			shots = []shot{
				{span: span{t.from, middle.from}, speed: 1.5 * natural},
				{span: middle, speed: float64(middle.ticks()) / middleSeconds},
				{span: span{middle.to, t.to}, speed: 1.5 * natural},
			}
		}
		shots[0].lead, shots[len(shots)-1].tail = lead, tail
		for _, sh := range shots {
			sh.title = title(t)
			s.shots = append(s.shots, sh)
		}
	}
}
