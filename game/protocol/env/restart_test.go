package env

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"

	"vivarium/game/sim"
	"vivarium/levels"
)

const slippery = "[world]\nslip = 0.3\nmap = '''\nSSSSS\n.....\n'''\n"

var placeInAnswer = regexp.MustCompile(`"at":[^a-z]*`)

// startsOf plays trials of so many moves each.
func startsOf(t *testing.T, s *Server, trials int, move string, moves int) (starts []string) {
	t.Helper()
	for range trials {
		starts = append(starts, placeInAnswer.FindString(ask(t, s, reset)))
		for range moves {
			ask(t, s, move)
		}
	}
	return starts
}

func TestStartsDoNotDependOnEarlierMoves(t *testing.T) {
	for _, test := range []struct{ level, move string }{
		{slippery, east},
		{slippery + "[[agent]]\ncount = 2", `{"move": [2, 3]}`},
		{slippery + "together = true\n[[agent]]\ncount = 2", `{"move": [2, 3]}`},
	} {
		all := test.move != east
		want := startsOf(t, serve(t, test.level, all), 20, test.move, 0)
		if len(slices.Compact(slices.Sorted(slices.Values(want)))) < 4 {
			t.Errorf("the starts hardly vary: %v", want)
		}
		for _, moves := range []int{1, 7} {
			s := serve(t, test.level, all)
			if got := startsOf(t, s, 20, test.move, moves); !slices.Equal(got, want) {
				t.Errorf("with %d moves a trial the starts are %v, and with none %v", moves, got, want)
			}
			if err := s.Run().Replay(t.Context(), nil); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestASavedRunGoesOnWithTheStartsToCome(t *testing.T) {
	s := serve(t, slippery, false)
	startsOf(t, s, 3, east, 0)
	startsOf(t, s, 3, east, 2)
	var file bytes.Buffer
	if err := s.Run().Save(&file); err != nil {
		t.Fatal(err)
	}
	got, want := startsOf(t, serve(t, file.String(), false), 9, east, 1), startsOf(t, s, 9, east, 1)
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAResetChoosesTheStartOfOneTrial(t *testing.T) {
	s := serve(t, corridor+"[[phase]]\ntrials = 2\n[[phase]]\ntrials = 9\nset = { world.map = '#S.G' }", false)
	for _, exchange := range [][2]string{
		{`{"reset": true, "start": [2, 0]}`, `"at":[2,0]`},
		{`{"reset": true, "start": [3, 0]}`, "on a goal"},
		{`{"reset": true, "start": [4, 0]}`, "outside the world"},
		{`{"reset": true, "start": [2, null]}`, "want a place"},
		{`{"move": 2, "start": [2, 0]}`, "error"},
		{east, `"reward":1`},
		{reset, `"at":[1,0]`},
		{east, `"at":[2,0]`},
		// To give this trial up would begin the next phase, which has a wall there.
		{`{"reset": true, "start": [0, 0]}`, "inside a wall"},
		{east, `"reward":1`},
	} {
		if got := ask(t, s, exchange[0]); !strings.Contains(got, exchange[1]) {
			t.Fatalf("%s gets %s and not %s", exchange[0], got, exchange[1])
		}
	}
	if err := s.Run().Replay(t.Context(), nil); err != nil {
		t.Error(err)
	}
}

func TestUnguidedSheHasTheWholeTaskAlone(t *testing.T) {
	gallery, err := levels.Gallery()
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range gallery {
		s := New(sim.New(level), Options{Unguided: true})
		for i, phase := range s.Run().Level().Phases {
			if level.Phases[i].Teacher == levels.Guide && (phase.Teacher != levels.NoTeacher || phase.Variant != "whole" || phase.Say != "") {
				t.Errorf("%s: the phase %q is still a lesson: %+v", level.Source.Name, phase.Name, phase)
			}
		}
	}
	source, _ := levels.Builtin("context-maze")
	s := New(serve(t, source.Text, false).Run(), Options{Unguided: true, Record: true})
	ask(t, s, `{"reset": true, "seed": 2}`)
	if got := ask(t, s, east); !strings.Contains(got, `"taught":null`) || s.Run().Creatures()[0].Body.Variant() != 0 {
		t.Errorf("after a seed she has a lesson: %s", got)
	}
	if err := s.Run().Replay(t.Context(), nil); err != nil {
		t.Error(err)
	}
}
