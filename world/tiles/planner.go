package tiles

import (
	"encoding/binary"
	"math"
	"slices"

	"vivarium/world"
	"vivarium/world/lists"
)

// planner is the guide of a world in which more than her place and her keys bears
// on the way. It searches breadth first through the world's own Step, with luck
// on her side. Like the plain guide it finds the first of the shortest ways, so
// what it remembers is what a fresh search would say.
type planner struct {
	// ideal is the world without slips or needs.
	ideal *World
	// hopeful leads where a search would take too long, as if nothing were in her way.
	hopeful *guide
	known   map[string]counsel
	// gestures has the moves of the world's, and unprompted those that are worth trying with no blast.
	gestures, unprompted []world.Move

	// stop interrupts a search while the planner ponders, and pending is the search that it left.
	stop    func() bool
	pending *search
	// stopped says that this pondering has been interrupted, and laboured that any search has been long.
	asked, stopped, laboured bool
	// steps counts those that all its searches have tried.
	steps int
}

// A search gives up after so many steps, and plans for so many creatures at once.
const (
	maxPlanSteps = 200_000
	maxActors    = 2
	// maxParty counts those who only stand by as well.
	maxParty = 4
	// maxPlannedTiles is the largest map that is searched where hope would do.
	maxPlannedTiles = 2500
	// maxPairedTiles is that for two at once, whose places multiply.
	maxPairedTiles = 80
	// A search of more than easyNodes is long, and one that may be stopped asks once in nodesABreath.
	easyNodes, nodesABreath = 512, 16
)

// counsel is the next move of each of a party. With NaN remaining, the search gave up.
type counsel struct {
	moves     [maxParty]world.Move
	remaining float64
}

// luck is dice by which nothing takes longer than it must.
type luck struct{}

func (luck) Float64() float64 { return 0 }
func (luck) IntN(int) int     { return 0 }

// needsPlans reports whether the plain guide would miss something.
func (w *World) needsPlans() bool { return w.spec.Heading || w.spec.Together || w.intricate() }

// intricate reports whether the way depends on more than walls, keys and signs.
func (w *World) intricate() bool { return w.restless() || w.Staged() || w.gated() }

// gated reports whether apparatus works a door or a goal.
func (w *World) gated() bool {
	return w.has(func(t *Tile) bool {
		return (t.is(goal) || t.part.passes != nil) && slices.ContainsFunc(slices.Concat(t.when...), w.facts.isSignal)
	})
}

// restless reports whether anything but her own moves can change where she or her obstacles are.
func (w *World) restless() bool {
	return len(w.bulky)+len(w.stages[moving]) > 0 || w.has(func(t *Tile) bool { return t.is(blowing) })
}

func (f *facts) isSignal(t term) bool { return t.fact > f.firstSignal }

// Staged implements world.Planned.
func (w *World) Staged() bool {
	return w.staged || len(w.goals) == 0 && (w.feeds && !w.Stows() || len(w.morsels) > 0 && (w.lively || w.carriedMorsels == 0))
}

func (w *World) newPlanner() *planner {
	ideal := *w
	ideal.maze = *w.without(func(term) bool { return false })
	ideal.spec.Slip, ideal.offer.Needs = 0, nil
	for i := range ideal.tiles {
		ideal.tiles[i].slips = false
	}
	p := &planner{ideal: &ideal, hopeful: w.newPlainGuide(w.without(w.facts.isSignal)), known: map[string]counsel{}}
	p.gestures, p.unprompted = w.gestureMoves()
	return p
}

// Ponder implements world.Pondering.
func (p *planner) Ponder(ask func(), stop func() bool) (done bool) {
	if p.asked && !p.laboured {
		return true
	}
	p.stop = stop
	ask()
	done, p.asked, p.stop, p.stopped = !p.stopped, true, nil, false
	return done
}

// party is a copy of a state to search from, with its bodies in the order of their names.
type party struct {
	*world.State
	// actors are the bodies whose moves are searched. The rest stay where they are.
	actors []int
	aim    world.Aim
}

