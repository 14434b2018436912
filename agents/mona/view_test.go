package mona_test

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"vivarium/agents"
	"vivarium/agents/mona"
)

type roomWords struct{}

func (roomWords) Situation(senses []float64) string {
	names := []string{"Start", "room A", "a middle room", "room B", "the cheese", "a dead end", `a "sign" \N&`}
	if len(senses) > 0 && senses[0] >= 0 && senses[0] < float64(len(names)) {
		return names[int(senses[0])]
	}
	return fmt.Sprint(senses)
}
func (roomWords) Sense(int) string          { return "mark" }
func (roomWords) Response(index int) string { return fmt.Sprint("door ", index+1) }

// toLastRoom walks a trained maze up to room B.
func toLastRoom(seed, door int) *maze {
	m := newMaze(seed, 3, 5)
	m.protocol()
	for tried := -1; tried != door; {
		tried = m.tick(startRoom, 0, own)
	}
	m.middle(false)
	return m
}

func TestCuttingTheNamedCauseChangesTheChoice(t *testing.T) {
	const animals = 48
	changed := 0
	for _, seed := range seeds(animals) {
		m := toLastRoom(seed, 1)
		cut := m.Clone().(*mona.Mona)
		if got := m.tick(roomB, 0, own); got != 1 {
			t.Fatalf("seed %d: got door %d", seed, got+1)
		}
		const want = "Door 2, because door 2 led from Start to room A (a bridge, right in 100% of lessons) and it leads to the cheese. Next best: door "
		if why := m.Why(roomWords{}); !strings.HasPrefix(why, want) {
			t.Errorf("got %q", why)
		}
		if id, _ := m.Decider(); !cut.Cut(id) || cut.Cut(id) {
			t.Fatalf("seed %d: want to cut mediator %d just once", seed, id)
		}
		if cut.Propose(&agents.Percept{Senses: []float64{roomB, 0}}).Choice != 1 {
			changed++
		}
	}
	// With no bridge, she guesses.
	if changed < animals/3 {
		t.Errorf("the choice changed in %d of %d", changed, animals)
	}
}

func TestACutLeavesTheReasonForAPastChoice(t *testing.T) {
	for _, seed := range seeds(fewSeeds) {
		m := toLastRoom(seed, 1)
		m.tick(roomB, 0, own)
		before := m.Why(roomWords{})
		if id, _ := m.Decider(); !m.Cut(id) {
			t.Fatalf("seed %d: could not cut mediator %d", seed, id)
		}
		if after := m.Why(roomWords{}); after != before {
			t.Errorf("seed %d: got %q, which was %q", seed, after, before)
		}
	}
}

func TestABridgeWagersOnItsEffectAcrossTheMaze(t *testing.T) {
	for _, seed := range seeds(fewSeeds) {
		m := newMaze(seed, 3, 5)
		m.protocol()
		var wagering []bool
		m.watch = func() {
			wagering = append(wagering, slices.ContainsFunc(m.Mediators(), func(d mona.Mediator) bool {
				return d.Level > 0 && d.Wagering && d.Base > 0.99 && strings.HasSuffix(m.Name(d, roomWords{}), "(room B, door 1, the cheese)")
			}))
		}
		m.tick(startRoom, 0, 0)
		m.middle(false)
		if len(wagering) != 7 || wagering[0] || slices.Contains(wagering[1:], false) {
			t.Errorf("seed %d: got %v", seed, wagering)
		}
	}
}

func TestTheViewFollowsHerAlongTheCorridor(t *testing.T) {
	m := newMaze(1, 3, 5).teach(20)
	m.tick(startRoom, 0, 2)
	m.tick(roomA, 0, m.path[0])
	m.tick(middleRoom, 0, own)
	m.tick(middleRoom, 0, own)
	relevant := m.Relevant(8)
	long, bridge := relevant[0], relevant[1]
	if len(relevant) != 8 || !long.Wagering || long.Step != 2 || !slices.Equal(long.Responses, m.path) {
		t.Errorf("got %d mediators, and first %+v", len(relevant), long)
	}
	if got, want := m.Name(bridge, roomWords{}), "(Start, door 3, room A) enables the lesson (room B, door 3, the cheese)"; got != want || !bridge.Wagering {
		t.Errorf("got %q, want %q, wagering", got, want)
	}
	var plan []int
	for _, senses := range m.Plan(100) {
		plan = append(plan, int(senses[0]))
	}
	if want := []int{middleRoom, middleRoom, middleRoom, middleRoom, roomB, goalRoom}; !slices.Equal(plan, want) {
		t.Errorf("got plan %v, want %v", plan, want)
	}
}

func TestLimitsCullAtOnce(t *testing.T) {
	m := toLastRoom(1, 0)
	// A stray into rooms of no use leaves her with more mediators than the least limit.
	m.judge(m.tick(roomB, 0, own) == 0)
	for room := range 4 {
		m.tick(goalRoom+1+room, 0, 0)
	}
	m.judge(false)
	levels := func() (levels []int) {
		var answer struct{ Mediators []struct{ Level int } }
		data, _ := m.Inspect()
		if err := json.Unmarshal(data, &answer); err != nil {
			t.Fatal(err)
		}
		for _, d := range answer.Mediators {
			levels = append(levels, d.Level)
		}
		return levels
	}
	m.set("max_mediators", 16)
	if len(levels()) != 16 || slices.Max(levels()) == 0 || len(m.Culls()) == 0 {
		t.Errorf("got levels %v and culls %v", levels(), m.Culls())
	}
	if score := share(100, m.trial); score < 0.99 {
		t.Errorf("scored %v with the 16 most useful mediators", score)
	}
	m.set("max_level", 0)
	if slices.Max(levels()) != 0 {
		t.Errorf("got levels %v", levels())
	}
}

