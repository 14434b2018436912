package app

import (
	"strings"
	"testing"

	"vivarium/game/platform/host"
	"vivarium/game/sim"
	"vivarium/game/ui/app/coach"
	"vivarium/game/ui/input"
	"vivarium/game/ui/view"
	"vivarium/levels"
)

func TestAClickThatSheIgnoresIsNotGiven(t *testing.T) {
	d := drive(t, strings.Replace(maze, `"mona"`, `"classic"`, 1))
	d.tap(input.Right)
	before := hashOf(d.play.run)
	d.act(input.Reward, input.Punish, input.Reward)
	d.wantNotice("learns nothing from Reward or Punish")
	want(t, "the run", hashOf(d.play.run), before)
	if view.CreatureSprite(d.play.run, 0) == view.CreatureSprite(runOf(t, maze), 0) {
		t.Error("the two Monas look alike")
	}
}

func TestTheCoachPromisesNothingOfAnotherLearner(t *testing.T) {
	t.Chdir(t.TempDir())
	const watch, try = "Her fog lifts.", "Turn up her curiosity."
	text := "watch = '" + watch + "'\ntry = '" + try + "'\n" + maze
	for learner, own := range map[string]bool{"mona": true, "classic": false} {
		run := sim.New(must(levels.Parse(levels.Source{Name: "maze.toml", Text: text, Settings: []levels.Setting{levels.UseLearner(learner)}}, 1)))
		d := driveWith(t, Options{Files: host.Disk{Autosaves: t.TempDir()}, Runs: []*sim.Run{run}})
		want(t, learner+": the level's watch", d.shows(watch), own)
		want(t, learner+": whose story it is", d.shows("Written for Mona: A small maze."), !own)
		want(t, learner+": the level's try", coach.Situation{Run: run, Creature: d.her()}.Advice() == try, own)
	}
}
