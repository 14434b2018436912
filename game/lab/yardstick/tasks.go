package yardstick

import (
	"slices"

	"vivarium/agents/chance"
	"vivarium/game/lab"
)

// The units of scores.
const (
	inPercent = "%"
	// inTimes is moves over the fewest.
	inTimes  = "×"
	inReward = ""
)

// Tasks is every task: the targets, each part of a drawn maze alone, what must
// not get worse, and the mixture.
var Tasks = slices.Concat(targets, changes, puzzles, riddles, transfers, singleParts(), movingMazes, safeguards, []Task{
	{Name: "mixed", About: "Drawn mazes, hardships and teachers", Unit: inPercent, Distracting: true, draw: drawMixed},
})

var (
	alone  = course{practice: 100, test: 20}
	taught = course{lessons: 8, test: 20}
	riddle = course{practice: 300, test: 100, limit: 20}
)

var targets = []Task{
	drawn("drawn-alone", "Drawn mazes, after 100 trials alone", 90, alone, false, fixedParts...),
	drawn("drawn-taught", "Drawn mazes, after 8 lessons", 95, taught, false, fixedParts...),
	drawn("drawn-local", "Drawn mazes with local senses, after 8 lessons", 90, taught, true, fixedParts...),
	arms("arms-close", "Best arm: 70% against 50%", 90, arm{0.7, 1}, arm{0.5, 1}),
	arms("arms-rare", "Best arm: one of 30% among three of 10%", 90, arm{0.3, 1}, arm{0.1, 1}, arm{0.1, 1}, arm{0.1, 1}),
	arms("arms-risky", "Best arm: 3 half the time against a sure 1", 80, arm{0.5, 3}, arm{1, 1}),
	lake("lake-4", "FrozenLake 4×4 in 100 moves", 65, course{practice: 300, test: 200, limit: 100},
		"S... .X.X ...X X..G"),
	lake("lake-8", "FrozenLake 8×8 in 200 moves", 70, course{practice: 300, test: 100, limit: 200},
		"S....... ........ ...X.... .....X.. ...X.... .XX...X. .X..X.X. ...X...G"),
	{Name: "features", About: "One of ten features names the door", Unit: inPercent, Target: lab.AtLeast(95), Distracting: true,
		draw: course{practice: 100, test: 100, limit: 1}.on(card, wins)},
	route{name: "flicker-taught", about: "Four flickering senses, after five lessons", most: 1.1, maps: obstacles,
		hardships: hardships{flickers: 4}, course: course{lessons: 5, test: 10, limit: 200}}.task(),
	route{name: "flicker-alone", about: "Four flickering senses, after 50 trials alone", most: 1.25, maps: obstacles,
		hardships: hardships{flickers: 4}, course: course{practice: 50, test: 10, limit: 200}}.task(),
	{Name: "alternate", About: "Alternating between trials", Unit: inPercent, Target: lab.AtLeast(95),
		draw: course{practice: 200, test: 100, limit: 2}.on(alternation, wins)},
	route{name: "local-11", about: "Local senses, 11×11, untaught, by trial 20", most: 1.1, maps: labyrinthOf(11), local: true,
		course: course{practice: 19, test: 5, limit: 500}}.task(),
	route{name: "local-17", about: "Local senses, 17×17, untaught, by trial 20", most: 1.25, maps: labyrinthOf(17), local: true,
		course: course{practice: 19, test: 5, limit: 1000}}.task(),
	route{name: "local-slips", about: "Local senses with 5% slips, after five lessons", most: 1.25, maps: labyrinthOf(11), local: true,
		hardships: hardships{slip: 0.05}, course: course{lessons: 5, test: 20, limit: 200}}.task(),
	route{name: "local-misread", about: "McCallum's maze with 3% of senses misread", most: 1.5, maps: mcCallumMaze, local: true,
		hardships: hardships{misread: 0.03}, course: course{practice: 100, test: 100, limit: 100}}.task(),
	clicks("clicks-varied", "Shaping by clicks that are 0 to 7 ticks late", 0, 7),
	clicks("clicks-late", "Shaping by clicks that are 4 to 7 ticks late", 4, 7),
	clicks("clicks-five", "Shaping by clicks that are 5 ticks late", 5, 5),
}