// gather makes the party that plans for a body, and finds her in it. In a crowd she plans alone.
func (p *planner) gather(body *world.Body, aim world.Aim) (at party, her int) {
	w, bodies := p.ideal, []*world.Body{new(body.Clone())}
	if others := body.Others(); len(others) <= maxParty && slices.ContainsFunc(others, body.Is) {
		for _, other := range others {
			if !body.Is(other) {
				bodies = append(bodies, new(other.Clone()))
			}
		}
	}
	self := bodies[0]
	at = party{State: world.Gather(body.State, bodies...), aim: aim}
	for i, index := range at.ByName() {
		bodies[i] = at.Bodies[index]
		bodies[i].Fit(&w.offer)
	}
	at.Bodies, her = bodies, slices.Index(bodies, self)
	for i, each := range bodies {
		if w.callFor(each) == world.Wait {
			at.actors = append(at.actors, i)
		}
	}
	if aim.ToPlace || len(at.actors) == 0 || len(at.actors) > maxActors {
		at.actors = []int{her}
	}
	// With a goal to reach, crumbs would only multiply the states.
	if len(w.goals) > 0 || aim.ToPlace {
		for _, cell := range w.morsels {
			at.Facts = at.Facts.With(w.tile(cell).fact)
		}
	}
	return at, her
}

// callFor is the call that has the name of what a nest wants, for one who stands
// on it in company. Otherwise it is Wait.
func (w *World) callFor(body *world.Body) world.Move {
	if call := slices.Index(w.spec.Calls, w.tile(w.cell(body.At)).Wanted(body.Facts())); call >= 0 && len(body.Others()) > 1 {
		return w.firstCall + world.Move(call)
	}
	return world.Wait
}

func (p *planner) Lead(body *world.Body, aim world.Aim, _ int) (world.Move, float64) {
	w := p.ideal
	if body.Outcome == world.Success || aim.ToPlace && w.cell(aim.Place) == w.cell(body.At) {
		return world.Wait, 0
	}
	at, her := p.gather(body, aim)
	crowded := len(at.Bodies) < len(body.Others()) || len(at.Bodies) > maxActors && len(at.actors) == 1 && w.callFor(body) == world.Wait
	given := counsel{remaining: math.NaN()}
	if !crowded || w.Staged() {
		given = p.consult(at)
	}
	switch {
	case math.IsNaN(given.remaining), math.IsInf(given.remaining, 1) && len(body.Others()) > len(at.actors) && !w.Staged():
		return p.hope(body, aim)
	case !slices.Contains(at.actors, her):
		return w.callFor(body), given.remaining
	}
	return given.moves[her], given.remaining
}

// hope leads by the plain guide, and turns her to face its way.
func (p *planner) hope(body *world.Body, aim world.Aim) (world.Move, float64) {
	way, remaining := p.hopeful.Lead(body, aim, 0)
	switch facing := body.Facing % 4; {
	case !p.ideal.spec.Heading || way == world.Wait:
		return way, remaining
	case way == facing:
		return Forward, remaining
	case way == leftOf[facing]:
		return TurnLeft, remaining + 0.25
	case way == rightOf[facing]:
		return TurnRight, remaining + 0.25
	}
	return TurnRight, remaining + 0.5
}

func (p *planner) consult(at party) counsel {
	w := p.ideal
	if w.open > maxPlannedTiles && len(w.heavy) == 0 && !w.Staged() || len(at.actors) > 1 && w.open > maxPairedTiles && !w.intricate() {
		return counsel{remaining: math.NaN()}
	}
	key := string(p.appendKey(nil, at))
	if _, known := p.known[key]; !known && !p.stopped {
		if len(p.known) > maxPlanSteps {
			clear(p.known)
		}
		p.search(at, key)
	}
	if p.stopped {
		return counsel{remaining: math.NaN()}
	}
	return p.known[key]
}

// appendKey appends all that the way depends on.
func (p *planner) appendKey(key []byte, at party) []byte {
	w := p.ideal
	add := func(number int) { key = binary.AppendVarint(key, int64(number)) }
	add(count(at.aim.ToPlace) * (1 + w.cell(at.aim.Place)))
	add(len(at.actors)*maxParty*maxParty + at.actors[0]*maxParty + at.actors[len(at.actors)-1])
	add(len(at.Bodies))
	for _, body := range at.Bodies {
		add(w.cell(body.At)*8 + int(body.Facing%4)*2 + body.Wanted%2)
		add(body.Holding)
	}
	// Heavy things are all alike, so it gives the cells that have one, whichever is where.
	cells, next := make([]int, 0, 64), 0
	for _, load := range w.heavy {
		for ; next < load.count; next++ {
			add(at.Count(next))
		}
		cells, next = append(cells, load.cell(at.State)), load.count+thingCounts
	}
	for ; next < len(w.counts); next++ {
		add(at.Count(next))
	}
	slices.Sort(cells)
	for _, cell := range cells {
		add(cell)
	}
	return at.Facts.Append(key)
}

