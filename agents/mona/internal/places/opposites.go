package places

import "slices"

const (
	// mostPaired is how many motors may have opposites.
	mostPaired = 64
	// opposed is the share of their moves that two motors must have undone, and
	// loyalty what is added for a pair that she has believed in.
	opposed, loyalty = 0.5, 0.15
	// A way back counts in full if it is one result in waysBack of the tries that moved her, who
	// are taken to be at least one in mostlyBumps.
	waysBack, mostlyBumps = 5, 4
)

// pairing is the evidence that two motors undo each other.
type pairing struct {
	// moves counts those of either to a look at which the other has been tried, and
	// undone those that it has led back from. at has the looks where it did.
	moves, undone float64
	at            tally[Look]
}

// pairOpposites pairs the motors of which each leads back to the looks that the other
// led from, the best pairs first.
func (a *Atlas) pairOpposites(steps []Step, believed []int32) {
	motors := min(len(a.undoes), mostPaired)
	pairs := a.gatherPairings(steps, motors)
	shares := make([]float64, len(pairs))
	// A teacher seldom turns back, and where two looks alternate any move seems to undo another.
	leastLooks := 2
	if slices.ContainsFunc(steps, func(step Step) bool { return step.Taught }) {
		leastLooks = 3
	}
	for i, p := range pairs {
		if i/motors < len(believed) && int(believed[i/motors]) == i%motors+1 {
			shares[i] = (p.undone+2)/(p.moves+2) + loyalty
		} else if len(p.at) >= leastLooks {
			shares[i] = p.undone / (p.moves + 1)
		}
	}
	for slices.Max(shares) > opposed {
		best := slices.Index(shares, slices.Max(shares))
		second, first := best/motors, best%motors
		a.undoes[second] = int32(first + 1)
		for other := range motors {
			shares[second*motors+other], shares[other*motors+second], shares[first*motors+other], shares[other*motors+first] = 0, 0, 0, 0
		}
	}
}

// gatherPairings lists the evidence by the later motor, and then by the earlier.
func (a *Atlas) gatherPairings(steps []Step, motors int) []pairing {
	pairs := make([]pairing, motors*motors)
	for t := 1; t < len(steps); t++ {
		from, to, motor := steps[t-1].Look, steps[t].Look, int(steps[t].Motor)
		if motor < 0 || motor >= motors || to == from {
			continue
		}
		// A move that seldom has this result may have slipped.
		there := a.lore.habit(from, int32(motor)).next
		weight := there.of(to) / there.total()
		for other, back := range a.lore.of(to).motors {
			if other == motor || other >= motors || len(back.next) == 0 {
				continue
			}
			p, tries := &pairs[max(other, motor)*motors+min(other, motor)], back.next.total()
			// Where looks are alike, the way back is one result of several, but a mishap is rarer still.
			p.moves += weight
			if back.next.of(from) > 0 {
				p.undone += float64(weight * min(waysBack*back.next.of(from)/max(tries-back.next.of(to), tries/mostlyBumps), 1))
				p.at.add(to)
			}
		}
	}
	return pairs
}
