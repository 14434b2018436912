package app

import (
	"strings"
	"testing"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/input"
	"vivarium/levels"
)

var desktop, phone = window{1280, 800, 1, 0}, window{390, 844, 1, 0}

// driveBuiltIn opens a built-in level, under a finger if the window is a phone's.
func driveBuiltIn(t *testing.T, name string, w window) *driver {
	source, _ := levels.Builtin(name)
	d := drive(t, source.Text)
	d.fitFor(w)
	return d
}

func (d *driver) fitFor(w window) {
	d.fit(w)
	if w == phone {
		d.ExpectFinger()
	}
}

// controls names all that answers a press, but for the world itself.
func (d *driver) controls() string {
	d.Frame()
	var names []string
	for _, region := range d.ui.Regions() {
		if (region.Click != nil || region.Drag != nil) && region.Name != "World" {
			names = append(names, region.Name)
		}
	}
	return strings.Join(names, ", ")
}

func TestTheFirstScreenHasFifteenControls(t *testing.T) {
	for _, w := range []window{desktop, phone} {
		d := driveBuiltIn(t, "cheese", w)
		if controls := d.controls(); strings.Count(controls, ",")+1 != 15 {
			t.Errorf("in %v they are %s", w, controls)
		}
		for _, name := range []string{"Play", "east", "Reward", "Undo", "Timeline", "Test her", "GIF", "Edit", "Brain"} {
			d.find(name)
		}
		want(t, "figures", len(d.play.situation().Figures(false)), 0)
		d.wantTidy()
	}
}

func TestAButtonComesWhenItIsNeededAndStays(t *testing.T) {
	d := drive(t, maze)
	for _, step := range []struct {
		button string
		act    func()
	}{
		{"Repeat my lesson", func() { d.tap(wayToCheese...) }},
		{"Redo", func() { d.act(input.Undo) }},
		{"Step", func() { d.click("More", "Step") }},
	} {
		want(t, step.button+" at first", d.shows(step.button), false)
		step.act()
		want(t, step.button+" when it is needed", d.shows(step.button), true)
	}
	d.tap(input.Left)
	want(t, "Redo with nothing to redo", d.shows("Redo") && !d.Run().CanRedo(), true)
}

func TestWhatALevelNamesIsOnTheScreen(t *testing.T) {
	for _, w := range []window{desktop, phone} {
		d := drive(t)
		d.fitFor(w)
		for _, level := range must(levels.Gallery()) {
			d.Open(sim.New(level))
			for step := range len(level.Prompts) + 1 {
				if step > 0 {
					d.Run().Pass(sim.PromptPlace{Step: step}, false)
				}
				words := level.Try
				if prompt := d.play.tutor.Prompt(); prompt != nil {
					words = d.play.tutor.Text(prompt)
				}
				d.stale = true
				for _, action := range input.Named(words) {
					bySpeed := action == input.Faster || action == input.Slower
					if label := d.button(action).Label; !bySpeed && !d.shows(label) {
						t.Errorf("%s in %v: no %q for %q", level.Source.Name, w, label, words)
					}
				}
			}
		}
	}
}

func TestTheBrainIsOpenAtFirstOnlyInALevelThatIsAboutIt(t *testing.T) {
	for name, open := range map[string]bool{"cheese": false, "tutorial-lead": false, "puzzle-one-lesson": false, "landmarks": true, "tutorial-shaping": true, "mouse-hole": true} {
		want(t, name, driveBuiltIn(t, name, desktop).shows("Why?"), open)
	}
	want(t, "on a phone", driveBuiltIn(t, "landmarks", phone).shows("Why?"), false)
}

func TestASenseWithNoNewsIsLeftOut(t *testing.T) {
	d := drive(t, maze)
	d.fitFor(phone)
	d.touch("Brain")
	want(t, "her place", d.shows("place: 1,1"), true)
	want(t, "plain floor", d.shows("mark: plain floor"), false)
	d.tap(wayToCheese...)
	want(t, "the cheese", d.shows("mark: the cheese"), true)
}

func TestTheSpeedHasAMenu(t *testing.T) {
	d := drive(t, maze)
	d.click("Speed", "30 / s")
	want(t, "speed", d.play.pacer.SpeedText(), "30 / s")
}

func TestThePickerOpensOnAHandfulOfCards(t *testing.T) {
	d := drive(t)
	d.fit(desktop)
	d.Frame()
	want(t, "cards", len(d.picker.placed), 9)
	want(t, "the first", d.picker.chosen, d.picker.inviting.cards[0])
	d.click("Build your own", frontLabel, "The papers", "Landmark learning")
	d.act(input.Picker)
	want(t, "it returns to the page that was left", d.offers("The context maze"), true)
}

func TestStartOverSaysThatYourOwnCreatureIsKept(t *testing.T) {
	d := withPip(t)
	d.act(input.StartOver)
	d.wantNotice("Pip is kept")
}

func TestOnAPhoneASecondTapUndoesAgainAndClosesMore(t *testing.T) {
	d := driveBuiltIn(t, "school-cheese", phone)
	d.tap(input.Right, input.Left, input.Right)
	undo := d.find("Undo")
	for range 2 {
		d.Frame()
		d.touchAt(scene.Pt(undo.Right()-4, undo.Centre().Y))
	}
	want(t, "the tick", d.Run().Tick(), 1)

	more := d.find("More").Centre()
	for _, open := range []bool{true, false} {
		d.touchAt(more)
		d.Frame()
		want(t, "the menu is open", d.shows("Redo"), open)
	}
}