// node is a state that a search has come to, and how.
type node struct {
	key    string
	facts  world.Facts
	counts []int
	poses  [maxParty]pose
	parent int
	moves  [maxParty]world.Move
}

type pose struct {
	cell, holding int32
	facing        world.Move
}

// note fills in a node, which keeps the counts that it has if they are the same.
func (p *planner) note(at party, n *node) *node {
	n.facts = at.Facts
	if !slices.Equal(n.counts, at.Counts) {
		n.counts = slices.Clone(at.Counts)
	}
	for i, body := range at.Bodies {
		n.poses[i] = pose{int32(p.ideal.cell(body.At)), int32(body.Holding), body.Facing}
	}
	return n
}

func (p *planner) recall(at party, n *node) {
	at.Facts, at.Counts = n.facts, append(at.Counts[:0], n.counts...)
	for i, body := range at.Bodies {
		pose := n.poses[i]
		body.At, body.Holding, body.Facing, body.Outcome = p.ideal.point(int(pose.cell)), int(pose.holding), pose.facing, world.Underway
	}
}

// standingStill has no one move.
var standingStill = [maxParty]world.Move{world.Wait, world.Wait, world.Wait, world.Wait}

// choices lists what the actors can do together, with what the guide would rather teach first.
func (p *planner) choices(at party) [][maxParty]world.Move {
	all := [][maxParty]world.Move{standingStill}
	for _, actor := range at.actors {
		own := p.movesOf(at.Bodies[actor], at.aim)
		more := make([][maxParty]world.Move, 0, len(all)*len(own))
		for _, moves := range all {
			for _, moves[actor] = range own {
				more = append(more, moves)
			}
		}
		all = more
	}
	return all
}

// movesOf has Wait after her walks, as no learner can choose it. A trick leaves ticks to spare, so many ways
// are as short. The one to teach answers a blast at once, makes for the goal meanwhile, and has no idle gesture.
func (p *planner) movesOf(body *world.Body, aim world.Aim) []world.Move {
	moves := append(lists.Make(int(p.ideal.firstCall), func(move int) world.Move { return world.Move(move) }), world.Wait)
	if len(p.gestures) == 0 {
		return moves
	}
	if onward, _ := p.hope(body, aim); onward != world.Wait {
		moves = slices.Insert(slices.Delete(moves, int(onward), int(onward)+1), 0, onward)
	}
	if p.ideal.facts.anyBlast(body.Facts()) {
		return slices.Concat(p.gestures, moves)
	}
	return append(moves, p.unprompted...)
}

// search is one under way, which has tried every move from the nodes before its head.
type search struct {
	nodes []*node
	seen  map[string]bool
	head  int
}

// search leaves the party as it was, and what it finds in known, unless it is stopped.
func (p *planner) search(at party, first string) {
	s, choices := p.pending, p.choices(at)
	if s == nil || s.nodes[0].key != first {
		s = &search{nodes: []*node{p.note(at, &node{key: first})}, seen: map[string]bool{first: true}}
	}
	p.pending = nil
	defer p.recall(at, s.nodes[0])
	var key []byte
	for s.head < len(s.nodes) {
		if len(p.gestures) > 0 {
			p.recall(at, s.nodes[s.head])
			choices = p.choices(at)
		}
		if s.head*len(choices) > maxPlanSteps {
			p.known[first] = counsel{remaining: math.NaN()}
			return
		}
		for i := range choices {
			p.recall(at, s.nodes[s.head])
			p.ideal.Step(at.State, choices[i][:len(at.Bodies)], 0, luck{})
			if p.arrived(at) {
				p.remember(s, choices[i])
				return
			}
			if key = p.appendKey(key[:0], at); at.Bodies[0].Outcome == world.Underway && !s.seen[string(key)] && !p.stuck(at) {
				s.nodes = append(s.nodes, p.note(at, &node{key: string(key), counts: s.nodes[s.head].counts, parent: s.head, moves: choices[i]}))
				s.seen[s.nodes[len(s.nodes)-1].key] = true
			}
		}
		s.head++
		p.steps += len(choices)
		p.stopped = p.stop != nil && s.head%nodesABreath == 0 && p.stop()
		p.laboured = p.laboured || p.stopped || s.head > easyNodes
		if p.stopped {
			p.pending = s
			return
		}
	}
	p.known[first] = counsel{standingStill, math.Inf(1)}
}

