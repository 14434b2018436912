package sweep

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"vivarium/game/sim"
	"vivarium/levels"
)

// Kept has the moves of animals who have run, from which any other table or plot
// can be made while their learners rest. The zero value is ready.
type Kept struct {
	// animals maps a subject to her sim.Moves, and moves counts those.
	animals sync.Map
	moves   atomic.Int64
}

type subject struct {
	cell int
	seed uint64
}

// mostKept is the count of moves past which no more animals are kept. Each takes a byte at most.
const mostKept = 64 << 20

// playKept retraces a run, which counts from 0 in the whole sweep, or else runs and keeps it.
func (s *Sweep) playKept(ctx context.Context, level *levels.Level, number int, plot *Plot) (result, error) {
	who := subject{number / s.Seeds, s.seed(number)}
	kept, has := s.Kept.animals.Load(who)
	if has && !slices.ContainsFunc(s.Measures, func(m levels.Measure) bool { return m.Is(levels.Inward) }) {
		run, step := kept.(sim.Moves).Retrace(level)
		return s.record(run, plot.newTrace(run), func(each func(float64)) error {
			for ctx.Err() == nil && step() {
				each(0)
			}
			return ctx.Err()
		})
	}
	run := sim.New(level)
	run.SpareMemory()
	played, err := s.record(run, plot.newTrace(run), func(each func(float64)) error { return run.Play(ctx, s.Length, each) })
	if moves := run.Moves(); err == nil && !has && s.Kept.moves.Add(int64(moves.Count())) <= mostKept {
		s.Kept.animals.Store(who, moves)
	}
	return played, err
}
