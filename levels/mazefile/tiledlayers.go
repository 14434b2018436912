package mazefile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
)

var (
	thingOptions = slices.Concat(kindOptions[:2], []Option{ignored}, kindOptions[2:])
	layerOptions = slices.Concat(thingOptions[:3], []Option{mixed}, thingOptions[3:])
)

// askLayer settles what a layer holds. Labelled says whether any of its tiles or objects tells its own kind.
func (r *tiledReader) askLayer(layer *placedLayer, note string, labelled, fills bool) Option {
	a := Assumption{Subject: layer.subject, Taken: cmp.Or(layer.kind, mixed), Note: note, Options: layerOptions, Basis: Guess.or(Settled, layer.plain && !layer.hidden)}
	switch {
	case layer.kind == "":
		// What fills the map and has no label is its ground.
		a.Basis = Guess.or(Custom, fills).or(Settled, labelled && !layer.hidden)
	// A layer for collisions is often hidden, but so is a draft that is only half named for them.
	case layer.hidden && !layer.plain:
		a.Taken = ignored
	// A floor is drawn under or round the walls, unless they fill the map for it to be cut out of them.
	case layer.kind == floor && !r.solid:
		a.Taken = mixed
	}
	if a.Taken == mixed && !labelled {
		a.Taken = ignored
	}
	if layer.hidden {
		a.Note += ", hidden"
	}
	return r.ask(a)
}

// labelOf is what the user or else its tileset says of a tile, or "".
func (r *tiledReader) labelOf(tile uint32) Option {
	label := cmp.Or(r.choices[tileSubject(tile)], r.tileLabels[tile&^tileFlags])
	if label == unlabelled {
		return ""
	}
	return label
}

func tileSubject(tile uint32) Subject { return Subject{Tile, strconv.Itoa(int(tile &^ tileFlags))} }

// kindOfTile goes by the more particular of a tile's label and its layer's, as lava collides
// too. It is ignored if the tile changes nothing.
func (r *tiledReader) kindOfTile(tile uint32, layer Option) Option {
	own := r.labelOf(tile)
	_, chosen := r.choices[tileSubject(tile)]
	isGeneral := func(kind Option) bool { return slices.Contains([]Option{"", wall, floor, mixed, ignored}, kind) }
	kind := own
	if own == "" || !chosen && isGeneral(own) && !isGeneral(layer) {
		kind = layer
	}
	if kind == mixed || layer == ignored || kind == floor && layer != floor {
		return ignored
	}
	return kind
}

// title is what an object is known by, or "". Its class goes before its name, unless only the name tells.
func (o *tiledObject) title() string {
	class := cmp.Or(o.Class, o.Type)
	byClass, _ := kindNamed(class)
	if byName, _ := kindNamed(o.Name); byClass == "" && byName != "" {
		return o.Name
	}
	return cmp.Or(class, o.Name)
}

// askObject settles the kind of an object. A choice is for all that have its title.
func (r *tiledReader) askObject(object *tiledObject, layer Option) Option {
	own, plain := object.kind()
	kind := cmp.Or(own, r.kindOfTile(object.Tile, layer))
	if object.title() == "" {
		return kind
	}
	basis := Guess.or(Settled, plain || own == "" && kind != ignored)
	return r.ask(Assumption{Subject: named(Object, object.title()), Taken: kind, Options: thingOptions, Basis: basis})
}

// askTiles lists the tiles that the layers use most, and those that the user has named.
func (r *tiledReader) askTiles() {
	const mostListed, mostDoubted = 32, 8
	used := slices.SortedFunc(maps.Keys(r.tileCounts), func(a, b uint32) int { return cmp.Or(r.tileCounts[b]-r.tileCounts[a], cmp.Compare(a, b)) })
	for rank, tile := range used {
		_, chosen := r.choices[tileSubject(tile)]
		if rank < mostListed || chosen {
			basis := Guess.or(Settled, r.walled || rank >= mostDoubted)
			r.ask(Assumption{tileSubject(tile), cmp.Or(r.tileLabels[tile], unlabelled), counted(r.tileCounts[tile], "cell"), tileOptions, basis})
		}
	}
}

// unlabelled has a tile be whatever its layer is.
const unlabelled Option = "unlabelled"

var tileOptions = slices.Concat(thingOptions[:3], []Option{unlabelled}, thingOptions[3:])

// subjectFor tells layers of one name apart.
func (r *tiledReader) subjectFor(layer *tiledLayer) Subject {
	subject := named(Layer, layer.Name)
	r.namesakes[subject]++
	if count := r.namesakes[subject]; count > 1 {
		subject.Name += fmt.Sprintf(" (%d)", count)
	}
	return subject
}
