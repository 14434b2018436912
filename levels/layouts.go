package levels

import (
	"fmt"
	"slices"

	"vivarium/agents/chance"
	"vivarium/levels/document"
	"vivarium/world"
)

// FreshMazes gives each trial of a level that has a maze another.
var FreshMazes = Setting{Key: "world.maze.fresh", Value: "true"}

// HasFixedMaze reports whether a seed has drawn one maze for all trials.
func (l *Level) HasFixedMaze() bool {
	return l.tree.At(mazePath) != nil && !l.World.Offer().Draws.Mazes
}

// namedPlaces are those that a level keeps clear of what it scatters.
type namedPlaces struct{ starts, stops []world.Point }

func (l *Level) findNamedPlaces() (named namedPlaces) {
	for i := range l.Agents {
		if at := l.Agents[i].At; at != nil {
			named.starts = append(named.starts, *at)
		}
	}
	for i := range l.Phases {
		named.stops = append(append(named.stops, l.Phases[i].Starts...), l.Phases[i].Route...)
	}
	return named
}

// scattersAs reports whether another level's world would keep the places clear that this one names.
func (l *Level) scattersAs(other *Level) bool {
	return !other.World.Offer().Draws.Things || slices.Equal(l.named.starts, other.named.starts) && slices.Equal(l.named.stops, other.named.stops)
}

// parts is what the level gives a world whose layout is drawn from a seed.
func (l *Level) parts(seed uint64) world.Parts {
	const layoutPurpose = 1
	diceOf := func(seed, purpose uint64) world.Dice { return new(chance.New(seed, layoutPurpose+purpose)) }
	parts := world.Parts{
		Landmarks: l.Landmarks, Walls: l.Walls, Dice: diceOf(seed, 0), Seed: seed, DiceOf: diceOf,
		Starts: l.named.starts, Stops: l.named.stops,
	}
	if l.tree.At(mapsPath) == nil {
		return parts
	}
	parts.Lists = [][]string{l.ownMaps}
	for i := range l.Phases {
		var list *document.Node
		for _, setting := range Settings(l.Phases[i].Set) {
			if slices.Equal(document.SplitKey(setting.Key), mapsPath) {
				list = document.ParseValue(setting.Value)
			}
		}
		parts.Lists = append(parts.Lists, mapsIn(list))
	}
	return parts
}

// mapsIn lists the texts of a map or a list of them, which may be nil.
func mapsIn(node *document.Node) (maps []string) {
	if node != nil {
		// A value of another type is refused when the world is built.
		_ = document.Decode(node, nil, &maps)
	}
	return maps
}

// Extent is a size that every map of the level fits in.
func (l *Level) Extent() (size world.Point) {
	for _, w := range world.Samples(l.World) {
		size = world.Point{X: max(size.X, w.Size().X), Y: max(size.Y, w.Size().Y)}
	}
	return size
}

// inMap begins what is said of one map, where there are several.
func (l *Level) inMap(index int) string {
	if l.World.Offer().Draws.Maps < 2 {
		return ""
	}
	return fmt.Sprintf("in map %d, ", index+1)
}

// inAnyMap lists the names that some map has, each once.
func (l *Level) inAnyMap(namesIn func(world.World) []string) (names []string) {
	for _, w := range world.Samples(l.World) {
		for _, name := range namesIn(w) {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// DrawsInWords says what differs from trial to trial, as in "a fresh maze". It is "" if nothing does.
func (l *Level) DrawsInWords() (words string) {
	draws := l.World.Offer().Draws
	switch {
	case draws.Mazes:
		words = "a fresh maze"
	case draws.Maps > 1 && draws.ByChance:
		words = fmt.Sprintf("one of %d maps by chance", draws.Maps)
	case draws.Maps > 1:
		words = fmt.Sprintf("one of %d maps in turn", draws.Maps)
	case draws.Things:
		return "things scattered anew"
	}
	if draws.Things {
		words += ", with things scattered anew"
	}
	return words
}
