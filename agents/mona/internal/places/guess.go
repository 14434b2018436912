package places

import (
	"vivarium/agents/portable"
)

const (
	// hindsight is how many steps she waits before she maps one.
	hindsight = 16
	// mostGuesses is how many accounts of those steps she keeps, and faintest is the
	// least weight of one, where the best has 1.
	mostGuesses, faintest = 12, 1e-6
	// sure is the chance of a step above which she thinks of no mishap, and torn the
	// weight of a second guess above which she does not know where she is.
	sure, torn = 0.9, 0.2
	// reckoned is the weight of dead reckoning, against one try of a way.
	reckoned = 0.5
	// variety is the weight of a new look at a position, against one visit.
	variety = 0.05
	// thrift is the odds for a position that she has never been at, which keeps a map
	// small. Any look may be there, with at least unforeseen times its commonness.
	thrift, unforeseen = 0.5, 0.2
	// lost is the share of slips after which she may be anywhere.
	lost = 0.3
	// landmark is the chance that what seems to be one is where she met it before.
	landmark = 0.85
	// even is the chance of a place's being known or new, and of a habit's being a bump, when
	// nothing says which. A start's first visit counts for that much too.
	even = 0.5
	// wellKnown is the visits after which her recent steps add nothing to what a position looks like.
	wellKnown = 3
)

// guess is one account of her recent steps.
type guess struct {
	weight float64
	way    [hindsight]arrival
}

// arrival is where a step led. astray says that it took a slip to get there.
type arrival struct {
	at     Position
	astray bool
}

// search is the making of the next guesses. It carries nothing from step to step.
type search struct {
	look Look
	// usual is the chance of the look after the look and motor before, common is
	// its chance at all, and misread that of its being wrong.
	usual, common, misread float64
	offers                 []offer
	best                   float64
	spare                  []guess
	// work counts the positions that have been weighed.
	work int
}

// offer is a position at which she may now be, and the guess that most leads there.
type offer struct {
	arrival
	weight, most float64
	from         int
}

// guess extends each guess by a step, in every way that is likely enough.
func (a *Atlas) guess(next Step) {
	s := &a.search
	if len(a.recent) == 0 {
		a.guesses = append(a.guesses[:0], guess{weight: 1})
	}
	own := a.lore.looks[next.Look]
	if own == nil {
		own = &habits{}
	}
	s.look, s.offers, s.best, s.common, s.misread = next.Look, s.offers[:0], 0, a.lore.common(next.Look), a.misreading()
	switch {
	case a.premise == Landmarks && a.isLandmark(own):
		// Her reckoning begins again at each.
		a.offer(0, Position(next.Look), 1, false)
	case next.Motor == Placed:
		a.offerStarts(own)
	default:
		a.offerMoves(own, next)
	}
	s.keepBest()
	s.spare = s.spare[:0]
	for i, o := range s.offers {
		s.spare = append(s.spare, guess{o.weight / s.best, a.guesses[o.from].way})
		s.spare[i].way[len(a.recent)] = o.arrival
	}
	next.Seemed = s.offers[0].at
	if len(s.spare) > 1 && s.spare[1].weight > torn {
		next.Seemed = 0
	}
	a.guesses, s.spare, a.recent = s.spare, a.guesses, append(a.recent, next)
	for i := range a.recent {
		a.recent[i].At = a.guesses[0].way[i].at
	}
}

// keepBest leaves the offers that become guesses, likeliest first. A full sort would
// be most of a survey's work.
func (s *search) keepBest() {
	kept := 0
	for _, o := range s.offers {
		at := kept
		for at > 0 && (o.weight > s.offers[at-1].weight || o.weight == s.offers[at-1].weight && o.at < s.offers[at-1].at) {
			at--
		}
		if at < mostGuesses && o.weight/s.best >= faintest {
			kept = min(kept+1, mostGuesses)
			copy(s.offers[at+1:kept], s.offers[at:])
			s.offers[at] = o
		}
	}
	s.offers = s.offers[:kept]
}

// offerStarts puts her down where trials have begun, or else anywhere.
func (a *Atlas) offerStarts(own *habits) {
	a.search.usual = a.search.common
	trials, kinds, known := a.starts.total()+1, max(float64(len(a.starts)), 1), even
	for _, start := range a.starts {
		a.arrive(0, start.kind, (start.times-even)/trials, false)
	}
	if a.isLandmark(own) {
		known = landmark
	}
	a.offerAnywhere(own, (kinds+1)/2/trials, known, false)
}

