package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
	"vivarium/world/tiles"
)

const (
	everything = `[world]
together = true
calls = ["item"]
slip = 0.1
sideways = true
map = '''
#L*Tt######
#S.F!.B.pi#
#..ccccc.N#
#ccccccccD#
#..C.....G#
###########
'''
[world.legend]
L = { kind = "lever" }
F = { kind = "feeder", schedule = "VR 2", when = "lamp" }
"*" = { kind = "lamp", when = "not timer" }
T = { kind = "tone", when = ["lever", "nest"] }
t = { kind = "timer", after = [3, 9], lasts = 4 }
"!" = { kind = "shock", when = "timer", chance = 0.5 }
B = { kind = "block" }
p = { kind = "plate" }
i = { kind = "item", renews = true }
N = { kind = "nest", wants = ["item", "item"] }
c = { kind = "crumb" }
D = { kind = "door", when = "plate" }
C = { kind = "cat", patrol = [[7, 4]], chase = 2 }
G = { kind = "goal", chance = 0.5 }
[[agent]]
count = 3
`
	guidedPair = `phase = [{ ticks = 400, teacher = "guide" }, { ticks = 200, teacher = "clicker" }]
[world]
together = true
map = '''
######
#..Sp#
#D####
#G####
'''
legend = { p = { kind = "plate" }, D = { kind = "door", when = "plate" }, B = { kind = "block" } }
[[agent]]
count = 2
`
	catArena = `landmark = [
  { name = "east", at = [35, 20], range = 60, goal = true },
  { name = "cat", at = [20, 5], range = 30, cat = true, chase = 15, speed = 1, radius = 2, patrol = [[20, 35]] },
]
[world]
kind = "plane"
size = [40, 40]
together = true
calls = ["help"]
[[agent]]
count = 3
`
)

// box is a level of one map, with slashes between its rows, and lines for its [world] and beyond.
func box(rows string, lines ...string) string {
	return "[world]\nmap = '''\n" + strings.ReplaceAll(rows, "/", "\n") + "\n'''\n" + strings.Join(lines, "\n") + "\n"
}

// act overrides each creature in turn with the move of a name, and runs a tick.
func act(t *testing.T, run *sim.Run, names ...string) {
	t.Helper()
	for creature, name := range names {
		move, known := run.Level().World.Offer().MoveNamed(name)
		if !known && name != "wait" {
			t.Fatalf("there is no move %q", name)
		}
		must(t, run.Do(sim.Override(creature, move)))
	}
	run.Step()
}

func senses(run *sim.Run, creature int) string {
	return run.Creatures()[creature].Situation(run.Observe(creature).Senses)
}

func wantSenses(t *testing.T, run *sim.Run, creature int, want string) {
	t.Helper()
	if got := senses(run, creature); got != want {
		t.Errorf("at tick %d she senses %q, want %q", run.Tick(), got, want)
	}
}

// ledByGuide has the guide take some trials, and returns the first creature's score.
func ledByGuide(t *testing.T, text string, trials int) sim.Score {
	t.Helper()
	run := start(t, text+fmt.Sprintf("[[phase]]\nteacher = 'guide'\ntrials = %d\n", trials), 1, levels.UseLearner("random"))
	must(t, run.Play(t.Context(), sim.Length{}, nil))
	return run.Creatures()[0].Score
}

func skinner(schedule string) string {
	return box("LS.F", `legend = { L = { kind = "lever" }, F = { kind = "feeder", on = "lever", schedule = "`+schedule+`" } }`)
}

func pellets(run *sim.Run) int {
	return run.Level().World.(*tiles.World).Pellets(run.Creatures()[0].Body.State, world.Point{X: 3})
}

func TestSchedulesPayForPressesAndTime(t *testing.T) {
	// She presses on every other tick of 2,000.
	for schedule, want := range map[string][2]int{"FR 1": {1000, 1000}, "FR 5": {200, 200}, "VR 5": {170, 230}, "FI 20": {100, 100}, "VI 20": {80, 120}, "never": {}} {
		run := start(t, skinner(schedule), 1, levels.UseLearner("random"))
		for range 1000 {
			act(t, run, "wait")
			act(t, run, "west")
		}
		her := run.Creatures()[0]
		if got := pellets(run); got < want[0] || got > want[1] || her.Trials > 0 || her.Trail.Ago(0).Events != run.Level().World.Offer().EventNamed("press") {
			t.Errorf("%s: %d pellets, %d trials, and the step %+v", schedule, got, her.Trials, her.Trail.Ago(0))
		}
	}
}

