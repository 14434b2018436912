package world

import (
	"cmp"
	"slices"
	"strings"
)

// MaxTogether is the most creatures who can share a world, as each heeds all the others.
const MaxTogether = 1000

// ByName lists the indexes of the bodies in the order of their names. The list is
// good until the next call of this or of [State.Shuffled].
func (s *State) ByName() []int {
	s.order = s.order[:0]
	for i := range s.Bodies {
		s.order = append(s.order, i)
	}
	if len(s.order) > 1 {
		slices.SortFunc(s.order, func(a, b int) int { return cmp.Or(strings.Compare(s.Bodies[a].Name, s.Bodies[b].Name), a-b) })
	}
	return s.order
}

// Shuffled is ByName in an order that the dice draw, so that whoever wins a
// contest owes nothing to her place in the level.
func (s *State) Shuffled(dice Dice) []int {
	order := s.ByName()
	for i := len(order) - 1; i > 0; i-- {
		j := dice.IntN(i + 1)
		order[i], order[j] = order[j], order[i]
	}
	return order
}

// Others lists all who share her state, and her too, whom callers pass over.
func (b *Body) Others() []*Body {
	if b.State == nil {
		return nil
	}
	return b.State.Bodies
}

// Is reports whether two bodies are one creature's, though either may be a copy.
func (b *Body) Is(other *Body) bool { return b == other || b.At == other.At && b.Name == other.Name }

// AddMove offers one more move, with an output of its own.
func (o *Offer) AddMove(name string) Move {
	o.Moves = append(slices.Clip(o.Moves), MoveInfo{Name: name, Outputs: 1 << len(o.Outputs)})
	o.Outputs = append(slices.Clip(o.Outputs), name)
	return Move(len(o.Moves) - 1)
}

// AddCalls offers a move for each call, and returns the first.
func (o *Offer) AddCalls(calls []string) (first Move, err error) {
	first = Move(len(o.Moves))
	for i, call := range calls {
		if call == "" || slices.Contains(calls[:i], call) {
			return first, Faultf("world.calls", "each call needs a name of its own")
		}
		o.Calls = append(o.Calls, o.AddMove("call "+call))
	}
	return first, nil
}
