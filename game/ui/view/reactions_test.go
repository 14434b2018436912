package view

import (
	"testing"

	"vivarium/game/gfx/raster"
	"vivarium/game/gfx/scene"
	"vivarium/game/internal/golden"
	"vivarium/game/kinds"
	"vivarium/game/sim"
	"vivarium/game/ui/happen"
	"vivarium/sprites"
)

// skit brings a reaction about: by a click and a taught move, or else by leaving her alone until it comes.
type skit struct {
	row, move string
	click     float64
	shows     happen.Set
	mood      sprites.Mood
	stance    sprites.Stance
}

var skits = []skit{
	{row: ".SG", shows: happen.Curious, mood: sprites.Sniffing},
	{row: "GSG", shows: happen.Torn},
	{row: "SG.", move: "east", shows: happen.Rewarded, mood: sprites.Glad},
	{row: "S.G", move: "east", click: 1, shows: happen.Praised, mood: sprites.Glad},
	{row: "S.G", move: "east", click: -1, shows: happen.Scolded, mood: sprites.Wincing},
	{row: "S!G", move: "east", shows: happen.Shocked, mood: sprites.Wincing},
	{row: "SXG", move: "east", shows: happen.Trapped, mood: sprites.Dazed, stance: sprites.Seated},
	{row: "SCG", move: "east", shows: happen.Caught, mood: sprites.Dazed, stance: sprites.Seated},
	{row: "SkG", move: "east", shows: happen.Walked},
	{row: ".SG", move: "sit", shows: happen.Sat, stance: sprites.Seated},
	{row: ".SG", move: "spin", shows: happen.Spun, mood: sprites.Glad},
	{row: ".SG", move: "beg", click: 1, shows: happen.Begged, mood: sprites.Glad, stance: sprites.Begging},
}

func (k skit) play(t *testing.T, learner string) *sim.Run {
	t.Helper()
	legend := "legend = {'!' = {kind = 'shock'}, C = {kind = 'cat', chase = 0}, k = {kind = 'key'}}\n"
	if k.move != "" {
		legend += "gestures = ['sit', 'spin', 'beg']\n"
	}
	run, err := sim.Open("skit.toml", []byte("[world]\nmap = '''\n...\n"+k.row+"\n...\n'''\n"+legend+"[[agent]]\nlearner = '"+learner+"'\n"), 1)
	if err != nil {
		t.Fatal(err)
	}
	her := run.Creatures()[0]
	if k.click != 0 {
		err = run.Do(sim.Click(0, k.click))
	}
	if move, taught := her.World().Offer().MoveNamed(k.move); taught && err == nil {
		err = run.Do(sim.Override(0, move))
	}
	if err != nil {
		t.Fatal(err)
	}
	for run.Step(); k.move == "" && run.Tick() < 2000; run.Step() {
		if set := kinds.Happenings(run, her); set == k.shows|happen.Walked {
			break
		}
	}
	return run
}

func poseAt(run *sim.Run, look Look) pose {
	var v World
	v.Frame(scene.R(0, 0, 300, 300), run, look)
	return v.pose(run.Creatures()[0])
}

func TestEachReactionFollowsFromWhatHappenedAndOutlastsARewind(t *testing.T) {
	const side = 110
	var s scene.Scene
	s.Reset(side*len(skits)/2, side*2, 1)
	for i, k := range skits {
		run := k.play(t, "mona")
		first, tick := poseAt(run, Look{Glide: 1}), run.Tick()
		if !first.shows.Has(k.shows) || moodOf(first.shows) != k.mood || first.stance != k.stance {
			t.Errorf("%+v: got %+v", k, first)
		}
		run.Step()
		run.Seek(0)
		run.Seek(tick)
		if again := poseAt(run, Look{Glide: 1}); again != first {
			t.Errorf("%+v: after a rewind she is %+v, and not %+v", k, again, first)
		}
		new(World).Draw(&s, scene.R(side*float64(i/2), side*float64(i%2), side, side), run, Look{Glide: 1, HideOdours: true})
	}
	golden.Check(t, "reactions", raster.Render(&s))
}

func TestSheIsNotCaughtBeforeSheArrivesAndStaysSoUntilTheNextTrial(t *testing.T) {
	run := skit{row: "SCG", move: "east"}.play(t, "rat")
	caught := func(glide float64) bool { return poseAt(run, Look{Glide: glide}).shows.Has(happen.Caught) }
	if caught(0.3) || !caught(1) {
		t.Error("she is not caught as she arrives")
	}
	run.Step()
	if !caught(0.3) || caught(1) {
		t.Error("she is not caught for just as long as she lingers")
	}
}

func TestOneWhoIsTornSetsOutLateUnlessTheRunIsQuick(t *testing.T) {
	run := skits[1].play(t, "mona")
	from := poseAt(run, Look{}).at
	if poseAt(run, Look{Glide: 0.4, Speed: 4}).at != from || poseAt(run, Look{Glide: 0.4, Speed: 30}).at == from {
		t.Error("her hesitation does not follow the speed")
	}
}
