package tiles

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"vivarium/world"
)

// Kind is what a tile is: the word that a legend uses for one of the [Parts].
type Kind string

// Part is all the rules of one kind of tile. With none of them set, a tile is
// floor that shows a mark of its own.
type Part struct {
	Kind Kind
	// Symbol is the one that it usually has in a map.
	Symbol string
	// Help says what it does, in the level reference and the editor.
	Help string
	// Keys lists its legend keys besides kind, name, scatter and floor, and Required is the one
	// that it cannot do without, if any.
	Keys     []string
	Required string

	// title is what a tile with no name is called, if not by its kind. Its symbol takes the place of any %s.
	// aliases are the words that the palette and makers of games have for it.
	title, aliases string
	// like is the kind that sight takes it for, if not its own.
	like Kind
	// states has words for its name holding and not, if there are better than on and off.
	states states
	// reward is what it pays unless the legend says otherwise.
	reward float64
	traits trait
	// events is what it can make befall her.
	events world.Events
	// hand is how the player works it, if she can.
	hand *hand

	// passes says whether a move can enter it or leave it, and enter gives the facts
	// after a move onto it. The guide's search shares these two.
	passes func(t *Tile, facts world.Facts, move world.Move, leaving bool) bool
	enter  func(t *Tile, facts world.Facts) world.Facts
	// touch is what it does to one who steps on it or, if it is solid, moves into it.
	touch func(k *tick, body *world.Body, t *Tile)
	// mark is what she senses on it, and describe the words that follow its title for one of its own looks.
	mark     func(t *Tile, facts world.Facts, rewarded bool) int
	describe func(t *Tile, look int) string

	// ready is called for each of its entries in the order of the legend, and install once
	// after that. They give the world what the part does at each stage of a tick, and its senses.
	ready   func(w *World, t *Tile)
	install func(w *World) error
}

// trait is something true of a tile, on which the world's general rules act.
type trait uint32

const (
	// solid tiles stop odours, and no one ever stands on one.
	solid trait = 1 << iota
	// plain tiles do nothing when entered, so a trial may start on one at random.
	plain
	// bare tiles show no mark.
	bare
	start
	// final tiles end every trial that comes to them, and lose it unless they are an open goal.
	final
	goal
	// ending tiles may end a trial by rules of their own.
	ending
	// quenching tiles serve thirst, and all others hunger.
	quenching
	// morsel tiles pay once a trial, and feeding ones again and again.
	morsel
	feeding
	// named tiles have a fact that moves change, and signal tiles one that their part
	// sets. A When can name either. Signals of one name are one if they are shared.
	named
	signal
	shared
	// refuge tiles keep out whatever hunts her.
	refuge
	// loose parts move, and leave floor behind. She pushes the heavy and carries the portable.
	loose
	heavy
	portable
	// blowing tiles add to each move that begins on them.
	blowing
	// fleeting tiles are gone once she has stepped on them.
	fleeting
	// lettered tiles are told apart by their symbols, even by sight.
	lettered
	// flooring tiles can lie under another part, and act there as they do alone.
	flooring
	// linked tiles send one who steps on them to another.
	linked
)

// is reports whether it has any of some traits.
func (t *Tile) is(traits trait) bool { return t.traits&traits != 0 }

// roomy reports whether a creature who has no other room may be put there.
func (t *Tile) roomy() bool { return !t.is(solid|final) && t.part.passes == nil }

// IsLoose reports whether it is floor with one of the world's things on it.
func (t *Tile) IsLoose() bool { return t.is(loose) }

// Feeds reports whether it gives food again and again.
func (t *Tile) Feeds() bool { return t.is(feeding) }

// Part finds the rules of a kind, or nil.
func (k Kind) Part() *Part {
	for i := range Parts {
		if Parts[i].Kind == k {
			return &Parts[i]
		}
	}
	return nil
}

// Choices lists the words that a legend may give as a kind.
func (Kind) Choices() []string { return kindsOf(func(*Part) bool { return true }) }

// IsGoal reports whether a tile of this kind can end a trial well.
func (k Kind) IsGoal() bool { return k.Part() != nil && k.Part().traits&goal != 0 }

// Meant is the kind for which a word in small letters is another name, or else the word.
func (k Kind) Meant() string {
	meant := kindsOf(func(p *Part) bool { return slices.Contains(strings.Fields(p.aliases), string(k)) })
	return append(meant, string(k))[0]
}

// Takes reports whether the part has a legend key.
func (p *Part) Takes(key string) bool {
	return slices.Contains(p.Keys, key) || key == "scatter" && p.Kind != Floor || key == "floor" && p.stands()
}

func kindsOf(wanted func(*Part) bool) (kinds []string) {
	for i := range Parts {
		if wanted(&Parts[i]) {
			kinds = append(kinds, string(Parts[i].Kind))
		}
	}
	return kinds
}

// examples has a value for each key that a part requires.
var examples = map[string]string{"shows": `["left", "right"]`, "toward": `"east"`, "when": `"key"`, "wants": `["stone", "twig"]`}

// checkKeys finds a legend key that an entry must have, or must not. The keys
// slip and odourless are let pass on any tile, where they do nothing.
func (p *Part) checkKeys(entry Entry) *world.Fault {
	lacks, fields := p.Required, reflect.ValueOf(entry)
	for i := range fields.NumField() {
		if value := fields.Field(i); value.IsZero() || value.Kind() == reflect.Slice && value.Len() == 0 {
			continue
		}
		key := fields.Type().Field(i).Tag.Get("key")
		if key == lacks {
			lacks = ""
		} else if !p.Takes(key) && !slices.Contains([]string{"-", "kind", "name", "slip", "odourless"}, key) {
			takers := kindsOf(func(other *Part) bool { return other.Takes(key) })
			return world.Faultf(key, "the kind %q does not take this key, which is for: %s", p.Kind, strings.Join(takers, ", "))
		}
	}
	if lacks != "" {
		return world.Faultf(lacks, "the kind %q needs this key, as in %s = %s", p.Kind, lacks, cmp.Or(examples[lacks], "…"))
	}
	return nil
}