func TestPelletsAreHeardOutlastEditsAndAreEatenOneATick(t *testing.T) {
	run := start(t, skinner("FR 2"), 1)
	lead(t, run, "W")
	wantSenses(t, run, 0, "the start")
	must(t, run.Do(sim.Work(0, world.Point{})))
	must(t, run.Do(sim.Work(0, world.Point{X: 3})))
	text := run.Level().Source.Text
	must(t, run.Do(sim.Edit(text, strings.NewReplacer("LS.F", "LS.F.", "{ L =", `{ t = { kind = "timer" }, L =`).Replace(text))))
	wantSenses(t, run, 0, "the start, a pellet in the feeder")
	lead(t, run, "EENN")
	if her := run.Creatures()[0]; her.Trial.Reward != 2 || her.Trail.Ago(1).Reward != 1 || run.Do(sim.Work(0, world.Point{X: 2})) == nil {
		t.Errorf("she ate %v pellets, or the floor can be worked", her.Trial.Reward)
	}
}

func TestALeverPaysOnlyWhileTheLampIsLit(t *testing.T) {
	run := start(t, box("LS.F*", `legend = { L = { kind = "lever" }, F = { kind = "feeder", when = "lamp" }, "*" = { kind = "lamp", when = "never" } }`), 1)
	for i, want := range []int{0, 1, 1} {
		lead(t, run, "W")
		if pellets(run) != want || strings.Contains(senses(run, 0), "the lamp lit") != (i == 1) {
			t.Errorf("after %d touches of the lamp there are %d pellets, and she senses %s", i, pellets(run), senses(run, 0))
		}
		must(t, run.Do(sim.Work(0, world.Point{X: 4})))
	}
}

func TestAToneComesTenTicksBeforeAShock(t *testing.T) {
	run := start(t, box("T!.", `endless = true
[world.legend]
a = { kind = "timer", name = "warning", when = "shock", after = 5 }
b = { kind = "timer", name = "due", when = "tone", after = 10 }
T = { kind = "tone", when = "warning" }
"!" = { kind = "shock", when = "due" }
[[agent]]
at = [1, 0]`), 1)
	for tick := range 20 {
		sounds := strings.Contains(senses(run, 0), "the tone sounding")
		lead(t, run, "N")
		if sounds != (tick >= 5) || (run.Observe(0).Reward == -1) != (tick >= 15) {
			t.Errorf("at tick %d the tone is %v and the reward %v", tick, sounds, run.Observe(0).Reward)
		}
	}
	lead(t, run, "EN")
	wantSenses(t, run, 0, "tile 2,0")
}

func TestAGoalPaysByChance(t *testing.T) {
	run, paid := start(t, box("SG", `legend.G = { kind = "goal", chance = 0.25 }`), 1, levels.UseLearner("random")), 0.0
	for range 400 {
		lead(t, run, "EE")
		paid += run.Creatures()[0].Last.Reward
	}
	if paid < 75 || paid > 125 || run.Creatures()[0].Successes != 400 {
		t.Errorf("it paid %v times", paid)
	}
}

func TestABlockOnAPlateHoldsADoor(t *testing.T) {
	text := box("GDSBp", `legend = { B = { kind = "block" }, p = { kind = "plate" }, D = { kind = "door", when = "plate" } }`)
	run := start(t, text, 1)
	lead(t, run, "WEE")
	wantSenses(t, run, 0, "tile 3,0, block at 4,0, the plate down")
	if survey, score := run.Level().Survey(), ledByGuide(t, text, 1); *survey.Shortest != 4 || score.Successes != 1 || score.Ticks != 5 {
		t.Errorf("the shortest way is %d, and the guide scores %+v", *survey.Shortest, score)
	}
	if warning := parse(t, strings.Replace(text, "SBp", "SpB", 1), 1).Survey().Warning; !strings.Contains(warning, "no way") {
		t.Errorf("with the block beyond the plate the warning is %q", warning)
	}
}

