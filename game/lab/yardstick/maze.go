package yardstick

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"vivarium/agents"
	"vivarium/agents/chance"
	"vivarium/levels"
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
}

func (l layout) text() string {
	var text strings.Builder
	text.WriteString("[world]\n")
	if l.local {
		text.WriteString("senses = \"local\"\n")
	}
	fmt.Fprintf(&text, "map = '''\n%s'''\n\n[world.legend]\n", strings.ReplaceAll(l.grid.String(), string(patrolEnd), string(floorTile)))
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
		{keyTile, `kind = "key"`},
		{keyDoor, `kind = "door", when = "key"`},
		{switchTile, `kind = "switch"`},
		{switchDoor, `kind = "door", when = "switch"`},
		{signTile, `kind = "sign", shows = [` + faces + `]`},
		{redGoal, `kind = "goal", when = "red"`},
		{blueGoal, `kind = "goal", when = "blue"`},
		{greenGoal, `kind = "goal", when = "green"`},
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

// build panics on a mistake, which could only be this package's.
func (l layout) build() world.World {
	level, err := levels.Parse(levels.Source{Name: "yardstick.toml", Text: l.text()}, 1)
	if err != nil {
		panic(err)
	}
	return level.World
}

// hardships are what a maze adds to its level.
type hardships struct {
	// veer is the chance that a move goes to one side or the other.
	veer float64
	// misread is the chance that each local sense of a wall is wrong.
	misread float64
	// flickers counts further senses that are 0 or 1 at random.
	flickers int
	// unpaid is the chance that a reward is withheld.
	unpaid float64
	// changes has the map that is used from each of some trials on.
	changes map[int]grid
}

// maze is a problem that is played in a level's world.
type maze struct {
	layout
	hardships
	dice *chance.Stream
	// rehearsal is the dice of the guide's own runs.
	rehearsal chance.Stream
	world     world.World
	guide     world.Guide
	// sign aims at the sign, if there is one.
	sign world.Aim
	// her is the learner, and start how this trial found her.
	her, start walker
}

// walker is a body, with the place that the guide leads her to next.
type walker struct {
	body *world.Body
	aim  world.Aim
}

func (w walker) clone() walker { return walker{w.body.Alone(), w.aim} }

func newMaze(dice *chance.Stream, l layout, h hardships) *maze {
	m := &maze{layout: l, hardships: h, dice: dice, rehearsal: chance.New(dice.Uint64(), forTask)}
	m.use(l.grid)
	return m
}

func (m *maze) use(g grid) {
	m.grid = g
	for _, at := range g.find(signTile) {
		m.sign = world.Aim{ToPlace: true, Place: pointOf(at)}
	}
	m.world = m.build()
	m.guide = m.world.NewGuide()
}

func (m *maze) sight() world.Sight { return m.world.Offer().Sight("") }

func (m *maze) shape() agents.Shape {
	return agents.Shape{Senses: len(m.sight().Symbols()) + m.flickers, Responses: len(m.world.Offer().Moves)}
}

func (m *maze) begin(trial int) {
	if changed, due := m.changes[trial]; due {
		m.use(changed)
	}
	m.her = m.enter(m.dice)
	m.start = m.her.clone()
}

func (m *maze) enter(dice *chance.Stream) walker {
	return walker{world.Enter(m.world, 1, world.Opening{Starts: []world.Start{{}}}, dice), m.sign}
}

func (m *maze) look(senses []float64) {
	own := len(senses) - m.flickers
	m.sight().Look(m.her.body, senses[:own])
	for side := range headings {
		if m.misread > 0 && m.dice.Float64() < m.misread {
			senses[side] = number(senses[side] == 0)
		}
	}
	for i := range m.flickers {
		senses[own+i] = float64(m.dice.IntN(2))
	}
}

func (m *maze) step(choice int) outcome {
	m.walk(&m.her, choice, m.dice)
	result := outcomeOf(m.her.body)
	if result.won && m.dice.Float64() < m.unpaid {
		result.reward = 0
	}
	return result
}

func (m *maze) walk(w *walker, move int, dice *chance.Stream) {
	if m.veer > 0 && dice.Float64() < m.veer {
		move = sideways(move, dice.IntN(2))
	}
	world.Walk(m.world, w.body, world.Move(move), 0, dice)
	if w.body.At == w.aim.Place {
		w.aim = world.Aim{}
	}
}

func (m *maze) lead(w walker) (move int, remaining float64) {
	advised, remaining := m.guide.Lead(w.body, w.aim, 0)
	return int(advised), remaining
}

func (m *maze) best() int {
	move, _ := m.lead(m.her)
	return move
}

// remaining falls with each move that the guide would approve.
func (m *maze) remaining() float64 {
	const signFirst = 1e6
	_, moves := m.lead(m.her)
	return moves + signFirst*number(m.her.aim.ToPlace)
}

// excess measures a trial in a maze with no sign against the shortest way.
func (m *maze) excess(t trial) share {
	_, fewest := m.lead(m.start)
	return t.over(fewest)
}

// prompt counts a trial that was won in at most twice the guide's mean time,
// with the same face on the sign and the same chances of a slip.
func (m *maze) prompt(t trial) share {
	const runs = 10
	moves := 0
	for range runs {
		for w := m.start.clone(); w.body.Outcome == world.Underway; moves++ {
			move, _ := m.lead(w)
			m.walk(&w, move, &m.rehearsal)
		}
	}
	return percent(t.won && t.moves*runs <= 2*moves)
}

// in sets a course in a maze. With no limit of its own, it has the level's.
func (c course) in(m *maze, measure func(trial) share) course {
	c.problem, c.maze, c.measure = m, m, measure
	if c.limit == 0 {
		c.limit = m.world.TimeLimit(nil) - 1
	}
	return c
}

// levelText writes the course as a level, with what no level can say in comments.
func (c course) levelText(name string) string {
	m := c.maze
	if m == nil {
		return ""
	}
	var text strings.Builder
	for _, extra := range []struct {
		says   string
		amount float64
	}{
		{"the chance that a move veers", m.veer},
		{"the chance that a wall is misread", m.misread},
		{"flickering senses", float64(m.flickers)},
		{"the chance that the goal does not pay", m.unpaid},
		{"changes to the map", float64(len(m.changes))},
		{"the chance that the guide moves at random", c.errs},
		{"ticks by which a click may come sooner", float64(c.latest - c.soonest)},
		{"the most moves in a trial of the test", float64(c.testLimit)},
	} {
		if extra.amount > 0 {
			fmt.Fprintf(&text, "# The task adds %s: %.2g\n", extra.says, extra.amount)
		}
	}
	limited := fmt.Sprintf("[world]\ntime_limit = %d\n", c.limit+1)
	fmt.Fprintf(&text, "name = %q\n\n%s", name, strings.Replace(m.text(), "[world]\n", limited, 1))
	route := ""
	if m.sign.ToPlace {
		route = fmt.Sprintf("route = [%s]\n", m.sign.Place)
	}
	for _, phase := range []struct {
		name, keys string
		trials     int
	}{
		{"lessons", "teacher = \"guide\"\n" + route, c.lessons},
		{"shaping", fmt.Sprintf("teacher = \"clicker\"\ndelay = %d\n%s", c.latest, route), c.shaping},
		{"practice", "", c.practice},
		{"test", "", c.test},
	} {
		if phase.trials > 0 {
			fmt.Fprintf(&text, "\n[[phase]]\nname = %q\ntrials = %d\n%s", phase.name, phase.trials, phase.keys)
		}
	}
	return text.String()
}
