package app

import (
	"bytes"
	"compress/gzip"
	"io"
	"regexp"
	"testing"

	"vivarium/game/sim"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/input"
	"vivarium/world"
)

func (d *driver) wantPrompt(when string, number int) {
	d.t.Helper()
	want(d.t, "the prompt "+when, d.play.tutor.Place().Step+1, number)
}

func TestAPromptNamesThePhaseThatIsShown(t *testing.T) {
	d := driveBuiltin(t, "tutorial-shaping")
	d.tap('X')
	d.act(input.Step)
	d.wantPrompt("after a pellet and a step", 3)
	for d.Run().PhaseIndex() == 0 {
		d.act(input.Step)
	}
	d.wantPrompt("after stepping into the second phase", 4)
	d.tap('X')
	for prompt := 5; prompt <= 7; prompt++ {
		d.click("Skip")
		d.reach(prompt)
		want(t, "the phase after Skip", d.Run().PhaseIndex(), prompt-3)
	}
	for range 2 {
		for tick, prompt := range map[int]int{0: 1, 100: 3, 300: 4, 600: 5, 1200: 6, 1740: 7} {
			d.play.Seek(tick)
			d.wantPrompt("after a jump", prompt)
		}
		d.drop("later.run", must(keeping.Encode(d.Run())))
	}
	d.play.Seek(300)
	d.tap('X')
	d.wantPrompt("on a new branch", 4)
	d.act(input.Undo)
	d.wantPrompt("back on the old one", 7)
}

func TestATickThatIsPlayedAgainCountsOnce(t *testing.T) {
	d := drive(t, maze+"[[prompt]]\nsay = 'Win twice.'\nuntil = 'success'\ntimes = 2")
	d.tap(wayToCheese...)
	d.play.Seek(0)
	want(t, "at the start", d.play.tutor.Place(), sim.PromptPlace{})
	for d.Run().Tick() < d.Run().End() {
		d.act(input.Step)
	}
	want(t, "at the cheese again", d.play.tutor.Place(), sim.PromptPlace{Times: 1})
}

func TestOnlyALessonThatSheKeepsCounts(t *testing.T) {
	d := drive(t, tutorial+"[[prompt]]\nsay = 'Done.'")
	d.tap(input.Enter)
	d.play.teacher.Do(sim.Freeze(0, true))
	d.tap(wayToCheese...)
	d.wantPrompt("after a frozen lesson", 3)
	d.play.teacher.Do(sim.Freeze(0, false))
	d.tap(wayToCheese...)
	d.wantPrompt("after a lesson", 4)
	d.play.teacher.Do(sim.Wipe(0))
	d.wantPrompt("after a wipe", 3)
	d.act(input.Undo)
	d.wantPrompt("after that is undone", 4)
}

func TestItIsSaidToFleeOnlyWhileTheLandmarksAreSwapped(t *testing.T) {
	d := driveBuiltin(t, "tutorial-fool")
	d.click("Skip")
	d.reach(2)
	d.drag(d.onScreen(50, 20), d.onScreen(50, 22))
	d.wantPrompt("after a landmark is dragged in her place", 2)
	d.click("Skip", "Next", "Skip")
	d.wantPrompt("after Skip", 5)
	level := d.Run().Level()
	want(t, "the west landmark", level.Landmarks[level.Landmark("west")].At, world.Point{X: 80, Y: 50})
	d.drag(d.onScreen(80, 50), d.onScreen(35, 85))
	d.wantPrompt("once it has been moved off", 4)
}

func TestASavedPlaceWithNoMomentHoldsThroughout(t *testing.T) {
	d := drive(t, tutorial)
	d.tap(input.Right)
	text := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(must(keeping.Encode(d.Run())))))))
	var file bytes.Buffer
	packer := gzip.NewWriter(&file)
	must(packer.Write(regexp.MustCompile(`"prompt":\{.*?\}`).ReplaceAll(text, []byte(`"prompt":{"step":1,"times":1}`))))
	if err := packer.Close(); err != nil {
		t.Fatal(err)
	}
	d.drop("older.run", file.Bytes())
	d.play.Seek(0)
	want(t, "the place", d.play.tutor.Place(), sim.PromptPlace{Step: 1, Times: 1})
}
