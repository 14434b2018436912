package sim

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"vivarium/agents/chance"
	"vivarium/world"
)

// Observation is what a caller who drives a creature is told. It does not depend
// on her learner.
type Observation struct {
	// Senses are her discrete senses or, in a world that has none, its odours.
	Senses []float64
	// Names has a name for each of the Senses, and is only to be read.
	Names []string
	// Needs is empty unless she has several.
	Needs []float64
	// Paid is the index of the need that Reward went to, or -1 if it went to none of several.
	Paid int
	// Payoff is the odour of the attractants, with the world's noise, where Senses
	// are odours.
	Payoff *float64
	// Reward is what her last move earned, and Click what a teacher gives her now.
	Reward, Click float64
	At            world.Point
	// Ended says that this place ends her trial, and TimedOut that the trial is cut
	// short here. With either, Success says that it counts as won.
	Ended, TimedOut, Success bool
}

// Observe gives a creature's present, and changes nothing.
func (r *Run) Observe(creature int) Observation { return r.now.observe(r.now.creatures[creature]) }

// Choose makes a move hers on the next [Run.Step], in place of her learner's, who
// rests for that tick. A teacher may still override it, and it is ignored if she
// is [Creature.Ending]. The run records it, and so never needs the caller again.
func (r *Run) Choose(creature int, move world.Move) error {
	r.Finish()
	switch moves := len(r.Level().World.Offer().Moves); {
	case creature < 0 || creature >= len(r.now.creatures):
		return fmt.Errorf("there is no creature %d", creature+1)
	case int(move) >= moves && move != world.Wait:
		return fmt.Errorf("there are only %d moves here", moves)
	case r.rewound():
		return errors.New("the run is in its past, whose moves are already made")
	}
	r.now.creatures[creature].cue = caller(move)
	return nil
}

// Result is Observe for just after a chosen move. If a new phase has begun her
// next trial at once, it still tells how the move ended the last one.
func (r *Run) Result(creature int) Observation {
	c := r.now.creatures[creature]
	if c.parting == nil || c.Trial.Ticks > 0 || c.Trail.Latest().Last {
		return r.now.observe(c)
	}
	seen := *c.parting
	seen.TimedOut = !seen.Ended
	return seen
}

func (s *state) observe(c *Creature) Observation {
	offer, body := c.World().Offer(), &c.Body
	seen := Observation{
		Needs: slices.Clone(body.Needs[:len(offer.Needs)]), Click: c.Next.Clicks[s.Tick%len(c.Next.Clicks)], At: body.At, Reward: body.Earned(),
		Ended: c.Ending() && !body.CutShort, TimedOut: body.CutShort, Success: body.Outcome == world.Success,
		Paid: slices.IndexFunc(body.Reward[:len(offer.Needs)], func(reward float64) bool { return reward != 0 }),
	}
	if sight := offer.Sight(c.Agent.Senses); sight != nil {
		seen.Names = sight.Symbols()
		seen.Senses = make([]float64, len(seen.Names))
		c.look(sight, s.Tick, seen.Senses)
		return seen
	}
	seen.Names, seen.Senses = offer.Odours, make([]float64, len(offer.Odours))
	seen.Payoff = new(c.World().Smell(body, s.Tick, seen.Senses) + float64(offer.Noise*c.noiseOn(s.Tick).Normal()))
	return seen
}

// prepareReset checks a [Reset]. A start of the caller's choosing forfeits a puzzle.
func (s *state) prepareReset(her *Creature, number int, at *world.Point) (act func(), err error) {
	if her.Trial.Ticks > 0 {
		return nil, errors.New("her trial is under way: give it up first")
	}
	if at != nil {
		if at, err = s.settleStart(her, number, *at); err != nil {
			return nil, err
		}
	}
	return func() {
		company := s.companyOf(her)
		opening := s.openingFor(company[0], s.variantFor(company[0]))
		opening.Trial = number
		for _, c := range company {
			c.Dice = s.diceOfReset(c, number)
			c.Lessons.Repeats = 0
			opening.Starts = append(opening.Starts, s.startOf(c))
		}
		if at != nil {
			opening.Starts[slices.Index(company, her)], opening.Variant = world.Start{At: at}, 0
			s.Tampered = true
		}
		s.level.World.Begin(her.Body.State, opening, diceOf(company))
		for _, c := range company {
			c.followLayout(s.level)
		}
	}, nil
}

func (s *state) diceOfReset(c *Creature, number int) chance.Stream {
	// The purposes above dicePurpose are taken, so trials count down from it.
	return seedOf(s.level.Seed, c.Name, dicePurpose-uint64(number))
}

// settleStart checks a place against the layout that a reset to it would have.
func (s *state) settleStart(her *Creature, number int, at world.Point) (*world.Point, error) {
	in := s.level.World
	if in.Offer().Draws.Any() {
		tile := world.Point{X: math.Floor(at.X + 0.5), Y: math.Floor(at.Y + 0.5)}
		opening := world.Opening{Starts: []world.Start{{At: &tile}}, Trial: number}
		in = world.In(in, world.Enter(in, her.Body.Step, opening, new(s.diceOfReset(her, number))).State)
	}
	at, err := in.Settle(at)
	if err != nil {
		return nil, fmt.Errorf("that place is %w", err)
	}
	if ending := endingAt(in, at); ending != "" {
		return nil, fmt.Errorf("that place is on %s", ending)
	}
	return &at, nil
}

// endingAt names what would end a trial at a place, if anything would.
func endingAt(in world.World, at world.Point) string {
	if ends, has := in.(interface{ EndingAt(world.Point) string }); has {
		return ends.EndingAt(at)
	}
	return ""
}
