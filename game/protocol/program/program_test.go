package program

import (
	"errors"
	"io"
	"strings"
	"testing"

	"vivarium/agents"
	"vivarium/game/sim"
)

func TestAProgramIsNamedForItsScriptAndNothingElse(t *testing.T) {
	for line, want := range map[string]string{
		`python3 -u "my agents/q one.py" --token secret`: "q one.py",
		`.venv/bin/python -m racer.main`:                 "racer.main",
		`./racer -m secret`:                              "racer",
		`vivarium brain mona --responses 4`:              "vivarium",
		strings.Repeat("é", 50):                          strings.Repeat("é", sim.MaxGuestName),
	} {
		if command, err := New(t.Context(), line, 0, io.Discard); err != nil || command.Name() != want {
			t.Errorf("%s: got %v and %v, want %s", line, command, err, want)
		}
	}
}

// talk has a conversation with a function, and returns the lines that it got.
func talk(post sim.Post, answer func(line string) string, messages ...sim.Message) (sent []string, err error) {
	c := conversation{post: post, exchange: func(line []byte) ([]byte, error) {
		sent = append(sent, strings.Replace(string(line), `"senses":[],"reward":0,"new_trial":false`, "…", 1))
		return []byte(answer(string(line))), nil
	}}
	for i := 0; i < len(messages) && err == nil; i++ {
		_, err = c.ask(messages[i])
	}
	return sent, err
}

var twoMoves = sim.Post{Responses: []string{"left", "right"}}

func TestFreezingReachesAProgramInAFormThatItTakes(t *testing.T) {
	for _, c := range []struct{ refuses, want string }{
		{"nothing", `{…} {…,"freeze":true} {…,"freeze":true} {…,"freeze":false} {…}`},
		{`,"freeze"`, `{…} {…,"freeze":true} {"freeze":true} {…} {…} {"freeze":false} {…} {…}`},
		{`"freeze"`, `{…} {…,"freeze":true} {"freeze":true} {…} {…} {"freeze":false} {…} {…}`},
	} {
		sent, err := talk(twoMoves, func(line string) string {
			if strings.Contains(line, c.refuses) {
				return `{"error": "unknown key"}`
			}
			return `{"response": 1}`
		}, sim.Message{}, sim.Message{Frozen: true}, sim.Message{Frozen: true}, sim.Message{}, sim.Message{})
		if got := strings.Join(sent, " "); err != nil || got != c.want {
			t.Errorf("refusing %s: got %s and %v", c.refuses, got, err)
		}
	}
}

func TestOnlyAResponseInRangeIsAnAnswer(t *testing.T) {
	for answer, valid := range map[string]bool{
		`{"response": 1.0, "why": "because"}`: true, "\ufeff" + `{"response": 0}`: true,
		`{"response": 2}`: false, `{"response": -2}`: false, `{"response": 0.5}`: false, `{"response": null}`: false,
		`{"response": "1"}`: false, `{'response': 1}`: false, `{}`: false, `1`: false, `{"error": "no"}`: false,
	} {
		_, err := talk(twoMoves, func(string) string { return answer }, sim.Message{})
		if valid != (err == nil) || err != nil && !strings.Contains(err.Error(), answer) {
			t.Errorf("%s: got %v", answer, err)
		}
	}
}

func TestBitsAreFoundOutEvenUnderATeacher(t *testing.T) {
	_, err := talk(twoMoves, func(line string) string {
		if strings.Contains(line, "override") {
			return `{"error": "want a list"}`
		}
		return `{"response": [0, 1]}`
	}, sim.Message{Override: &agents.Response{Choice: 1}})
	if !errors.Is(err, sim.ErrGraded) {
		t.Errorf("got %v", err)
	}
}
