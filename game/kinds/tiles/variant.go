package tiles

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"vivarium/game/ui/workbench"
	"vivarium/levels/document"
	"vivarium/world"
	"vivarium/world/tiles"
)

// variant is one legend entry to paint with, and those that it depends on.
type variant struct {
	tiles.Entry
	needs []tiles.Entry
}

func (v variant) label() string {
	if name := lookOf(&v.Entry).name; name != nil {
		return name(v.Entry)
	}
	if lookOf(&v.Entry).named {
		return v.FactName()
	}
	return cmp.Or(strings.Join(v.When, " or "), v.Toward, v.Name, v.Symbol)
}

// alike reports whether an entry of the level's does the job of one from stock.
func alike(own, stock tiles.Entry) bool {
	if own.Kind != stock.Kind {
		return false
	}
	if job := lookOf(&own).job; job != nil {
		return job(own) == job(stock)
	}
	if lookOf(&own).named {
		return own.FactName() == stock.FactName()
	}
	return slices.Equal(own.When, stock.When) && own.Toward == stock.Toward
}

// tile is enough of one for its picture.
func (v variant) tile() *tiles.Tile {
	return &tiles.Tile{Entry: v.Entry, Rune: runeOf(v.Entry), Heading: world.Move(max(slices.Index(world.CompassOutputs, v.Toward), 0))}
}

// enter returns a variant's symbol, and adds to the legend what it lacks.
func (g *grid) enter(d *workbench.Draft, v variant) rune {
	for _, need := range v.needs {
		g.enter(d, variant{Entry: need})
	}
	same := func(own tiles.Entry) bool { return alike(own, v.Entry) }
	if slices.ContainsFunc(g.legend, func(own tiles.Entry) bool { return own.Symbol == v.Symbol && same(own) }) {
		return runeOf(v.Entry)
	}
	if i := slices.IndexFunc(g.legend, same); i >= 0 {
		return runeOf(g.legend[i])
	}
	return g.add(d, v.Entry)
}

// add writes a line of the legend, under another symbol if its own is taken.
func (g *grid) add(d *workbench.Draft, entry tiles.Entry) rune {
	for spare := 'A'; claims(g.legend, entry.Symbol); spare++ {
		if unicode.IsLetter(spare) {
			entry.Symbol = string(spare)
		}
	}
	g.legend = append(g.legend, entry)
	d.Text.Set([]string{"world", "legend", entry.Symbol}, written(entry))
	return runeOf(entry)
}

// written is an entry as TOML, with each key that it has a value for.
func written(entry tiles.Entry) string {
	var pairs []string
	for field, value := range reflect.ValueOf(entry).Fields() {
		if key := field.Tag.Get("key"); key != "-" && !value.IsZero() {
			pairs = append(pairs, key+" = "+writtenValue(reflect.Indirect(value)))
		}
	}
	return "{ " + strings.Join(pairs, ", ") + " }"
}

func writtenValue(value reflect.Value) string {
	switch {
	case value.Kind() == reflect.String:
		return document.Quote(value.String())
	case value.Kind() != reflect.Slice:
		return fmt.Sprint(value)
	case value.Len() == 1:
		return writtenValue(value.Index(0))
	}
	var items []reflect.Value
	for _, item := range value.Seq2() {
		items = append(items, item)
	}
	return workbench.List(items, writtenValue)
}
