package monas

import (
	"slices"

	"vivarium/agents/anatomy"
	"vivarium/game/ui/panel/base"
	"vivarium/world/lists"
)

// wayReading reads the paper's Mona by the way along which motive reached her choice.
type wayReading struct {
	anatomy.Network
	way []anatomy.Flow
}

// showsAmounts reports whether her motives are amounts, as in the paper, and not shares.
func (f *frame) showsAmounts() bool { return base.Has[anatomy.Hypothesiser](f.Frame) }

func (f *frame) motiveWords(motive float64) string {
	if f.showsAmounts() {
		return "motive " + anatomy.Amount(motive)
	}
	return "motive " + base.Percent(motive) + " of a goal's"
}

// shortlist gives the seats that her choice does not need to those who had them most lately,
// and leaves a third of them empty. The newborn get none for being new, or nobody would stay
// long enough to be read.
func (w wayReading) shortlist(n *network) []anatomy.Mediator {
	room := n.lanes.room
	list := w.Relevant(2 * (room.mediators + room.bridges))
	if len(list) == 0 && len(n.recent) == 0 {
		n.recent = idsOf(w.Strongest(room.mediators))
	}
	for _, id := range n.recent {
		crowded := len(list) >= (2*room.mediators+2)/3
		for _, d := range w.stayers(id, crowded) {
			if indexOf(list, d.ID) < 0 {
				list = append(list, d)
			}
		}
	}
	n.recent = idsOf(list[:min(len(list), room.mediators+room.bridges)])
	return list
}

// stayers is a mediator with all that it joins, unless it is idle and the picture is crowded.
func (w wayReading) stayers(id int, crowded bool) []anatomy.Mediator {
	found := lookUp(w, []int{id})
	if len(found) == 0 || crowded && !found[0].Wagering && !found[0].Fired {
		return nil
	}
	return found
}

func idsOf(mediators []anatomy.Mediator) []int {
	return lists.Map(mediators, func(d anatomy.Mediator) int { return d.ID })
}

// between is the current from one neuron to another, as a share of the goal's motive.
func (w wayReading) between(from, to int) current {
	const faintest = 0.05
	at := slices.IndexFunc(w.way, func(flow anatomy.Flow) bool { return flow.From == from && flow.To == to })
	if at < 0 {
		return current{}
	}
	return current{max(w.way[at].Motive/w.way[len(w.way)-1].Motive, faintest), flowing}
}

func (w wayReading) currents(_ *network, d *anatomy.Mediator) (cause, effect, motor current) {
	cause = w.between(d.ID, d.Receptors[0].ID)
	effect = w.between(d.Receptors[len(d.Responses)].ID, d.ID)
	motor = w.between(d.ID, anatomy.MotorID(responseOf(d)))
	if d.Wagering && d.Motive > 0 && motor.stress != flowing {
		effect.stress, motor.stress = max(effect.stress, rival), rival
	}
	return cause, effect, motor
}

func (w wayReading) bridgeCurrent(d *anatomy.Mediator, event int) current {
	if event == d.Effect {
		return w.between(event, d.ID)
	}
	return w.between(d.ID, event)
}
