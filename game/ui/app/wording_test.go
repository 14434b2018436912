package app

import (
	"slices"
	"strings"
	"testing"

	"vivarium/game/ui/input"
)

func (d *driver) says(part string) bool {
	return slices.ContainsFunc(d.Notices(), func(text string) bool { return strings.Contains(text, part) })
}

func (d *driver) advises(part string) bool {
	return strings.Contains(d.play.situation().Advice(), part)
}

func TestTheHintSaysWhatSpaceWillDo(t *testing.T) {
	d := drive(t, maze)
	want(t, "paused", d.advises("Space lets her try"), true)
	d.act(input.Pause)
	want(t, "playing", d.advises("Space pauses"), true)
}

func TestASenseIsNotNamedTwice(t *testing.T) {
	d := drive(t, maze)
	d.drop("crates.xsb", []byte("######\n#@ $.#\n######\n"))
	want(t, "the sense", d.shows("block: at 3,1"), true)
}

func TestStartOverOffersOnlyAWayBackThatExists(t *testing.T) {
	d := drive(t, maze)
	d.act(input.StartOver)
	want(t, "with nothing left", d.says("brings back"), false)
	d.tap(input.Right)
	d.act(input.StartOver)
	want(t, "with a run left", d.says("brings back"), true)
	d.act(input.Undo)
	want(t, "once back in it", d.says("brings back"), false)
}

func TestATestUnderWayScoresOnlyTheTrialsSoFar(t *testing.T) {
	d := drive(t, maze)
	d.act(input.TestHer)
	want(t, "at first", d.shows("of 0 trials succeeded"), true)
	d.until("the test ends", func() bool { return d.dialog.(*exam).over })
	want(t, "at last", d.shows("of 100 trials succeeded"), true)
}

func TestAnAutosavesCardCountsWhatThePlayerDid(t *testing.T) {
	d := editLevel(t, maze)
	d.stroke(2, 1)
	want(t, "after an edit", progressOf(d.Run()), "Tick 0, trial 1.\nEdits: 1.")
	d.act(input.Editor)
	d.tap(input.Down)
	want(t, "after a move", progressOf(d.Run()), "Tick 1, trial 1.\nTaught moves: 1. Edits: 1.")
}

func TestTheEditorDoesNotVouchForAPuzzleTooLargeToSearch(t *testing.T) {
	d := editLevel(t, box)
	d.eventually("the search ends", func() bool { return !d.shows("Looking for the way…") })
	want(t, "it vouches", d.shows("The goal can be reached"), false)
}
