package app

import (
	"slices"
	"testing"

	"vivarium/game/ui/app/school"
	"vivarium/game/ui/input"
	"vivarium/levels"
)

func TestTheKeyboardReachesEveryBuiltInLevel(t *testing.T) {
	d := drive(t)
	gallery := must(levels.Gallery())
	reached := map[string]bool{}
	walk := func(visit func()) {
		d.tap(input.End, input.Up, input.Down, input.Home)
		for last := (*card)(nil); d.picker.chosen != last; d.tap(input.Right) {
			last = d.picker.chosen
			visit()
		}
	}
	walk(func() {
		if d.picker.chosen.page == nil {
			return
		}
		d.tap(input.Enter)
		walk(func() {
			if c := d.picker.chosen; len(c.variants) > 0 {
				d.tap(variantsKey)
			}
			reached[d.picker.chosen.title] = true
		})
		d.tap(input.Escape)
	})
	d.tap(input.Home, input.Enter, input.Enter, input.Escape)
	for i := range school.BuiltIn()[0] {
		d.tap(input.Home, variantsKey)
		d.Frame()
		// The map's path has four levels a row, and winds.
		d.tap(slices.Repeat([]input.Key{input.Down}, i/4)...)
		d.tap(slices.Repeat([]input.Key{input.Right}, []int{i % 4, 3 - i%4}[i/4%2])...)
		d.tap(input.Enter)
		reached[d.Run().Level().Name] = true
		d.tap(input.Escape)
	}
	for _, level := range gallery {
		want(t, level.Source.Name+" is on a page or the course map", reached[level.Name], true)
	}
	d.picker.open(d.picker.named[gallery[0].Source.Name])
	for _, level := range gallery {
		want(t, "level", d.Run().Level().Source.Name, level.Source.Name)
		d.Frame()
		d.act(input.NextLevel)
	}
	want(t, "notices", len(d.notices.List), 0)
}

func TestThePickerShowsTheFoldersLevelsAndWhatIsWrongWithThem(t *testing.T) {
	d := drive(t)
	writeFile(t, "mine.TOML", maze)
	writeFile(t, "broken.toml", "[world]\nkind = 3")
	writeFile(t, "notes.txt", "Buy cheese.")
	writeFile(t, "Cargo.toml", "[package]")
	d = d.again()
	d.Resize(1240, 1200, 1)
	d.settle()
	want(t, "cards", len(d.picker.folder), 2)
	d.click("broken.toml")
	d.wantNotice("broken.toml:2")
	d.click("Maze")
	want(t, "title", d.Title(), "Vivarium: Maze")
	d.act(input.Picker)
	want(t, "title", d.Title(), "Vivarium")
	d.act(input.Picker)
	want(t, "title after Esc again", d.Title(), "Vivarium: Maze")
}

func TestTheIndexScrollsToAShelf(t *testing.T) {
	d := drive(t)
	d.click("The papers")
	d.fit(windows[0])
	last := d.picker.opened.page[2]
	want(t, "its first level shows at once", d.shows(last.cards[0].title), false)
	d.click(last.title)
	d.wantTidy()
	d.click(last.cards[0].title)
	want(t, "title", d.Title(), "Vivarium: "+last.cards[0].title)
}

func TestAPlaylistKeepsEachLevelAsItWasLeft(t *testing.T) {
	d := drive(t, maze, doors)
	d.tap(input.Right)
	d.act(input.PreviousLevel, input.NextLevel, input.NextLevel)
	want(t, "title", d.Title(), "Vivarium: Doors")
	d.act(input.PreviousLevel)
	want(t, "tick", d.Run().Tick(), 1)
}

func TestTheCardOfEveryBuiltInLevelShowsAllItsWords(t *testing.T) {
	d := drive(t)
	d.click("Puzzles")
	d.Frame()
	for _, level := range must(levels.Gallery()) {
		c := d.picker.placed[0]
		c.card = &card{title: level.Name, about: level.About}
		title, about := c.words()
		titleStyle, aboutStyle := c.styles(&d.ui)
		want(t, "the title “"+c.title+"” fits", d.ui.Measure(c.title, titleStyle) <= title.W, true)
		want(t, "what is cut short in "+level.Source.Name, d.ui.TipIfCut(about, c.about, aboutStyle), "")
	}
}