func pair(rows, world string, a, b [2]int) string {
	return box(rows, "together = true", world, fmt.Sprintf("[[agent]]\nname = 'Ada'\nat = [%d, %d]\n[[agent]]\nname = 'Bea'\nat = [%d, %d]", a[0], a[1], b[0], b[1]))
}

func TestOneHoldsTheDoorAndBothAreRewarded(t *testing.T) {
	text := pair("p..DG", `legend = { p = { kind = "plate" }, D = { kind = "door", when = "plate" } }`, [2]int{1, 0}, [2]int{2, 0})
	run := start(t, text, 1)
	act(t, run, "west", "east")
	wantSenses(t, run, 1, "tile 2,0, another creature 2 west, the plate down")
	act(t, run, "east", "east")
	act(t, run, "wait", "east")
	for creature := range 2 {
		if seen := run.Observe(creature); !seen.Ended || !seen.Success || seen.Reward != 1 {
			t.Errorf("creature %d sees %+v", creature, seen)
		}
	}
	alone := parse(t, text, 1, levels.Setting{Key: "world.together", Value: "false"}).Survey()
	if *run.Level().Survey().Shortest != 3 || ledByGuide(t, text, 2).Successes != 2 || !strings.Contains(alone.Warning, "no way") {
		t.Error("check or the guide does not know that it takes two")
	}
}

func TestCreaturesNeitherShareNorSwapButMayFollow(t *testing.T) {
	for seed := range uint64(8) {
		run := start(t, pair("....", "", [2]int{0, 0}, [2]int{1, 0}), seed)
		act(t, run, "east", "west")
		act(t, run, "east", "east")
		if a, b := run.Observe(0).At.X, run.Observe(1).At.X; a != 1 || b != 2 {
			t.Errorf("they are at %v and %v", a, b)
		}
	}
}

func TestABlockMovesOneTileATickHoweverManyPush(t *testing.T) {
	for seed := range uint64(8) {
		run := start(t, pair(".../.B./...", `legend.B = { kind = "block" }`, [2]int{0, 1}, [2]int{2, 0}), seed)
		act(t, run, "east", "south")
		if !strings.Contains(senses(run, 0), "block at 2,1") && !strings.Contains(senses(run, 0), "block at 1,1") {
			t.Errorf("she senses %s", senses(run, 0))
		}
	}
}

func TestOneWhoIsDraggedOntoAnotherGivesWayAndWeighsAtOnce(t *testing.T) {
	run := start(t, pair("...p", `legend.p = { kind = "plate" }`, [2]int{0, 0}, [2]int{2, 0}), 1)
	must(t, run.Do(sim.Drag(0, world.Point{X: 2})))
	wantSenses(t, run, 1, "tile 2,0, another creature 1 east, the plate down")
}

func TestTheOrderOfCreaturesInTheFileDecidesNothing(t *testing.T) {
	for _, text := range []string{everything, catArena} {
		head, _, _ := strings.Cut(text, "[[agent]]")
		var ends [2][]string
		for i, names := range [][]string{{"A", "B", "C"}, {"C", "A", "B"}} {
			run := start(t, head+"[[agent]]\nname = '"+strings.Join(names, "'\n[[agent]]\nname = '")+"'", 1, levels.UseLearner("q"))
			steps(run, 2000)
			for _, c := range run.Creatures() {
				ends[i] = append(ends[i], fmt.Sprint(c.Name, c.Body.At, c.Score, brainOf(t, c)))
			}
			slices.Sort(ends[i])
		}
		if !slices.Equal(ends[0], ends[1]) {
			t.Errorf("another order gives another run of:\n%s", text)
		}
	}
}

func TestEitherMayWinAContestedCrumbAndOnlySheIsPaid(t *testing.T) {
	wins := 0.0
	for seed := range uint64(40) {
		run := start(t, pair(".c.G", `legend.c = { kind = "crumb" }`, [2]int{0, 0}, [2]int{2, 0}), seed)
		act(t, run, "east", "west")
		if run.Observe(0).Reward+run.Observe(1).Reward != 1 {
			t.Fatal("the crumb is not paid once")
		}
		wins += run.Observe(0).Reward
	}
	if wins < 10 || wins > 30 {
		t.Errorf("the first wins %v of 40", wins)
	}
}

