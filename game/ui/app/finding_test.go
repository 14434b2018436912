package app

import (
	"slices"
	"testing"

	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
	"vivarium/levels"
)

func (d *driver) offers(title string) bool {
	d.Frame()
	return slices.ContainsFunc(d.picker.placed, func(c placedCard) bool { return c.title == title })
}

func (d *driver) write(text string) {
	for _, char := range text {
		d.Handle(input.Event{Kind: input.Typed, Char: char})
		d.Frame()
	}
}

func TestEachVariantNamesABuiltInLevelThatIsNone(t *testing.T) {
	gallery := must(levels.Gallery())
	for _, level := range gallery {
		isParent := func(other *levels.Level) bool { return other.Source.Name == level.VariantOf && other.VariantOf == "" }
		if level.VariantOf != "" && !slices.ContainsFunc(gallery, isParent) {
			t.Errorf("%s cannot be folded under %q", level.Source.Name, level.VariantOf)
		}
	}
}

func TestVariantsAreFoldedUnderTheirParent(t *testing.T) {
	const variant = "Mona with no hierarchy"
	d := drive(t)
	d.click("The papers")
	d.fit(windows[0])
	want(t, "it shows at first", d.offers(variant), false)
	d.click("Portegys")
	d.tap(variantsKey)
	want(t, "it shows once unfolded", d.offers(variant), true)
	d.wantTidy()
	d.tap(input.Right, variantsKey)
	want(t, "it shows once folded from a variant", d.offers(variant), false)
	d.click(widget.Count(len(d.picker.chosen.variants)) + " variants")
	d.tap(input.Right, input.Enter)
	want(t, "the parent of what opens", d.Run().Level().VariantOf, "context-maze")
}

func TestASearchFindsFoldedLevelsAsItIsTyped(t *testing.T) {
	d := drive(t)
	d.fit(windows[0])
	d.Frame()
	d.write("/HIERARCHY mona")
	want(t, "a variant is found", d.offers("Mona with no hierarchy"), true)
	want(t, "others show", d.offers("Landmarks"), false)
	d.tap(input.Enter)
	want(t, "level", d.Run().Level().Source.Name, "context-flat")
	d.act(input.Picker)
	d.write("/zzz")
	d.tap(input.Enter, input.Down, input.Enter)
	want(t, "cards", len(d.picker.placed), 0)
	d.tap(input.Escape)
	want(t, "all are back", d.offers("The papers") && d.screen == d.picker, true)
}

func TestTheSearchFitsEveryWindow(t *testing.T) {
	d := drive(t, maze)
	d.act(input.Picker)
	for _, w := range windows {
		d.fit(w)
		d.wantTidy()
		if r := d.find(searchLabel); r.W < 80 || d.find("Back").Right() > d.frame.Bounds().Right() {
			t.Errorf("%v: the search is at %v, and Back at %v", w, r, d.find("Back"))
		}
	}
}
