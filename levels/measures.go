package levels

import (
	"errors"
	"math"
	"slices"

	"vivarium/world"
)

// measureInfo is all that there is to a kind of measure.
type measureInfo struct {
	kind MeasureKind
	of   Operand
	// label names an axis, with OF in the place of the measure's own, and help is its row in the manual.
	unit, label, help string
	traits            Trait

	// begin is called before a trial's first tick, tick after each, and trial after
	// its last. What they return is added up. With trial, a measure needs trials.
	begin       func(*Probe)
	tick, trial func(*Probe) Tally
	// value turns the sum into the measure, if that is not its Part over its Whole.
	value func(Tally) float64
	// now takes the place of all those, for a measure of where a stretch ends.
	now func(*Probe) float64

	// refuses says why a level cannot have the measure, and varies whether its menus should.
	refuses func(*Level) error
	varies  func(l *Level, of string) bool
}

// measureInfos has every kind of measure, in the order of the menus.
var measureInfos = slices.Concat(generalMeasures, conditioningMeasures)

var generalMeasures = []measureInfo{
	{
		kind: Success, unit: "%", label: "trials won (%)", help: "the percentage of trials that she won",
		trial: func(p *Probe) Tally { return percent(p.Won) },
	}, {
		kind: TrialTicks, unit: "ticks", label: "ticks a trial", traits: Length | Steady, trial: trialTicks,
		help: "the mean length of her trials. A lost trial counts as the time limit. With no limit its ticks are added to her wins, and with no win there is no value",
	}, {
		kind: LastTrialTicks, unit: "ticks", label: "ticks in the last trial", traits: Length | Latest, trial: trialTicks,
		help: "the same for her last trial alone",
	}, {
		kind: Excess, unit: "% over the shortest", label: "moves over the shortest way (%)", traits: Length,
		help: "by what percentage her moves outnumber the shortest way's, in tiles and rooms. A lost trial counts as in `trial_ticks`. " +
			"If the time limit gave her no more moves than the shortest way, there is no value",
		begin: func(p *Probe) { p.memory = p.shortestWay() },
		trial: func(p *Probe) Tally {
			length := trialTicks(p)
			shortest := float64(length.Whole * p.memory)
			return p.markLoss(Tally{Part: float64(100 * (length.Part - 1 - shortest)), Whole: shortest})
		},
		refuses: countsNoMoves,
	}, {
		kind: Within, of: OfTimes, unit: "%", label: "trials won within OF times the fewest moves (%)",
		help:    "the percentage of trials that she won in at most so many times the moves of their shortest way, as in `within:2`. It is for tiles and rooms",
		begin:   func(p *Probe) { p.memory = p.shortestWay() },
		trial:   func(p *Probe) Tally { return percent(p.Won && float64(p.Ticks-1) <= p.times*p.memory) },
		refuses: countsNoMoves,
	}, {
		kind: Visits, of: OfPlace, unit: "%", label: "trials by way of OF (%)",
		help:  "the percentage of trials in which she came to a zone, or to a point `[x, y]`. On a plane, within 6 of a point is there",
		tick:  func(p *Probe) Tally { return p.note(p.isThere()) },
		trial: func(p *Probe) Tally { return percent(p.memory > 0) },
	}, {
		kind: "ending", of: OfEnding, unit: "%", label: "trials ended by OF (%)", help: "the percentage of trials that ended by `goal`, `trap` or `time`",
		trial: func(p *Probe) Tally { return percent(p.Ending == p.measure.Of) },
	}, {
		kind: "reached", of: OfGoal, unit: "%", label: "trials that reached OF (%)", help: "the percentage of trials that ended at the goal or trap of that name",
		trial: func(p *Probe) Tally { return percent(p.Reached == p.measure.Of) },
	}, {
		kind: "avoided", of: OfEvent, unit: "%", label: "trials won with no OF (%)", help: "the percentage of trials that she won without the event",
		tick: noteEvent, trial: func(p *Probe) Tally { return percent(p.Won && p.memory == 0) }, varies: isShock,
	}, {
		kind: "escaped", of: OfEvent, unit: "%", label: "trials won after OF (%)", help: "the percentage of trials that she won after the event",
		tick: noteEvent, trial: func(p *Probe) Tally { return percent(p.Won && p.memory > 0) }, varies: isShock,
	}, {
		kind: Reward, unit: "reward", label: "reward", help: "the sum of what the world paid her, without clicks", traits: Total | Signed,
		tick: func(p *Probe) Tally { return Tally{Part: p.Reward, Whole: 1} },
	}, {
		kind: Count, of: OfEvent, unit: "times", label: "OF count", help: "the ticks with that event, such as `press`", traits: Total,
		tick: func(p *Probe) Tally { return Tally{Part: one(p.happened()), Whole: 1} },
	}, {
		kind: Rate, of: OfEvent, unit: "per 100 ticks", label: "OF rate (per 100 ticks)", help: "the ticks with that event in every 100",
		tick: func(p *Probe) Tally { return percent(p.happened()) },
	}, {
		kind: "share", of: OfLever, unit: "%", label: "presses of OF (%)", help: "the percentage of her presses that were of the lever of that name",
		tick:   func(p *Probe) Tally { return percent(p.happened()).onlyIf(p.pressed()) },
		varies: func(l *Level, _ string) bool { return len(l.namesOf(OfLever)) > 1 },
	}, {
		kind: "time_in", of: OfZone, unit: "%", label: "time in OF (%)", help: "the percentage of ticks that she ended in the zone",
		tick: func(p *Probe) Tally { return percent(p.isThere()) },
	}, {
		kind: Distance, unit: "away", label: "distance from the goal at the end", now: distance,
		help: "how far she ends from the nearest attractant or goal, even a removed one",
		varies: func(l *Level, _ string) bool {
			return !l.Endless() || slices.ContainsFunc(l.Landmarks, func(at world.Landmark) bool { return at.Goal || at.Attractant })
		},
	}, {
		kind: Payoff, unit: "a tick", label: "payoff", traits: Signed | Steady,
		help: "the mean of what her learner is paid on a tick, without clicks. For an ASN on a plane, that is the attractant's odour",
		tick: func(p *Probe) Tally { return Tally{Part: p.Payoff, Whole: 1} },
		varies: func(l *Level, _ string) bool {
			return slices.ContainsFunc(l.Landmarks, func(at world.Landmark) bool { return at.Attractant })
		},
	},
}

