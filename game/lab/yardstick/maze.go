package yardstick

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"vivarium/agents/chance"
	"vivarium/world"
)

// layout is what a level says of a maze.
type layout struct {
	grid  grid
	local bool
	// ice is the chance of a slip on ice.
	ice float64
	// lasts is the ticks for which a timed door stays open.
	lasts int
	hardships
	// changes are in the order of their trials.
	changes []change
}

// hardships are keys of a level that leave things to chance.
type hardships struct {
	// slip is the chance that a move goes to one side or the other.
	slip, misread float64
	flickers      int
	// unpaid is the chance that the goal does not pay.
	unpaid float64
}

// change is the map from one trial on, counted from 0.
type change struct {
	from int
	grid grid
}

func (g grid) key() string {
	return "map = '''\n" + strings.ReplaceAll(g.String(), string(patrolEnd), string(floorTile)) + "'''\n"
}

// keys are those of the level's [world].
func (l layout) keys() string {
	var text strings.Builder
	if l.local {
		text.WriteString(key("senses", "local"))
	}
	text.WriteString(key("slip", l.slip) + key("sideways", l.slip > 0) + key("misread", l.misread) + key("flickers", l.flickers))
	text.WriteString(l.grid.key() + "\n[world.legend]\n")
	goal := `kind = "goal"`
	if l.unpaid > 0 {
		goal += fmt.Sprint(", chance = ", 1-l.unpaid)
	}
	faces := `"red", "blue"`
	if l.grid.has(greenGoal) {
		faces += `, "green"`
	}
	twigs := strings.Join(slices.Repeat([]string{`"twig"`}, len(l.grid.find(twigTile))), ", ")
	var patrol world.Point
	for _, at := range l.grid.find(patrolEnd) {
		patrol = pointOf(at)
	}
	for _, entry := range []struct {
		symbol byte
		keys   string
	}{
		{goalTile, goal},
		{keyTile, `kind = "key"`},
		{keyDoor, `kind = "door", when = "key"`},
		{switchTile, `kind = "switch"`},
		{switchDoor, `kind = "door", when = "switch"`},
		{signTile, `kind = "sign", shows = [` + faces + `]`},
		{redGoal, goal + `, when = "red"`},
		{blueGoal, goal + `, when = "blue"`},
		{greenGoal, goal + `, when = "green"`},
		{iceTile, fmt.Sprintf(`kind = "slippery", slip = %v`, l.ice)},
		{bareGoal, `kind = "goal", reward = 0`},
		{blockTile, `kind = "block"`},
		{plateTile, `kind = "plate"`},
		{plateDoor, `kind = "door", when = "plate"`},
		{winningPlate, `kind = "plate", wins = true`},
		{twigTile, `kind = "item", name = "twig"`},
		{nestTile, `kind = "nest", wants = [` + twigs + `]`},
		{nestDoor, `kind = "door", when = "nest"`},
		{buttonTile, `kind = "plate", name = "button"`},
		{timedDoor, `kind = "door", when = "timer"`},
		{catTile, fmt.Sprintf(`kind = "cat", patrol = [%s]`, patrol)},
	} {
		if l.grid.has(entry.symbol) {
			fmt.Fprintf(&text, "\"%c\" = { %s }\n", entry.symbol, entry.keys)
		}
	}
	if l.lasts > 0 {
		fmt.Fprintf(&text, "t = { kind = \"timer\", when = \"button\", lasts = %d }\n", l.lasts)
	}
	return text.String()
}

func pointOf(p image.Point) world.Point { return world.Point{X: float64(p.X), Y: float64(p.Y)} }

// scene has a teacher go to the sign first, so that a lesson shows all that it relies on.
func (g grid) scene(from int, set string) scene {
	if sign := g.sign(); sign.ToPlace {
		return scene{from, set, fmt.Sprintf("route = [%s]\n", sign.Place)}
	}
	return scene{from, set, ""}
}

// sign aims at the sign, or at the goal if there is none.
func (g grid) sign() (aim world.Aim) {
	for _, at := range g.find(signTile) {
		aim = world.Aim{ToPlace: true, Place: pointOf(at)}
	}
	return aim
}

// in sets a course in a maze.
func (c course) in(l layout, s score) instance {
	scenes := []scene{l.grid.scene(0, "")}
	for _, change := range l.changes {
		scenes = append(scenes, change.grid.scene(change.from, "set.world."+change.grid.key()))
	}
	return instance{text: c.level(l.keys(), scenes...), score: s}
}

// rehearse walks a body by way of the sign until her trial ends, the guide knows
// no way, or she has made the most moves. It counts them.
func (l layout) rehearse(maze world.World, guide world.Guide, body *world.Body, most int, dice world.Dice) (moves int) {
	for aim := l.grid.sign(); body.Outcome == world.Underway && moves < most; moves++ {
		move, remaining := guide.Lead(body, aim, 0)
		if math.IsInf(remaining, 1) {
			break
		}
		world.Walk(maze, body, move, 0, dice)
		if body.At == aim.Place {
			aim = world.Aim{}
		}
	}
	return moves
}

// way counts the moves in which the guide wins a layout that leaves nothing to
// chance. It is 0 if the guide does not.
func (l layout) way() int {
	const longest = 200
	level, err := course{}.in(l, nil).level(1)
	if err != nil {
		// The mistake could only be this package's.
		panic(err)
	}
	maze, dice := level.World, chance.New(1, forRehearsals)
	body := world.Enter(maze, 1, world.Opening{Starts: []world.Start{{}}}, &dice)
	moves := l.rehearse(maze, maze.NewGuide(), body, longest, &dice)
	if body.Outcome == world.Success {
		return moves
	}
	return 0
}
