package app

import (
	"errors"
	"path/filepath"
	"slices"
	"time"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/app/importing"
	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
	"vivarium/levels"
)

const (
	reviewLabel = "How the map was read…"
	reviewHint  = "If this is not the map that you meant, choose “" + reviewLabel + "” under More (the three dots)."
)

// reviewing is the dialog that shows a map from another tool beside what was assumed of it.
type reviewing struct {
	app    *App
	review *importing.Review
	name   string
	// playing is the session of the map, or nil if it has not opened.
	playing *session
}

func (a *App) reviewMap(source levels.Source, seed uint64, playing *session) {
	a.showDialog(&reviewing{a, importing.New(source, seed), filepath.Base(source.Name), playing})
	a.stale = true
}

// reviewIfNew shows the guesses about a map as it is first played. One that was read by
// custom alone just plays, unless that has spoilt it.
func (s *session) reviewIfNew() {
	source, a := s.run.StartLevel().Source, s.app
	if len(source.Import.Doubts()) == 0 || slices.Contains(a.reviewed, source.Import) {
		return
	}
	a.reviewed = append(a.reviewed, source.Import)
	if source.Import.HasGuess() || s.run.StartLevel().Survey().Warning != "" {
		a.reviewMap(source, s.run.Seed(), s)
	} else {
		a.notices.Say(reviewHint)
	}
}

// reviewItems is a menu's line for the dialog, if the level was read from a map.
func (s *session) reviewItems() []widget.Item {
	source := s.run.StartLevel().Source
	if source.Import == nil || len(source.Import.Assumed) == 0 {
		return nil
	}
	return []widget.Item{{Label: reviewLabel, Icon: widget.Grid, Do: func() { s.app.reviewMap(source, s.run.Seed(), s) }}}
}

// opened reports whether there was no error. A map that waits for a choice gets the dialog, and any other error a notice.
func (a *App) opened(err error) bool {
	if unsettled, is := errors.AsType[*levels.UnsettledError](err); is {
		a.reviewMap(unsettled.Source, a.options.Seed, nil)
		return false
	}
	return a.notices.Report(err)
}

// holds reports whether closing the dialog would drop a choice or the map itself, which no stray key or click may do.
func (d *reviewing) holds() bool { return d.playing == nil || d.review.Changed() }

func (d *reviewing) Handle(e input.Event) bool {
	action, bound := input.ActionOf(e)
	switch {
	case e.Kind == input.KeyDown && e.Key == input.Escape:
		return d.review.StopPlacing()
	case e.Kind == input.KeyDown && !e.Repeat && (e.Key == input.Enter || e.Key == input.Space):
		d.play()
		return true
	}
	return d.holds() && (!bound || action != input.Quit && action != input.TextSize && action != input.FullScreen)
}

func (d *reviewing) Advance(time.Duration) bool { return false }

func (d *reviewing) Draw(ui *widget.UI, r scene.Rect) {
	if d.holds() {
		ui.Area(ui.Bounds(), widget.Area{Solid: true})
	}
	d.review.Draw(ui, frameDialog(ui, r, "How "+d.name+" is read", 960, 520, d.app.closeDialog), d.play)
}

// play leaves a run that the player has put anything into where it is in the playlist.
func (d *reviewing) play() {
	a, run := d.app, d.review.Run()
	switch {
	case run == nil:
	case !d.holds():
		a.closeDialog()
	case d.playing != nil && d.playing.run.End() == 0 && len(d.playing.run.Commands()) == 0:
		a.reviewed = append(a.reviewed, run.Level().Source.Import)
		d.playing.handOver(a.newSession(run))
	default:
		a.reviewed = append(a.reviewed, run.Level().Source.Import)
		a.Open(run)
	}
}
