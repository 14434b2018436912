package app

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"vivarium/game/gfx/raster"
	"vivarium/game/internal/golden"
	"vivarium/game/sim"
	"vivarium/game/ui/input"
	"vivarium/levels"
)

type window struct {
	width, height int
	density       float64
	textSize      int
}

var windows = []window{
	{800, 600, 1, 0}, {800, 600, 1, 2}, {1920, 1080, 1, 0}, {1920, 1080, 1, 3}, {1600, 1200, 2, 0}, {1170, 2400, 3, 0},
}

func (d *driver) fit(w window) {
	d.textSize, d.stale = w.textSize, true
	d.Resize(w.width, w.height, w.density)
}

// wantTidy checks that no two named controls overlap, and that none is too
// small to press.
func (d *driver) wantTidy() {
	d.t.Helper()
	d.Frame()
	regions := d.ui.Regions()
	for i, a := range regions {
		if a.Name != "" && a.Rect.W < 18 {
			d.t.Errorf("%q is only %.0f wide", a.Name, a.Rect.W)
		}
		for _, b := range regions[:i] {
			if shared := a.Rect.Intersect(b.Rect); a.Name != "" && b.Name != "" && b.Name != "World" && shared.W > 0.5 && shared.H > 0.5 {
				d.t.Errorf("%q overlaps %q", a.Name, b.Name)
			}
		}
	}
}

func TestEveryActionHasAButtonAndNoneOverlapAtAnySize(t *testing.T) {
	d := drive(t, tutorial, arena+"count = 2", strings.Replace(doors, "doors = 3", "doors = 10", 1), puzzle)
	for _, w := range windows {
		t.Run(fmt.Sprint(w), func(t *testing.T) {
			d.t = t
			d.fit(w)
			for i := range d.playlist.entries {
				d.goTo(i)
				d.wantTidy()
				if r := d.find("World"); r.W < 240 || r.H < 130 {
					t.Errorf("level %d: the world has only %.0f by %.0f", i, r.W, r.H)
				}
				d.Frame()
				var menu []string
				for _, item := range d.play.menu(d.find("More")) {
					menu = append(menu, item.Label)
				}
				for action := range input.Action(len(input.Bindings)) {
					if b := d.button(action); b.Icon == nil || b.Do != nil && !d.shows(b.Label) && !strings.Contains(strings.Join(menu, "|"), b.Label) {
						t.Errorf("no button for %q", b.Label)
					}
				}
			}
		})
	}
}

func TestNoBuiltInLevelsWordsAreCutShort(t *testing.T) {
	d := drive(t)
	for _, level := range must(levels.Gallery()) {
		d.Open(sim.New(level))
		for _, w := range windows[:5] {
			d.fit(w)
			d.Frame()
			for _, region := range d.ui.Regions() {
				prompt := d.play.tutor.Prompt()
				if tip := region.Tip; tip != "" && (tip == level.Try || tip == level.Watch || prompt != nil && tip == prompt.Say) {
					t.Errorf("%s in %v: %q is cut short", level.Source.Name, w, tip)
				}
			}
		}
	}
}

func TestTextGrowsOnlyAsFarAsThereIsRoom(t *testing.T) {
	d := drive(t, maze)
	d.fit(windows[0])
	var scales []float64
	for range 4 {
		d.act(input.TextSize)
		scales = append(scales, d.scale())
	}
	want(t, "scales", fmt.Sprint(scales), "[1.25 1.5 1 1.25]")
}

// The pictures leave out the dock, the gallery and real learners, which have
// pictures and tests of their own.
func TestScreensLookRight(t *testing.T) {
	plain := strings.NewReplacer(`"mona"`, `"random"`, `"asn"`, `"random"`).Replace
	for _, screen := range []struct {
		name, level string
		window      window
		play        func(*driver)
	}{
		{"lesson", maze, windows[0], func(d *driver) {
			d.tap(wayToCheese...)
			d.tap(input.Enter, input.Down, input.Backspace, input.Up, 'R', input.Right, input.Right)
		}},
		{"marking", arena, window{1240, 760, 1, 0}, func(d *driver) {
			d.tap(input.Left, input.Left, input.Down, input.Down, input.Down, 'M')
			d.drag(d.onTimeline(1), d.onTimeline(4))
		}},
		{"tutorial-large", tutorial, windows[1], func(*driver) {}},
		{"doors-phone", doors, window{585, 1100, 1.5, 0}, func(d *driver) { d.click("More") }},
		{"help", maze, windows[0], func(d *driver) { d.act(input.Help) }},
		{"lost", puzzle, windows[0], func(d *driver) {
			d.act(input.Pause)
			d.until("the verdict shows", func() bool { return d.dialog != nil })
		}},
		{"picker", maze, windows[0], func(d *driver) {
			sample := shelf{title: "First steps"}
			for _, level := range []string{maze, arena, doors} {
				run := runOf(t, plain(level))
				sample.cards = append(sample.cards, &card{entry: entry{open: func() (*sim.Run, error) { return run, nil }}, title: run.Level().Name, about: "A line about it."})
			}
			d.act(input.Picker)
			d.picker.turnTo(&card{page: []shelf{sample}})
		}},
	} {
		t.Run(screen.name, func(t *testing.T) {
			home := must(os.Getwd())
			d := drive(t, plain(screen.level))
			d.dock.chosen = true
			d.fit(screen.window)
			screen.play(d)
			d.Handle(input.Event{Kind: input.PointerMove})
			d.wait(10 * time.Second)
			d.settle()
			t.Chdir(home)
			golden.Check(t, screen.name, raster.Render(&d.frame))
		})
	}
}
