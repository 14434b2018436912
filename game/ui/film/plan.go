package film

import (
	"cmp"
	"context"
	"fmt"

	"vivarium/agents"
	"vivarium/game/kinds"
	"vivarium/game/sim"
	"vivarium/game/ui/panel/marks"
)

// Request says what to show. The zero value is a short film of a fresh run being
// learned, or of all that happened in a run that has been played.
type Request struct {
	// From is the tick at which to begin, or FromTrial the trial, counted from 1.
	From, FromTrial int
	// Length, unless it is zero, is how much to show from there, every tick of it.
	// A run that has been played is shown no further than its end.
	Length sim.Length
	// Speed is ticks a second, or 0 to suit the length.
	Speed float64
	// Seconds, unless it is 0, makes an even time-lapse that lasts about so long.
	Seconds float64
	// BeforeAndAfter shows the first trial beside the last.
	BeforeAndAfter bool
	// Brief halves a film that was given no length, for a page of many.
	Brief bool
	// Instant shows only the moment at which the film would begin.
	Instant bool
	// Progress, if set, is told how much of the run Plan has played.
	Progress func(done float64)
	// Program, if set, has the first creature while Plan plays.
	Program sim.Program
}

// synopsis is what a first pass through a stretch found.
type synopsis struct {
	span
	// first and last are trials, each up to the move that ended it.
	first, last span
	// chapters are where a phase began or the player took over.
	chapters []int
	// arrivals are where trials ended: all of them, or a sample.
	arrivals []int
	// landing is the tick in which her first lesson lands, or 0.
	landing int
}

// Plan plays a copy of the run ahead, and chooses the shots that the request
// asks for. Until it returns, the run must not be changed. If a program fails on the
// way, it returns that error beside a script of what came before.
func Plan(ctx context.Context, run *sim.Run, request Request) (*Script, error) {
	run = run.Copy()
	played := run.End() > 0
	if request.Program != nil {
		if err := run.Host(request.Program); err != nil {
			return nil, err
		}
		defer run.Dismiss()
	}
	if err := cue(ctx, run, request, played); err != nil {
		return nil, err
	}
	if request.Instant {
		return &Script{shots: []shot{{run: run, span: span{run.Tick(), run.Tick()}, speed: 1}}}, nil
	}
	found, err := scout(ctx, run, request, played)
	if err != nil && (request.Program == nil || found.ticks() == 0 || ctx.Err() != nil) {
		return nil, err
	}
	script, natural := &Script{}, cmp.Or(request.Speed, kinds.Of(run.Level()).FilmPace)
	if request.Length.Ticks == 0 && !played && found.last.to > found.from {
		found.to = found.last.to
	}
	switch {
	case request.BeforeAndAfter:
		script.compare(found, natural)
	case request.Seconds > 0:
		script.shots = []shot{{span: found.span, speed: max(float64(found.ticks()), 1) / request.Seconds}}
	case request.Length != sim.Length{}:
		// Past half a minute it hurries, but it still shows every tick.
		script.shots = []shot{{span: found.span, speed: cmp.Or(request.Speed, min(max(natural, float64(found.ticks())/30), 25))}}
	case played && (request.Speed > 0 || float64(found.ticks()) < 60*natural):
		script.shots = []shot{{span: found.span, speed: natural}}
	default:
		script.shots = highlights(found, natural, request.Brief)
		script.endsOnField = run.Creatures()[0].Agent.Kind.Style == agents.Graded
	}
	if request.Speed == 0 && request.Seconds == 0 && !request.BeforeAndAfter {
		script.linger(found.landing, natural)
	}
	for i := range script.shots {
		script.shots[i].run = run
	}
	return script, err
}