// offerMoves follows the ways that she has mapped and her reckoning. If neither
// accounts for the look, it thinks of landmarks and slips.
func (a *Atlas) offerMoves(own *habits, next Step) {
	s, before := &a.search, a.latest().Look
	stride, slip, bump := a.stride(next.Motor), a.slipping(), a.bumping(before, a.lore.habit(before, next.Motor))
	jump, stay := lost*slip, bump
	s.usual = a.lore.usual(before, next)
	if next.Look == before {
		stay *= s.usual // Its bumping already reckons with this step.
	}
	sighted := a.isLandmark(own) && len(own.where) > 0
	if sighted {
		jump = landmark
	}
	var untried [mostGuesses]float64
	for g := range a.guesses {
		untried[g] = a.followWays(g, next.Motor)
		unslipped := untried[g] * (1 - jump) * (1 - slip)
		a.arrive(g, a.position(g)+stride, unslipped*(1-bump), false)
		a.arrive(g, a.position(g), unslipped*stay, bump < even)
	}
	switch {
	case s.best > sure:
		return
	case sighted:
		a.offerAnywhere(own, jump, 1, false)
	default:
		a.offerAnywhere(own, untried[0]*jump, even, true)
	}
	for g := 0; g < len(a.guesses) && slip*a.guesses[g].weight > 10*faintest*s.best; g++ {
		a.offerSlips(g, stride, slip)
	}
}

// followWays offers where a motor has led from a guess's position, and returns the
// chance that is left for it to lead somewhere else.
func (a *Atlas) followWays(g int, motor int32) (untried float64) {
	from, tries := a.position(g), 0.0
	left := a.spots[from]
	if left == nil {
		return 1
	}
	for _, w := range left.ways {
		if w.kind.motor == motor {
			tries += w.times
		}
	}
	for _, w := range left.ways {
		if w.kind.motor == motor {
			a.arrive(g, w.kind.to, w.times/(tries+reckoned), w.kind.to == from && 2*w.times < tries)
		}
	}
	return reckoned / (tries + reckoned)
}

// offerSlips leaves her where she was, or at a known position a stride from there or
// from where she meant to go.
func (a *Atlas) offerSlips(g int, stride Position, slip float64) {
	const mostWays = 8
	from := a.position(g)
	a.arrive(g, from, slip/2, true)
	for motor := range int32(min(len(a.undoes), mostWays)) {
		aside := a.stride(motor)
		for _, near := range [...]Position{from + aside, from - aside, from + stride + aside} {
			if near != from && near != from+stride && a.spots[near] != nil {
				a.arrive(g, near, slip/mostWays, true)
			}
		}
	}
}

// offerAnywhere gives a share of a chance to the places known to have a look, and the rest to a new one.
func (a *Atlas) offerAnywhere(own *habits, chance, known float64, astray bool) {
	s := &a.search
	if len(own.where) == 0 {
		known = 0
	}
	for _, at := range own.where {
		a.offer(0, at, chance*known*s.usual/float64(len(own.where)), astray)
	}
	a.offer(0, Position(portable.Mix(uint64(s.look)+uint64(len(a.spots)+len(a.recent)))), chance*(1-known)*s.usual*thrift, astray)
}

// position is where a guess has her before the step.
func (a *Atlas) position(g int) Position {
	if len(a.recent) == 0 {
		return a.last.At
	}
	return a.guesses[g].way[len(a.recent)-1].at
}

// arrive offers a position, by how well the look fits what the map and a guess have there.
func (a *Atlas) arrive(g int, at Position, chance float64, astray bool) {
	s := &a.search
	if chance*a.guesses[g].weight < faintest*s.best {
		return
	}
	var same, visits float64
	if there := a.spots[at]; there != nil {
		same, visits = there.looks.of(s.look), there.looks.total()
	}
	for i := 0; i < len(a.recent) && visits < wellKnown; i++ {
		if a.guesses[g].way[i].at == at {
			visits++
			if a.recent[i].Look == s.look {
				same++
			}
		}
	}
	fit := max(s.usual, unforeseen*s.common) * thrift
	s.work++
	if visits > 0 {
		fit = float64((1-s.misread)*(same+float64(variety*s.usual))/(visits+variety)) + float64(s.misread*s.common)
	}
	a.offer(g, at, chance*fit, astray)
}

// offer adds one way for a guess to lead to a position.
func (a *Atlas) offer(g int, to Position, chance float64, astray bool) {
	s := &a.search
	weight := float64(chance * a.guesses[g].weight)
	if weight <= faintest*s.best {
		return
	}
	i := 0
	for i < len(s.offers) && s.offers[i].at != to {
		i++
	}
	if i == len(s.offers) {
		s.offers = append(s.offers, offer{})
	}
	o := &s.offers[i]
	o.weight += weight
	if weight > o.most {
		o.arrival, o.most, o.from = arrival{to, astray}, weight, g
	}
	s.best = max(s.best, o.weight)
}
