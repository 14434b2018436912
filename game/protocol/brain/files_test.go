package brain

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"vivarium/agents"
	"vivarium/agents/mona"
	"vivarium/agents/qlearning"
	"vivarium/agents/roster"
	"vivarium/game/sim"
)

func saving(path string) string  { return fmt.Sprintf(`{"save": %q}`, path) }
func loading(path string) string { return fmt.Sprintf(`{"load": %q}`, path) }

// experience is some trials whose rewards any learner takes note of.
func experience(ticks int) (lines []string) {
	for tick := range ticks {
		lines = append(lines, fmt.Sprintf(`{"senses": [%d, 1], "reward": %d, "new_trial": %t}`, tick%5, tick%5/4, tick%5 == 0))
	}
	return lines
}

func everyKind(t *testing.T, test func(*testing.T, *agents.Kind)) {
	for _, name := range roster.Names() {
		kind, _ := roster.Find(name)
		t.Run(name, func(t *testing.T) { test(t, kind) })
	}
}

func TestALoadedBrainGoesOnAsTheSavedOneDoes(t *testing.T) {
	everyKind(t, func(t *testing.T, kind *agents.Kind) {
		path, later := filepath.Join(t.TempDir(), "a.brain"), append(experience(40), `{"why": true}`, `{"inspect": true}`)
		saved := converse(t, kind, slices.Concat(experience(40), []string{saving(path)}, later)...)[40:]
		loaded := converse(t, kind, slices.Concat([]string{loading(path)}, later)...)
		if saved[0] != "{}" || !strings.HasPrefix(loaded[0], `{"senses":["sense_0",`) || !slices.Equal(saved[1:], loaded[1:]) {
			t.Errorf("the saved one answers %q, and the loaded one %q", saved, loaded)
		}
	})
}

func TestABrainWithTheMostResponsesIsSavedAndLoaded(t *testing.T) {
	everyKind(t, func(t *testing.T, kind *agents.Kind) {
		path := filepath.Join(t.TempDir(), "wide.brain")
		next := func(lines ...string) (answer []byte) {
			wide, err := New(kind, maxResponses, 1)
			for _, line := range append(lines, `{"senses": [2, 1]}`) {
				if err == nil {
					answer, err = wide.obey([]byte(line))
				}
			}
			if err != nil {
				t.Fatal(err)
			}
			return answer
		}
		if saved, loaded := next(append(experience(6), saving(path))...), next(loading(path)); !bytes.Equal(saved, loaded) {
			t.Errorf("the saved one answers %.40s, and the loaded one %.40s", saved, loaded)
		}
	})
}

func TestWhyChangesNothing(t *testing.T) {
	everyKind(t, func(t *testing.T, kind *agents.Kind) {
		var curious []string
		for _, line := range experience(20) {
			curious = append(curious, `{"why": true}`, line)
		}
		answers := converse(t, kind, curious...)
		answers = slices.DeleteFunc(answers, func(answer string) bool { return strings.HasPrefix(answer, `{"why":"`) })
		if want := converse(t, kind, experience(20)...); !slices.Equal(answers, want) {
			t.Errorf("got %q, want %q", answers, want)
		}
	})
}

func TestFreezingStopsLearningAlsoInALoadedBrain(t *testing.T) {
	const freeze, thaw, inspect = `{"freeze": true}`, `{"freeze": false}`, `{"inspect": true}`
	path := filepath.Join(t.TempDir(), "a.brain")
	learns := func(first ...string) bool {
		answers := converse(t, &qlearning.Kind, slices.Concat(first, experience(5), []string{inspect}, experience(20), []string{inspect})...)
		return answers[len(first)+5] != answers[len(answers)-1]
	}
	converse(t, &qlearning.Kind, append(experience(10), freeze, saving(path))...)
	if learns(freeze) || learns(freeze, loading(path)) || !learns(freeze, thaw) || !learns(loading(path)) {
		t.Error("learning does not follow the last freeze that was sent")
	}
}

