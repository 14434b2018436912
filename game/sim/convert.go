package sim

import (
	"slices"

	"vivarium/agents/schema"
	"vivarium/world"
	"vivarium/world/rooms"
)

// storeCreature is all of her but her brain.
func storeCreature(c *Creature) storedCreature {
	last, next, lessons := &c.Last, &c.Next, &c.Lessons
	return storedCreature{
		Name: c.Name, Body: storeBody(&c.Body, c.Body.State.Bodies[0] == &c.Body), Frozen: c.Frozen, Driven: c.Driven(), Guest: c.Guest, Dice: c.Dice, Noise: c.Noise,
		Venue: c.Venue, Self: c.Self,
		Trial: storedTrial{c.Trial.Ticks, c.Trial.Assisted, c.Trial.Leg, c.Body.CutShort, c.Trial.Concluded},
		Next:  storedNext{(*uint8)(next.Override), next.Moved, next.Sensed, next.Placed, next.Clicks},
		Score: storedScore(c.Score), AssistedTicks: c.AssistedTicks,
		Phases:  schema.Convert(c.Phases, func(score Score) storedScore { return storedScore(score) }),
		Last:    storedFinished{last.Success, last.Ticks, last.Assisted, uint8(last.Variant), last.Phase, last.End, storedPoint(last.At)},
		Lessons: storedLessons{c.Turns, storeLesson(lessons.Taking), storeLesson(lessons.Last), lessons.Repeats, lessons.Arrived},
		Account: storedAccount{c.Body.Reached, c.Trial.Reward, string(last.Ending), last.Reached, last.Reward},
	}
}

func loadCreature(c *storedCreature, in world.World) *Creature {
	trial, last, next, lessons := &c.Trial, &c.Last, &c.Next, &c.Lessons
	body := loadBody(c.Body, in)
	body.CutShort, body.Reached = trial.CutShort, c.Account.Reached
	return &Creature{
		Name: c.Name, Body: body, Frozen: c.Frozen, controller: c.controller(), Guest: c.Guest, Turns: lessons.Turns, Dice: c.Dice, Noise: c.Noise,
		Venue: c.Venue, Self: c.Self,
		Trial: Trial{Ticks: trial.Ticks, Assisted: trial.Assisted, Leg: trial.Leg, Concluded: trial.Concluded, Reward: c.Account.Reward},
		Next:  Next{(*world.Move)(next.Override), next.Moved, next.Sensed, next.Placed, next.Clicks},
		Record: Record{
			Score: Score(c.Score), AssistedTicks: c.AssistedTicks,
			Phases: schema.Convert(c.Phases, func(score storedScore) Score { return Score(score) }),
			Last: Finished{
				last.Success, last.Ticks, last.Assisted, world.Variant(last.Variant), last.Phase, last.End, world.Point(last.At),
				Ending(c.Account.LastEnding), c.Account.LastReached, c.Account.LastReward,
			},
		},
		Lessons: Lessons{loadLesson(lessons.Taking, in), loadLesson(lessons.Last, in), lessons.Repeats, lessons.Arrived},
	}
}

func (c *storedCreature) controller() controller {
	switch {
	case c.Guest != nil:
		return program{}
	case c.Driven:
		return caller(world.Wait)
	}
	return learner{}
}

func storeBody(b *world.Body, withWorld bool) storedBody {
	stored := storedBody{
		At: storedPoint(b.At), Step: b.Step, Bumps: b.Bumps,
		Needs: trimmed(b.Needs), Wanted: b.Wanted, Reward: trimmed(b.Reward), Outcome: uint8(b.Outcome),
		Facing: uint8(b.Facing), Holding: b.Holding, Calling: b.Calling,
	}
	if withWorld {
		stored.World = &storedWorld{uint8(b.State.Variant), slices.Collect(b.State.Facts.All()), trimmed(b.State.Counts), b.State.Layout.Map, b.State.Layout.Draw}
	}
	return stored
}

// trimmed leaves off the last zeros, so that equal states are stored alike.
func trimmed[T int | float64](numbers []T) []T {
	for i, number := range slices.Backward(numbers) {
		if number != 0 {
			return numbers[:i+1]
		}
	}
	return nil
}

func loadBody(b storedBody, in world.World) world.Body {
	state := &world.State{Variant: world.Variant(b.Variant)}
	switch _, inRooms := in.(*rooms.World); {
	case b.World != nil:
		state.Variant, state.Counts = world.Variant(b.World.Variant), b.World.Counts
		state.Layout = world.Layout{Map: b.World.Map, Draw: b.World.Draw}
		for _, fact := range b.World.Facts {
			state.Facts = state.Facts.With(fact)
		}
	case inRooms:
		// Version 1 kept the open door's number where tiles kept their facts.
		state.SetCount(rooms.OpenDoor, int(b.Facts))
	default:
		state.Facts = state.Facts.WithBits(b.Facts)
	}
	return world.Body{
		State: state, At: world.Point(b.At), Step: b.Step, Bumps: b.Bumps,
		Needs: b.Needs, Wanted: b.Wanted, Reward: b.Reward, Outcome: world.Outcome(b.Outcome),
		Facing: world.Move(b.Facing), Holding: b.Holding, Calling: b.Calling,
	}
}

func storeLesson(l Lesson) storedLesson {
	if len(l.Moves) == 0 {
		return storedLesson{}
	}
	signals := schema.Convert(l.Signals, func(s Signal) storedSignal { return storedSignal{s.After, storedPoint(s.At)} })
	return storedLesson{storeBody(&l.Start, true), schema.Convert(l.Moves, func(move world.Move) byte { return byte(move) }), l.ByHand, l.Luck, signals}
}

func loadLesson(l storedLesson, in world.World) Lesson {
	signals := schema.Convert(l.Signals, func(s storedSignal) Signal { return Signal{s.After, world.Point(s.At)} })
	return Lesson{loadBody(l.Start, in), schema.Convert(l.Moves, func(move byte) world.Move { return world.Move(move) }), l.ByHand, l.Luck, signals}
}

func storeEra(e era) storedEra { return storedEra{storedRules(e.rules), e.ticks, e.commands} }

func loadEra(e storedEra) era { return era{rules(e.Rules), e.Ticks, e.Commands} }
