package sim_test

import (
	"io"
	"reflect"
	"testing"

	"vivarium/game/sim"
	"vivarium/world"
)

const (
	herd      = "[world]\ntime_limit = 9\nslip = 0.2\nmap = '''\nS...\n....\n...G\n'''\n"
	learners  = "[[agent]]\ncount = 2\n[[agent]]\nlearner = 'rat'\n[[agent]]\nlearner = 'random'\n"
	timetable = "[[phase]]\nticks = 15\nteacher = 'guide'\nmistakes = 0.3\n[[phase]]\nticks = 5\nrest = true\n" +
		"[[phase]]\nticks = 20\nteacher = 'clicker'\n"
)

// shown is what a view reads of each creature.
func shown(run *sim.Run) (all []sim.Creature, steps []sim.Step) {
	for _, c := range run.Creatures() {
		// A recorded override is given as its tick is prepared.
		next := c.Next
		next.Override = nil
		all = append(all, sim.Creature{Trial: c.Trial, Next: next, Record: c.Record})
		for ago := range c.Trail.Len() {
			steps = append(steps, c.Trail.Ago(ago))
		}
	}
	return all, steps
}

func TestAPreparedTickShowsNothingEarlyAndChangesNothing(t *testing.T) {
	for _, company := range []string{"", "together = true\n"} {
		text := herd + company + learners + timetable
		run, plain := start(t, text, 1), start(t, text, 1)
		play := func(ticks int) {
			for range ticks {
				watched := run.Tick() % 4
				if turnsTo(func() bool { return run.Prepare(watched, always, run.Step) == sim.NoHoldup }) < 3 {
					t.Fatal("three creatures thought in fewer turns")
				}
				creatures, trails := shown(run)
				wantCreatures, wantTrails := shown(plain)
				if !reflect.DeepEqual(creatures, wantCreatures) || !reflect.DeepEqual(trails, wantTrails) {
					t.Fatalf("%stick %d shows before it has run", company, run.Tick())
				}
				if brainOf(t, run.Creatures()[watched]) != brainOf(t, plain.Creatures()[watched]) {
					t.Fatalf("%sthe watched brain thought ahead of tick %d", company, run.Tick())
				}
				run.Step()
				plain.Step()
			}
			if hash(t, run) != hash(t, plain) {
				t.Fatalf("%sthe runs differ at tick %d", company, run.Tick())
			}
		}
		play(45)
		for _, each := range []*sim.Run{run, plain} {
			must(t, each.Do(sim.Override(1, world.South)))
			must(t, each.Choose(2, world.East))
		}
		play(5)
		run.Seek(3)
		plain.Seek(3)
		play(50)
	}
}

func TestWhatNeedsAWholeRunFirstFinishesItsTick(t *testing.T) {
	for name, use := range map[string]func(*sim.Run){
		"a command":   func(run *sim.Run) { must(t, run.Do(sim.Wipe(1))) },
		"a seek":      func(run *sim.Run) { run.Seek(100) },
		"Undo":        func(run *sim.Run) { run.Undo() },
		"Redo":        func(run *sim.Run) { run.Redo() },
		"a save":      func(run *sim.Run) { must(t, run.Save(io.Discard)) },
		"the present": func(run *sim.Run) { must(t, run.SavePresent(io.Discard)) },
		"a copy":      func(run *sim.Run) { run.Copy() },
		"a fork":      func(run *sim.Run) { run.Fork() },
		"a test":      func(run *sim.Run) { run.Examine(1, 1) },
		"an export":   func(run *sim.Run) { run.Learned(1) },
		"a hash":      func(run *sim.Run) { hash(t, run) },
		"a caller":    func(run *sim.Run) { must(t, run.Choose(1, world.East)) },
	} {
		run, plain, finished := start(t, trio, 1), start(t, trio, 1), 0
		for _, each := range []*sim.Run{run, plain} {
			must(t, each.Do(sim.Click(0, 1)))
			steps(each, 3)
		}
		run.Prepare(0, always, func() {
			finished++
			run.Step()
		})
		use(run)
		if finished != 1 {
			t.Errorf("%s finished the tick %d times", name, finished)
		}
		plain.Step()
		use(plain)
		run.Step()
		plain.Step()
		if hash(t, run) != hash(t, plain) {
			t.Errorf("after %s, the runs differ", name)
		}
	}
}
