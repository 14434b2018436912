package levels

import (
	"encoding/binary"
	"hash/fnv"
	"math"
	"slices"

	"vivarium/world"
)

// Sketch is enough of a layout to know it again: the least hashes of its features, in order.
// A small layout is there whole, and a large one by a sample that is the same in any copy.
type Sketch []uint32

// SketchSize is the most hashes in a Sketch.
const SketchSize = 256

// Sketches has the layout as it now is and, if that differs, as the level's text alone
// gives it, which no setting, phase or seed changes.
func (l *Level) Sketches() []Sketch {
	sketches := []Sketch{l.sketch()}
	// A text may make sense only with its settings.
	if written, err := l.asWritten(); err == nil {
		sketches = append(sketches, written.sketch())
	}
	return slices.CompactFunc(sketches, slices.Equal)
}

// asWritten builds the text alone. Its phases and claims, which are slow to check, bear on no sketch.
func (l *Level) asWritten() (*Level, error) {
	blank, err := unbuilt(Source{Name: l.Source.Name, Text: l.Source.Text}, 1)
	if err != nil {
		return nil, err
	}
	return blank.with(nil, "")
}

func (l *Level) sketch() (sketch Sketch) {
	hash, bytes := fnv.New64a(), []byte{}
	note := func(feature world.Feature) bool {
		bytes = binary.BigEndian.AppendUint64(bytes[:0], math.Float64bits(feature.At.X))
		bytes = binary.BigEndian.AppendUint64(bytes, math.Float64bits(feature.At.Y))
		bytes = append(append(bytes, feature.What...), l.Setup.Kind...)
		hash.Reset()
		hash.Write(bytes)
		sketch = sketch.with(uint32(hash.Sum64() >> 32))
		return true
	}
	if layout, able := l.World.(world.Recognisable); able {
		layout.Features(note)
	} else {
		note(world.Feature{What: string(l.World.AppendLayout(nil))})
	}
	for _, landmark := range l.Landmarks {
		note(world.Feature{What: "a landmark " + landmark.Name})
		note(world.Feature{What: "the place of " + landmark.Name, At: landmark.At})
	}
	return sketch
}

func (s Sketch) with(hash uint32) Sketch {
	if hash > s.reach() {
		return s
	}
	if at, found := slices.BinarySearch(s, hash); !found {
		s = slices.Insert(s, at, hash)
	}
	return s[:min(len(s), SketchSize)]
}

// reach is the hash up to which the sketch has every feature.
func (s Sketch) reach() uint32 {
	if len(s) < SketchSize {
		return math.MaxUint32
	}
	return s[len(s)-1]
}

// Compare counts the features that only one of two sketches has. They are alike if
// those are a few, or no more than a wall across the layout would make.
func (s Sketch) Compare(other Sketch) (differences int, alike bool) {
	const few = 4
	reach, shared := min(s.reach(), other.reach()), 0
	for _, hash := range slices.Concat(s, other) {
		_, mine := slices.BinarySearch(s, hash)
		_, theirs := slices.BinarySearch(other, hash)
		switch {
		case hash > reach:
		case mine && theirs:
			shared++
		default:
			differences++
		}
	}
	shared /= 2
	return differences, differences <= shared && (differences <= few || differences*differences <= shared+differences)
}
