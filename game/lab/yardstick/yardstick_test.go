package yardstick

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"vivarium/agents"
	"vivarium/agents/chance"
	"vivarium/agents/qlearning"
	"vivarium/agents/random"
	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
)

// scripted is a learner whose choices come from a function, which may look into the run.
type scripted struct {
	agents.Learner
	choose func(*agents.Percept) int
}

func (s scripted) Propose(p *agents.Percept) agents.Response {
	return agents.Response{Choice: s.choose(p)}
}

func script(t *testing.T, task Task, seed uint64, choose func(*pupil, *agents.Percept) int) float64 {
	t.Helper()
	var p pupil
	err := p.study(t.Context(), task, seed, func(shape agents.Shape, seed uint64) agents.Learner {
		return scripted{random.Kind.New(shape, seed), func(percept *agents.Percept) int { return choose(&p, percept) }}
	})
	if err != nil {
		t.Fatal(err)
	}
	return p.score
}

func mapOf(level *levels.Level) grid {
	if node := level.Value("world.map"); node != nil {
		return gridOf(node.Text)
	}
	return nil
}

// newCheat asks the guide, and goes to the sign first.
func newCheat() func(*pupil, *agents.Percept) int {
	var laid world.World
	var guide world.Guide
	var sign, aim world.Aim
	return func(p *pupil, percept *agents.Percept) int {
		her := p.run.Creatures()[0]
		if laid != her.World() {
			laid = her.World()
			guide, sign = laid.NewGuide(), mapOf(p.run.Level()).sign()
		}
		body := &her.Body
		switch {
		case percept.Last:
			return 0
		case percept.NewTrial:
			aim = sign
		case body.At == aim.Place:
			aim = world.Aim{}
		}
		move, _ := guide.Lead(body, aim, 0)
		return p.code.responseFor(int(move))
	}
}

