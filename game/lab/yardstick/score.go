package yardstick

import (
	"context"

	"vivarium/agents/chance"
	"vivarium/game/lab"
	"vivarium/game/sim"
	"vivarium/levels"
)

// score plays a run's last phase, which has just begun, and says how she did.
type score func(ctx context.Context, run *sim.Run) (float64, error)

// measured is one of the measures that a level's claim can name.
func measured(name string) score {
	return func(ctx context.Context, run *sim.Run) (float64, error) {
		measure, err := levels.ParseMeasure(name)
		if err != nil {
			return 0, err
		}
		meter := lab.NewMeter(run, run.Creatures()[0], measure)
		err = lab.PlayPhase(ctx, run, meter.Tick)
		return meter.Value(), err
	}
}

// shifted adds to a score, and then divides it.
func (s score) shifted(plus, over float64) score {
	return func(ctx context.Context, run *sim.Run) (float64, error) {
		value, err := s(ctx, run)
		return (value + plus) / over, err
	}
}

var (
	wins = measured("success")
	// detour is her moves over the fewest.
	detour = measured("excess").shifted(100, 100)
)

// returns is her mean reward in so many trials.
func returns(trials int) score { return measured("reward").shifted(0, float64(trials)) }

// prompt is the share of trials that she wins in at most twice the guide's mean
// time, with the same face on the sign and the same chances of a slip.
func (l layout) prompt(ctx context.Context, run *sim.Run) (float64, error) {
	const rehearsals = 10
	her, dice := run.Creatures()[0], chance.New(run.Seed(), forRehearsals)
	maze, trials, prompt := her.World(), run.Phase().Trials, 0.0
	guide := maze.NewGuide()
	for range trials {
		if maze != her.World() {
			maze, guide = her.World(), her.World().NewGuide()
		}
		moves := 0
		for range rehearsals {
			moves += l.rehearse(maze, guide, her.Body.Alone(), her.TimeLimit(), &dice)
		}
		if err := run.Play(ctx, sim.Length{Trials: 1}, nil); err != nil {
			return 0, err
		}
		prompt += number(her.Last.Success && (her.Last.Ticks-1)*rehearsals <= 2*moves)
	}
	return 100 * prompt / float64(trials), nil
}

func number(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}
