package coach

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/widget"
	"vivarium/levels"
	"vivarium/sprites"
)

// Figure is one number of the status line.
type Figure struct {
	Name, Value string
	// least is a value's usual width in digits, so that its neighbours keep still.
	least int
}

// Figures leaves out whatever has nothing to tell yet. In full, they also have what an experimenter notes down.
func (s Situation) Figures(full bool) (figures []Figure) {
	c := s.Creature
	if len(s.Run.Creatures()) > 1 || c.Title() != c.Name || c.Guest != nil {
		figures = append(figures, Figure{"", c.Title(), 0})
	}
	if full {
		figures = append(figures, Figure{"Tick", widget.Count(s.Run.Tick()), 4})
	}
	if phase := s.PhaseFigure(); phase != (Figure{}) {
		figures = append(figures, phase)
	}
	if score := c.Decided(c.Score); score.Trials > 0 && s.Run.Verdict() == sim.NoPuzzle {
		figures = append(figures, Figure{"Won", widget.Count(score.Successes) + " of " + widget.Count(score.Trials), 0})
	}
	if full {
		figures = append(figures, Figure{"Seed", strconv.FormatUint(s.Run.Seed(), 10), 0})
	}
	return figures
}

// PhaseFigure says how far the phase or the puzzle has come. In free play it is zero.
func (s Situation) PhaseFigure() Figure {
	phase, verdict := s.Run.Phase(), s.Run.Verdict()
	done, of := s.Run.PhaseProgress()
	first := s.Run.Creatures()[0]
	if phase != nil && phase.Trials > 0 {
		done = first.Decided(sim.Score{Trials: done}).Trials
	}
	switch {
	case s.Course != "":
		return Figure{"Level", s.Course, 0}
	case verdict == sim.Won:
		return Figure{"Puzzle", "won", 0}
	case verdict == sim.Lost:
		return Figure{"Puzzle", "lost", 0}
	case phase == nil:
		return Figure{}
	case verdict == sim.Undecided && phase.Pass > 0:
		return Figure{"Test", fmt.Sprintf("%d of the %d needed, %d trials left", first.Decided(first.Phases[s.Run.PhaseIndex()]).Successes, phase.Pass, of-done), 0}
	case verdict == sim.Undecided && phase.Teacher == levels.NoTeacher:
		unit := "trials"
		if phase.Trials == 0 {
			unit = "ticks"
		}
		return Figure{"Budget", fmt.Sprintf("%s of %s %s left", widget.Count(of-done), widget.Count(of), unit), 0}
	}
	if phase.Session != nil {
		done, of = phase.Session.Begun(done), len(phase.Session)
	}
	name := phase.Name
	if number, unnamed := strings.CutPrefix(name, "phase "); unnamed {
		name = number + ":"
	}
	return Figure{"Phase", fmt.Sprintf("%s %s/%s", name, widget.Count(done), widget.Count(of)), 0}
}

// DrawStatus draws the figures in r, and returns the room that they leave.
func (s Situation) DrawStatus(ui *widget.UI, r scene.Rect, full bool) scene.Rect {
	const gap = 18
	figures := s.Figures(full)
	if len(figures) == 0 {
		return r
	}
	name, value := scene.Style{Size: 13, Color: sprites.Muted}, scene.Style{Size: 14, Bold: true}
	widths := func() (each []float64, total float64) {
		digit := ui.Measure("0", value)
		for _, f := range figures {
			each = append(each, ui.Measure(f.Name+" ", name)+max(ui.Measure(f.Value, value), digit*float64(f.least))+2)
			total += each[len(each)-1]
		}
		return each, total
	}
	each, total := widths()
	gaps := float64(len(figures) - 1)
	if total+gap*gaps > r.W {
		name.Size, value.Size = 11, 12
		each, total = widths()
	}
	space := min(max((r.W-total)/max(gaps, 1), 5), gap)
	// The widest, which is words, is the one to be cut short.
	each[slices.Index(each, slices.Max(each))] -= max(total+space*gaps-r.W, 0)
	for i, f := range figures {
		cell := r.CutLeft(max(each[i], 0))
		r.CutLeft(space)
		cell.CutLeft(ui.Label(cell, f.Name+" ", name) + 1)
		ui.Label(cell, f.Value, value)
	}
	return r
}
