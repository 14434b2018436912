package sim_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"vivarium/game/sim"
	"vivarium/world"
	"vivarium/world/tiles"
)

const portals = `legend.O = { kind = "teleporter" }
legend.Q = { kind = "teleporter", name = "other" }
`

func placeOf(run *sim.Run, creature int) world.Point { return run.Creatures()[creature].Body.At }

func TestTeleportersOfOneNameSendHerRoundInTheOrderOfTheMap(t *testing.T) {
	run := start(t, box("SO#Q.#O./#####Q#../O.#######", portals, "endless = true"), 1)
	for _, c := range []struct {
		moves string
		want  world.Point
	}{{"east", world.Point{X: 6}}, {"wait", world.Point{X: 6}}, {"east west", world.Point{Y: 2}}, {"east west", world.Point{X: 1}}} {
		perform(t, run, c.moves)
		her := run.Creatures()[0]
		sent := her.Trail.Latest().Events&her.World().Offer().EventNamed("teleport") != 0
		if her.Body.At != c.want || sent == (c.moves == "wait") {
			t.Fatalf("after %q she is at %v, want %v, and has the event: %v", c.moves, her.Body.At, c.want, sent)
		}
	}
	must(t, reopen(t, run).Replay(t.Context(), nil))
}

func TestABlockGoesThroughAheadOfHerAndACatDoesNot(t *testing.T) {
	run := start(t, box("SBO#O.p", portals, "legend.B.kind = 'block'", "legend.p = { kind = 'plate', wins = true }"), 1)
	if shortest := run.Level().Survey().Shortest; shortest == nil || *shortest != 3 {
		t.Errorf("the shortest way is %v, want 3", shortest)
	}
	perform(t, run, "east east east")
	if her := run.Creatures()[0]; her.Body.Outcome != world.Success || her.Body.At.X != 5 {
		t.Errorf("she is at %v, and has not stowed the block", her.Body.At)
	}
	run = start(t, box("SO#O.C", portals, "endless = true", "legend.C = { kind = 'cat', every = 1 }"), 1)
	perform(t, run, "east wait wait wait")
	if run.Creatures()[0].Ending() || run.Creatures()[0].Trials > 0 {
		t.Error("the cat has caught her on a teleporter")
	}
}

func TestSheStaysOnATeleporterWhoseExitIsTaken(t *testing.T) {
	run := start(t, box(".O#O.", portals, "together = true", "endless = true", "[[agent]]\nat = [0, 0]\n[[agent]]\nat = [3, 0]"), 1)
	act(t, run, "east", "wait")
	if placeOf(run, 0).X != 1 || placeOf(run, 1).X != 3 {
		t.Errorf("they are at %v and %v", placeOf(run, 0), placeOf(run, 1))
	}
}

func TestOneTeleporterAloneIsWarnedOfAndDoesNothing(t *testing.T) {
	run := start(t, box("SO.QG/...Q.", portals), 1)
	if warning := run.Level().Survey().Warning; !strings.Contains(warning, "the teleporter at [1, 0] leads nowhere") {
		t.Errorf("the warning is %q", warning)
	}
	perform(t, run, "east")
	if her := run.Creatures()[0]; her.Body.At.X != 1 || her.Body.Events != 0 {
		t.Errorf("she is at %v, with the events %b", her.Body.At, her.Body.Events)
	}
}

// A company of one has the planner for its guide, which searches through the world's own steps.
func TestTheGuideTheOdourAndRandomStartsAgreeWithThePlannerAmongTeleporters(t *testing.T) {
	dice, ways := rand.New(rand.NewPCG(1, 2)), 0
	for range 150 {
		cells := []byte("SGOOOQQ" + strings.Repeat("#", 13) + strings.Repeat(".", 10))
		dice.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
		var rows []string
		for row := range slices.Chunk(cells, 6) {
			rows = append(rows, string(row))
		}
		text := box(strings.Join(rows, "/"), portals)
		maze, planned := parse(t, text, 1).World.(*tiles.World), parse(t, text+"together = true", 1).World.(*tiles.World)
		body, guide := world.Enter(maze, 1, world.Opening{Starts: []world.Start{{}}}, dice), maze.NewGuide()
		want, _ := planned.Way(body.Alone().State)
		if maze.Solvable() == math.IsInf(want, 1) {
			t.Fatalf("solvable: %v, with a way of %v in\n%s", maze.Solvable(), want, text)
		}
		for ; want > 0 && !math.IsInf(want, 1); want-- {
			odour := maze.GoalOdour(body.At)
			move, left := guide.Lead(body, world.Aim{}, 0)
			world.Walk(maze, body, move, 0, dice)
			if left != want || maze.GoalOdour(body.At) <= odour {
				t.Fatalf("on the way to %v the guide sees %v moves, want %v, and the odour goes from %v to %v in\n%s", body.At, left, want, odour, maze.GoalOdour(body.At), text)
			}
		}
		if body.Outcome == world.Success {
			ways++
		}
	}
	if ways < 50 {
		t.Errorf("only %d maps had a way", ways)
	}
}

func TestScatteredTeleportersAlwaysLeaveAWayAndSheSeesThem(t *testing.T) {
	run := start(t, box("S..#.../...#..G", "senses = 'sight'", "legend.O = { kind = 'teleporter', scatter = 2 }", "[[phase]]\ntrials = 20\nteacher = 'guide'"), 1)
	must(t, run.Play(t.Context(), sim.Length{Trials: 20}, nil))
	if her := run.Creatures()[0]; her.Successes != 20 || !slices.Contains(her.Senses, "teleporter west-east") {
		t.Errorf("she is led to %d wins in 20, with the senses %v", her.Successes, her.Senses)
	}
}
