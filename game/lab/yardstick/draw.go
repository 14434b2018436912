package yardstick

import (
	"image"
	"slices"

	"vivarium/agents/chance"
	"vivarium/world/lists"
	"vivarium/world/tiles"
)

// part is something that a drawn maze may have.
type part int

const (
	keyPart part = iota
	switchPart
	signPart
	icePart
	blockPart
	itemPart
	timerPart
	catPart
)

var (
	fixedParts  = []part{keyPart, switchPart, signPart, icePart}
	movingParts = []part{blockPart, itemPart, timerPart, catPart}
)

var (
	goals   = []byte{goalTile, redGoal, blueGoal}
	endings = []byte{goalTile, redGoal, blueGoal, trapTile}
)

func (p part) moves() bool { return slices.Contains(movingParts, p) }

func drawParts(dice *chance.Stream, from []part, least, most int) []part {
	drawn := shuffled(dice, len(from))[:between(dice, least, most)]
	return lists.Map(drawn, func(index int) part { return from[index] })
}

// drawLayout draws mazes until one has room for the parts, and can be won.
func drawLayout(dice *chance.Stream, parts []part) layout {
	for {
		d := draft{dice: dice, grid: tiles.Dig(dice, oneOf(dice, 9, 11, 13), oneOf(dice, 9, 11), 0.25)}
		d.furnish(parts)
		if d.spoilt {
			continue
		}
		l := layout{grid: d.grid, ice: oneOf(dice, 0.2, 0.3, 0.5), lasts: d.lasts}
		// Only things that move can leave no way.
		if !slices.ContainsFunc(parts, part.moves) || l.way() > 0 {
			return l
		}
	}
}

// draft is a maze that is being drawn. Goals and traps go in dead ends, so they
// block no way, and all that opens a door goes before every door.
type draft struct {
	grid
	dice  *chance.Stream
	start image.Point
	// lasts is the layout's.
	lasts int
	// spoilt says that something found no place.
	spoilt bool
}

func (d *draft) furnish(parts []part) {
	for range between(d.dice, 1, 3) {
		d.set(oneOf(d.dice, d.partitions()...), floorTile)
	}
	d.start = oneOf(d.dice, d.find(floorTile)...)
	d.set(d.start, startTile)
	const nearestGoal = 10
	moves := d.distances(d.start)
	farEnd := func(p image.Point) bool { return d.deadEnd(p) && moves[p] >= nearestGoal }
	if slices.Contains(parts, signPart) {
		d.put(redGoal, farEnd)
		d.put(blueGoal, farEnd)
	} else {
		d.put(goalTile, farEnd)
	}
	var errands []byte
	if slices.Contains(parts, keyPart) {
		d.putDoor(keyDoor)
		errands = append(errands, keyTile)
	}
	if slices.Contains(parts, switchPart) {
		d.putDoor(switchDoor)
		errands = append(errands, switchTile)
	}
	if slices.Contains(parts, signPart) {
		errands = append(errands, signTile)
	}
	for _, symbol := range errands {
		d.putErrand(symbol)
	}
	d.putMoving(parts)
	direct := d.directWay()
	if d.dice.IntN(3) == 0 {
		d.put(trapTile, func(p image.Point) bool { return d.deadEnd(p) && !direct[p] })
	}
	if slices.Contains(parts, icePart) {
		d.putIce()
	}
}

func (d *draft) deadEnd(p image.Point) bool { return d.beside(p, wallTile) == 3 }

// put draws one of the floor tiles that suit.
func (d *draft) put(symbol byte, suits func(image.Point) bool) {
	if d.spoilt {
		return
	}
	places := lists.Filter(d.find(floorTile), suits)
	if d.spoilt = len(places) == 0; !d.spoilt {
		d.set(oneOf(d.dice, places...), symbol)
	}
}

// putDoor shuts off every goal, and leaves some room before it.
func (d *draft) putDoor(symbol byte) {
	const leastRoom = 10
	direct := d.directWay()
	d.put(symbol, func(p image.Point) bool {
		if !direct[p] || d.beside(p, wallTile) != 2 {
			return false
		}
		before := d.with(p, wallTile).distances(d.start)
		return len(before) >= leastRoom && !slices.ContainsFunc(d.find(goals...), func(goal image.Point) bool { return before[goal] > 0 })
	})
}

// putErrand puts a key, switch or sign off the direct way, two times in three.
func (d *draft) putErrand(symbol byte) {
	before, direct, aside := d.distances(d.start, doorTiles...), d.directWay(), d.dice.IntN(3) > 0
	d.put(symbol, func(p image.Point) bool { return before[p] > 0 && direct[p] != aside })
}

// putIce lays a patch on the direct way, from which no slip ends the trial.
func (d *draft) putIce() {
	direct := d.directWay()
	safe := func(p image.Point) bool { return d.beside(p, endings...) == 0 }
	d.put(iceTile, func(p image.Point) bool { return direct[p] && safe(p) })
	for range between(d.dice, 2, 4) {
		d.put(iceTile, func(p image.Point) bool { return d.beside(p, iceTile) > 0 && safe(p) })
	}
}

// directWay has the tiles on a shortest way to a goal, were every door open.
func (g grid) directWay() map[image.Point]bool {
	direct, out := map[image.Point]bool{}, g.distances(g.find(startTile)[0])
	for _, goal := range g.find(goals...) {
		for p, back := range g.distances(goal) {
			if out[p]+back == out[goal] {
				direct[p] = true
			}
		}
	}
	return direct
}

// altered walls up the direct way where there is a way round, and otherwise
// takes a wall away.
func (g grid) altered(dice *chance.Stream) grid {
	start, direct := g.find(startTile)[0], g.directWay()
	reach := func(g grid) int { return len(g.distances(start)) + len(g.distances(start, keyDoor, switchDoor)) }
	avoidable := lists.Filter(g.find(floorTile), func(p image.Point) bool {
		// A wall with a way round takes only its own tile from each of the two counts.
		cut := reach(g) - reach(g.with(p, wallTile))
		return direct[p] && cut <= 1+int(number(g.distances(start, keyDoor, switchDoor)[p] > 0))
	})
	if len(avoidable) > 0 {
		return g.with(oneOf(dice, avoidable...), wallTile)
	}
	return g.with(oneOf(dice, lists.Filter(g.partitions(), func(p image.Point) bool { return g.beside(p, endings...) == 0 })...), floorTile)
}

// drawMixed draws a maze, its hardships and its teacher.
func drawMixed(dice *chance.Stream) instance {
	l := drawLayout(dice, drawParts(dice, fixedParts, 0, 3))
	l.local = dice.IntN(4) == 0
	c := oneOf(dice,
		course{practice: 100},
		course{lessons: 8, practice: 20},
		course{lessons: 8, mistakes: 0.2, practice: 20},
		course{shaping: 30, delay: between(dice, 1, 7), practice: 20})
	c.jitter, c.test = c.delay, 20
	l.hardships = hardships{slip: oneOf(dice, 0, 0, 0.05, 0.1), flickers: oneOf(dice, 0, 0, 0, 1, 2, 4), unpaid: oneOf(dice, 0, 0, 0.2, 0.5)}
	if dice.IntN(3) == 0 {
		l.changes = []change{{c.lessons + c.shaping + c.practice, l.grid.altered(dice)}}
		c.practice += 30
	}
	return c.in(l, l.prompt)
}
