package editor

import (
	"strconv"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/widget"
	"vivarium/game/ui/workbench"
	"vivarium/levels"
	"vivarium/sprites"
)

const statusHeight, hintHeight = 30, 40

// status is the line that keeps up with whether the goal can be reached.
type status struct {
	findings
	// of is the level last surveyed. While that goes on in the background, coming is not nil.
	of     *levels.Level
	coming chan findings
}

type findings struct {
	levels.Survey
	// fault is why the level cannot be saved, or nil.
	fault error
}

func findingsOf(level *levels.Level) findings { return findings{level.Survey(), fault(level.Source)} }

// follow surveys a simple level at once, and keeps any other from holding up the brush.
func (s *status) follow(level *levels.Level) {
	if level == s.of || s.coming != nil {
		return
	}
	s.of = level
	if level.QuickToSurvey() {
		s.findings = findingsOf(level)
		return
	}
	coming := make(chan findings, 1)
	s.coming = coming
	go func() { coming <- findingsOf(level) }()
}

// collect reports whether a survey has just ended.
func (s *status) collect() bool {
	if len(s.coming) == 0 {
		return false
	}
	s.findings, s.coming = <-s.coming, nil
	return true
}

// draw also gives the place under the pointer, if things are located by it.
func (s *status) draw(r scene.Rect, b workbench.Bench, located bool) {
	s.follow(b.Level())
	text, icon, colour, ground := "", widget.Tick, sprites.Good, sprites.Panel
	switch {
	case s.coming != nil:
		text, icon, colour = "Looking for the way…", widget.Hourglass, sprites.Muted
	case s.Warning != "":
		text, icon, colour, ground = widget.Capital(s.Warning), widget.Warning, sprites.White, sprites.Bad
	case s.fault != nil:
		text, icon, colour, ground = "Cannot be saved: "+s.fault.Error(), widget.Warning, sprites.White, sprites.Bad
	case s.Shortest != nil && b.Level().World.Offer().Draws.Anew():
		text = "Every layout that is drawn leaves a way to the goal"
	case s.Shortest != nil && b.Level().World.Offer().Draws.Any():
		text = "Fewest moves to the goal in map 1: " + strconv.Itoa(*s.Shortest)
	case s.Shortest != nil:
		text = "Fewest moves to the goal: " + strconv.Itoa(*s.Shortest)
	case b.Run.Creatures()[0].TimeLimit() == 0:
		text, icon, colour = "With no goal, a trial never ends", widget.Info, sprites.Muted
	case !b.Level().World.Offer().Continuous:
		// The survey would have counted the moves, if its search had come to an end.
		text, icon, colour = "Too many ways to search: lead her through it to be sure", widget.Info, sprites.Muted
	default:
		text = "The goal can be reached"
	}
	b.UI.Fill(r, ground)
	b.UI.Fill(scene.R(r.X, r.Y, r.W, 1), sprites.Border)
	r = r.Inset(10, 0)
	if pointer := b.UI.Pointer(); b.Area.Contains(pointer) && r.W > 400 && located {
		place, corner := b.PlaceUnder(pointer).String(), r.CutRight(100)
		b.UI.Area(corner, widget.Area{Name: place})
		b.UI.Label(corner, place, scene.Style{Size: 13, Color: colour, Align: scene.Right})
	}
	icon(widget.Pen{Scene: b.UI.Scene, Centre: r.CutLeft(20).Centre(), Color: colour})
	r.CutLeft(widget.Gap)
	b.UI.Area(r, widget.Area{Name: text, Tip: text})
	b.UI.Label(r, text, scene.Style{Size: 13, Bold: true, Color: colour})
}