const nestWorld = `calls = ["stone", "twig"]
senses = "place + not others"
[world.legend]
o = { kind = "item", name = "stone" }
y = { kind = "item", name = "twig" }
N = { kind = "nest", wants = ["stone", "twig"] }`

func TestANestTakesWhatItWantsAndOneCallsForIt(t *testing.T) {
	text := pair("o.y/#.#/#N#", nestWorld, [2]int{1, 2}, [2]int{1, 0})
	run := start(t, text, 1)
	want, way, back := "stone", "west", "east"
	if strings.HasSuffix(senses(run, 0), "the nest wanting stone") {
		want, way, back = "twig", back, way
	}
	// She fetches the wrong one.
	for _, move := range []string{way, "take", back, "south"} {
		act(t, run, "call twig", move)
	}
	wantSenses(t, run, 1, "tile 1,1, carrying "+want+", the call twig")
	must(t, run.Do(sim.Set(levels.Setting{Key: "world.silent", Value: "true"})))
	for _, move := range []string{"drop", "north", way} {
		act(t, run, "call twig", move)
	}
	if got := senses(run, 1); !strings.HasSuffix(got, ",0, by "+want) || run.Creatures()[1].Trial.Reward != 0 {
		t.Errorf("after the wrong item, in silence, she senses %s", got)
	}
	if score := ledByGuide(t, text, 4); score.Successes != 4 || score.Ticks != 4*12 || run.Level().Survey().Warning != "" {
		t.Errorf("the guide scores %+v", score)
	}
}

func TestACatPatrolsChasesAndKeepsOutOfDoors(t *testing.T) {
	const door = `D = { kind = "door", when = "always" }`
	run := start(t, box("SD...C", `legend = { C = { kind = "cat", patrol = [[3, 0]], every = 1 }, `+door+" }"), 1)
	for _, want := range []string{"", ", the cat 3 east", "", ""} {
		lead(t, run, "N")
		wantSenses(t, run, 0, "the start"+want)
	}
	run = start(t, box("SD...C", `legend = { C = { kind = "cat" }, `+door+" }"), 1)
	lead(t, run, "ENNNNNNN")
	wantSenses(t, run, 0, "the door")
	lead(t, run, "ENNNNNN")
	if last := run.Creatures()[0].Last; last.Ending != sim.AtTrap || last.Reached != "the cat" || last.Reward != -1 {
		t.Errorf("her trial is %+v", last)
	}
	if score := ledByGuide(t, box("S..C..G/......./......./.......", `legend.C = { kind = "cat" }`), 2); score.Successes != 2 {
		t.Errorf("the guide scores %+v", score)
	}
}

func TestOnAPlaneACatChasesAndCreaturesBlockAndHearEachOther(t *testing.T) {
	text := strings.Replace(catArena, "count = 3", "at = [8, 10]\n[[agent]]\nat = [2, 10]", 1)
	run := start(t, text, 1)
	act(t, run, "wait", "east")
	act(t, run, "call help", "east")
	if seen := run.Observe(1); seen.At.X != 4 || seen.Senses[2] == 0 || seen.Senses[3] == 0 || run.Observe(0).Senses[3] != 0 {
		t.Errorf("the second sees %+v", seen)
	}
	for before := 0.0; !run.Creatures()[1].Ending(); act(t, run, "wait", "wait") {
		if odour := run.Observe(0).Senses[1]; odour <= before {
			t.Fatalf("at tick %d the cat is no nearer", run.Tick())
		} else {
			before = odour
		}
	}
	if seen := run.Observe(1); !seen.Ended || seen.Reward != -1 {
		t.Errorf("the first is caught, and the second sees %+v", seen)
	}
}

func TestWithAHeadingBothArmsOfAPlusLookAlike(t *testing.T) {
	text := box("#.#/..G/#S#", "heading = true", "senses = 'local'")
	for _, from := range []string{"[1, 0]", "[1, 2]"} {
		run := start(t, text+"[[agent]]\nat = "+from, 1)
		wantSenses(t, run, 0, "a wall left and a wall right")
		for _, move := range []string{"forward", "right", "forward"} {
			act(t, run, move)
		}
		if run.Observe(0).Success != (from == "[1, 2]") {
			t.Errorf("a right turn from %s leads to %v", from, run.Observe(0).At)
		}
	}
	if score := ledByGuide(t, text, 1); score.Successes != 1 || score.Ticks != 4 {
		t.Errorf("the guide scores %+v", score)
	}
}

