package env

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"vivarium/game/protocol/lines"
	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
)

// maxCopies bounds the memory that a batch takes.
const maxCopies = 4096

// Batch serves copies of one run side by side. Their senses and moves are those
// of the whole level, which no phase changes.
type Batch struct {
	space  *space
	copies []batched
}

// batched is one copy.
type batched struct {
	*Server
	// row is its latest answer, which stands until it is next driven.
	row []float64
	// places says where the senses of these names are in the space.
	names  []string
	places []int
}

// batchRequest is one line. A null is the same as a missing key.
type batchRequest struct {
	// Reset lists copies, which then take no Move. Seed and Move have an entry for every copy.
	Reset    []int              `json:"reset"`
	Seed     []*json.RawMessage `json:"seed"`
	Move     []*int             `json:"move"`
	Describe bool               `json:"describe"`
	Picture  *int               `json:"picture"`
}

// firstSense is the number of columns that come before the senses in a row.
const firstSense = 9

// NewBatch makes a server the first of so many copies. Only that one is recorded.
func NewBatch(first *Server, count int) (*Batch, error) {
	if count < 1 || count > maxCopies {
		return nil, fmt.Errorf("copies = %d: want a whole number from 1 to %d", count, maxCopies)
	}
	b := &Batch{space: first.space(), copies: make([]batched, count)}
	for i := range b.copies {
		if b.copies[i].Server = first; i > 0 {
			twin := *first
			twin.options.Record, twin.run = false, first.run.Fork()
			b.copies[i].Server = &twin
		}
		b.copies[i].row = make([]float64, firstSense+len(b.space.Senses))
		if err := b.note(i, b.copies[i].run.Observe(0)); err != nil {
			return nil, err
		}
	}
	return b, nil
}

// Serve writes one line for each that it reads, until the input ends.
func (b *Batch) Serve(in io.Reader, out io.Writer) error { return lines.Serve(in, out, b.obey) }

func (b *Batch) obey(line []byte) ([]byte, error) {
	var r batchRequest
	err := lines.Decode(line, &r, `{"reset": [0]}`)
	_, mistyped := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case err != nil && !mistyped:
		return nil, err
	case mistyped, lines.Count(r.Reset != nil || r.Move != nil, r.Describe, r.Picture != nil) != 1, r.Seed != nil && r.Reset == nil:
		return nil, errors.New(`want lists of whole numbers for "move", "reset" and its optional "seed", or "describe": true alone, or "picture" alone with a copy's number`)
	case r.Describe:
		return b.copies[0].describe()
	case r.Picture != nil:
		if err := b.checkCopy("picture", *r.Picture); err != nil {
			return nil, err
		}
		return b.copies[*r.Picture].picture()
	}
	return b.drive(&r)
}

func (b *Batch) checkCopy(key string, index int) error {
	if index < 0 || index >= len(b.copies) {
		return fmt.Errorf("%s = %d: want the number of a copy, from 0 to %d", key, index, len(b.copies)-1)
	}
	return nil
}

// order is what one copy is to do.
type order struct {
	reset  bool
	afresh *levels.Level
	move   *int
}

// orders checks the whole line, so that a bad one changes no copy.
func (b *Batch) orders(r *batchRequest) (orders []order, err error) {
	if count := len(b.copies); r.Move != nil && len(r.Move) != count || r.Seed != nil && len(r.Seed) != count {
		return nil, fmt.Errorf(`want "move" and "seed" to be lists of %d, with an entry for each copy`, count)
	}
	orders = make([]order, len(b.copies))
	for _, index := range r.Reset {
		if err := b.checkCopy("reset", index); err != nil {
			return nil, err
		}
		if orders[index].reset = true; r.Seed != nil && r.Seed[index] != nil {
			if orders[index].afresh, err = b.copies[index].reseeded(*r.Seed[index]); err != nil {
				return nil, err
			}
		}
	}
	for i, move := range r.Move {
		switch orders[i].move = move; {
		case orders[i].reset, move == nil:
		case *move < 0 || *move >= len(b.space.Moves):
			return nil, fmt.Errorf("move = %d: want a whole number from 0 to %d", *move, len(b.space.Moves)-1)
		case !b.copies[i].underway:
			return nil, fmt.Errorf("no trial is under way in copy %d: reset it first", i)
		}
	}
	return orders, nil
}

func (b *Batch) drive(r *batchRequest) ([]byte, error) {
	orders, err := b.orders(r)
	for i := 0; i < len(orders) && err == nil; i++ {
		switch s, order := b.copies[i], orders[i]; {
		case order.reset:
			if err = s.reset(order.afresh); err == nil {
				err = b.note(i, s.run.Observe(0))
			}
		case order.move != nil:
			// A move that only another phase has is a wait.
			move, _ := s.run.Level().World.Offer().MoveNamed(b.space.Moves[*order.move])
			err = b.note(i, s.move(func(int) world.Move { return move }))
		}
	}
	if err != nil {
		return nil, err
	}
	return b.table(), nil
}

// table packs the rows, as writing and reading so many numbers in JSON would take
// longer than the moves do.
func (b *Batch) table() []byte {
	packed := make([]byte, 0, 8*len(b.copies)*len(b.copies[0].row))
	for i := range b.copies {
		for _, number := range b.copies[i].row {
			packed = binary.LittleEndian.AppendUint64(packed, math.Float64bits(number))
		}
	}
	return append(base64.StdEncoding.AppendEncode([]byte(`{"table":"`), packed), `"}`...)
}

// note makes an observation a copy's row.
func (b *Batch) note(i int, seen sim.Observation) error {
	c := &b.copies[i]
	if !slices.Equal(c.names, seen.Names) {
		c.names, c.places = seen.Names, b.space.placesOf(seen.Names)
	}
	taught := slices.Index(b.space.Moves, c.taught(0, seen))
	*(*[firstSense]float64)(c.row) = [...]float64{
		seen.Reward, bit(seen.Ended), bit(seen.TimedOut), bit(seen.Success), seen.At.X, seen.At.Y, float64(taught), seen.Click, float64(seen.Paid),
	}
	return b.space.encode(&seen, c.places, c.row[firstSense:])
}

func bit(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
