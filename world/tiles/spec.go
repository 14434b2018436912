// Package tiles is a world drawn as a text map, one character a tile.
package tiles

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"vivarium/world"
)

// MaxSide is the most tiles along each side of a map.
const MaxSide = 2048

// maxSituations bounds the search for the shortest way: the tiles, times two
// for each key and switch, and each crumb where they are few.
const maxSituations = 1 << 25

// Senses is how much a creature can tell about where she is.
type Senses string

// The choices of Senses. Each includes the mark underfoot.
const (
	// Place tells every tile from every other.
	Place Senses = "place"
	// Local is the walls on four sides.
	Local Senses = "local"
	// Underfoot is the mark alone.
	Underfoot Senses = "mark"
)

// Spec is the [world] table of a tile world.
type Spec struct {
	Map      string   `key:"map" style:"map" help:"The tiles, a symbol each"`
	Maps     []string `key:"maps" most:"1000" style:"map" help:"Several maps, of which each trial has one"`
	ByChance bool     `key:"by_chance" help:"Each trial draws its map from the list, where it would take the next"`
	Place    int      `key:"place" limits:"0,1e15" help:"With another number, she is told that the map is another place"`
	Maze     *Maze    `key:"maze" help:"A maze that is drawn from a seed, in place of a map"`
	Legend   []Entry  `key:"legend" keyed:"Symbol" most:"200" help:"What a symbol of the map stands for"`
	// Senses may go on to add senses and take them away, as in "local + key + not lamp".
	Senses   Senses    `key:"senses" default:"'place'" style:"senses" help:"What she can tell: which tile she is on, the walls beside her, or only the mark underfoot. Sight may join any of these"`
	Range    int       `key:"range" default:"3" limits:"1,4096" help:"How far away she senses a cat, a block or another creature"`
	Slip     float64   `key:"slip" limits:"0,1" help:"The chance that any move goes another way"`
	Sideways bool      `key:"sideways" help:"A slip goes only to her left or right"`
	Misread  float64   `key:"misread" limits:"0,1" help:"The chance that local senses give a wall for a gap, or a gap for a wall"`
	Flickers int       `key:"flickers" limits:"0,32" help:"Further senses that are on or off at random"`
	Noise    float64   `key:"noise" limits:"0,100" help:"The standard deviation of noise on an ASN's payoff"`
	Heading  bool      `key:"heading" help:"She goes forward, and turns left and right"`
	Endless  bool      `key:"endless" help:"Trials have no time limit of the world's own"`
	Together bool      `key:"together" help:"The creatures share one world and one trial"`
	Calls    []string  `key:"calls" most:"16" help:"Names of calls, with commas between. Each adds a move"`
	Silent   bool      `key:"silent" help:"No one hears the calls"`
	Gestures []Gesture `key:"gestures" most:"16" help:"Moves that leave her where she is, for tricks"`
	Whistle  bool      `key:"whistle" help:"Gives you a whistle, which she hears from anywhere until her next gesture"`
	Hunger   float64   `key:"hunger" default:"0.01" limits:"0,1" help:"How much it grows a tick, if the map has water"`
	Thirst   float64   `key:"thirst" default:"0.01" limits:"0,1" help:"How much it grows a tick, if the map has water"`
}

// Rows cuts a map into rows, without shared indentation, trailing spaces or
// blank lines around it. It also counts the lines dropped before the first.
func Rows(text string) (rows []string, skipped int) {
	for line := range strings.Lines(text) {
		if row := strings.TrimRight(line, " \t\r\n"); row != "" || len(rows) > 0 {
			rows = append(rows, row)
		} else {
			skipped++
		}
	}
	for len(rows) > 0 && rows[len(rows)-1] == "" {
		rows = rows[:len(rows)-1]
	}
	if len(rows) == 0 {
		return nil, 0
	}
	indent := rows[0][:len(rows[0])-len(strings.TrimLeft(rows[0], " \t"))]
	for _, row := range rows {
		for row != "" && !strings.HasPrefix(row, indent) {
			indent = indent[:len(indent)-1]
		}
	}
	for i, row := range rows {
		rows[i] = strings.TrimPrefix(row, indent)
	}
	return rows, skipped
}

// layOut fills the cells, from the map and then by chance.
func (w *World) layOut() error {
	if err := w.readMap(); err != nil {
		return err
	}
	if err := w.scatter(); err != nil {
		return err
	}
	for cell, index := range w.cells {
		w.place(cell, index)
	}
	return nil
}

func (w *World) readMap() error {
	rows, skipped := Rows(w.plot.text)
	if len(rows) == 0 && w.offer.Draws.Maps > 0 {
		return world.Faultf(w.plot.key, "the map is empty")
	}
	for _, row := range rows {
		w.width = max(w.width, utf8.RuneCountInString(row))
	}
	if w.height = len(rows); max(w.width, w.height) > MaxSide {
		return world.Faultf(w.plot.key, "the map is %d×%d, past the limit of %d tiles a side", w.width, w.height, MaxSide)
	}
	symbols := make(map[rune]uint16, len(w.tiles))
	for i := range w.tiles {
		symbols[w.tiles[i].Rune] = uint16(i)
	}
	w.cells = make([]uint16, w.width*w.height)
	for y, row := range rows {
		for x, symbol := range []rune(row) {
			index, known := symbols[symbol]
			if !known {
				fault := world.Unknown(w.plot.key, "map symbol", string(symbol), w.symbols())
				fault.Cause += fmt.Sprintf(" at [%d, %d]", x, y)
				fault.Row = skipped + y + 1
				return fault
			}
			w.cells[y*w.width+x] = index
		}
	}
	return nil
}

func (b *board) symbols() []string {
	var symbols []string
	for _, t := range b.tiles {
		if !strings.Contains(" sgx", t.Symbol) && !slices.Contains(symbols, t.Symbol) {
			symbols = append(symbols, t.Symbol)
		}
	}
	return symbols
}
