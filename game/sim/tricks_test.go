package sim_test

import (
	"slices"
	"strings"
	"testing"

	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
)

const (
	tricks = "gestures = ['sit', 'spin', 'beg']\nwhistle = true\n"
	// onCue has a latch that a spin at the whistle sets.
	onCue = `legend.t = { kind = "timer", after = [2, 6] }
legend.w = { kind = "tone", name = "whistle", when = "timer" }
legend."*" = { kind = "lamp", name = "done", when = ["spin + whistle", "done"] }
`
)

// perform overrides the first creature with moves by name. The word "whistle" blows that.
func perform(t *testing.T, run *sim.Run, words string) {
	t.Helper()
	for word := range strings.FieldsSeq(words) {
		her := run.Creatures()[0]
		if word == "whistle" {
			must(t, run.Do(sim.Work(0, her.Apparatus()[0].At)))
			continue
		}
		move, _ := her.World().Offer().MoveNamed(word)
		must(t, run.Do(sim.Override(0, move)))
		run.Step()
	}
}

// heardWhistle reports whether she sensed it for her latest decision.
func heardWhistle(run *sim.Run) bool {
	her := run.Creatures()[0]
	return her.Sensed()[slices.Index(her.Senses, "whistle")] == 1
}

func latestMove(run *sim.Run) string {
	her := run.Creatures()[0]
	return her.World().Offer().MoveName(her.Trail.Latest().Move)
}

func TestTheWhistleSoundsUntilHerNextGestureOrForEightTicks(t *testing.T) {
	for moves, want := range map[string]string{
		"wait wait wait wait wait wait wait wait wait wait": "1111111100",
		"east sit east": "110",
	} {
		for by, legend := range map[string]string{"hand": "", "script": "legend.w = { kind = 'tone', name = 'whistle' }"} {
			run, heard := start(t, box("S...G", tricks+legend), 1), ""
			if by == "hand" {
				perform(t, run, "whistle")
			}
			for move := range strings.FieldsSeq(moves) {
				perform(t, run, move)
				heard += map[bool]string{true: "1", false: "0"}[heardWhistle(run)]
			}
			if heard != want {
				t.Errorf("blown by %s, through %q she hears %s, want %s", by, moves, heard, want)
			}
			must(t, reopen(t, run).Replay(t.Context(), nil))
		}
	}
}

func TestAGestureHoldsForOneTickAndAnswersOnlyAWhistleThatCameFirst(t *testing.T) {
	for _, c := range []struct {
		when, moves string
		opens       bool
	}{
		{"spin", "spin east", true},
		{"spin", "spin wait east", false},
		{"spin", "sit east", false},
		{"spin + whistle", "whistle wait spin east", true},
		{"spin + whistle", "spin whistle east", false},
		{"spin + whistle", "whistle sit spin east", false},
		{"spin + whistle", "whistle spin spin east", false},
		{"spin + not whistle", "whistle spin east", false},
		{"spin + not whistle", "spin east", true},
	} {
		run := start(t, box("SDG", tricks+"legend.D = { kind = 'door', when = '"+c.when+"' }"), 1)
		home := run.Creatures()[0].Body.At
		perform(t, run, c.moves)
		if opened := run.Creatures()[0].Body.At != home; opened != c.opens {
			t.Errorf("after %q the door for %q lets her by: %v", c.moves, c.when, opened)
		}
	}
}

func TestAFeederPaysForEachGestureThatItIsOn(t *testing.T) {
	for _, c := range []struct {
		keys, moves string
		pellets     float64
	}{
		{"on = 'spin'", "spin spin sit", 2},
		{"on = 'spin', when = 'whistle'", "spin whistle spin spin whistle sit spin", 1},
		{"schedule = 'FR 1'", "spin sit beg", 0},
	} {
		run := start(t, box("SF", tricks+"legend.F = { kind = 'feeder', "+c.keys+" }"), 1)
		perform(t, run, "east "+c.moves)
		her := run.Creatures()[0]
		events := slices.Collect(her.World().Offer().EventNames(her.Trail.Latest().Events))
		if her.Trial.Reward != c.pellets || !slices.Contains(events, latestMove(run)) {
			t.Errorf("with %s, %q earns %v and ends with the events %v", c.keys, c.moves, her.Trial.Reward, events)
		}
	}
}

