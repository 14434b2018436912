package tiles

import (
	"cmp"
	"fmt"
	"slices"

	"vivarium/world"
)

// extra is a sense that a creature can have besides where she is and the mark underfoot.
type extra struct {
	name, help string
	// symbols names its values, if it has more than one.
	symbols []string
	// usual says that she has it unless the level takes it away.
	usual bool
	// random says that Blur draws its values.
	random bool
	look   func(body *world.Body, values []float64)
	// values lists what each of its symbols can be.
	values func() [][]int
	// describe puts values into words, and gives "" for those that mean nothing is there.
	describe func(values []float64) string
}

// counting gives the values of symbols that each count from 0, up to but without a limit.
func counting(limits ...int) func() [][]int {
	return func() (values [][]int) {
		for _, limit := range limits {
			values = append(values, world.Span(0, limit))
		}
		return values
	}
}

func (e *extra) size() int { return max(len(e.symbols), 1) }

// mostPlacedBlocks is how many blocks a sense of place keeps track of.
const mostPlacedBlocks = 4

// extras lists all that this world has to sense, for a creature with a choice of Senses.
func (w *World) extras(base Senses) (all []extra) {
	if w.spec.Heading {
		all = append(all, extra{
			name: "facing", help: "The way that she faces.", usual: base == Place, values: counting(len(world.CompassOutputs)),
			look:     func(body *world.Body, values []float64) { values[0] = float64(body.Facing % 4) },
			describe: func(values []float64) string { return "facing " + wordAt(world.CompassOutputs, values[0]) },
		})
	}
	if len(w.items) > 0 {
		all = append(all,
			w.itemSense("held", "The item that she carries.", "carrying ", func(body *world.Body) int { return body.Holding - 1 }),
			w.itemSense("item", "The item that lies on her tile.", "by ", func(body *world.Body) int { return w.lying(body.State, w.cell(body.At)) }))
	}
	if len(w.blocks) > 0 && len(w.blocks) <= mostPlacedBlocks && base == Place {
		all = append(all, w.blockPlaces())
	} else if len(w.blocks) > 0 {
		all = append(all, w.nearness("block", "a block", w.amongThings(w.blocks)))
	}
	if len(w.cats) > 0 {
		all = append(all, w.nearness("cat", w.cats[0].called, w.amongThings(w.cats)))
	}
	if w.spec.Together {
		all = append(all, w.nearness("others", "another creature", func(body *world.Body, n nearest) nearest {
			for _, other := range body.Others() {
				if other.At != body.At && apart(body.At, other.At) <= n.distance {
					n.consider(other.At, 0)
				}
			}
			return n
		}))
	}
	if len(w.spec.Calls) > 0 {
		all = append(all, w.hearing())
	}
	if len(w.crumbs) > 0 {
		all = append(all, w.crumbSense())
	}
	if w.spec.Flickers > 0 {
		all = append(all, w.flickers())
	}
	for fact, name := range w.facts.names {
		if w.facts.nameable(fact) && !slices.ContainsFunc(all, func(e extra) bool { return e.name == name }) {
			all = append(all, w.factSense(fact, name))
		}
	}
	return all
}

// factSense tells whether a name of a When holds.
func (w *World) factSense(fact int, name string) extra {
	sense, words := extra{name: name, help: fmt.Sprintf("Whether %q holds.", name), values: counting(2)}, name
	for _, t := range w.signals {
		if t.fact == fact && t.part.heard != "" {
			words, sense.usual = fmt.Sprintf(t.part.heard, t.called), sense.usual || t.onMap
			sense.help = "Whether there is " + words + ". She senses it from anywhere."
			if t.Kind != Feeder {
				sense.help = "Whether " + t.called + " is on. She senses it from anywhere."
			}
		}
	}
	sense.look = func(body *world.Body, values []float64) { values[0] = float64(count(body.Facts().Has(fact))) }
	sense.describe = func(values []float64) string { return wordAt([]string{"", words}, values[0]) }
	return sense
}

// itemSense numbers an item by its map symbol, which edits elsewhere never change.
func (w *World) itemSense(name, help, verb string, index func(*world.Body) int) extra {
	return extra{
		name: name, help: help, usual: true,
		values: func() [][]int {
			symbols := []int{0}
			for i := range w.items {
				symbols = append(symbols, int(w.items[i].Rune))
			}
			return [][]int{symbols}
		},
		look: func(body *world.Body, values []float64) {
			values[0] = 0
			if index(body) >= 0 && index(body) < len(w.items) {
				values[0] = float64(w.items[index(body)].Rune)
			}
		},
		describe: func(values []float64) string {
			if values[0] == 0 {
				return ""
			}
			return verb + w.describeOwn(int(values[0]))
		},
	}
}

// blockPlaces senses each block by its offset from home. One that has not been pushed
// then gives nothing, so that adding a block leaves what she knows as it was.
func (w *World) blockPlaces() extra {
	sense := extra{name: "block", help: "Where each block is.", usual: true}
	for i := range w.blocks {
		name := "block"
		if i > 0 {
			name = fmt.Sprint("block ", i+1)
		}
		sense.symbols = append(sense.symbols, name+" x", name+" y")
	}
	sense.values = func() (values [][]int) {
		for i := range w.blocks {
			home := w.point(w.blocks[i].home)
			values = append(values, world.Span(-int(home.X), w.width), world.Span(-int(home.Y), w.height))
		}
		return values
	}
	sense.look = func(body *world.Body, values []float64) {
		for i := range w.blocks {
			block := &w.blocks[i]
			offset := w.point(w.whereIs(body.State, block)).Sub(w.point(block.home))
			values[2*i], values[2*i+1] = offset.X, offset.Y
		}
	}
	sense.describe = func(values []float64) string {
		words := "block at"
		for i := range w.blocks {
			home := w.point(w.blocks[i].home)
			words += fmt.Sprintf(" %v,%v", home.X+values[2*i], home.Y+values[2*i+1])
		}
		return words
	}
	return sense
}

