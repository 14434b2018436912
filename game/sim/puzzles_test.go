package sim_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
	"vivarium/world/rooms"
)

const puzzleSeeds = 20

// player follows a puzzle's solution, by the commands that the window gives.
type player struct {
	t   *testing.T
	run *sim.Run
}

// follow plays a line of acts, parted by semicolons, which may begin "3 times:".
func (p player) follow(line string) {
	times := 1
	if scans(line, "%d times:", &times) {
		_, line, _ = strings.Cut(line, ":")
	}
	for range times {
		for act := range strings.SplitSeq(line, ";") {
			p.act(strings.TrimSpace(act))
		}
	}
}

func scans[T int | float64](text, format string, value *T) bool {
	_, err := fmt.Sscanf(text, format, value)
	return err == nil
}

func (p player) act(act string) {
	var times int
	verb, where, _ := strings.Cut(act, " to ")
	switch {
	case act == "lead to the goal":
		p.lead(world.Aim{})
	case verb == "lead":
		p.lead(world.Aim{ToPlace: true, Place: p.place(where)})
	case verb == "drag":
		p.do(sim.Drag(0, p.place(where)))
	case act == "new trial":
		p.do(sim.NewTrial(0))
	case act == "ends trial":
		p.do(sim.NewTrialOf(0, rooms.Ends))
	case act == "middle trial":
		p.do(sim.NewTrialOf(0, rooms.Middle))
	case scans(act, "repeat %d", &times):
		p.do(sim.Repeat(0, times))
	case act == "skip the phase":
		for phase := p.run.PhaseIndex(); p.run.PhaseIndex() == phase; {
			p.run.Step()
		}
	default:
		p.t.Fatalf("no such act: %q", act)
	}
}

func (p player) place(text string) (at world.Point) {
	_, err := fmt.Sscanf(text, "%f,%f", &at.X, &at.Y)
	must(p.t, err)
	return at
}

// do fails the test if the puzzle's budget is spent.
func (p player) do(command sim.Command) { must(p.t, p.run.Do(command)) }

// lead overrides her along the shortest way, until she is there or her trial is over.
func (p player) lead(aim world.Aim) {
	her, guide := p.run.Creatures()[0], p.run.Level().World.NewGuide()
	for !her.Ending() {
		move, remaining := guide.Lead(&her.Body, aim, p.run.Tick())
		if remaining == 0 {
			return
		}
		p.do(sim.Override(0, move))
		p.run.Step()
	}
	p.run.Step()
}

// wins counts the seeds from 1 on which a solution wins a puzzle.
func wins(t *testing.T, puzzle *levels.Level, solution string, seeds int) (won int) {
	t.Helper()
	for seed := range seeds {
		p := player{t, start(t, puzzle.Source.Text, uint64(seed+1))}
		for line := range strings.Lines(solution) {
			if !strings.HasPrefix(line, "#") {
				p.follow(line)
			}
		}
		for p.run.Verdict() == sim.Undecided {
			p.run.Step()
		}
		if p.run.Verdict() == sim.Won {
			won++
		}
	}
	return won
}

func forEachPuzzle(t *testing.T, test func(t *testing.T, puzzle *levels.Level)) {
	t.Helper()
	gallery, err := levels.Gallery()
	must(t, err)
	puzzles := 0
	for _, level := range gallery {
		// A course's levels need their pupil, and have a test of their own.
		if sim.NewUnrecorded(level).Verdict() != sim.NoPuzzle && level.CourseTest() == nil {
			puzzles++
			t.Run(level.Source.Name, func(t *testing.T) { test(t, level) })
		}
	}
	if puzzles < 5 {
		t.Errorf("got %d puzzles, want at least 5", puzzles)
	}
}

func TestEveryPuzzleIsWonByItsSolution(t *testing.T) {
	forEachPuzzle(t, func(t *testing.T, puzzle *levels.Level) {
		solution, err := os.ReadFile(filepath.Join("testdata", "solutions", puzzle.Source.Name+".txt"))
		must(t, err)
		if wins(t, puzzle, string(solution), 1) == 0 {
			t.Error("the solution loses on the default seed")
		}
		// Signs and slips are drawn by lot, so a good teacher can be unlucky.
		if won := wins(t, puzzle, string(solution), puzzleSeeds); won < puzzleSeeds-2 {
			t.Errorf("the solution wins on only %d of %d seeds", won, puzzleSeeds)
		}
	})
}

func TestNoPuzzleIsWonByDoingNothing(t *testing.T) {
	forEachPuzzle(t, func(t *testing.T, puzzle *levels.Level) {
		if won := wins(t, puzzle, "", puzzleSeeds); won > 0 {
			t.Errorf("doing nothing wins on %d of %d seeds", won, puzzleSeeds)
		}
	})
}
