package tiles

import "vivarium/world"

// The kinds of tile.
const (
	Floor      Kind = "floor"
	Wall       Kind = "wall"
	Start      Kind = "start"
	Goal       Kind = "goal"
	Food       Kind = "food"
	Water      Kind = "water"
	Trap       Kind = "trap"
	Crumb      Kind = "crumb"
	Mark       Kind = "mark"
	Key        Kind = "key"
	Switch     Kind = "switch"
	Door       Kind = "door"
	OneWay     Kind = "oneway"
	Sign       Kind = "sign"
	Slippery   Kind = "slippery"
	Block      Kind = "block"
	Plate      Kind = "plate"
	Item       Kind = "item"
	Nest       Kind = "nest"
	Lever      Kind = "lever"
	Feeder     Kind = "feeder"
	Lamp       Kind = "lamp"
	Tone       Kind = "tone"
	Timer      Kind = "timer"
	Shock      Kind = "shock"
	Cat        Kind = "cat"
	Wind       Kind = "wind"
	Conveyor   Kind = "conveyor"
	Teleporter Kind = "teleporter"
)

// Parts defines every kind of tile. It is only to be read.
var Parts []Part

// The list is made here so that a part's rules may use it. Sight numbers a part by its
// place in it, and brains keep those numbers, so a new one goes last.
func init() {
	Parts = []Part{
		{Kind: Wall, Symbol: "#", Help: "It stops her, and odours that flow.", traits: solid, aliases: "collision collide collider collidable obstacle solid blocked blocking"},
		{Kind: Floor, Symbol: ".", Help: "She can walk on it.", traits: plain | bare},
		{
			Kind: Start, Symbol: "S", Help: "With several starts, each trial draws one.", Keys: []string{"toward"},
			like: Floor, traits: plain | bare | start, aliases: "starting spawn spawnpoint player entrance",
		},
		winning(markCheese, Part{Kind: Goal, Symbol: "G", Help: "Reaching it wins the trial.", title: "the cheese", aliases: "exit finish end cheese"}),
		{
			Kind: Trap, Symbol: "X", Help: "Stepping on it loses the trial.", Keys: []string{"reward"}, traits: final, aliases: "hole pit hazard spike lava",
			mark: func(*Tile, world.Facts, bool) int { return markTrap },
		},
		{
			Kind: Key, Symbol: "k", Help: "She keeps it for the rest of the trial, and with sight she senses that she has it.",
			traits: named | fleeting, enter: take, states: states{"she does not hold %s", "she holds %s"},
		},
		{
			Kind: Door, Symbol: "D", Help: "It is a wall, except when its keys, switches, signs or apparatus are right.",
			Keys: []string{"when"}, Required: "when", traits: refuge, hand: changing((*Tile).Open),
			passes: func(t *Tile, facts world.Facts, _ world.Move, leaving bool) bool { return leaving || t.Open(facts) },
		},
		{
			Kind: Switch, Symbol: "/", Help: "It changes over each time that she steps on it.", traits: named, enter: throw,
			hand:     &hand{"Throw it", func(k *tick, t *Tile, _ int) { k.state.Facts = throw(t, k.state.Facts) }},
			mark:     func(t *Tile, facts world.Facts, _ bool) int { return t.ownMark(count(t.Used(facts))) },
			describe: noting(" (on)"),
		},
		{
			Kind: OneWay, Symbol: ">", Help: "She can only enter and leave it the way that it points.",
			Keys: []string{"toward"}, Required: "toward", title: "the one-way door",
			passes: func(t *Tile, _ world.Facts, move world.Move, _ bool) bool { return move == t.Heading },
		},
		{Kind: Slippery, Symbol: "~", Help: "Her moves from it may slip.", Keys: []string{"slip"}, title: "the ice", traits: plain | flooring, aliases: "ice"},
		{
			Kind: Sign, Symbol: "?", Help: "Each trial draws the face that it shows.", Keys: []string{"shows"}, Required: "shows",
			mark: func(t *Tile, facts world.Facts, _ bool) int { return t.ownMark(t.Face(facts)) },
			describe: func(t *Tile, look int) string {
				if look < len(t.Faces) {
					return " showing " + t.Faces[look]
				}
				return ""
			},
		},
		winning(markCheese, Part{Kind: Food, Symbol: "f", Help: "A goal that stills her hunger.", like: Goal}),
		winning(markWater, Part{Kind: Water, Symbol: "w", Help: "A goal that stills her thirst. She must serve the greater need.", traits: quenching}),
		crumbPart,
		{Kind: Mark, Symbol: "m", Help: "Floor that looks different, for a creature who cannot tell places apart.", title: "mark %s", traits: plain | lettered | flooring},
		blockPart, platePart, itemPart, nestPart, leverPart, feederPart, lampPart, tonePart, timerPart, shockPart, catPart, windPart, conveyorPart,
		teleporterPart,
	}
}

// noting gives words for the second of a tile's two looks.
func noting(words string) func(*Tile, int) string {
	return func(_ *Tile, look int) string { return wordAt([]string{"", words}, float64(look)) }
}

// winning makes a part a goal that shows a mark while it is open. While it is not, it is a trap.
func winning(mark int, part Part) Part {
	part.Keys, part.reward, part.traits = []string{"when", "reward", "chance", "odourless"}, 1, part.traits|goal|final|refuge
	part.mark = func(t *Tile, facts world.Facts, _ bool) int {
		if t.Open(facts) {
			return mark
		}
		return markTrap
	}
	return part
}

func take(t *Tile, facts world.Facts) world.Facts  { return facts.With(t.fact) }
func throw(t *Tile, facts world.Facts) world.Facts { return facts.Toggled(t.fact) }
