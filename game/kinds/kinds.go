// Package kinds says how each kind of world is shown, steered and edited. The
// rest of the game asks [Of], and never which kind a world is.
package kinds

import (
	"cmp"
	"slices"

	"vivarium/game/kinds/plane"
	"vivarium/game/kinds/rooms"
	"vivarium/game/kinds/tiles"
	"vivarium/game/ui/canvas"
	"vivarium/game/ui/workbench"
	"vivarium/levels"
	"vivarium/world"
	"vivarium/world/lists"
)

// Kind is the look of one kind of world. All but its Name may be left out.
type Kind struct {
	// Name is the kind's name in [levels.WorldKinds].
	Name string
	// Continuous says that places lie anywhere, not on whole coordinates.
	Continuous bool
	// Chained says that places lie in one row, where any move may lead to the next.
	Chained bool
	// NewPainter is given the painter that the new one replaces, or nil.
	NewPainter func(w world.World, before canvas.Painter) canvas.Painter
	// Tools is the editor's toolbox, and NewKit makes what works those that are the kind's own.
	Tools    []*workbench.Tool
	NewKit   func(workbench.Bench) workbench.Kit
	Controls Controls
	// Rules says what a player could not tell from the look of one of a level's layouts.
	Rules func(level *levels.Level, in world.World) Rules
	// Signs tells her reactions and the sounds what has happened.
	Signs Signs
	// Variants words the kinds of trial, in a world that offers several.
	Variants VariantWords
	// FilmPace is a speed at which each move can be followed, in ticks a second.
	FilmPace float64
	Blank    Blank
}

// Blank is a level to start building from.
type Blank struct {
	// Name is the one that [levels.Blank] takes.
	Name, About string
}

var registered = []Kind{
	{
		Name: "tiles", NewPainter: tiles.NewPainter, Tools: tiles.Tools, NewKit: tiles.NewKit,
		Controls: fourWays, Rules: tileRules,
		Signs: Signs{Trapped: tiles.Trapped, Wading: tiles.Wading, Changes: tiles.Changes, Tones: tiles.Tones},
		Blank: Blank{"maze", "Paint walls, keys, doors and cheese on tiles."},
	},
	{
		Name: "plane", NewPainter: plane.NewPainter, Tools: plane.Tools, NewKit: plane.NewKit,
		Controls: eightWays, FilmPace: 12.5, Continuous: true,
		Blank: Blank{"arena", "Put landmarks, odours and walls on an open plane."},
	},
	{
		Name: "rooms", NewPainter: rooms.NewPainter, NewKit: rooms.NewKit,
		Controls: doors, Variants: mazePartWords, FilmPace: 2.5, Chained: true,
		Signs: Signs{Trapped: rooms.Trapped},
		Blank: Blank{"rooms", "Set the doors and the path through a chain of rooms."},
	},
}

// Of returns the look of a level's world, with the plain one for all that its
// kind has not registered.
func Of(level *levels.Level) Kind {
	const plainFilmPace = 5
	kind := Kind{Name: level.Setup.Kind}
	if i := slices.IndexFunc(registered, func(k Kind) bool { return k.Name == kind.Name }); i >= 0 {
		kind = registered[i]
	}
	if kind.NewPainter == nil {
		kind.NewPainter = func(w world.World, _ canvas.Painter) canvas.Painter { return canvas.Plain{World: w} }
	}
	if kind.NewKit == nil {
		kind.NewKit = func(workbench.Bench) workbench.Kit { return workbench.PlainKit }
	}
	if kind.Rules == nil {
		kind.Rules = func(*levels.Level, world.World) Rules { return Rules{} }
	}
	if kind.Controls == (Controls{}) {
		kind.Controls = controlsFor(level.World.Offer())
	}
	kind.Variants = cmp.Or(kind.Variants, plainVariantWords)
	kind.FilmPace = cmp.Or(kind.FilmPace, plainFilmPace)
	return kind
}

// Blanks lists the blank levels of the kinds that have one.
func Blanks() (blanks []Blank) {
	for _, kind := range registered {
		if kind.Blank.Name != "" {
			blanks = append(blanks, kind.Blank)
		}
	}
	return blanks
}

// Tools lists the editor's tools in all kinds, each once.
func Tools() (tools []*workbench.Tool) {
	for _, kind := range registered {
		tools = append(tools, kind.Tools...)
	}
	return lists.Unique(tools)
}