func TestExportKeepsWordsAsText(t *testing.T) {
	r := newRig(1, 1)
	r.tick(startRoom, 0, own)
	r.tick(signRoom, 0, own)
	var dot strings.Builder
	if err := r.Export(&dot, roomWords{}); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`[shape=triangle, label="a \"sign\" \\N&amp;"];`, "n1 -> n3 [label=cause];", "n3 -> n2 [label=effect"} {
		if !strings.Contains(dot.String(), want) {
			t.Errorf("no %s in\n%s", want, &dot)
		}
	}
}

func TestCreditFindsTheTrainersDelay(t *testing.T) {
	for delay := range 4 {
		expect(t, fmt.Sprint("delay ", delay), 0.9, 1, func(seed int) float64 {
			tr := trainer{grid: newEmptyRoom(seed), delay: delay, scold: 1}
			for range 10 {
				tr.trial(true)
			}
			return tr.AppendCredit(nil)[delay]
		})
	}
}

func TestAClicksSizeMatters(t *testing.T) {
	for click, want := range map[float64]int{-1: 1, -0.05: 0} {
		r := newRig(1, 2)
		trial := func(override int, click float64) int {
			door := r.tick(startRoom, 0, override)
			r.percept.Click = click
			r.finish(goalRoom, door, 1-0.3*float64(door))
			return door
		}
		trial(1, 0)
		trial(0, 0)
		trial(0, 0)
		trial(0, click)
		if got := trial(own, 0); got != want {
			t.Errorf("after a click of %v, got door %d, want %d", click, got, want)
		}
	}
}

// mouseHole is the network of the paper's Figure 2.
func mouseHole() []agents.Innate {
	return []agents.Innate{
		{Name: "To Room", Enablement: 1, Situations: [][]float64{{0, 0}, {0, 0}}, Responses: []int{0}},
		{Name: "Hole Ready", Situations: [][]float64{{0, 0}, {1, 0}}, Responses: []int{1}, Reward: 1},
		{Name: "Room Ready", Enablement: 1, Causes: []string{"To Room"}, Effect: "Hole Ready"},
	}
}

func TestMotiveBypassesTheHoleUntilTheRoomEnablesIt(t *testing.T) {
	for _, seed := range seeds(fewSeeds) {
		r := newRig(seed, 2)
		if err := r.Preset(mouseHole()); err != nil {
			t.Fatal(err)
		}
		for want := range 2 {
			response, hole := r.tick(0, 0, own), r.Mediators()[1]
			if response != want || hole.Innate != "Hole Ready" || hole.Enablement != float64(want) {
				t.Fatalf("got response %d and %+v, want %d for both", response, hole, want)
			}
		}
	}
}

func TestABadPresetChangesNothing(t *testing.T) {
	for want, spoil := range map[string]func([]agents.Innate){
		"from 0 to 1":           func(n []agents.Innate) { n[0].Enablement = math.NaN() },
		"got response 2":        func(n []agents.Innate) { n[1].Responses[0] = 2 },
		"before and after":      func(n []agents.Innate) { n[1].Situations = nil },
		`"Hall" is not an earl`: func(n []agents.Innate) { n[2].Causes[0] = "Hall" },
		"want causes":           func(n []agents.Innate) { n[2].Causes = nil },
	} {
		r, network := newRig(1, 2), mouseHole()
		spoil(network)
		if err := r.Preset(network); err == nil || !strings.Contains(err.Error(), want) || r.Size() > 0 {
			t.Errorf("got %v and %d mediators, want %q and none", err, r.Size(), want)
		}
	}
}

func TestWaitsAndDragsTeachNothing(t *testing.T) {
	r := newRig(1, 2)
	r.tick(startRoom, 0, agents.Wait)
	r.tick(startRoom, 0, 1)
	r.percept.Moved = true
	r.tick(roomB, 0, agents.Wait)
	if r.Size() != 0 || r.Tick() != 2 {
		t.Errorf("got %d mediators at tick %d, want none at tick 2", r.Size(), r.Tick())
	}
}

func TestWhySaysWhenSheIsLostAndPerseveres(t *testing.T) {
	expect(t, "share of moves that she says that she repeats", 0.5, 0.9, func(seed int) float64 {
		r, last := newRig(seed, 3), own
		move := func() bool {
			choice := r.tick(middleRoom, 0, own)
			again := strings.Contains(r.Why(roomWords{}), "again: nothing has worked")
			if again && choice != last {
				t.Errorf("seed %d: she says that %d repeats %d", seed, choice, last)
			}
			last = choice
			return again
		}
		for range 30 {
			share(5+r.IntN(11), move)
			r.finish(deadRoom, 0, 0)
		}
		return share(100, move)
	})
}

func TestSheIsCuriousAtFirstAndThenTornOnlyBetweenEqualArms(t *testing.T) {
	for want, pays := range map[agents.Demeanour][2]float64{agents.Torn: {1, 1}, agents.Decided: {1, 0}} {
		m := mona.New(agents.Shape{Senses: 1, Responses: 2}, 1)
		var seen []agents.Demeanour
		for range 30 {
			arm := m.Propose(&agents.Percept{Senses: []float64{0}, NewTrial: true})
			m.Executed(arm, false)
			seen = append(seen, m.Demeanour())
			m.Executed(m.Propose(&agents.Percept{Senses: []float64{1}, Reward: pays[arm.Choice:][:1], Last: true}), false)
		}
		if seen[0] != agents.Curious || seen[len(seen)-1] != want {
			t.Errorf("with arms that pay %v her demeanours are %v", pays, seen)
		}
	}
}
