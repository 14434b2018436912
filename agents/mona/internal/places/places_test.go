package places

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"testing"
)

const motors, seeds = 4, 8

// maze has corridors that look alike to one who senses only the walls beside her.
var maze = []string{
	"#########",
	"#.......#",
	"#.##.##.#",
	"#.##.##.#",
	"#.##.##.#",
	"#########",
}

type tile struct{ x, y int }

func (t tile) after(motor int) tile {
	next := tile{t.x + []int{0, 0, 1, -1}[motor], t.y + []int{-1, 1, 0, 0}[motor]}
	if maze[next.y][next.x] == '#' {
		return t
	}
	return next
}

func walls(t tile) (look Look) {
	for motor := range motors {
		if t.after(motor) == t {
			look |= 2 << motor
		}
	}
	return look
}

func coordinates(t tile) Look { return Look(2 * (t.x + 16*t.y)) }

// wander is a random walk in trials of 60 moves, with the tiles that it truly visits.
// A share of its moves slip, and leave her where she was.
func wander(seed int, sense func(tile) Look, slip float64) (steps []Step, visited []tile) {
	dice, at := rand.New(rand.NewPCG(uint64(seed), 1)), tile{}
	for t := range Window {
		motor := dice.IntN(motors)
		if t%60 == 0 {
			at, motor = tile{4, 1}, int(Placed)
		} else if dice.Float64() >= slip {
			at = at.after(motor)
		}
		steps, visited = append(steps, Step{Look: sense(at), Motor: int32(motor)}), append(visited, at)
	}
	return steps, visited
}

// agreement is the share of pairs of steps that are at one place just if they are on one tile.
func agreement(a *Atlas, steps []Step, visited []tile) float64 {
	agreed, pairs := 0.0, 0.0
	for i := range steps {
		_, first := a.Name(steps[i].Look, steps[i].At)
		for j := range i {
			if walls(visited[i]) != walls(visited[j]) {
				continue
			}
			if _, second := a.Name(steps[j].Look, steps[j].At); (first == second) == (visited[i] == visited[j]) {
				agreed++
			}
			pairs++
		}
	}
	return agreed / pairs
}

func TestASurveyTellsAlikeCorridorsApart(t *testing.T) {
	for slip, least := range map[float64]float64{0: 0.99, 0.02: 0.85} {
		mean := 0.0
		for seed := range seeds {
			steps, visited := wander(seed, walls, slip)
			mean += agreement(survey(Question{}, Space, steps).Atlas, steps, visited) / seeds
		}
		if mean < least {
			t.Errorf("with slips of %v, places and tiles agree in %.3f of pairs, want %v", slip, mean, least)
		}
	}
}

func TestNoAtlasIsDrawnWhereLooksSayAll(t *testing.T) {
	for premise := range Premises {
		for seed := range seeds {
			steps, _ := wander(seed, coordinates, 0.1)
			if found := survey(Question{}, premise, steps); found.Atlas != nil || found.Changed {
				t.Errorf("premise %d, seed %d: got an atlas", premise, seed)
			}
		}
	}
}

func TestAnAtlasThatHasLongBroughtNothingMustEarnItsPlace(t *testing.T) {
	for _, fruitless := range []bool{false, true} {
		steps, _ := wander(1, walls, 0)
		present := survey(Question{}, Space, steps).Atlas
		for i := range steps {
			steps[i].Look = steps[0].Look
		}
		found := survey(Question{Present: present, Partial: true, Fruitless: fruitless}, Space, steps)
		if dropped := found.Atlas == nil; dropped != fruitless {
			t.Errorf("fruitless %v: dropped %v", fruitless, dropped)
		}
	}
}

func TestAStoredOrClonedAtlasGoesOnAlike(t *testing.T) {
	for seed := range seeds {
		steps, _ := wander(seed, walls, 0.02)
		original := survey(Question{}, Space, steps).Atlas
		text, err := json.Marshal(original.Store())
		var stored *Stored
		if err != nil || json.Unmarshal(text, &stored) != nil {
			t.Fatal("it does not pass through JSON:", err)
		}
		loaded, err := stored.Load(motors)
		if err != nil || loaded == nil {
			t.Fatal("it does not load:", err)
		}
		clone := original.Clone()
		later, _ := wander(seed+seeds, walls, 0.02)
		for i, step := range later {
			if want := original.Add(step); !reflect.DeepEqual(loaded.Add(step), want) || !reflect.DeepEqual(clone.Add(step), want) {
				t.Fatalf("seed %d: a copy differs at step %d", seed, i)
			}
		}
	}
}

func survey(q Question, premise Premise, steps []Step) Finding {
	draft := NewDraft(q.Present, premise, motors, steps)
	for !draft.Done() {
		draft.Draw()
	}
	return draft.Judge(q, steps)
}