// remember walks back from the moves that arrive, and keeps the counsel for each step.
func (p *planner) remember(s *search, moves [maxParty]world.Move) {
	for n, remaining := s.head, 1.0; ; n, moves, remaining = s.nodes[n].parent, s.nodes[n].moves, remaining+1 {
		p.known[s.nodes[n].key] = counsel{moves, remaining}
		if n == 0 {
			return
		}
	}
}

// stuck reports whether a search for a win need go no further.
func (p *planner) stuck(at party) bool {
	return p.ideal.spoiled != nil && !at.aim.ToPlace && p.ideal.spoiled(at.State)
}

// arrived reports whether the party has won, or has earned the reward that ends a stage.
func (p *planner) arrived(at party) bool {
	w, stages := p.ideal, delivered
	her := at.Bodies[at.actors[0]]
	if at.aim.ToPlace {
		return w.cell(her.At) == w.cell(at.aim.Place)
	}
	if len(w.goals) == 0 {
		stages |= ate
	}
	return slices.ContainsFunc(at.Bodies, func(body *world.Body) bool {
		t := w.tile(w.cell(body.At))
		if body.Outcome == world.Underway {
			// A pellet brings her no nearer to a win that crumbs or a nest decide.
			return body.Events&stages != 0 && (body.Events&delivered != 0 || !t.Feeds() || !w.HasGoal())
		}
		return body.Outcome == world.Success && (len(w.goals) == 0 || t.is(goal) && t.serves() == body.Wanted)
	})
}

// Way implements world.Planned. It follows the guide, stage by stage.
func (w *World) Way(state *world.State) (ticks float64, fewest bool) {
	if !w.needsPlans() {
		_, ticks = w.NewGuide().Lead(state.Bodies[0], world.Aim{}, 0)
		return ticks, true
	}
	found := w.newPlanner().way(state)
	return found.ticks, found.fewest
}

// finding is what a planner can say of the whole way.
type finding struct {
	ticks  float64
	fewest bool
	// shown says that the guide has a way to lead her by.
	shown bool
}

func (p *planner) way(state *world.State) finding {
	w, ticks := p.ideal, 0.0
	at, _ := p.gather(state.Bodies[0], world.Aim{})
	whole := len(at.actors) == len(state.Bodies)
	for at.Bodies[0].Outcome == world.Underway && ticks < maxPlanSteps {
		given := p.consult(at)
		switch {
		case math.IsInf(given.remaining, 1) && (whole && ticks == 0 || w.forgiving()):
			return finding{ticks: given.remaining, fewest: true}
		case math.IsNaN(given.remaining) || math.IsInf(given.remaining, 1):
			if w.Staged() || w.Stows() || slices.ContainsFunc(state.Bodies, p.hasHope) {
				// Hope can lead past anything but what must be pushed or earned.
				return finding{ticks: ticks, shown: math.IsNaN(given.remaining) && len(w.heavy) == 0 && !w.Staged()}
			}
			return finding{ticks: math.Inf(1), fewest: true}
		case !w.Staged():
			return finding{given.remaining, whole, true}
		}
		w.Step(at.State, given.moves[:len(at.Bodies)], 0, luck{})
		ticks++
	}
	return finding{ticks: ticks, shown: at.Bodies[0].Outcome == world.Success}
}

func (p *planner) hasHope(body *world.Body) bool {
	_, remaining := p.hope(body, world.Aim{})
	return !math.IsInf(remaining, 1)
}

// forgiving reports whether every move can be taken back, so that a guide who
// sees only one stage ahead never spoils a trial that could be won.
func (w *World) forgiving() bool {
	return !w.restless() && !w.has(func(t *Tile) bool { return t.part.passes != nil }) && (!w.spec.Together || w.staged)
}

// SlowToSolve reports whether things or apparatus multiply the search for the best way.
func (w *World) SlowToSolve() bool { return w.needsPlans() }
