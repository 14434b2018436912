package tiles

import (
	"slices"
	"vivarium/world"
)

// The kinds of tile.
const (
	Floor    Kind = "floor"
	Wall     Kind = "wall"
	Start    Kind = "start"
	Goal     Kind = "goal"
	Food     Kind = "food"
	Water    Kind = "water"
	Trap     Kind = "trap"
	Crumb    Kind = "crumb"
	Mark     Kind = "mark"
	Key      Kind = "key"
	Switch   Kind = "switch"
	Door     Kind = "door"
	OneWay   Kind = "oneway"
	Sign     Kind = "sign"
	Slippery Kind = "slippery"
	Block    Kind = "block"
	Plate    Kind = "plate"
	Item     Kind = "item"
	Nest     Kind = "nest"
	Lever    Kind = "lever"
	Feeder   Kind = "feeder"
	Lamp     Kind = "lamp"
	Tone     Kind = "tone"
	Timer    Kind = "timer"
	Shock    Kind = "shock"
	Cat      Kind = "cat"
)

// Parts defines every kind of tile. It is only to be read.
var Parts = []Part{
	{Kind: Wall, Symbol: "#", Help: "It stops her, and odours that flow.", solid: true, side: sideWall},
	{Kind: Floor, Symbol: ".", Help: "She can walk on it.", plain: true, mark: showing(markPlain)},
	{Kind: Start, Symbol: "S", Help: "With several starts, each trial draws one.", Keys: []string{"toward"}, plain: true, start: true, mark: showing(markPlain)},
	goal(markCheese, Part{Kind: Goal, Symbol: "G", Help: "Reaching it wins the trial.", title: called("the cheese")}),
	{
		Kind: Trap, Symbol: "X", Help: "Stepping on it loses the trial.", Keys: []string{"reward"},
		ending: "a trap", mark: showing(markTrap),
		outcome: func(*World, *Tile, world.Facts) world.Outcome { return world.Failure },
		pays:    func(*Tile, world.Facts) bool { return true },
	},
	{Kind: Key, Symbol: "k", Help: "She keeps it for the rest of the trial, but does not sense that she has it.", named: true, enter: take},
	{
		Kind: Door, Symbol: "D", Help: "It is a wall, except when its keys, switches, signs or apparatus are right.",
		Keys: []string{"when"}, Required: "when", side: sideDoor, refuge: true, deed: changeOver,
		admits: func(t *Tile, facts world.Facts, _ world.Move) bool { return t.Open(facts) },
	},
	{
		Kind: Switch, Symbol: "/", Help: "It changes over each time that she steps on it.", named: true, deed: "Throw it",
		enter:        func(t *Tile, facts world.Facts) world.Facts { return facts.Toggled(t.fact) },
		look:         func(t *Tile, facts world.Facts) int { return count(t.Used(facts)) },
		describeLook: noting(" (on)"),
	},
	{
		Kind: OneWay, Symbol: ">", Help: "She can only enter and leave it the way that it points.",
		Keys: []string{"toward"}, Required: "toward", title: called("the one-way door"), side: sideDoor,
		admits:   func(t *Tile, _ world.Facts, move world.Move) bool { return move == t.Heading },
		releases: func(t *Tile, move world.Move) bool { return move == t.Heading },
	},
	{Kind: Slippery, Symbol: "~", Help: "Her moves from it may slip.", Keys: []string{"slip"}, title: called("the ice"), plain: true},
	{
		Kind: Sign, Symbol: "?", Help: "Each trial draws the face that it shows.",
		Keys: []string{"shows"}, Required: "shows", look: (*Tile).Face,
		describeLook: func(t *Tile, look int) string {
			if look < len(t.Faces) {
				return " showing " + t.Faces[look]
			}
			return ""
		},
	},
	goal(markCheese, Part{Kind: Food, Symbol: "f", Help: "A goal that stills her hunger."}),
	goal(markWater, Part{Kind: Water, Symbol: "w", Help: "A goal that stills her thirst. She must serve the greater need.", serves: thirst}),
	{
		Kind: Crumb, Symbol: "c", Help: "A reward, once a trial, that does not end it. With no goal in the map, the last crumb does.",
		Keys: []string{"reward"}, reward: 1, single: true, enter: take,
		pays: func(t *Tile, before world.Facts) bool { return !t.Used(before) },
		outcome: func(w *World, _ *Tile, after world.Facts) world.Outcome {
			if w.cleared(after) {
				return world.Success
			}
			return world.Underway
		},
		mark: func(_ *Tile, _ world.Facts, rewarded bool) int {
			if rewarded {
				return markCrumb
			}
			return markPlain
		},
	},
	{
		Kind: Mark, Symbol: "m", Help: "Floor that looks different, for a creature who cannot tell places apart.",
		title: func(t *Tile) string { return "mark " + t.Symbol }, plain: true,
	},
	loose(func(w *World) *[]thing { return &w.blocks }, Part{Kind: Block, Symbol: "B", Help: "She pushes it one tile, if that tile is free."}),
	{
		Kind: Plate, Symbol: "p", Help: "It holds while a creature or a block is on it.",
		Keys: []string{"wins", "loaded"}, reward: 1, signal: true, shared: true, weighs: true, heard: "%s down", deed: changeOver,
	},
	loose(func(w *World) *[]thing { return &w.items }, Part{
		Kind: Item, Symbol: "i", Help: "She can take it, carry it and drop it, one at a time.", Keys: []string{"renews"},
	}),
	{
		Kind: Nest, Symbol: "N", Help: "It wants items, one after another, and holds once it is full. With no goal in the map, that wins the trial.",
		Keys: []string{"wants", "count", "reward"}, Required: "wants", reward: 1, signal: true, refuge: true,
		look: func(t *Tile, facts world.Facts) int { return lookOfWant(t.Wanted(facts)) },
		describeLook: func(t *Tile, look int) string {
			if face := slices.IndexFunc(t.Faces, func(item string) bool { return lookOfWant(item) == look }); face >= 0 {
				return " wanting " + t.Faces[face]
			}
			return " (full)"
		},
	},
	{
		Kind: Lever, Symbol: "L", Help: "It is solid, and a move into it is a press. It holds for one tick after.",
		solid: true, side: sideLever, signal: true, shared: true, deed: "Press it",
	},
	{
		Kind: Feeder, Symbol: "F", Help: "It drops pellets for presses, and holds while one waits. She eats one on each tick that she ends there.",
		Keys: []string{"on", "schedule", "when", "reward"}, reward: 1, signal: true, shared: true, heard: "a pellet in %s", deed: "Drop a pellet",
		things:       func(w *World) *[]thing { return &w.feeders },
		mark:         func(t *Tile, _ world.Facts, rewarded bool) int { return int(t.Rune) + perFace*count(rewarded) },
		describeLook: noting(" (eating)"),
	},
	beacon(Part{Kind: Lamp, Symbol: "*", Help: "It is solid, and holds while it is lit. She sees it from anywhere.", heard: "%s lit"}),
	beacon(Part{Kind: Tone, Symbol: "T", Help: "It is solid, and holds while it sounds. She hears it from anywhere.", heard: "%s sounding"}),
	{
		Kind: Timer, Symbol: "t", Help: "It is solid, and holds after a wait. She does not sense it.",
		Keys: []string{"when", "after", "lasts"}, solid: true, side: sideWall, signal: true, deed: changeOver,
	},
	{
		Kind: Shock, Symbol: "!", Help: "Floor that costs her on each tick that she ends there while it is live, which she cannot see. It also holds as a plate does.",
		Keys: []string{"when", "reward", "chance"}, reward: -1, title: called("the shock floor"), signal: true, shared: true, weighs: true, deed: changeOver,
	},
	loose(func(w *World) *[]thing { return &w.cats }, Part{
		Kind: Cat, Symbol: "C", Help: "It patrols or chases, and to be caught loses the trial. It keeps out of doors, goals and nests.",
		Keys: []string{"patrol", "chase", "every", "when", "reward"}, reward: -1, deed: changeOver,
	}),
}

