package sim_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"regexp"
	"strings"
	"testing"

	"vivarium/agents/roster"
	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
)

func TestASavedRunResumesToTheSameBits(t *testing.T) {
	for _, learner := range roster.Names() {
		for i, text := range []string{cheese + "slip = 0.1", doors, treeArena} {
			whole, parts := start(t, text, 3, levels.UseLearner(learner)), start(t, text, 3, levels.UseLearner(learner))
			steps(whole, 5000)
			steps(parts, 1777)
			parts = reopen(t, parts)
			steps(parts, 3223)
			if hash(t, parts) != hash(t, whole) {
				t.Errorf("%s differs in world %d", learner, i)
			}
		}
	}
}

func unzip(t fataler, file []byte) string {
	t.Helper()
	reader, err := gzip.NewReader(bytes.NewReader(file))
	must(t, err)
	text, err := io.ReadAll(reader)
	must(t, err)
	return string(text)
}

func zip(t fataler, text string) []byte {
	t.Helper()
	var file bytes.Buffer
	writer := gzip.NewWriter(&file)
	_, err := io.WriteString(writer, text)
	must(t, err)
	must(t, writer.Close())
	return file.Bytes()
}

func rewrite(t *testing.T, file []byte, pattern, replacement string) []byte {
	t.Helper()
	return zip(t, regexp.MustCompile(pattern).ReplaceAllString(unzip(t, file), replacement))
}

func taughtRun(t fataler) *sim.Run {
	run := start(t, cheese+"slip = 0.1", 1)
	must(t, run.Do(sim.Override(0, world.South)))
	steps(run, 300)
	return run
}

func TestBadFilesGetAClearMessage(t *testing.T) {
	run := taughtRun(t)
	file := save(t, run)
	flipped := bytes.Clone(file)
	flipped[len(file)/2] ^= 1
	var brain bytes.Buffer
	must(t, run.Creatures()[0].SaveBrain(&brain))
	for _, test := range []struct {
		file []byte
		want string
	}{
		{file[:len(file)/2], "a.run:1: the file is truncated"},
		{file[:len(file)-1], "truncated"},
		{flipped, "a.run:1: the file is "},
		{[]byte("a few words of plain text"), "not a vivarium run"},
		{zip(t, "{}"), "not a vivarium run"},
		{brain.Bytes(), "this is a brain"},
		{rewrite(t, file, `^(.*?)"version":\d+`, `$1"version":99`), "needs a newer Vivarium"},
		{rewrite(t, file, `"rules":\{"tick":\d+`, `"rules":{"tick":99`), "need a newer Vivarium"},
		{rewrite(t, file, `"mediators":`, `"neurons":`), `damaged: json: unknown field "neurons"`},
		{rewrite(t, file, `"bumps":`, `"knocks":`), `damaged: json: unknown field "knocks"`},
		{rewrite(t, file, `"revision":\d+`, `"revision":999`), "needs a newer Vivarium"},
		{rewrite(t, file, `"at":\{"x":\d+`, `"at":{"x":99`), "damaged"},
	} {
		if _, err := sim.Load("a.run", test.file); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
}

func TestReplayNoticesAChangedHistory(t *testing.T) {
	run, err := sim.Load("a.run", rewrite(t, save(t, taughtRun(t)), `"move":1`, `"move":2`))
	must(t, err)
	if err := run.Replay(t.Context(), nil); err == nil || !strings.Contains(err.Error(), "at tick 0") {
		t.Errorf("got %v", err)
	}
}

func TestARunOfAnOlderLearnerResumesAndPlaysBack(t *testing.T) {
	original := taughtRun(t)
	run, err := sim.Load("a.run", rewrite(t, save(t, original), `"revision":\d+`, `"revision":0`))
	must(t, err)
	steps(run, 100)
	steps(original, 100)
	if run = reopen(t, run); run.Resumed() != 300 || hash(t, run) != hash(t, original) {
		t.Fatalf("it resumed at tick %d, or to another state", run.Resumed())
	}
	must(t, run.Replay(t.Context(), nil))
	run.Seek(150)
	original.Seek(150)
	if hash(t, run) != hash(t, original) {
		t.Error("the old part is not as recorded, or has no brain")
	}
	original.Seek(400)
	steps(run, 250)
	if hash(t, run) != hash(t, original) {
		t.Error("stepping across the join ends in another state")
	}
}

func exported(t *testing.T, run *sim.Run) *sim.StoredBrain {
	t.Helper()
	var file bytes.Buffer
	must(t, run.Creatures()[0].SaveBrain(&file))
	brain, err := sim.ReadBrain("a.brain", file.Bytes())
	must(t, err)
	return brain
}

func TestABrainMovesToAnotherLevelOrSaysWhyNot(t *testing.T) {
	trained := start(t, cheese, 1)
	must(t, trained.Play(t.Context(), sim.Length{Trials: 30}, nil))
	brain := exported(t, trained)
	run := start(t, strings.ReplaceAll(cheese, "#\n", "##\n"), 2)
	must(t, run.Do(sim.LoadBrain(0, brain)))
	must(t, run.Play(t.Context(), sim.Length{Trials: 1}, nil))
	if ticks := run.Creatures()[0].LastTicks; ticks != 11 {
		t.Errorf("her first trial takes %d ticks", ticks)
	}
	must(t, reopen(t, run).Replay(t.Context(), nil))
	for _, test := range [][2]string{
		{doors, "responses are [north, south, east, west], but this level's are [door 1, door 2, door 3]"},
		{treeArena, `learner is "mona", but this creature's is "asn"`},
	} {
		if err := start(t, test[0], 1).Do(sim.LoadBrain(0, brain)); err == nil || !strings.Contains(err.Error(), test[1]) {
			t.Errorf("got %v, want %s", err, test[1])
		}
	}
	must(t, start(t, cheese+"senses = 'local'", 1).Do(sim.LoadBrain(0, brain)))
	brain.Past = sim.Past{}
	err := start(t, cheese+"senses = 'local'", 1).Do(sim.LoadBrain(0, brain))
	if err == nil || !strings.Contains(err.Error(), "senses are [x, y, mark], but this level's are [wall north,") {
		t.Errorf("a brain from no level gives %v", err)
	}
}

func FuzzSavedRun(f *testing.F) {
	for _, text := range []string{cheese, doors, treeArena} {
		run := start(f, text, 1)
		must(f, run.Do(sim.Override(0, 1)))
		steps(run, 12)
		f.Add(unzip(f, save(f, run)))
	}
	f.Fuzz(func(t *testing.T, text string) {
		run, err := sim.Load("a.run", zip(t, text))
		if err != nil {
			return
		}
		end := run.End()
		steps(run, 20)
		if run.Tick() != end+20 {
			t.Errorf("20 ticks after tick %d it is at %d", end, run.Tick())
		}
		run.Seek(5)
	})
}

func FuzzBrain(f *testing.F) {
	for _, learner := range roster.Names() {
		run := start(f, cheese, 1, levels.UseLearner(learner))
		steps(run, 12)
		var file bytes.Buffer
		must(f, run.Creatures()[0].SaveBrain(&file))
		f.Add(unzip(f, file.Bytes()))
	}
	f.Fuzz(func(t *testing.T, text string) {
		brain, err := sim.ReadBrain("a.brain", zip(t, text))
		if err != nil {
			return
		}
		run := start(t, cheese, 1, levels.UseLearner(brain.Learner))
		before := hash(t, run)
		if run.Do(sim.LoadBrain(0, brain)) != nil && hash(t, run) != before {
			t.Error("a refused brain changed the run")
		}
		steps(run, 20)
	})
}
