package mona

import (
	"cmp"
	"slices"
)

const (
	// maxRules is the most bridges that one account may need.
	maxRules = 12
	// tolerance is how many cases must bear a bridge out for each that does not.
	tolerance = 6
	// maxSuspects bounds the events among which she tries pairs and triples.
	maxSuspects = 24
	// What an account pays for a bridge, for each of its causes, and for a case
	// left wrong. The cheapest wins, and one bridge beats one mistake.
	bridgeCost, causeCost, mistakeCost = 1, 1, 4
)

// rule is a bridge that she is considering.
type rule struct {
	causes [maxCauses]event
	level  int
	cases  caseSet
	meant  caseSet
	span   int
	cost   int
	// support is the fewest cases that must bear it out.
	support int
}

func (r rule) and(s suspect) rule {
	r.causes[r.level] = s.event
	r.level++
	r.cases, r.meant, r.span = r.cases&s.cases, r.meant&s.meant, max(r.span, s.age)
	if r.cost += causeCost; s.inPlace {
		r.support, r.cost = 3, r.cost+2*causeCost // a bump is seldom a cause
	}
	return r
}

// account is a set of bridges that all enable a mediator, or all inhibit it.
type account struct {
	rules          [maxRules]rule
	size           int
	enables        bool
	cost, mistakes int
}

// bestAccount is the cheapest account of the cases. It is empty if none beats
// putting them down to chance.
func (c *contrast) bestAccount(level int, grave bool) account {
	c.findDistinct()
	best := account{cost: mistakeCost * min(c.won.size(), c.lost.size())}
	allowed, most := 0, 2
	if grave {
		allowed, most = (c.won|c.lost).size()/(tolerance+1), maxRules
	}
	for _, enables := range [...]bool{true, false} {
		found := c.cover(enables, level, most, allowed)
		if found.mistakes <= allowed && found.cost < best.cost {
			best = found
		}
	}
	return best
}

// findDistinct keeps one suspect of each set that the cases cannot tell apart.
func (c *contrast) findDistinct() {
	all := c.won | c.lost
	c.distinct = c.distinct[:0]
	for _, s := range c.suspects {
		// Her own trials hold bumps that lessons do not, which is no reason for a lesson.
		if s.cases &= all; s.cases == 0 || s.cases == all || s.inPlace && c.refused != c.forgone {
			continue
		}
		at, known := slices.BinarySearchFunc(c.distinct, s.cases, func(other suspect, cases caseSet) int {
			return cmp.Compare(other.cases, cases)
		})
		if !known {
			c.distinct = slices.Insert(c.distinct, at, s)
		} else if s.oddness() < c.distinct[at].oddness() {
			c.distinct[at] = s
		}
	}
}

// oddness ranks suspects that fit equally well. First comes the receptor that
// she reached last, the far end of a detour; then the mediator that fired first,
// where the ways parted.
func (s suspect) oddness() int {
	switch {
	case s.event.Mediator == none:
		return s.age
	case s.inPlace:
		return 3*maxHistory - s.age
	}
	return 2*maxHistory - s.age
}

// cover finds a rule for the latest win (or loss) that has none, until all do.
func (c *contrast) cover(enables bool, level, most, allowed int) account {
	found := account{enables: enables}
	wanted, unwanted := c.won, c.lost
	if !enables {
		wanted, unwanted = unwanted, wanted
	}
	for left := wanted; left != 0 && found.mistakes <= allowed; {
		latest := left & -left
		s := search{contrast: c, left: left, unwanted: unwanted, strict: allowed == 0}
		if found.size < most {
			s.run(latest, level)
		}
		if s.gain == 0 {
			left &^= latest
			found.mistakes++
			continue
		}
		slices.SortFunc(s.best.causes[:s.best.level], func(a, b event) int {
			return cmp.Or(cmp.Compare(a.Mediator, b.Mediator), cmp.Compare(a.Receptor, b.Receptor))
		})
		found.rules[found.size] = s.best
		found.size++
		found.cost += bridgeCost + s.best.cost
		found.mistakes += (s.best.cases & unwanted).size()
		left &^= s.best.cases
	}
	found.cost += mistakeCost * found.mistakes
	return found
}

// search looks for the one rule that gains most.
type search struct {
	*contrast
	left, unwanted caseSet
	strict         bool
	best           rule
	gain           int
}

func (s *search) run(latest caseSet, level int) {
	s.present = s.present[:0]
	for _, suspect := range s.distinct {
		if suspect.cases&latest != 0 {
			s.present = append(s.present, suspect)
		}
	}
	slices.SortStableFunc(s.present, func(a, b suspect) int {
		return cmp.Or(cmp.Compare((b.cases&s.left).size(), (a.cases&s.left).size()), cmp.Compare(a.oddness(), b.oddness()))
	})
	s.extend(rule{cases: ^caseSet(0), meant: ^caseSet(0), support: 1}, s.present[:min(len(s.present), maxSuspects)], level)
}

func (s *search) extend(base rule, suspects []suspect, level int) {
	for i, suspect := range suspects {
		r := base.and(suspect)
		right, wrong := (r.cases & s.left).size(), (r.cases & s.unwanted).size()
		most := mistakeCost*right - r.cost
		if most <= s.gain {
			continue
		}
		if r.meant == 0 && s.refused != 0 {
			r.support = max(r.support, 2) // nor is a teacher's slip a reason for her choice
		}
		fits := wrong == 0 || !s.strict && wrong*tolerance <= right
		if gain := most - 2*mistakeCost*wrong; fits && right >= r.support && gain > s.gain {
			s.best, s.gain = r, gain
		}
		if wrong > 0 && r.level < level {
			s.extend(r, suspects[i+1:], level)
		}
	}
}
