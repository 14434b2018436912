package yardstick

import (
	"image"
	"slices"
	"strings"

	"vivarium/agents/chance"
)

// longerHall draws lessons in two short halls that follow a sign, and a test in a
// long one. The sign names one of so many doors at the hall's end.
func longerHall(doors, shortest, longest int) func(*chance.Stream) instance {
	return func(dice *chance.Stream) instance {
		turn := dice.IntN(turns)
		hall := func(length int) grid {
			side := strings.Repeat("#", length+1)
			g := gridOf(side + "R# S?" + strings.Repeat(".", length) + "# " + side + "B#")
			if doors == 3 {
				g.set(image.Pt(length+2, 1), greenGoal)
			}
			return g.turned(turn)
		}
		short, each := between(dice, 3, 5), between(dice, 4*doors, 6*doors)
		changes := []change{{each, hall(short + between(dice, 1, 3))}, {2 * each, hall(between(dice, shortest, longest))}}
		l := layout{grid: hall(short), local: true, changes: changes}
		return course{lessons: 2 * each, test: 30, limit: 2 * (longest + 10)}.in(l, wins)
	}
}

// puzzle is a small room with things that move, in which she is left alone.
type puzzle struct {
	// The fewest moves that win lie from shortest to longest.
	shortest, longest, limit int
	sketch                   func(*draft)
}

func (p puzzle) draw(dice *chance.Stream) instance {
	for {
		d := draft{dice: dice}
		p.sketch(&d)
		if d.spoilt {
			continue
		}
		l := layout{grid: d.turned(dice.IntN(turns)), lasts: d.lasts}
		if way := l.way(); way >= p.shortest && way <= p.longest {
			return course{practice: 50, test: 50, limit: p.limit}.in(l, wins)
		}
	}
}

func room(width, height int) grid {
	return gridOf(strings.Repeat(strings.Repeat(".", width)+" ", height))
}

func anywhere(image.Point) bool { return true }

func (d *draft) inTheOpen(p image.Point) bool { return d.beside(p, wallTile) == 0 }

// twoBlocks has blocks in the open, to be pushed onto plates in corners.
func (d *draft) twoBlocks() {
	d.grid = room(5, 4)
	for range 2 {
		d.put(blockTile, d.inTheOpen)
		d.put(winningPlate, func(p image.Point) bool { return d.beside(p, wallTile) == 2 })
	}
	d.put(startTile, anywhere)
}

// pastTheCat has a corridor that a cat patrols, and three alcoves to hide in.
func (d *draft) pastTheCat() {
	length := between(d.dice, 10, 13)
	side := strings.Repeat("#", length)
	d.grid = gridOf(side + " S..c" + strings.Repeat(".", length-6) + "PG " + side)
	for _, x := range shuffled(d.dice, length-5)[:3] {
		d.set(image.Pt(3+x, oneOf(d.dice, 0, 2)), floorTile)
	}
}

func (d *draft) threeTwigs() {
	d.grid = room(between(d.dice, 6, 7), 4)
	for range 2 {
		d.put(wallTile, d.inTheOpen)
	}
	for _, symbol := range []byte{nestTile, twigTile, twigTile, twigTile} {
		d.put(symbol, func(p image.Point) bool { return !d.inTheOpen(p) })
	}
	d.put(startTile, anywhere)
}

// buttonAndDoor has a button at the far side of a room from the door that it opens.
func (d *draft) buttonAndDoor() {
	width := between(d.dice, 4, 6)
	d.grid = gridOf(strings.Repeat(strings.Repeat(".", width)+"#... ", 3))
	d.set(image.Pt(width, d.dice.IntN(3)), timedDoor)
	d.put(buttonTile, func(p image.Point) bool { return p.X == 0 })
	d.put(startTile, func(p image.Point) bool { return p.X > 0 && p.X < width })
	d.put(goalTile, func(p image.Point) bool { return p.X == width+3 })
	d.setTimer()
}

// setTimer keeps the timed door open a little longer than the run from its button takes.
func (d *draft) setTimer() {
	if !d.spoilt {
		d.lasts = d.distances(d.find(buttonTile)[0])[d.find(timedDoor)[0]] + between(d.dice, 1, 3)
	}
}

// putMoving adds the parts that move, to a maze that has its start and its goal.
func (d *draft) putMoving(parts []part) {
	has := func(p part) bool { return slices.Contains(parts, p) }
	for _, p := range parts {
		if door, needed := map[part]byte{blockPart: plateDoor, itemPart: nestDoor, timerPart: timedDoor}[p]; needed {
			d.putDoor(door)
		}
	}
	before := d.distances(d.start, doorTiles...)
	if has(blockPart) {
		d.put(plateTile, func(p image.Point) bool { return before[p] > 0 && d.deadEnd(p) })
		d.putNear(blockTile, plateTile, 1, 2)
	}
	if has(itemPart) {
		d.putErrand(twigTile)
		d.putErrand(nestTile)
	}
	if has(timerPart) {
		d.putErrand(buttonTile)
		d.setTimer()
	}
	if has(catPart) {
		direct := d.directWay()
		d.put(catTile, func(p image.Point) bool { return direct[p] })
		d.putNear(patrolEnd, catTile, 3, 6)
	}
}

// putNear puts a tile from least to most moves away from another.
func (d *draft) putNear(symbol, other byte, least, most int) {
	if d.spoilt {
		return
	}
	moves := d.distances(d.find(other)[0])
	d.put(symbol, func(p image.Point) bool { return moves[p] >= least && moves[p] <= most })
}