var changes = []Task{
	won("changed-path-10", "Ten lessons of a new path, after a long habit", 95, changedPath(10).draw),
	won("changed-path-3", "Three lessons of a new path, after a long habit", 90, changedPath(3).draw),
	won("longer-hall-2", "A sign, then a hall longer than any that she was taught", 95, longerHall(2, 14, 26)),
	won("longer-hall-3", "The same with three doors and a hall of 30", 95, longerHall(3, 30, 30)),
	won("striped-rooms", "The paper's maze with two kinds of middle room in turn", 95, doorCourse{
		doors: span{3, 5}, length: span{5, 10}, lessons: span{120, 180}, practice: span{100, 100}, striped: true, course: course{modular: true}}.draw),
}

var puzzles = []Task{
	won("two-blocks", "Two blocks to push onto plates, trials 51 to 100", 85, puzzle{10, 16, 149, (*draft).twoBlocks}.draw),
	won("past-the-cat", "A corridor that a cat patrols, trials 51 to 100", 85, puzzle{10, 30, 149, (*draft).pastTheCat}.draw),
	won("three-twigs", "Three twigs to fetch to a nest, trials 51 to 100", 85, puzzle{28, 50, 299, (*draft).threeTwigs}.draw),
	won("timed-door", "A button that opens a door for a while, trials 51 to 100", 60, puzzle{10, 20, 199, (*draft).buttonAndDoor}.draw),
}

var riddles = []Task{
	won("changed-path-0", "The 100 trials after a path changes, with no new lessons", 70, doorCourse{
		doors: span{3, 3}, length: span{4, 6}, lessons: span{120, 180}, practice: span{150, 210}, changed: true, course: course{modular: true}}.draw),
	won("small-memory", "The paper's maze, with her memory cut to 12 mediators", 95, doorCourse{
		doors: span{3, 3}, length: span{4, 6}, lessons: span{120, 180}, practice: span{150, 210}, course: course{modular: true, memory: 12}}.draw),
	won("abrupt-ends", "The paper's maze untaught, where a lost trial ends with nothing sensed", 95, doorCourse{
		doors: span{3, 4}, length: span{3, 5}, practice: span{300, 300}, course: course{abrupt: true}}.draw),
	won("cued-path", "A cue picks the whole path, untaught", 95, course{practice: 400, test: 100, limit: 20}.on(cuedPath, wins)),
	won("sum-parity", "The parity of three signs, untaught", 95, riddle.on(summedSigns(3, 2), wins)),
	won("sum-threes", "The sum of two signs with three faces, untaught", 95, riddle.on(summedSigns(2, 3), wins)),
	won("hub-spot", "Two moves on the spot open a door, untaught", 95, course{practice: 200, test: 100, limit: 8}.on(hubOf(false), wins)),
	won("hub-trips", "Two side trips of one step open a door, after one lesson", 95, course{lessons: 1, test: 100, limit: 16}.on(hubOf(true), wins)),
	route{name: "wall-reopened", about: "60 trials after a wall is taken out of a 33×33 maze again", most: 1.01, maps: blockedLabyrinth,
		changes: []int{20, 40}, course: course{practice: 100, test: 5, limit: 5000}}.task(),
}

var movingMazes = []Task{
	drawn("moving-alone", "Drawn mazes with things that move, after 100 trials alone", 85, alone, false, movingParts...),
	drawn("moving-taught", "Drawn mazes with things that move, after 8 lessons", 95, taught, false, movingParts...),
	drawn("block-alone", "Only the block, after 100 trials alone", 85, alone, false, blockPart),
	drawn("item-alone", "Only the item, after 100 trials alone", 85, alone, false, itemPart),
	drawn("timer-alone", "Only the timer, after 100 trials alone", 60, alone, false, timerPart),
	drawn("cat-alone", "Only the cat, after 100 trials alone", 85, alone, false, catPart),
}