func TestTheGuideWalksToTheCheeseSpinsAtTheWhistleAndWalksOn(t *testing.T) {
	const guided = "[[phase]]\ntrials = 12\nteacher = 'guide'\n"
	scattered := "senses = 'sight'\nlegend.S = { kind = 'start', scatter = 1 }\nlegend.G = { kind = 'goal', when = 'done', scatter = 1 }\n"
	run := start(t, box(strings.Repeat("......./", 4)+".......", tricks+onCue+scattered)+"\n"+guided, 3)
	if warnings := run.Level().Survey().Warnings; warnings != nil {
		t.Fatal(warnings)
	}
	her, blownAt := run.Creatures()[0], map[int]bool{}
	for her.Trials < 12 {
		far, ending := distanceToGoal(her), her.Ending()
		run.Step()
		switch move := latestMove(run); {
		case ending:
		case heardWhistle(run) != (move == "spin"), move == "sit", move == "beg":
			t.Fatalf("tick %d: she is taught %s, and hears the whistle: %v", run.Tick(), move, heardWhistle(run))
		case move == "spin":
			blownAt[her.Trial.Ticks] = true
		case far > 1 && distanceToGoal(her) != far-1:
			t.Fatalf("tick %d: %v from the cheese she is taught %s, which takes her no nearer", run.Tick(), far, move)
		}
	}
	if her.Successes != 12 || len(blownAt) < 3 {
		t.Errorf("she won %d of 12, with the whistle at the ticks %v", her.Successes, blownAt)
	}
}

func distanceToGoal(her *sim.Creature) float64 {
	for feature := range her.World().(world.Recognisable).Features {
		if feature.What == "goal" {
			gap := feature.At.Sub(her.Body.At)
			return max(gap.X, -gap.X) + max(gap.Y, -gap.Y)
		}
	}
	return 0
}

func TestAWhistleAtTheGoalIsForHerNextTrialAndARepeatedLessonHasItToo(t *testing.T) {
	run := start(t, box("S..G", tricks), 1)
	perform(t, run, "east whistle spin east east whistle wait")
	if her := run.Creatures()[0]; !heardWhistle(run) || her.Successes != 1 || her.Trial.Ticks != 1 {
		t.Errorf("after %d wins and %d ticks she hears it: %v", her.Successes, her.Trial.Ticks, heardWhistle(run))
	}
	run = start(t, box("S..G", tricks), 1)
	perform(t, run, "east whistle spin east east")
	run = reopen(t, run)
	must(t, run.Do(sim.Repeat(0, 2)))
	for range 9 {
		run.Step()
		if heardWhistle(run) != (latestMove(run) == "spin") {
			t.Fatalf("tick %d repeats %s, and she hears the whistle: %v", run.Tick(), latestMove(run), heardWhistle(run))
		}
	}
}

func TestSheBringsHerGesturesAndTheWhistleToALevelThatLacksThem(t *testing.T) {
	home := start(t, box("S..G", tricks), 1)
	for text, want := range map[string]levels.Tricks{
		hook: {Gestures: []string{"sit", "spin", "beg"}, Whistle: true},
		box("SG", "gestures = 'beg'\nlegend.k = { kind = 'key', name = 'whistle' }"): {Gestures: []string{"beg", "sit", "spin"}},
		doors: {},
	} {
		run := taken(t, home, text)
		if got := reopen(t, run).Level().Tricks(); !slices.Equal(got.Gestures, want.Gestures) || got.Whistle != want.Whistle {
			t.Errorf("she brings %v, want %v, to\n%s", got, want, text)
		}
	}
	away := taken(t, home, hook)
	perform(t, away, "whistle spin")
	if !heardWhistle(away) || latestMove(away) != "spin" || away.Creatures()[0].HasIdleMoves() {
		t.Errorf("away from home she does %s, and hears the whistle: %v", latestMove(away), heardWhistle(away))
	}
	must(t, reopen(t, away).Replay(t.Context(), nil))
}

func TestTricksThatMakeNoSenseAreRefused(t *testing.T) {
	for keys, want := range map[string]string{
		"gestures = 'spun'":         `did you mean "spin"`,
		"gestures = ['sit', 'sit']": "in the list twice",
		"gestures = 'sit'\nlegend.L = { kind = 'lever', name = 'sit' }":  "already the name",
		"whistle = true\nlegend.L = { kind = 'lamp', name = 'whistle' }": "not a tone",
	} {
		if _, err := levels.Parse(levels.Source{Name: "test.toml", Text: box("SG", keys)}, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", keys, err, want)
		}
	}
}
