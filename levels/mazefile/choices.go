package mazefile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"vivarium/world/lists"
	"vivarium/world/tiles"
)

// Topic is a sort of thing that a file can leave open.
type Topic string

// Each of the first six is about one thing of a file, which has a name. The rest are about all of it.
const (
	Symbol  Topic = "symbol"
	Colour  Topic = "colour"
	Layer   Topic = "layer"
	Object  Topic = "object"
	Tile    Topic = "tile"
	File    Topic = "file"
	Puzzle  Topic = "puzzle"
	Heading Topic = "heading"
	Footer  Topic = "footer"
	Grid    Topic = "grid"
	Outside Topic = "outside"
	Start   Topic = "start"
	Goal    Topic = "goal"
)

// Subject is what an assumption or a choice is about.
type Subject struct {
	Topic Topic
	Name  string
}

// KeyPrefix begins the key of every subject. No key of a level begins so.
const KeyPrefix = "map."

// Key names the subject as --set does.
func (s Subject) Key() string {
	if s.Name == "" {
		return KeyPrefix + string(s.Topic)
	}
	return KeyPrefix + string(s.Topic) + "." + s.Name
}

// SubjectOf reads a key, and reports whether it is about a map.
func SubjectOf(key string) (Subject, bool) {
	rest, found := strings.CutPrefix(key, KeyPrefix)
	topic, name, _ := strings.Cut(rest, ".")
	return Subject{Topic(topic), name}, found
}

func (s Subject) String() string {
	if s.Name == "" {
		return string(s.Topic)
	}
	return fmt.Sprintf("%s %q", s.Topic, s.Name)
}

// IsPlace reports whether any tile will do for the subject, besides its options.
func (s Subject) IsPlace() bool { return s.Topic == Start || s.Topic == Goal }

// named makes a file's own words fit for a key, a terminal and a label.
func named(topic Topic, name string) Subject {
	name = strings.Join(strings.FieldsFunc(fmt.Sprintf("%.60s", name), func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " ")
	if name == "" {
		name = "blank"
	}
	return Subject{topic, name}
}

// Option is one way to read a subject: a kind of tile, a number, a place, or one of the words below.
type Option string

const (
	wall  = Option(tiles.Wall)
	floor = Option(tiles.Floor)
	start = Option(tiles.Start)
	goal  = Option(tiles.Goal)
	trap  = Option(tiles.Trap)
	// ignored leaves a thing out, and mixed has each tile or object of a layer say what it is.
	ignored Option = "ignored"
	mixed   Option = "mixed"
	// none is the place of a goal that the map does without.
	none Option = "none"
	// everyPuzzle makes a list of a collection's puzzles.
	everyPuzzle Option = "all"
)

// kindOptions are the kinds of tile that other tools' maps are likely to have.
var kindOptions = []Option{
	wall, floor, start, goal, trap,
	Option(tiles.Crumb), Option(tiles.Slippery), Option(tiles.Block), Option(tiles.Plate), Option(tiles.Key), Option(tiles.Door), Option(tiles.Cat),
}

// symbol is how a grid shows the option, or 0 if it is no kind of tile.
func (o Option) symbol() byte {
	if part := tiles.Kind(o).Part(); part != nil {
		return part.Symbol[0]
	}
	return 0
}

// Choice is one option for one subject.
type Choice struct {
	Subject
	Option Option
}

// Choices is what the user says of a file. It takes the place of what would be assumed.
type Choices map[Subject]Option

// Assumption is how one subject of a file was read.
type Assumption struct {
	Subject
	// Taken is "" if the map cannot open until the user chooses.
	Taken Option
	// Note helps the user to know the subject, or says why it was read so.
	Note    string
	Options []Option
	Basis   Basis
}

// Basis is the ground for an assumption, which says how loudly it is told.
type Basis int

const (
	// Guess may well be wrong, so the window shows it before the map is played.
	Guess Basis = iota
	// Custom is how such files are usually meant.
	Custom
	// Settled is what the file's form or the user says, and needs no mention.
	Settled
)

// or is the basis, or the other if that holds.
func (b Basis) or(other Basis, holds bool) Basis {
	if holds {
		return other
	}
	return b
}

// reading is one pass over a file. Whatever an importer cannot know, it asks here.
type reading struct {
	// folder is that of the map, which may name other files.
	folder  string
	choices Choices
	assumed []Assumption
	// refusal is about the first choice that cannot be followed.
	refusal error
}

// mostAssumptions bounds the list, as a file can have any number of layers and objects.
const mostAssumptions = 200

// ask returns the user's choice, or else what the importer would take, and notes it once.
func (r *reading) ask(a Assumption) Option {
	choice, chosen := r.choices[a.Subject]
	switch {
	case !chosen:
	case a.IsPlace() || slices.Contains(a.Options, choice):
		a.Taken, a.Basis = choice, Settled
	default:
		r.refuse(a.Subject, "want "+listed(a.Options))
	}
	isSame := func(other Assumption) bool { return other.Subject == a.Subject }
	if (chosen || len(r.assumed) < mostAssumptions || a.Name == "") && !slices.ContainsFunc(r.assumed, isSame) {
		r.assumed = append(r.assumed, a)
	}
	return a.Taken
}

func (r *reading) refuse(subject Subject, cause string) {
	if r.refusal == nil {
		r.refusal = errorf(1, "%s=%.40q: %s", subject.Key(), r.choices[subject], cause)
	}
}

func listed(options []Option) string {
	const most = 30
	switch {
	case len(options) == 0:
		return "no choice, as there is no other way to read it"
	case len(options) > most && options[len(options)-1] == everyPuzzle:
		return listed(options[:len(options)-1]) + ", or all"
	case len(options) > most:
		return fmt.Sprintf("from %s to %s", options[0], options[len(options)-1])
	}
	words := lists.Map(options, func(option Option) string { return string(option) })
	return "one of: " + strings.Join(words, ", ")
}

// askNumber is ask for a whole number from least to most.
func (r *reading) askNumber(a Assumption, usual, least, most int) int {
	a.Taken = Option(strconv.Itoa(usual))
	a.Options = append(a.Options, numbers(least, most)...)
	return least + slices.Index(a.Options, r.ask(a))
}

func numbers(least, most int) (options []Option) {
	for number := least; number <= most; number++ {
		options = append(options, Option(strconv.Itoa(number)))
	}
	return options
}

// askPuzzle picks one of the maps in a collection, which has some.
func askPuzzle[T any](r *reading, puzzles []T) T {
	a := Assumption{Subject: Subject{Topic: Puzzle}, Note: fmt.Sprintf("of %d", len(puzzles)), Basis: Custom}
	if _, chosen := r.choices[a.Subject]; len(puzzles) == 1 && !chosen {
		return puzzles[0]
	}
	return puzzles[r.askNumber(a, 1, 1, len(puzzles))-1]
}

// opposite is wall or floor for one of a pair, such as 1 and 0, so that one choice swaps both.
func (r *reading) opposite(other Subject, usual Option) Option {
	switch {
	case r.choices[other] != usual:
		return usual
	case usual == wall:
		return floor
	}
	return wall
}

// counted writes a number of things.
func counted(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", count, noun)
}