func TestSidewaysSlipsNeverGoBack(t *testing.T) {
	run, ends := start(t, box(".../.S./...", "slip = 1", "sideways = true"), 1), map[world.Point]bool{}
	for range 30 {
		lead(t, run, "N")
		ends[run.Observe(0).At] = true
		must(t, run.Do(sim.NewTrial(0)))
	}
	if len(ends) != 2 || !ends[world.Point{Y: 1}] || !ends[world.Point{X: 2, Y: 1}] {
		t.Errorf("she slips to %v", ends)
	}
}

func crumbField(side int, lines ...string) string {
	row := strings.Repeat("c", side)
	return box("S"+row[1:]+strings.Repeat("/"+row, side-1), append([]string{`legend.c = { kind = "crumb" }`}, lines...)...)
}

func TestHundredsOfCrumbsAreGuidedAndChecked(t *testing.T) {
	if score := ledByGuide(t, crumbField(25), 1); score.Successes != 1 || score.Ticks != 625 {
		t.Errorf("the guide scores %+v", score)
	}
	if survey := parse(t, crumbField(25), 1).Survey(); survey.Warning != "" || survey.Shortest != nil {
		t.Errorf("the survey is %+v", survey)
	}
	if warning := parse(t, strings.Replace(crumbField(25), "c\n'''", "c#c\n'''", 1), 1).Survey().Warning; !strings.Contains(warning, "no way") {
		t.Errorf("with a crumb walled off the warning is %q", warning)
	}
}

func TestALevelChoosesEachCreaturesSenses(t *testing.T) {
	text := box("*SkG", `senses = "mark + key"`, `legend = { k = { kind = "key" }, "*" = { kind = "lamp" } }`, "[[agent]]\n[[agent]]\nsenses = 'place + not lamp'")
	run := start(t, text, 1)
	for creature, want := range []string{"mark key lamp", "x y mark key"} {
		if got := strings.Join(run.Creatures()[creature].Senses, " "); got != want {
			t.Errorf("creature %d has %s", creature, got)
		}
	}
	readings := run.Level().World.Offer().Sight("").Read(run.Observe(0).Senses)
	if len(readings) != 3 || readings[2].Name != "lamp" || readings[2].Value != "the lamp lit" {
		t.Errorf("they read %+v", readings)
	}
}

func TestMistakesInPartsAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		skinner("FR 0"): `want "FR 5"`,
		strings.Replace(skinner("FR 1"), `on = "lever"`, `on = "leaver"`, 1):  `did you mean "lever"`,
		box("SG", "senses = 'place + cat'"):                                   `unknown sense "cat"`,
		box("SN", `legend.N = { kind = "nest", wants = "moss" }`):             `unknown item "moss"`,
		box("SC#", `legend.C = { kind = "cat", patrol = [2, 0] }`):            "inside a wall",
		box("S", `legend = { a = { kind = "lamp" }, b = { kind = "lamp" } }`): "give this lamp another",
		box("S.G", "together = true", "[[agent]]", "count = 3"):               "only 2 creatures",
	} {
		if _, err := levels.Parse(levels.Source{Name: "test.toml", Text: text}, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func BenchmarkAHundredMiceTogether(b *testing.B) {
	open := box("S"+strings.Repeat(".", 63)+strings.Repeat("/"+strings.Repeat(".", 64), 63), "together = true")
	for name, text := range map[string]string{"floor": open, "crumbs": strings.Replace(open, "\n....", "\ncccc", 63) + `legend.c = { kind = "crumb" }`} {
		for _, learner := range []string{"random", "mona"} {
			b.Run(name+"/"+learner, func(b *testing.B) {
				run := start(b, text+"\n[[agent]]\ncount = 100", 1, levels.UseLearner(learner))
				for b.Loop() {
					run.Step()
				}
			})
		}
	}
}