func percent(yes bool) Tally {
	if yes {
		return Tally{Part: 100, Whole: 1}
	}
	return Tally{Whole: 1}
}

func countsNoMoves(l *Level) error {
	if l.World.Offer().Continuous {
		return errors.New("a plane has no shortest number of moves")
	}
	return nil
}

func noteEvent(p *Probe) Tally { return p.note(p.happened()) }

func isShock(_ *Level, event string) bool { return event == "shock" }

// trialTicks counts a lost trial as the time limit, or a quick fall into a trap
// would beat the shortest way. With no limit, it adds to the length of her wins.
func trialTicks(p *Probe) Tally {
	switch {
	case p.Won:
		return Tally{Part: float64(p.Ticks), Whole: 1}
	case p.timeLimit == 0:
		return Tally{Part: float64(p.Ticks)}
	}
	return p.markLoss(Tally{Part: float64(max(p.Ticks, p.timeLimit)), Whole: 1})
}

// markLoss notes in a trial's length that it only stands for a loss, if it does.
func (p *Probe) markLoss(length Tally) Tally {
	if p.Won || p.timeLimit == 0 {
		return length
	}
	length.QuickestLoss = max(length.Part/length.Whole, math.SmallestNonzeroFloat64)
	if length.Part <= 0 {
		// She had no more moves than the shortest way takes, so there is no telling her excess.
		length.Part = math.NaN()
	}
	return length
}

// shortestWay counts the moves to the trial's end, where the guide may see only to the next reward.
func (p *Probe) shortestWay() (moves float64) {
	in := world.In(p.level.World, p.Body.State)
	if planned, is := in.(world.Planned); is && planned.Staged() {
		moves, _ = planned.Way(p.Body.State)
		return moves
	}
	if p.guided != in {
		p.guided, p.guide = in, in.NewGuide()
	}
	_, moves = p.guide.Lead(p.Body, world.Aim{}, p.Tick)
	return moves
}

// distance is NaN if there is nothing to be near, or no way to it.
func distance(p *Probe) float64 {
	nearest := math.Inf(1)
	for i := range p.played.Landmarks {
		if landmark := &p.played.Landmarks[i]; landmark.Goal || landmark.Attractant && landmark.Peak > 0 {
			nearest = min(nearest, p.At.Distance(landmark.Place(p.Tick)))
		}
	}
	switch {
	case !math.IsInf(nearest, 1):
		return nearest
	case p.Over && p.Won:
		return 0
	case p.played.World.Offer().Continuous:
		return math.NaN()
	}
	body := *p.Body
	if p.Over && p.played.World.Offer().Draws.Any() {
		body = *p.Ended
	}
	body.At = p.At
	if _, moves := world.In(p.played.World, body.State).NewGuide().Lead(&body, world.Aim{}, p.Tick); !math.IsInf(moves, 1) {
		return moves
	}
	return math.NaN()
}
