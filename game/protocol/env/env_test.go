package env

import (
	"strings"
	"testing"

	"vivarium/game/sim"
	"vivarium/world"
)

const (
	reset    = `{"reset": true}`
	east     = `{"move": 2}`
	west     = `{"move": 3}`
	corridor = "[world]\nmap = 'XS.G'\n"
)

func serve(t *testing.T, level string, all bool) *Server {
	t.Helper()
	run, err := sim.Open("a.toml", []byte(level), 1)
	if err != nil {
		t.Fatal(err)
	}
	return New(run, Options{All: all, Record: true})
}

func ask(t *testing.T, s *Server, line string) string {
	t.Helper()
	var out strings.Builder
	if err := s.Serve(strings.NewReader(line+"\n"), &out); err != nil || strings.Count(out.String(), "\n") != 1 {
		t.Fatalf("%s gets %q: %v", line, out.String(), err)
	}
	return out.String()
}

func TestConversations(t *testing.T) {
	for name, test := range map[string]struct {
		level  string
		all    bool
		trials int
		// Each line is followed by a part of its answer.
		talk []string
	}{
		"a goal and a trap": {corridor, false, 2, []string{
			east, "no trial is under way",
			reset, `{"senses":[1,0,0],"moves":["north","south","east","west"]`,
			east, `"reward":0,"ended":false,"timed_out":false,"at":[2,0]`,
			east, `"reward":1,"ended":true,"timed_out":false,"at":[3,0],"over":true,"success":true`,
			east, "no trial is under way",
			reset, `"reward":0,"ended":false,"timed_out":false,"at":[1,0]`,
			west, `"ended":true,"timed_out":false,"at":[0,0],"over":true,"success":false`,
		}},
		"a reset within a trial": {corridor, false, 1, []string{reset, "", reset, "", east, "", reset, `"at":[1,0]`}},
		"a reset within a test":  {corridor + "[[phase]]\ntrials = 5\npass = 5", false, 1, []string{reset, "", east, "", reset, `"at":[1,0]`}},
		"the time limit": {corridor + "time_limit = 3", false, 1, []string{
			reset, "", east, `"timed_out":false`, west, `"ended":false,"timed_out":true`, east, "no trial",
		}},
		"a phase that drops the trial": {corridor + "[[phase]]\nticks = 1\n[[phase]]\nticks = 2\nnew_trial = true\n[[phase]]\nticks = 9\nnew_trial = true", false, 0, []string{
			reset, "", east, `"ended":false,"timed_out":true,"at":[2,0]`,
			reset, `"at":[1,0]`, east, "", east, `"reward":1,"ended":true,"timed_out":false,"at":[3,0]`, reset, `"at":[1,0]`,
		}},
		"a guide": {corridor + "[[phase]]\ntrials = 1\nteacher = 'guide'", false, 2, []string{
			reset, `"taught":null`, west, `"taught":"east"`, west, `"reward":1`, reset, `"taught":null`, west, `"at":[0,0]`,
		}},
		"a clicker": {corridor + "[[phase]]\ntrials = 1\nteacher = 'clicker'\ndelay = 0", false, 0, []string{reset, "", east, `"click":1`, west, `"click":-1`}},
		"a middle trial": {"[world]\nkind = 'rooms'\npath = [3]\n[[phase]]\ntrials = 1\nlesson = 'middle'", false, 1, []string{
			reset, `"moves":["door 1",`, east, `"ended":false,"timed_out":true,"at":[2,0],"over":true,"success":true`,
		}},
		"odours": {"landmark = [{name = 'a', at = [0, 0], range = 8}, {name = 'b', at = [4, 0], range = 8, radius = 1, attractant = true}]\n[world]\nkind = 'plane'\n[[agent]]\nat = [0, 0]", false, 0, []string{
			reset, `"senses":[0.5],"moves":["north",`, east, `"senses":[0.375]`, east, `"payoff":0.5`,
		}},
		"needs": {"[world]\nmap = 'GSW'\nlegend.W.kind = 'water'", false, 0, []string{reset, `"needs":[0.`}},
		"every creature": {corridor + "[[agent]]\ncount = 2", true, 1, []string{
			reset, `"senses":[[1,0,0],[1,0,0]]`, east, "want a list of 2", `{"move": [2]}`, "want a list of 2", `{"move": [2, 4]}`, "from 0 to 3",
			`{"move": [2, 3]}`, `"reward":[0,0],"ended":false,"timed_out":false,"at":[[2,0],[0,0]],"over":[false,true]`,
			`{"move": [0, 2]}`, `"at":[[2,0],[1,0]],"over":[false,false]`,
			`{"move": [2, 2]}`, `"reward":[1,0],"ended":true,"timed_out":false,"at":[[3,0],[2,0]]`,
			reset, `"at":[[1,0],[1,0]]`,
		}},
	} {
		t.Run(name, func(t *testing.T) {
			s := serve(t, test.level, test.all)
			for i := 0; i < len(test.talk); i += 2 {
				if got, want := ask(t, s, test.talk[i]), test.talk[i+1]; !strings.Contains(got, want) || want == "" && strings.Contains(got, "error") {
					t.Fatalf("line %d, %s, gets %s and not %s", i/2+1, test.talk[i], got, want)
				}
			}
			if err, trials := s.Run().Replay(t.Context(), nil), s.Run().Creatures()[0].Trials; err != nil || trials != test.trials {
				t.Errorf("she has had %d trials, and the replay says %v", trials, err)
			}
		})
	}
}

func TestABadLineChangesNothing(t *testing.T) {
	s := serve(t, corridor, false)
	ask(t, s, reset)
	ask(t, s, east)
	before, _ := s.Run().Hash()
	for _, line := range []string{
		"", "east", "[2]", "{}", `{"move": 4}`, `{"move": -2}`, `{"move": 1.5}`, `{"move": "2"}`, `{"move": [2]}`, `{"move": null}`, `{"mvoe": 2}`,
		east + east, `{"move": 2, "reset": true}`, `{"move": 2, "seed": 1}`, `{"reset": false}`, `{"seed": 1}`, `{"reset": true, "seed": -1}`,
	} {
		got := ask(t, s, line)
		if after, _ := s.Run().Hash(); !strings.HasPrefix(got, `{"error":`) || after != before {
			t.Errorf("%s gets %s, or changes the run", line, got)
		}
	}
	if got := ask(t, s, east); !strings.Contains(got, `"ended":true`) {
		t.Errorf("the trial does not go on: %s", got)
	}
}

func TestMinusOneKeepsHerStillForATick(t *testing.T) {
	s := serve(t, corridor, false)
	ask(t, s, reset)
	before := s.Run().Tick()
	got := ask(t, s, `{"move": -1}`)
	if her := s.Run().Creatures()[0]; s.Run().Tick() != before+1 || her.Trail.Ago(0).Move != world.Wait || her.Body.Bumps > 0 {
		t.Errorf("got %s", got)
	}
}

func TestASeedGivesTheSameTrialWhateverCameBefore(t *testing.T) {
	s := serve(t, "[world]\nmap = '.........S.........'\nslip = 0.5", false)
	walk := func(seed string) string {
		answers := ask(t, s, `{"reset": true, "seed": `+seed+`}`)
		for range 20 {
			answers += ask(t, s, east)
		}
		return answers
	}
	if first, other, again := walk("7"), walk("8"), walk("7"); first != again || first == other {
		t.Error("the seed does not settle the slips")
	}
}