// changeOver is the deed of the parts that the player's hand holds on or off.
const changeOver = "Change it over, or let it go"

func loose(things func(*World) *[]thing, part Part) Part {
	part.things, part.loose, part.mark = things, true, showing(markPlain)
	return part
}

func beacon(part Part) Part {
	part.Keys, part.solid, part.side, part.signal, part.shines, part.deed = []string{"when"}, true, sideWall, true, true, changeOver
	return part
}

// noting gives words for the second of a tile's two looks.
func noting(words string) func(*Tile, int) string {
	return func(_ *Tile, look int) string { return wordAt([]string{"", words}, float64(look)) }
}

// goal makes a part win the trial and show a mark while it is open. While it is
// not, it is a trap.
func goal(mark int, part Part) Part {
	part.Keys, part.goal, part.ending, part.reward, part.pays = []string{"when", "reward", "chance", "odourless"}, true, "a goal", 1, (*Tile).Open
	part.refuge = true
	part.outcome = func(_ *World, t *Tile, after world.Facts) world.Outcome {
		if t.Open(after) {
			return world.Success
		}
		return world.Failure
	}
	part.mark = func(t *Tile, facts world.Facts, _ bool) int {
		if t.Open(facts) {
			return mark
		}
		return markTrap
	}
	return part
}

func take(t *Tile, facts world.Facts) world.Facts { return facts.With(t.fact) }

func called(title string) func(*Tile) string { return func(*Tile) string { return title } }

func showing(mark int) func(*Tile, world.Facts, bool) int {
	return func(*Tile, world.Facts, bool) int { return mark }
}
