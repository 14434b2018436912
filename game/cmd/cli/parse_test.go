package cli

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestALevelInPlaceOfACommandIsPlayed(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"mine.toml", "my maze", "lesson.run", "check.toml", "run", "levels"} {
		if err := os.WriteFile(name, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		args, command, levels, mistake string
	}{
		{args: "mine.toml", command: "play", levels: "mine.toml"},
		{args: "my maze", command: "play", levels: "my maze"},
		{args: "cheese|lesson.run|check.toml|--paused", command: "play", levels: "cheese|lesson.run|check.toml"},
		{args: "--seed|7|mine.toml|--paused", command: "play", levels: "mine.toml"},
		{args: "gone.toml", command: "play", levels: "gone.toml"},
		{args: "run|--paused", mistake: "unknown flag --paused"},
		{args: "./levels", command: "play", levels: "./levels"},
		{args: "levels", command: "levels"},
		{args: "run|cheese", command: "run"},
		{args: "run|cheese|--paused", mistake: "unknown flag --paused"},
		{args: "gif", mistake: "missing"},
		{args: "--seed|7|run|cheese", mistake: "unknown flag --seed"},
		{args: "mine.toml|--pased", mistake: `did you mean "--paused"?`},
		{args: "chekc|mine.toml", mistake: `did you mean "check"?`},
		{args: "paly", mistake: `did you mean "play"?`},
		{args: "chese", mistake: `did you mean "cheese"?`},
	} {
		var line commands
		command, err := parse(&line, strings.Split(c.args, "|"))
		switch {
		case err != nil || c.mistake != "":
			if err == nil || c.mistake == "" || !strings.Contains(err.Error(), c.mistake) {
				t.Errorf("%s: got the error %v, want %q", c.args, err, c.mistake)
			}
		case command.Selected().Name != c.command || strings.Join(line.Play.Levels, "|") != c.levels:
			t.Errorf("%s: got %s of %q", c.args, command.Selected().Name, line.Play.Levels)
		case line.Play.Paused != slices.Contains(command.Args, "--paused"):
			t.Errorf("%s: paused is %v", c.args, line.Play.Paused)
		}
	}
}
