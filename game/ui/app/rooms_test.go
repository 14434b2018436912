package app

import (
	"strings"
	"testing"
	"time"

	"vivarium/agents/chance"
	"vivarium/game/platform/host"
	"vivarium/game/sim"
	"vivarium/game/ui/app/teacher"
	"vivarium/game/ui/input"
	"vivarium/game/ui/panel/habits"
	"vivarium/levels"
	"vivarium/world"
)

// teachThreeRooms leads her by three ways, in which z takes a move back, and opens the editor.
func teachThreeRooms(t *testing.T, seed uint64, ways string) *driver {
	t.Helper()
	source, _ := levels.Builtin("tutorial-rooms")
	run := sim.New(must(levels.Parse(source, seed)))
	d := driveWith(t, Options{Files: host.Disk{Autosaves: t.TempDir()}, Seed: seed, Runs: []*sim.Run{run}})
	for room, way := range strings.Fields(ways) {
		for _, move := range way {
			if move == 'z' {
				d.act(input.Undo)
			} else {
				d.arrows(string(move))
			}
		}
		// The next room comes up with no key, so that the player's first move in it is not blind.
		d.wait(2 * teacher.GoalRest)
		want(t, "the phase", run.PhaseIndex(), room+1)
		d.reach(room + 2)
	}
	d.act(input.Editor)
	return d
}

// firstTry leaves the editor, lets her go, and reports whether the prompt then says that she solved the room.
func (d *driver) firstTry() bool {
	d.t.Helper()
	d.wait(frameTime)
	d.reach(5)
	d.click("Done")
	d.act(input.Pause)
	d.reach(6)
	return strings.HasPrefix(d.play.tutor.Text(d.play.tutor.Prompt()), "She solved it")
}

func TestThreeRoomsTeachHerAFourthWhereverItsCheeseIs(t *testing.T) {
	players := []string{"SSEEEEE WWWWWWWSS NNWWWN", "EEESSEE WWWWWWWSS WWWNNN", "ESESEEE WWWWWWWSS NWNWWN", "NzEEESSEE WWWEzWWWWSS SzNNWWWN"}
	dice, solved, tries := chance.New(1, 0), 0, 0
	for x := -1; x <= 1; x++ {
		for y := -1; y <= 1; y++ {
			if x == 0 && y == 0 {
				continue
			}
			tries++
			d := teachThreeRooms(t, uint64(tries), players[tries%len(players)])
			across, down := 2+dice.IntN(3), 1+dice.IntN(2)
			cheese := world.Point{X: float64(5 + x*across), Y: float64(3 + y*down)}
			d.click("Select")
			d.stroke(2, 4, 5, 3)
			d.stroke(8, 2, cheese.X, cheese.Y)
			said, last := d.firstTry(), d.her().Last
			did := last.Success && last.At == cheese && last.Ticks-1 <= 2*(x*x*across+y*y*down)
			want(t, "that the prompt says she solved it", said, did)
			if !did {
				t.Logf("seed %d did not solve %v: %+v", tries, cheese, last)
				continue
			}
			solved++
			d.drag(d.onScreen(5, 3), d.onScreen(float64(5-x), float64(3-y)))
			d.act(input.Step)
			d.reach(7)
			want(t, "that habit chose", habits.Chose(d.her()), true)
		}
	}
	if solved < tries-1 {
		t.Errorf("she solved %d of %d rooms", solved, tries)
	}
}

func TestTheFourthRoomIsNotSolvedWithHelpOrWithNoWay(t *testing.T) {
	const ways = "SSEEEEE WWWWWWWSS WWWNNN"
	walledOff := teachThreeRooms(t, 1, ways)
	walledOff.stroke(5, 1, 5, 5)
	want(t, "solved with no way", walledOff.firstTry(), false)

	helped := teachThreeRooms(t, 1, ways)
	helped.stroke(1, 1)
	helped.wait(frameTime)
	helped.click("Done")
	helped.arrows("E")
	helped.act(input.Editor)
	want(t, "solved with help", helped.firstTry(), false)
	want(t, "her trial", helped.her().Last.Success, true)
}

func TestEachRoomWaitsForItsLessonThoughSheHasRunOn(t *testing.T) {
	d := driveBuiltin(t, "tutorial-rooms")
	for room := range 3 {
		d.act(input.Pause)
		d.reach(room + 2)
		d.wait(time.Second)
		want(t, "her moves in the next room", d.her().Trial.Ticks, 0)
	}
}