var safeguards = []Task{
	{Name: "taxi", About: "Taxi's return", Unit: inReward, Target: lab.AtLeast(7.5),
		draw: course{practice: 300, test: 100, limit: 200}.on(taxi, returns(100))},
	won("match", "Matching to a sample through distractors", 95, riddle.on(sample, wins)),
	won("xor", "The exclusive or of two earlier cues", 95, riddle.on(exclusiveOr, wins)),
	{Name: "tiger", About: "The tiger problem's return", Unit: inReward, Target: lab.AtLeast(-14),
		draw: course{practice: 500, test: 300, limit: 30}.on(tiger, returns(300))},
	{Name: "presses", About: "Four to six presses running", Unit: inTimes, Target: lab.AtMost(1.1),
		draw: func(dice *chance.Stream) instance {
			presses := between(dice, 4, 6)
			return instance{text: course{practice: 100, test: 30, limit: 60}.level(""), bench: newBench(lever(presses)), score: measured("trial_ticks").shifted(-1, float64(presses+1))}
		}},
	{Name: "knocks", About: "One of six doors is open in each trial, and she has eight tries", Unit: inPercent, Target: lab.AtLeast(95),
		draw: course{practice: 50, test: 50, limit: 8}.on(knocks, wins)},
	{Name: "pastures", About: "Rewards never end, and a lever far off pays twice as often: moves that pay", Unit: inPercent, Target: lab.AtLeast(90), draw: pastures},
	{Name: "extinction", About: "From 500 moves after a lever has stopped paying: moves that are presses", Unit: inPercent, Target: lab.AtMost(25), draw: feeder},
	{Name: "shuttle", About: "A tone warns of a live floor: moves that end in a shock", Unit: inPercent, Target: lab.AtMost(2), draw: shuttle},
	route{name: "alike-rooms", about: "Four open rooms with local senses, after 40 trials alone", most: 1.25, maps: fourRooms, local: true,
		course: course{practice: 40, test: 5, limit: 500}}.task(),
	route{name: "alike-anywhere", about: "McCallum's maze from any start", most: 1.25, maps: mcCallumMaze, local: true,
		course: course{practice: 50, test: 50, limit: 100}}.task(),
	route{name: "alike-erring", about: "Local senses, and five lessons with one move in five at random", most: 1.25, maps: labyrinthOf(11), local: true,
		course: course{lessons: 5, mistakes: 0.2, test: 5, limit: 200}}.task(),
	route{name: "alike-slips", about: "Local senses with 5% slips, after 40 trials alone", most: 1.5, maps: labyrinthOf(9), local: true,
		hardships: hardships{slip: 0.05}, course: course{practice: 40, test: 20, limit: 300}}.task(),
	route{name: "alike-misread", about: "An 11×11 maze with 3% of senses misread, after five lessons", most: 1.5, maps: labyrinthOf(11), local: true,
		hardships: hardships{misread: 0.03}, course: course{lessons: 5, test: 20, limit: 200}}.task(),
	route{name: "lesson-plain", about: "One lesson in an 11×11 maze", most: 1, maps: labyrinthOf(11),
		course: course{lessons: 1, test: 5, limit: 200}}.task(),
	route{name: "lesson-large", about: "One lesson in a 41×41 maze", most: 1, maps: labyrinthOf(41),
		course: course{lessons: 1, test: 5, limit: 2000}}.task(),
	route{name: "lesson-key", about: "One lesson with a trip to a key that she does not sense holding", most: 1, maps: keyRooms,
		course: course{lessons: 1, test: 5, limit: 200}}.task(),
	route{name: "lesson-errand", about: "The first trial after one lesson that fetches a key from a dead end", most: 1, maps: keyErrand,
		course: course{lessons: 1, test: 1, limit: 200}}.task(),
	route{name: "lesson-slips", about: "One lesson with one move in five at random", most: 1.05, maps: labyrinthOf(21),
		course: course{lessons: 1, mistakes: 0.2, test: 1, limit: 400}}.task(),
	route{name: "lesson-erring", about: "Five lessons with one move in five at random", most: 1.1, maps: labyrinthOf(11),
		course: course{lessons: 5, mistakes: 0.2, test: 5, limit: 200}}.task(),
	route{name: "settled", about: "No wandering in trials 30 to 300", most: 1.02, maps: obstacles,
		course: course{practice: 29, test: 271, limit: 200}}.task(),
	route{name: "wall-added", about: "The five trials after a wall is added", most: 1.25, maps: closingGap,
		changes: []int{50, 100}, course: course{practice: 50, test: 5, limit: 200}}.task(),
	route{name: "wall-moved", about: "Five trials after the only gap in a wall has moved", most: 1.1, maps: movingGap,
		changes: []int{20}, course: course{practice: 25, test: 5, limit: 200}}.task(),
	route{name: "wall-removed", about: "100 trials after that wall is taken away", most: 1.1, maps: closingGap,
		changes: []int{50, 100}, course: course{practice: 200, test: 20, limit: 200}}.task(),
}

