package kinds

import (
	"testing"

	"vivarium/game/sim"
	"vivarium/game/ui/happen"
	"vivarium/world"
)

func corridor(t *testing.T, row, legend string) *sim.Run {
	t.Helper()
	run, err := sim.Open("row.toml", []byte("[world]\nmap = '"+row+"'\n"+legend+"\n[[agent]]\nlearner = 'mona'\n"), 1)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func TestHappeningsSayWhatEachMoveLedTo(t *testing.T) {
	const east, west, walked = world.East, world.West, happen.Walked
	type moment struct {
		move world.Move
		want happen.Set
	}
	for _, c := range []struct {
		row, legend string
		moments     []moment
	}{
		{"#SkDG", "legend.k = {kind = 'key'}\nlegend.D = {kind = 'door', when = 'key'}", []moment{
			{west, happen.Bumped}, {east, walked | happen.KeyTaken | happen.DoorMoved}, {east, walked}, {west, walked}, {east, walked},
			{east, walked | happen.Rewarded | happen.Won}, {east, 0},
		}},
		{"LSF", "legend.L = {kind = 'lever'}\nlegend.F = {kind = 'feeder'}", []moment{
			{west, happen.Pressed | happen.PelletFell}, {west, happen.Pressed | happen.PelletFell},
			{east, walked | happen.Ate | happen.Rewarded}, {world.Wait, happen.Ate | happen.Rewarded}, {world.Wait, 0},
		}},
		{"GSm!X", "legend.m = {kind = 'shock', reward = -0.1}\nlegend.'!' = {kind = 'shock'}", []moment{
			{east, walked | happen.Waded}, {east, walked | happen.Shocked}, {east, walked | happen.Lost | happen.Trapped},
		}},
		{"GS..C", "legend.C = {kind = 'cat', chase = 0}", []moment{
			{east, walked | happen.CatNeared}, {east, walked}, {east, walked | happen.Lost | happen.Caught},
		}},
	} {
		run := corridor(t, c.row, c.legend)
		for i, m := range c.moments {
			her := run.Creatures()[0]
			before := her.Body.Alone()
			if err := run.Do(sim.Override(0, m.move)); err != nil {
				t.Fatal(err)
			}
			run.Step()
			got := Happenings(run, her)
			if !her.Trail.Latest().Last {
				got |= Changes(run, her, before)
			}
			if got != m.want {
				t.Errorf("%s, move %d: got %b, want %b", c.row, i, got, m.want)
			}
		}
	}
}

func TestHappeningsAreTheSameAfterARewind(t *testing.T) {
	run := corridor(t, "G..S..G", "")
	var first []happen.Set
	var all happen.Set
	for range 150 {
		run.Step()
		first = append(first, Happenings(run, run.Creatures()[0]))
		all |= first[len(first)-1]
	}
	for tick := len(first); tick > 0; tick-- {
		run.Seek(tick)
		if got := Happenings(run, run.Creatures()[0]); got != first[tick-1] {
			t.Fatalf("tick %d: got %b, and at first %b", tick, got, first[tick-1])
		}
	}
	if want := happen.Curious | happen.Won; all&want != want {
		t.Errorf("all that happened is %b", all)
	}
}
