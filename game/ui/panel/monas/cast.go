package monas

import (
	"cmp"
	"slices"

	"vivarium/agents/anatomy"
	"vivarium/game/ui/panel/base"
)

// Lately is for how many of her ticks a birth or a cull shows.
const Lately = 6

// cast is the neurons that one frame of the diagram shows, and their seats,
// which last from frame to frame.
type cast struct {
	mediators, bridges []anatomy.Mediator
	receptors          []anatomy.Receptor
	motors             []int

	mediatorSeats, bridgeSeats, receptorSeats, motorSeats base.Seats
}

// capacity is how many of each kind of neuron there is room for.
type capacity struct{ mediators, bridges, receptors, motors int }

// ends are the receptors that a mediator is drawn with.
func ends(d *anatomy.Mediator) []anatomy.Receptor {
	if d.Level > 0 {
		return d.Signs
	}
	return []anatomy.Receptor{d.Receptors[0], d.Receptors[len(d.Receptors)-1]}
}

// responseOf is the motor that a level-0 mediator is drawn with.
func responseOf(d *anatomy.Mediator) int { return d.Responses[min(d.Step, len(d.Responses)-1)] }

// joined are the mediators that a bridge joins.
func joined(d *anatomy.Mediator) []int {
	if d.Level == 0 {
		return nil
	}
	return append(slices.Clone(d.Causes), d.Effect)
}

func indexOf(list []anatomy.Mediator, id int) int {
	return slices.IndexFunc(list, func(d anatomy.Mediator) bool { return d.ID == id })
}

// choose takes candidates in turn, each with all that it joins, while they fit.
func (c *cast) choose(m anatomy.Network, candidates []anatomy.Mediator, room capacity) {
	c.mediators, c.bridges, c.receptors, c.motors = c.mediators[:0], c.bridges[:0], c.receptors[:0], c.motors[:0]
	if firing, ok := m.Firing(); ok {
		c.receptors = append(c.receptors, firing)
	}
	for _, motor := range m.Motors() {
		if motor.Firing {
			c.motors = append(c.motors, motor.Response)
		}
	}
	for i := range candidates {
		before := c.count()
		c.add(&candidates[i], candidates)
		if now := c.count(); now.mediators > room.mediators || now.bridges > room.bridges || now.receptors > room.receptors || now.motors > room.motors {
			c.mediators, c.bridges = c.mediators[:before.mediators], c.bridges[:before.bridges]
			c.receptors, c.motors = c.receptors[:before.receptors], c.motors[:before.motors]
		}
	}
	for _, motor := range m.Motors() {
		if len(c.motors) < room.motors && !slices.Contains(c.motors, motor.Response) {
			c.motors = append(c.motors, motor.Response)
		}
	}
}

func (c *cast) count() capacity {
	return capacity{len(c.mediators), len(c.bridges), len(c.receptors), len(c.motors)}
}

func (c *cast) add(d *anatomy.Mediator, candidates []anatomy.Mediator) {
	list := &c.mediators
	if d.Level > 0 {
		list = &c.bridges
	}
	if indexOf(*list, d.ID) >= 0 {
		return
	}
	*list = append(*list, *d)
	for _, end := range ends(d) {
		if !slices.ContainsFunc(c.receptors, func(r anatomy.Receptor) bool { return r.ID == end.ID }) {
			c.receptors = append(c.receptors, end)
		}
	}
	if d.Level == 0 && !slices.Contains(c.motors, responseOf(d)) {
		c.motors = append(c.motors, responseOf(d))
	}
	for _, id := range joined(d) {
		if i := indexOf(candidates, id); i >= 0 {
			c.add(&candidates[i], candidates)
		}
	}
}

// seat leaves everyone where they were, and puts newcomers near their synapses.
func (c *cast) seat(room capacity, culls []anatomy.Cull) {
	c.begin(room)
	stayed := c.keep(room, culls)
	c.seatMotors()
	slices.SortFunc(c.mediators, func(a, b anatomy.Mediator) int { return cmp.Compare(a.ID, b.ID) })
	for i := range c.mediators {
		d := &c.mediators[i]
		near, wired := c.receptorSeats.Share(d.Receptors[0].ID)
		if !wired || !stayed {
			near = (float64(i) + 0.2) / max(float64(len(c.mediators)), float64(room.mediators)/2)
		}
		c.mediatorSeats.Seat(d.ID, near)
	}
	slices.SortFunc(c.receptors, func(a, b anatomy.Receptor) int { return cmp.Compare(a.ID, b.ID) })
	for _, receptor := range c.receptors {
		c.receptorSeats.Seat(receptor.ID, c.middle(func(d *anatomy.Mediator) bool {
			return d.Receptors[0].ID == receptor.ID || d.Receptors[len(d.Responses)].ID == receptor.ID
		}))
	}
	for i := range c.bridges {
		ids := joined(&c.bridges[i])
		c.bridgeSeats.Seat(c.bridges[i].ID, c.middle(func(d *anatomy.Mediator) bool { return slices.Contains(ids, d.ID) }))
	}
}

// seatInOrder is for a figure, which reads from causes to effects as the paper's do.
func (c *cast) seatInOrder() {
	c.begin(c.count())
	for _, d := range c.mediators {
		c.mediatorSeats.Seat(d.ID, 0)
		for _, end := range ends(&d) {
			c.receptorSeats.Seat(end.ID, 0)
		}
	}
	for _, receptor := range c.receptors {
		c.receptorSeats.Seat(receptor.ID, 0)
	}
	for _, d := range c.bridges {
		c.bridgeSeats.Seat(d.ID, 0)
	}
	c.seatMotors()
}

func (c *cast) begin(room capacity) {
	c.mediatorSeats.Begin(room.mediators)
	c.bridgeSeats.Begin(room.bridges)
	c.receptorSeats.Begin(room.receptors)
	c.motorSeats.Begin(room.motors)
}

func (c *cast) seatMotors() {
	slices.Sort(c.motors)
	for _, motor := range c.motors {
		c.motorSeats.Seat(motor, 0)
	}
}

// middle is the mean place of the level-0 mediators that are wired to something.
func (c *cast) middle(wired func(*anatomy.Mediator) bool) float64 {
	sum, count := 0.0, 0.0
	for i := range c.mediators {
		if d := &c.mediators[i]; wired(d) {
			share, _ := c.mediatorSeats.Share(d.ID)
			sum, count = sum+share, count+1
		}
	}
	return sum / max(count, 1)
}

// keep reserves the seats of those who stay, and of the culled while there are
// seats to spare. It reports whether any mediator stayed.
func (c *cast) keep(room capacity, culls []anatomy.Cull) (stayed bool) {
	for _, d := range c.mediators {
		stayed = c.mediatorSeats.Keep(d.ID) || stayed
	}
	for _, d := range c.bridges {
		c.bridgeSeats.Keep(d.ID)
	}
	for _, receptor := range c.receptors {
		c.receptorSeats.Keep(receptor.ID)
	}
	for _, motor := range c.motors {
		c.motorSeats.Keep(motor)
	}
	spare := room.mediators - len(c.mediators)
	for _, cull := range culls {
		if spare > 0 && c.mediatorSeats.Keep(cull.ID) {
			spare--
		}
	}
	return stayed
}