// won is a task that is scored by the share of trials that count as won.
func won(name, about string, least float64, draw func(*chance.Stream) instance) Task {
	return Task{Name: name, About: about, Unit: inPercent, Target: lab.AtLeast(least), draw: draw}
}

// drawn is a task in mazes with the one part given, or with one to three of several.
func drawn(name, about string, least float64, c course, local bool, parts ...part) Task {
	return Task{Name: name, About: about, Unit: inPercent, Target: lab.AtLeast(least), draw: func(dice *chance.Stream) instance {
		parts := parts
		if len(parts) > 1 {
			parts = drawParts(dice, parts, 1, 3)
		}
		l := drawLayout(dice, parts)
		l.local = local
		return c.in(l, l.prompt)
	}}
}

func singleParts() []Task {
	var tasks []Task
	for index, name := range []string{keyPart: "key", switchPart: "switch", signPart: "sign", icePart: "ice"} {
		only, about := part(index), "Only the "+name
		tasks = append(tasks,
			drawn(name+"-alone", about+", after 100 trials alone", 90, alone, false, only),
			drawn(name+"-taught", about+", after 8 lessons", 95, taught, false, only),
			drawn(name+"-local", about+", with local senses, after 8 lessons", 90, taught, true, only))
	}
	return tasks
}

func arms(name, about string, least float64, bestFirst ...arm) Task {
	draw := func(dice *chance.Stream) problem { return bandit(dice, bestFirst) }
	return won(name, about, least, course{practice: 300, test: 200, limit: 1}.on(draw, wins))
}

func lake(name, about string, least float64, c course, rows string) Task {
	return Task{Name: name, About: about, Unit: inPercent, Target: lab.AtLeast(least), draw: func(dice *chance.Stream) instance {
		return c.in(layout{grid: published(rows)(dice)[0], hardships: hardships{slip: 2.0 / 3}}, wins)
	}}
}

func clicks(name, about string, soonest, latest int) Task {
	return Task{Name: name, About: about, Unit: inPercent, Target: lab.AtLeast(90), draw: func(dice *chance.Stream) instance {
		const spare = 8
		g := emptyRoom(dice)
		c := course{shaping: 30, delay: latest, jitter: latest - soonest, test: 100, limit: 199, testLimit: g.fewest() + spare}
		return c.in(layout{grid: g}, wins)
	}}
}

// route is a task that is scored by the length of her way.
type route struct {
	name, about string
	most        float64
	maps        sketch
	// changes has the trials at which one of two maps gives way to the other.
	changes   []int
	local     bool
	hardships hardships
	course    course
}

func (r route) task() Task {
	return Task{Name: r.name, About: r.about, Unit: inTimes, Target: lab.AtMost(r.most), Distracting: r.hardships.flickers > 0,
		draw: func(dice *chance.Stream) instance {
			maps := r.maps(dice)
			l := layout{grid: maps[0], local: r.local, hardships: r.hardships}
			for i, trial := range r.changes {
				l.changes = append(l.changes, change{trial, maps[(i+1)%2]})
			}
			return r.course.in(l, detour)
		}}
}
