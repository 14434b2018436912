package panel

import (
	"strings"
	"testing"

	"vivarium/game/sim"
	"vivarium/world"
)

func TestWhyNamesBothTheTaughtMoveAndHerOwn(t *testing.T) {
	offer := open(bend, 0).Level().World.Offer()
	for _, move := range []world.Move{world.North, world.South, world.East, world.West} {
		r := newRig(t, open(bend, 0))
		r.Do(sim.Override(0, move))
		r.run.Step()
		wanted := "taught " + offer.MoveName(move) + ", her own choice too"
		if own := r.her().Trail.Ago(0).Proposed; own != move {
			wanted = "taught " + offer.MoveName(move) + ", but she chose " + offer.MoveName(own)
		}
		if _, note := reason(r.frame()); note != wanted {
			t.Errorf("got %q, want %q", note, wanted)
		}
		r.Do(sim.NewTrial(0))
		if answer, note := reason(r.frame()); note != r.her().Name || !strings.Contains(answer, "A new trial") {
			t.Errorf("in a new trial: got %q under %q", answer, note)
		}
	}
}

func TestWhyExplainsNoChoiceThatSheNeverMade(t *testing.T) {
	edit := sim.Edit(bend, strings.Replace(bend, "S.#", "S..", 1))
	for _, command := range []sim.Command{edit, sim.Drag(0, world.Point{X: 1, Y: 1})} {
		for _, moves := range [][]world.Move{roundTheBend[:1], roundTheBend} {
			r := newRig(t, open(bend, 0))
			for _, move := range moves {
				r.Do(sim.Override(0, move))
				r.run.Step()
			}
			r.Do(command)
			if answer, _ := reason(r.frame()); !strings.Contains(answer, "since that move") && !strings.Contains(answer, "A new trial") {
				t.Errorf("after %d moves and a %s: got %q", len(moves), command.Op, answer)
			}
		}
	}
}

func TestWhyTellsKeepingStillFromAWaitAndFromARest(t *testing.T) {
	r := newRig(t, open(ratsCorridor+"[agent.rat]\nstillness = 100\n[[phase]]\nticks = 2\n[[phase]]\nrest = true\nticks = 9\n", 0))
	r.Do(sim.Override(0, world.East))
	r.run.Step()
	if _, note := reason(r.frame()); note != "taught east, but she would have kept still" {
		t.Errorf("got %q", note)
	}
	stepped(r.run, 3)
	if answer, _ := reason(r.frame()); !strings.Contains(answer, "resting") {
		t.Errorf("got %q", answer)
	}
}