func TestBrainsPassToALevelAndBack(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.brain")
	answers := converse(t, &mona.Kind,
		`{"names": {"senses": ["x", "y", "mark"], "responses": ["north", "south", "east", "west"]}}`,
		`{"senses": [0, 0, 0], "new_trial": true, "override": 2}`, `{"senses": [1, 0, 0], "override": 2}`, `{"senses": [2, 0, -2], "reward": 1}`,
		saving(path))
	data, _ := os.ReadFile(path)
	brain, err := sim.ReadBrain(path, data)
	if err != nil {
		t.Fatal(answers, err)
	}
	run, _ := sim.Open("a.toml", []byte("[world]\nmap = 'S.G'"), 1)
	for _, command := range []sim.Command{sim.LoadBrain(0, brain), sim.Freeze(0, true)} {
		if err := run.Do(command); err != nil {
			t.Fatal(err)
		}
	}
	if err := run.Play(t.Context(), sim.Length{Trials: 5}, nil); err != nil || run.Tick() != 15 {
		t.Errorf("five trials take %d ticks: %v", run.Tick(), err)
	}
	var exported bytes.Buffer
	if err := run.Learned(0).SaveBrain(&exported); err != nil || os.WriteFile(path, exported.Bytes(), 0o600) != nil {
		t.Fatal(err)
	}
	answers = converse(t, &mona.Kind, loading(path), `{"freeze": true}`, `{"senses": [0, 0, 0], "new_trial": true}`, `{"why": true}`)
	if answers[2] != `{"response":2}` || !strings.Contains(strings.ToLower(answers[3]), "east") {
		t.Errorf("got %q", answers)
	}
}

func TestABadRequestChangesNoBrainAndNoFile(t *testing.T) {
	t.Chdir(t.TempDir())
	converse(t, &mona.Kind, `{"senses": [1]}`, saving("narrow.brain"))
	converse(t, &mona.Kind, `{"names": {"senses": ["c", "d"]}}`, saving("named.brain"))
	converse(t, &qlearning.Kind, `{"senses": [1, 1]}`, saving("q.brain"))
	good, _ := os.ReadFile("narrow.brain")
	files := map[string][]byte{"cut.brain": good[:len(good)/2], "a.toml": []byte("[world]\nmap = 'S.G'"), "narrow.brain": good}
	for name, data := range files {
		if err := os.WriteFile(name, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	before := append([]string{`{"names": {"senses": ["a", "b"]}}`}, experience(7)...)
	after := append(experience(20), `{"why": true}`, `{"inspect": true}`)
	want := converse(t, &mona.Kind, slices.Concat(before, after)...)
	for line, cause := range map[string]string{
		loading("none.brain"): "cannot_read", loading("cut.brain"): "truncated", loading("a.toml"): "not_a_vivarium_brain",
		loading("q.brain"): "learner_is", loading("narrow.brain"): "has_1_sense", loading("named.brain"): "[c,_d]", loading("."): "name_of_a_file",
		saving("a.toml"): "is_a_level", saving("none/a.brain"): "cannot_write", saving(""): "name_of_a_file", `{"save": 1}`: "name_of_a_file",
		`{"freeze": 1}`: "true_or_false", `{"why": false}`: "alone", `{"freeze": true, "senses": [1, 1]}`: "alone",
		`{"names": {"senses": ["a"]}}`: "want_the_2", `{"names": {"senses": ["e", "f"], "responses": ["a"]}}`: "want_4", `{"names": {"senses": [1]}}`: "list_of_names",
	} {
		got := converse(t, &mona.Kind, slices.Concat(before, []string{line}, after)...)
		if refusal := got[len(before)]; !isRefusal(refusal) || !strings.Contains(refusal, cause) {
			t.Errorf("%s gets %s", line, refusal)
		} else if !slices.Equal(slices.Delete(got, len(before), len(before)+1), want) {
			t.Errorf("%s changes her", line)
		}
	}
	wide, _ := New(&mona.Kind, maxResponses, 1)
	if err := wide.save("narrow.brain"); err == nil {
		t.Error("a learner with no senses yet is saved")
	}
	for name, data := range files {
		if now, _ := os.ReadFile(name); !bytes.Equal(now, data) {
			t.Errorf("%s has changed", name)
		}
	}
}

func TestTheLargestSenseOfALevelIsTakenAndKept(t *testing.T) {
	// A nest shows what it wants as a number of up to 53 bits.
	const tick = `{"senses": [9007199254740991, 1], "reward": 1}`
	everyKind(t, func(t *testing.T, kind *agents.Kind) {
		path := filepath.Join(t.TempDir(), "a.brain")
		answers := converse(t, kind, tick, tick, tick, saving(path), loading(path), tick)
		if all := strings.Join(answers, "\n"); strings.Contains(all, `"error"`) {
			t.Error(all)
		}
	})
}
