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
	// weigh is look for one who takes strengths. It is nil unless the sense is one.
	weigh func(body *world.Body, values []float64)
	// values lists what each of its symbols can be.
	values func() [][]int
	// describe puts values into words, and gives "" for those that mean nothing is there.
	describe func(values []float64) string
	// clause says that one of its symbols has a value, as in "the tone sounds".
	clause func(symbol int, value float64) string
	// read, if set, gives its readings where one would be too long.
	read func(values []float64) []world.Reading
	// allows, if set, reports whether she can have some values in a cell.
	allows func(cell int, facing world.Move, values []float64) bool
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

// senseOrder is that in which a learner has always had these senses. Any others follow.
var senseOrder = []string{"facing", "held", "item", "block", "cat", "others", "call", "crumb", "flicker"}

func (e extra) rank() uint { return uint(slices.Index(senseOrder, e.name)) }

// offered lists all that this world has to sense, for a creature with her choice of Senses.
func (w *sight) offered() (all []extra) {
	for _, sensor := range w.sensors {
		all = append(all, sensor(w))
	}
	if w.spec.Heading {
		all = append(all, extra{
			name: "facing", help: "The way that she faces.", usual: w.senses == Place, values: counting(len(world.CompassOutputs)),
			look:     func(body *world.Body, values []float64) { values[0] = float64(body.Facing % 4) },
			describe: func(values []float64) string { return "facing " + wordAt(world.CompassOutputs, values[0]) },
			clause:   func(_ int, way float64) string { return "she faces " + wordAt(world.CompassOutputs, way) },
		})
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
	if w.HasPitch() {
		all = append(all, w.cochlea())
	}
	if w.spec.Flickers > 0 {
		all = append(all, w.flickers())
	}
	slices.SortStableFunc(all, func(a, b extra) int { return cmp.Compare(a.rank(), b.rank()) })
	if w.offersSight() {
		all = slices.Insert(all, 0, w.vision())
	}
	for fact, name := range w.facts.names {
		if w.facts.nameable(fact) && !slices.ContainsFunc(all, func(e extra) bool { return e.name == name }) {
			all = w.appendFactSense(all, fact, w.factSense(fact, name))
		}
	}
	return all
}

// heard is how she senses from anywhere that a tile holds: what she then senses, and
// whether what is so. Each has %s for its title.
type heard struct{ words, whether string }

// unlessNothing describes a single value, for which 0 means that nothing is there.
func unlessNothing(words func(value float64) string) func([]float64) string {
	return func(values []float64) string {
		if values[0] == 0 {
			return ""
		}
		return words(values[0])
	}
}

// factSense tells whether a name of a When holds.
func (w *sight) factSense(fact int, name string) extra {
	sense, words := extra{name: name, help: fmt.Sprintf("Whether %q holds.", name), values: counting(2)}, name
	for _, t := range w.tiles {
		if t.fact == fact && t.heard.words != "" {
			words, sense.usual = fmt.Sprintf(t.heard.words, t.called), sense.usual || t.inPlay()
			sense.help = "Whether " + fmt.Sprintf(t.heard.whether, t.called) + ". She senses it from anywhere."
		}
		// She sees a key until she has it, and then knows that she does.
		if t.fact == fact && t.is(fleeting) && w.sees {
			words, sense.usual, sense.help = name+" held", true, "Whether she holds "+t.called+"."
			sense.read = func(values []float64) []world.Reading {
				return []world.Reading{{Name: name, Help: sense.help, Value: wordAt([]string{"not held", "held"}, values[0]), Idle: values[0] == 0}}
			}
		}
	}
	sense.clause = func(_ int, value float64) string { return w.factClause(fact, value != 0) }
	sense.look = func(body *world.Body, values []float64) { values[0] = float64(count(body.Facts().Has(fact))) }
	sense.describe = func(values []float64) string { return wordAt([]string{"", words}, values[0]) }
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

// The words for a bearing, which is 0 for nothing and then runs row by row.
var (
	compassBearings = []string{"", "north-west", "north", "north-east", "west", "here", "east", "south-west", "south", "south-east"}
	ownBearings     = []string{"", "ahead left", "ahead", "ahead right", "left", "here", "right", "behind left", "behind", "behind right"}
)

// bearing is the way to what was found: from her point of view, if she has a heading.
func (w *sight) bearing(body *world.Body, n *nearest) float64 {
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

func (w *sight) bearingWord(bearing float64) string {
	if w.spec.Heading {
		return wordAt(ownBearings, bearing)
	}
	return wordAt(compassBearings, bearing)
}

// nearness is the bearing and distance of the nearest of something, within the world's range.
func (w *sight) nearness(name, noun string, among func(*world.Body, nearest) nearest) extra {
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
		clause: func(symbol int, value float64) string {
			switch {
			case value == 0:
				return "she does not sense " + noun + " nearby"
			case symbol == 0:
				return noun + " is close, and lies " + w.bearingWord(value)
			case value == 1:
				return noun + " is one move away"
			}
			return fmt.Sprintf("%s is %v moves away", noun, value)
		},
	}
}

func (w *sight) hearing() extra {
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
		describe: unlessNothing(func(call float64) string { return "the call " + wordAt(w.spec.Calls, call-1) }),
		clause:   noneOr("she hears no call", func(call float64) string { return "she hears the call " + wordAt(w.spec.Calls, call-1) }),
	}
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
