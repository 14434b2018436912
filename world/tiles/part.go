package tiles

import (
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
	// Keys lists its legend keys besides kind and name, and Required is the one
	// that it cannot do without, if any.
	Keys     []string
	Required string

	// title is what a tile with no name is called, if not by its kind.
	title func(t *Tile) string
	// reward is what it pays unless the legend says otherwise, to the need that it serves.
	reward float64
	serves int
	// solid tiles stop odours, and no one ever stands on one.
	solid bool
	// plain tiles do nothing when entered, so a trial may start on one at random.
	plain bool
	// start and goal tiles are the map's starts and goals.
	start, goal bool
	// ending is what a warning calls a tile that ends every trial, such as "a trap".
	ending string

	// named gives it a fact that a When can name, and single gives each such tile
	// of the map one of its own. A map with no goal is won when all of those hold.
	named, single bool
	// admits and releases say whether a move can enter and leave it.
	admits   func(t *Tile, facts world.Facts, move world.Move) bool
	releases func(t *Tile, move world.Move) bool
	// enter gives the facts after a move onto it.
	enter func(t *Tile, facts world.Facts) world.Facts
	// outcome is how a trial stands after such a move.
	outcome func(w *World, t *Tile, after world.Facts) world.Outcome
	// pays says whether such a move earns its reward, given the facts before it.
	pays func(t *Tile, before world.Facts) bool

	// signal gives it a fact that apparatus sets, which tiles of one name may share if it is shared.
	signal, shared bool
	// weighs makes that hold while a creature or block is on it, and shines while it is Open.
	weighs, shines bool
	// heard is the words for it, with its title, if she senses it from anywhere.
	heard string
	// deed says what the player does in working it by hand, if she can.
	deed string
	// things is the world's list of them, if each has counts of its own.
	things func(w *World) *[]thing
	// loose parts move, and leave floor behind.
	loose bool
	// refuge tiles keep cats out.
	refuge bool

	// side is what local senses give for it from the next tile.
	side int
	// mark is what she senses on it, if that is shared with other tiles.
	mark func(t *Tile, facts world.Facts, rewarded bool) int
	// look numbers the ways in which its own mark can show, and describeLook gives
	// the words that follow its title for one.
	look         func(t *Tile, facts world.Facts) int
	describeLook func(t *Tile, look int) string
}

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
func (k Kind) IsGoal() bool {
	part := k.Part()
	return part != nil && part.goal
}

// IsLoose reports whether a tile of this kind is floor with one of the world's Things on it.
func (k Kind) IsLoose() bool {
	part := k.Part()
	return part != nil && part.loose
}

// roomy reports whether a creature who has no other room may be put there.
func (p *Part) roomy() bool { return !p.solid && p.ending == "" && p.admits == nil }

// Takes reports whether the part has a legend key.
func (p *Part) Takes(key string) bool { return slices.Contains(p.Keys, key) }

func kindsOf(wanted func(*Part) bool) (kinds []string) {
	for i := range Parts {
		if wanted(&Parts[i]) {
			kinds = append(kinds, string(Parts[i].Kind))
		}
	}
	return kinds
}

// checkKeys finds a legend key that an entry must have, or must not. The keys
// slip and odourless are let pass on any tile, where they do nothing.
func (p *Part) checkKeys(entry *Entry) *world.Fault {
	for _, key := range []struct {
		name, example string
		given         bool
	}{
		{"shows", `["left", "right"]`, len(entry.Shows) > 0},
		{"toward", `"east"`, entry.Toward != ""},
		{"when", `"key"`, len(entry.When) > 0},
		{"reward", "1", entry.Reward != nil},
		{"chance", "0.5", entry.Chance != nil},
		{"on", `"lever"`, entry.On != ""},
		{"schedule", `"FR 5"`, entry.Schedule != ""},
		{"after", "10", len(entry.After) > 0},
		{"lasts", "10", entry.Lasts != 0},
		{"wants", `["stone", "twig"]`, len(entry.Wants) > 0},
		{"count", "1", entry.Count != 0},
		{"renews", "true", entry.Renews},
		{"wins", "true", entry.Wins},
		{"loaded", "true", entry.Loaded},
		{"patrol", "[[1, 1]]", len(entry.Patrol) > 0},
		{"chase", "5", entry.Chase != nil},
		{"every", "2", entry.Every != 0},
	} {
		if key.given && !p.Takes(key.name) {
			takers := kindsOf(func(other *Part) bool { return other.Takes(key.name) })
			return world.Faultf(key.name, "the kind %q does not take this key, which is for: %s", p.Kind, strings.Join(takers, ", "))
		} else if !key.given && key.name == p.Required {
			return world.Faultf(key.name, "the kind %q needs this key, as in %s = %s", p.Kind, key.name, key.example)
		}
	}
	return nil
}
