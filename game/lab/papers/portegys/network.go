package portegys

import (
	"math"
	"slices"

	"vivarium/agents/anatomy"
	"vivarium/game/sim"
)

// networkOf is the first creature's, if her learner has one.
func networkOf(run *sim.Run) (anatomy.Network, bool) {
	network, has := run.Creatures()[0].Brain.(anatomy.Network)
	return network, has
}

func mediators(run *sim.Run) []anatomy.Mediator {
	if network, has := networkOf(run); has {
		return network.Mediators()
	}
	return nil
}

// missing stands for a mediator that she does not have. Its NaN fails any claim about it.
var missing = anatomy.Mediator{ID: -1, Base: math.NaN(), Enablement: math.NaN()}

func find(all []anatomy.Mediator, match func(anatomy.Mediator) bool) anatomy.Mediator {
	if i := slices.IndexFunc(all, match); i >= 0 {
		return all[i]
	}
	return missing
}

// current is a mediator as it now is.
func current(run *sim.Run, id int) anatomy.Mediator {
	if network, has := networkOf(run); has {
		if d, found := network.Mediator(id); found {
			return d
		}
	}
	return missing
}

// decider is the mediator that passed her last choice its motive.
func decider(run *sim.Run) anatomy.Mediator {
	if network, has := networkOf(run); has {
		if id, found := network.Decider(); found {
			return current(run, id)
		}
	}
	return missing
}

func innate(run *sim.Run, name string) anatomy.Mediator {
	return find(mediators(run), func(d anatomy.Mediator) bool { return d.Innate == name })
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(whole) }
