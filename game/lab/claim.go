package lab

import (
	"cmp"
	"context"
	"math"

	"vivarium/game/sim"
	"vivarium/levels"
)

// CheckClaim measures one of a level's claims, counted from 0, over so many
// seeds, or for 0 as many as the claim asks.
func CheckClaim(ctx context.Context, level *levels.Level, index, seeds int, progress Progress) (Finding, error) {
	subjects, err := level.ForClaim(index)
	if err != nil {
		return Finding{}, err
	}
	return check(ctx, &level.Claims[index], subjects, seeds, progress)
}

func check(ctx context.Context, claim *levels.Claim, subjects []levels.Subject, seeds int, progress Progress) (Finding, error) {
	seeds = cmp.Or(seeds, claim.Seeds)
	sides, lost := make([][]float64, len(subjects)), 0
	for i, subject := range subjects {
		readings, err := OverSeeds(ctx, subject.Level, seeds, progress.Part(i, len(subjects)), func(ctx context.Context, run *sim.Run) (reading, error) {
			return measure(ctx, run, claim, subject)
		})
		if err != nil {
			return Finding{}, err
		}
		for _, reading := range readings {
			sides[i] = append(sides[i], reading.value)
			if reading.lostWithinBound {
				lost++
			}
		}
	}
	unit, bounds := subjects[0].Measure.Unit(), Bounds{claim.AtLeast, claim.AtMost}
	if claim.Against != nil {
		return JudgeDifference(claim.Says, unit, bounds, sides[0], sides[1], claim.Relative), nil
	}
	finding := Judge(claim.Says, unit, bounds, sides[0])
	finding.LostWithinBound, finding.Holds = lost, finding.Holds && lost == 0
	return finding, nil
}

// reading is what a meter made of one run.
type reading struct {
	value           float64
	lostWithinBound bool
}

// CheckClaims is CheckClaim for each in turn.
func CheckClaims(ctx context.Context, level *levels.Level, seeds int, progress Progress) ([]Finding, error) {
	findings := make([]Finding, len(level.Claims))
	for i := range findings {
		var err error
		if findings[i], err = CheckClaim(ctx, level, i, seeds, progress.Part(i, len(findings))); err != nil {
			return nil, err
		}
	}
	return findings, nil
}

func measure(ctx context.Context, run *sim.Run, claim *levels.Claim, subject levels.Subject) (reading, error) {
	if err := PlayUntil(ctx, run, subject.Phase); err != nil {
		return reading{}, err
	}
	if subject.Creature >= len(run.Creatures()) {
		// A phase has taken her out of the level.
		return reading{value: math.NaN()}, nil
	}
	m := NewMeter(run, run.Creatures()[subject.Creature], subject.Measure)
	m.First, m.Last = subject.First, subject.Last
	var err error
	if run.Phase() != nil {
		err = PlayPhase(ctx, run, m.Tick)
	} else {
		err = play(ctx, run, sim.Length{Trials: claim.Trials, Ticks: claim.Ticks}, m.Tick)
	}
	return reading{m.Value(), claim.AtMost != nil && m.lostWithin(*claim.AtMost)}, err
}
