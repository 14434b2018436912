// Package lab runs experiments: a level over many seeds on all cores, a level's
// claims, and sweeps over its keys. No result depends on the number of cores.
package lab

import (
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"

	"vivarium/game/sim"
	"vivarium/levels"
)

// Progress is told the share of some work that is done. It may be nil.
type Progress func(done float64)

// Report tells it, if there is one.
func (p Progress) Report(done float64) {
	if p != nil {
		p(done)
	}
}

// Part is the progress of one of so many equal parts of the work, from 0.
func (p Progress) Part(index, of int) Progress {
	return func(done float64) { p.Report((float64(index) + done) / float64(of)) }
}

// Stream does jobs 0 to count-1 on all cores, and hands their results to take
// in that order, on the caller's goroutine. After an error, or when the context
// ends, it still hands over every job that was finished.
func Stream[T any](ctx context.Context, count int, work func(ctx context.Context, job int) (T, error), take func(job int, result T) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	workers, working := errgroup.WithContext(ctx)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	// The queue bounds how far the others run ahead of a slow job.
	queue := make(chan chan T, 16*runtime.GOMAXPROCS(0))
	go func() {
		defer close(queue)
		for job := 0; job < count && working.Err() == nil; job++ {
			done := make(chan T, 1)
			queue <- done
			workers.Go(func() error {
				defer close(done)
				result, err := work(working, job)
				if err == nil {
					done <- result
				}
				return err
			})
		}
	}()
	var refusal error
	job := 0
	for done := range queue {
		if result, finished := <-done; finished && refusal == nil {
			if refusal = take(job, result); refusal != nil {
				cancel()
			}
		}
		job++
	}
	switch err := workers.Wait(); {
	case refusal != nil:
		return refusal
	case err == nil && job < count:
		return ctx.Err()
	default:
		return err
	}
}

// OverSeeds gives measure a fresh run for each of so many seeds, from the
// level's own upwards, and returns the results in that order.
func OverSeeds[T any](ctx context.Context, level *levels.Level, seeds int, progress Progress, measure func(context.Context, *sim.Run) (T, error)) ([]T, error) {
	results := make([]T, seeds)
	err := Stream(ctx, seeds, func(ctx context.Context, job int) (none T, err error) {
		drawn, err := level.Reseeded(level.Seed + uint64(job))
		if err != nil {
			return none, err
		}
		return measure(ctx, sim.NewUnrecorded(drawn))
	}, func(job int, result T) error {
		results[job] = result
		progress.Report(float64(job+1) / float64(seeds))
		return nil
	})
	return results, err
}

// PlayPhase plays a phase that has just begun to its end, and calls each, unless
// that is nil, after every tick.
func PlayPhase(ctx context.Context, run *sim.Run, each func()) error {
	return play(ctx, run, sim.Length{Trials: run.Phase().Trials, Ticks: run.Phase().Ticks}, each)
}

// PlayUntil plays whole phases until the one of an index is about to begin.
func PlayUntil(ctx context.Context, run *sim.Run, phase int) error {
	for run.PhaseIndex() < phase {
		if err := PlayPhase(ctx, run, nil); err != nil {
			return err
		}
	}
	return nil
}

func play(ctx context.Context, run *sim.Run, length sim.Length, each func()) error {
	if each == nil {
		return run.Play(ctx, length, nil)
	}
	return run.Play(ctx, length, func(float64) { each() })
}