// nearest finds the nearest of some places. It breaks ties by tag and then by
// place, so that the order in which it meets them counts for nothing.
type nearest struct {
	from, at      world.Point
	distance, tag int
	found         bool
}

func (n *nearest) consider(at world.Point, tag int) {
	distance := apart(n.from, at)
	if distance > n.distance || n.found && distance == n.distance && cmp.Or(tag-n.tag, int(at.Y-n.at.Y), int(at.X-n.at.X)) >= 0 {
		return
	}
	n.at, n.distance, n.tag, n.found = at, distance, tag, true
}

func (w *World) amongThings(things []thing) func(*world.Body, nearest) nearest {
	return func(body *world.Body, n nearest) nearest {
		for i := range things {
			n.consider(w.point(w.whereIs(body.State, &things[i])), 0)
		}
		return n
	}
}

// The words for a bearing, which is 0 for nothing and then runs row by row.
var (
	compassBearings = []string{"", "north-west", "north", "north-east", "west", "here", "east", "south-west", "south", "south-east"}
	ownBearings     = []string{"", "ahead left", "ahead", "ahead right", "left", "here", "right", "behind left", "behind", "behind right"}
)

// bearing is the way to what was found: from her point of view, if she has a heading.
func (w *World) bearing(body *world.Body, n *nearest) float64 {
	if !n.found {
		return 0
	}
	gap := n.at.Sub(body.At)
	facing := body.Facing % 4
	if w.spec.Heading {
		gap = world.Point{X: gap.Dot(world.Compass[rightOf[facing]].Heading), Y: -gap.Dot(world.Compass[facing].Heading)}
	}
	return float64(5 + 3*cmp.Compare(gap.Y, 0) + cmp.Compare(gap.X, 0))
}

func (w *World) bearingWord(bearing float64) string {
	if w.spec.Heading {
		return wordAt(ownBearings, bearing)
	}
	return wordAt(compassBearings, bearing)
}

// nearness is the bearing and distance of the nearest of something, within the world's range.
func (w *World) nearness(name, noun string, among func(*world.Body, nearest) nearest) extra {
	return extra{
		name: name, symbols: []string{name, name + " distance"}, usual: true,
		help:   fmt.Sprintf("Which way and how far %s is, within %d moves.", noun, w.spec.Range),
		values: counting(len(compassBearings), min(w.spec.Range, w.width+w.height)+1),
		look: func(body *world.Body, values []float64) {
			n := among(body, nearest{from: body.At, distance: w.spec.Range})
			values[0], values[1] = w.bearing(body, &n), float64(n.distance*count(n.found))
		},
		describe: func(values []float64) string {
			switch {
			case values[0] == 0:
				return ""
			case values[1] == 0:
				return noun + " here"
			}
			return fmt.Sprintf("%s %v %s", noun, values[1], w.bearingWord(values[0]))
		},
	}
}

func (w *World) hearing() extra {
	return extra{
		name: "call", help: "The call that the nearest other creature has just made. She hears it from anywhere.", usual: true,
		values: counting(len(w.spec.Calls) + 1),
		look: func(body *world.Body, values []float64) {
			n := nearest{from: body.At, distance: 2 * MaxSide}
			for _, other := range body.Others() {
				if other.Calling > 0 && other.At != body.At && !w.spec.Silent {
					n.consider(other.At, other.Calling)
				}
			}
			values[0] = float64(n.tag)
		},
		describe: func(values []float64) string {
			if values[0] == 0 {
				return ""
			}
			return "the call " + wordAt(w.spec.Calls, values[0]-1)
		},
	}
}

// crumbSense is usual only where crumbs are too many to learn by heart.
func (w *World) crumbSense() extra {
	return extra{
		name: "crumb", help: "Which way the nearest crumb is, walls aside.", usual: w.carriedCrumbs == 0,
		values: counting(len(compassBearings)),
		look: func(body *world.Body, values []float64) {
			n := w.nearestCrumb(body.At, body.Facts())
			values[0] = w.bearing(body, &n)
		},
		describe: func(values []float64) string {
			if values[0] == 0 {
				return ""
			}
			return "a crumb " + w.bearingWord(values[0])
		},
	}
}

// nearestCrumb looks outward from her place in the list of crumbs, which runs row
// by row, until the rows are further off than the best so far.
func (w *World) nearestCrumb(from world.Point, facts world.Facts) nearest {
	n := nearest{from: from, distance: 2 * MaxSide}
	middle, _ := slices.BinarySearch(w.crumbs, w.cell(from))
	for _, way := range [...]struct{ first, stride int }{{middle, 1}, {middle - 1, -1}} {
		for i := way.first; i >= 0 && i < len(w.crumbs); i += way.stride {
			if cell := w.crumbs[i]; way.stride*(cell-w.cell(from)) > (n.distance+1)*w.width {
				break
			} else if !w.tile(cell).Used(facts) {
				n.consider(w.point(cell), 0)
			}
		}
	}
	return n
}

// wordAt is "" for a value that an edit has left without a word.
func wordAt(words []string, value float64) string {
	if index := int(value); index >= 0 && index < len(words) {
		return words[index]
	}
	return ""
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