// cue brings the run to where the film begins.
func cue(ctx context.Context, run *sim.Run, request Request, played bool) error {
	if played && request.From > run.End() {
		return fmt.Errorf("there is no tick %d: the run ends at tick %d", request.From, run.End())
	}
	if err := goTo(ctx, run, request.From); err != nil {
		return err
	}
	trials := request.FromTrial - 1 - run.Creatures()[0].Trials
	if trials <= 0 {
		return nil
	}
	if !played {
		return run.Play(ctx, sim.Length{Trials: trials}, nil)
	}
	for run.Creatures()[0].Trials < request.FromTrial-1 && ctx.Err() == nil {
		if run.Tick() == run.End() {
			return fmt.Errorf("there is no trial %d: the run ends in trial %d", request.FromTrial, run.Creatures()[0].Trials+1)
		}
		run.Step()
	}
	return ctx.Err()
}

// goTo reaches a tick by a step, so that there is a move to show.
func goTo(ctx context.Context, run *sim.Run, tick int) error {
	const worthASeek = 1024
	if tick < run.Tick() || tick == run.End() && tick == run.Tick() || min(tick, run.End())-run.Tick() > worthASeek {
		run.Seek(min(tick, run.End()) - 1)
	}
	for run.Tick() < tick && ctx.Err() == nil {
		if err := run.Await(ctx); err != nil {
			return err
		}
		run.Step()
	}
	return ctx.Err()
}

// scout plays through the stretch to film.
func scout(ctx context.Context, run *sim.Run, request Request, played bool) (synopsis, error) {
	// A film that nobody gave a length stops after so many creatures' ticks.
	const patience, trialsToLearn = 200_000, 30
	found, limit := synopsis{span: span{from: run.Tick()}, chapters: []int{run.Tick()}}, -1
	length := request.Length
	switch open := length == (sim.Length{}); {
	case played:
		limit = run.End()
		if open {
			length.Ticks = run.End() - run.Tick()
		}
	case open:
		limit = run.Tick() + max(patience/len(run.Creatures()), 100)
		if run.Phase() == nil && run.Creatures()[0].TimeLimit() > 0 {
			length.Trials = trialsToLearn
		}
	}
	var err error
	if run.Tick() != limit {
		enough, stop := context.WithCancel(ctx)
		defer stop()
		note := found.noter(run)
		err = run.Play(enough, length, func(done float64) {
			if enough.Err() == nil {
				note()
			}
			if request.Progress != nil {
				request.Progress(done)
			}
			if run.Tick() == limit {
				stop()
			}
		})
	}
	if found.to = run.Tick(); limit >= 0 && found.to >= limit {
		found.to, err = limit, ctx.Err()
	}
	return found, err
}

// noter returns a function that takes note of each tick of a run.
func (s *synopsis) noter(run *sim.Run) func() {
	const mostArrivals = 1 << 14
	const pause = 20 // ticks without a key after which the next is a new lesson
	phase, trials, lastKey := run.PhaseIndex(), run.Creatures()[0].Trials, -pause
	return func() {
		her := run.Creatures()[0]
		if her.Trials != trials {
			trials, s.last = her.Trials, span{max(her.Last.End-her.Last.Ticks, s.from), max(her.Last.End-1, s.from)}
			if s.first.ticks() == 0 {
				s.first = s.last
			}
			if trials == 1 && her.Last.Success && her.Trail.Len() > 1 && her.Trail.Ago(1).Taught && marks.HasMap(run, her) {
				s.landing = run.Tick()
			}
			if s.arrivals = append(s.arrivals, s.last.to); len(s.arrivals) == mostArrivals {
				for i := range mostArrivals / 2 {
					s.arrivals[i] = s.arrivals[2*i]
				}
				s.arrivals = s.arrivals[:mostArrivals/2]
			}
		}
		if run.PhaseIndex() != phase && run.Phase() != nil {
			phase, s.chapters = run.PhaseIndex(), append(s.chapters, run.Tick())
		}
		if her.Trail.Len() > 0 && her.Trail.Ago(0).ByHand {
			if run.Tick()-lastKey >= pause {
				s.chapters = append(s.chapters, run.Tick()-1)
			}
			lastKey = run.Tick()
		}
	}
}
