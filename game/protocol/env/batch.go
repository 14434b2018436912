package env

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"vivarium/game/sim"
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

// batchRequest is what a line asks of a batch.
type batchRequest struct {
	// Reset lists copies, which then take no Move. Seed, Start and Move have an entry for every copy.
	Reset    []int              `json:"reset"`
	Seed     []*json.RawMessage `json:"seed"`
	Start    []*json.RawMessage `json:"start"`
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
	b := &Batch{space: first.origin.space(), copies: make([]batched, count)}
	for i := range b.copies {
		b.copies[i].Server = first
		if i > 0 {
			b.copies[i].Server = first.fork()
		}
		b.copies[i].row = make([]float64, b.width())
		if err := b.note(i, b.copies[i].run.Observe(0)); err != nil {
			return nil, err
		}
	}
	return b, nil
}

// width is the number of columns in a row.
func (b *Batch) width() int { return firstSense + len(b.space.Senses) }

// fork returns a batch that goes its own way from here.
func (b *Batch) fork() *Batch {
	twin := &Batch{space: b.space, copies: slices.Clone(b.copies)}
	for i, c := range b.copies {
		twin.copies[i].Server, twin.copies[i].row = c.fork(), slices.Clone(c.row)
	}
	return twin
}

func (b *Batch) answer(r *batchRequest) ([]byte, error) {
	switch {
	case r.Describe:
		return b.copies[0].describe()
	case r.Picture != nil:
		if err := b.checkCopy("picture", *r.Picture); err != nil {
			return nil, err
		}
		return b.copies[*r.Picture].picture()
	}
	return b.drive(r)
}

func (b *Batch) checkCopy(key string, index int) error {
	if index < 0 || index >= len(b.copies) {
		return fmt.Errorf("%s = %d: want the number of a copy, from 0 to %d", key, index, len(b.copies)-1)
	}
	return nil
}

// order is what one copy is to do.
type order struct {
	reset bool
	how   restart
	move  *int
}

// orders checks the whole line, so that a bad one changes no copy.
func (b *Batch) orders(r *batchRequest) (orders []order, err error) {
	if count := len(b.copies); r.Move != nil && len(r.Move) != count || r.Seed != nil && len(r.Seed) != count || r.Start != nil && len(r.Start) != count {
		return nil, fmt.Errorf(`want "move", "seed" and "start" to be lists of %d, with an entry for each copy`, count)
	}
	orders = make([]order, len(b.copies))
	for _, index := range r.Reset {
		if err := b.checkCopy("reset", index); err != nil {
			return nil, err
		}
		orders[index].reset = true
		if orders[index].how, err = b.copies[index].parseRestart(entry(r.Seed, index), entry(r.Start, index)); err != nil {
			return nil, err
		}
	}
	for i, move := range r.Move {
		orders[i].move = move
		switch {
		case orders[i].reset, move == nil:
		case *move < 0 || *move >= len(b.space.Moves):
			return nil, fmt.Errorf("move = %d: want a whole number from 0 to %d", *move, len(b.space.Moves)-1)
		case !b.copies[i].underway:
			return nil, fmt.Errorf("no trial is under way in copy %d: reset it first", i)
		}
	}
	return orders, nil
}

// entry is nil if the line has no such list.
func entry(list []*json.RawMessage, index int) *json.RawMessage {
	if list == nil {
		return nil
	}
	return list[index]
}

func (b *Batch) drive(r *batchRequest) ([]byte, error) {
	orders, err := b.orders(r)
	for i := 0; i < len(orders) && err == nil; i++ {
		switch s, order := b.copies[i], orders[i]; {
		case order.reset:
			if err = s.reset(order.how); err == nil {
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