func levelOf(t *testing.T, task Task, seed uint64) *levels.Level {
	t.Helper()
	level, err := levels.Parse(levels.Source{Name: "drawn.toml", Text: task.Level(seed)}, seed)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func measure(t *testing.T, task Task, newLearner NewLearner, seeds int) Result {
	t.Helper()
	result, err := Measure(t.Context(), task, newLearner, TuningSeeds(seeds))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestACheatMeetsEveryTarget(t *testing.T) {
	for _, task := range Tasks {
		// The shortest way over a lake is not the safest.
		if strings.HasPrefix(task.Name, "lake") {
			continue
		}
		const seeds = 5
		mean := 0.0
		task.Encoding = ResponsesReordered
		for _, seed := range TuningSeeds(seeds) {
			mean += script(t, task, seed, newCheat())
		}
		mean /= seeds
		switch task.Name {
		case "taxi":
			if math.Abs(mean-7.9) > 0.3 {
				t.Errorf("taxi: %v, want the known best of about 7.9", mean)
			}
		case "local-slips", "alike-slips":
			if mean <= 1 || mean > 1.15 {
				t.Errorf("%s: %v, want a little over 1", task.Name, mean)
			}
		case "extinction", "shuttle":
			if mean != 0 {
				t.Errorf("%s: %v, want 0", task.Name, mean)
			}
		default:
			if best := map[string]float64{inPercent: 100, inTimes: 1, inReward: 10}[task.Unit]; math.Abs(mean-best) > 0.02*best {
				t.Errorf("%s: %v, want %v", task.Name, mean, best)
			}
		}
	}
}

func TestKeepingStillIsNoAnswer(t *testing.T) {
	for _, name := range []string{"arms-close", "xor", "tiger"} {
		for _, encoding := range []Encoding{Plain, ResponsesReordered} {
			task := Find(name)[0]
			task.Encoding = encoding
			if got := script(t, task, 1, func(*pupil, *agents.Percept) int { return agents.Wait }); got != 0 {
				t.Errorf("%s, %s: she scores %v", name, encoding, got)
			}
		}
	}
}

func TestRandomChoicesScoreChance(t *testing.T) {
	for name, want := range map[string]float64{
		"arms-close": 50, "arms-rare": 25, "arms-risky": 50, "features": 50, "alternate": 50, "match": 33.3, "xor": 50,
		"tiger": -45.5, "lake-4": 1.4, "drawn-taught": 0, "clicks-varied": 0,
	} {
		if got := measure(t, Find(name)[0], random.Kind.New, 10).Mean; math.Abs(got-want) > 4 {
			t.Errorf("%s: %v, want about %v", name, got, want)
		}
	}
}

func TestDrawnLevelsAreSeededAndTheirLessonsWinByWayOfTheSign(t *testing.T) {
	task, seen := Find("drawn-taught")[0], map[string]bool{}
	for _, seed := range TuningSeeds(60) {
		text := task.Level(seed)
		if seen[text] || text != task.Level(seed) {
			t.Fatalf("seed %d does not draw one level of its own", seed)
		}
		seen[text] = true
		level := levelOf(t, task, seed)
		run, sign := sim.NewUnrecorded(level), mapOf(level).sign()
		her, read := run.Creatures()[0], false
		for her.Last.Ticks == 0 {
			run.Step()
			read = read || her.Body.At == sign.Place
		}
		if !her.Last.Success || read != sign.ToPlace {
			t.Errorf("won %v and read the sign %v in\n%s", her.Last.Success, read, text)
		}
	}
}

func TestEveryDoorIsNeededAndAChangedMazeCanBeWon(t *testing.T) {
	changed := 0
	for _, seed := range TuningSeeds(200) {
		level := levelOf(t, Find("mixed")[0], seed)
		first := mapOf(level)
		for _, door := range []byte{keyDoor, switchDoor} {
			before := first.distances(first.find(startTile)[0], door)
			if first.has(door) && before[first.find(goals...)[0]] > 0 {
				t.Errorf("there is a way round %c in\n%s", door, first)
			}
		}
		for phase := range level.Phases {
			altered, err := level.With(level.Changes(phase)...)
			if err != nil {
				t.Fatal(err)
			}
			if altered == level {
				continue
			}
			changed++
			body := world.Enter(altered.World, 1, world.Opening{Starts: []world.Start{{}}}, new(chance.New(seed, 0)))
			for _, aim := range []world.Aim{first.sign(), {}} {
				if _, moves := altered.World.NewGuide().Lead(body, aim, 0); math.IsInf(moves, 1) {
					t.Errorf("there is no way to %+v in\n%s", aim, mapOf(altered))
				}
			}
		}
	}
	if changed == 0 {
		t.Error("no maze changed")
	}
}

func TestAnEncodingThatKeepsSituationsApartLeavesATableLearnerAlone(t *testing.T) {
	task := Find("wall-added")[0]
	plain := measure(t, task, qlearning.Kind.New, 3).Values
	for _, task.Encoding = range []Encoding{Renamed, SensesReordered, Packed} {
		if got := measure(t, task, qlearning.Kind.New, 3).Values; !slices.Equal(got, plain) {
			t.Errorf("%s: %v, want %v", task.Encoding, got, plain)
		}
		senses := []float64{1, 2, 3}
		if got := newCode(task.Encoding, agents.Shape{Senses: 3, Responses: 2}, 1).encode(senses); slices.Equal(got, senses) {
			t.Errorf("%s changes nothing", task.Encoding)
		}
	}
}

func TestClicksComeAsLateAsTheTaskSays(t *testing.T) {
	tick, first, cheat := 0, -1, newCheat()
	script(t, Find("clicks-five")[0], 1, func(p *pupil, percept *agents.Percept) int {
		if first < 0 && percept.Click > 0 {
			first = tick
		}
		tick++
		return cheat(p, percept)
	})
	if first != 1+5 {
		t.Errorf("the first move was clicked on tick %d, want five after its result", first)
	}
}

func TestOnlyTheClockTimesATrialOut(t *testing.T) {
	for choice, want := range map[int]bool{0: false, 2: true} {
		ends := 0
		script(t, Find("tiger")[0], 1, func(_ *pupil, percept *agents.Percept) int {
			if percept.Last && percept.TimedOut == want {
				ends++
			}
			return choice
		})
		if ends != 500+300 {
			t.Errorf("choice %d: %d trials ended with TimedOut %v", choice, ends, want)
		}
	}
}

func TestAPhaseMayNotChangeWhatSheSenses(t *testing.T) {
	for _, set := range []string{"set.world.flickers = 1\n", "set.world.senses = 'local'\n"} {
		task := won("changing", "", 0, func(*chance.Stream) instance {
			return instance{text: course{practice: 1, test: 1}.level("map = 'S.G'\n", scene{from: 1, set: set}), score: wins}
		})
		if _, err := Measure(t.Context(), task, random.Kind.New, TuningSeeds(1)); err == nil || !strings.Contains(err.Error(), "what senses") {
			t.Errorf("%s gave the error %v", set, err)
		}
	}
}

func TestMeasureRefusesToPackIrrelevantSensesAndStopsWhenAsked(t *testing.T) {
	task := Find("features")[0]
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Measure(ctx, task, random.Kind.New, TuningSeeds(2)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after cancelling", err)
	}
	task.Encoding = Packed
	if _, err := Measure(t.Context(), task, random.Kind.New, TuningSeeds(2)); err == nil {
		t.Error("irrelevant senses were packed")
	}
}
