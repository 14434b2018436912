package env

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func answerOf(t *testing.T, tree *Tree, line string) string {
	t.Helper()
	answer, err := tree.obey([]byte(line))
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return string(answer)
}

// stroll makes moves in a branch of one copy, and returns all its answers.
func stroll(t *testing.T, tree *Tree, branch, moves int) (answers string) {
	t.Helper()
	batch := tree.branches[branch]
	for i := range moves {
		order := fmt.Sprintf(`"move": [%d]`, i*i%7%len(batch.space.Moves))
		if !batch.copies[0].underway {
			order = `"reset": [0]`
		}
		answers += answerOf(t, tree, fmt.Sprintf(`{"branch": %d, %s}`, branch, order))
	}
	return answers
}

func TestAForkAndADumpGoOnAsTheOriginalDoes(t *testing.T) {
	const phased = slippery + "time_limit = 4\ntogether = true\n[[agent]]\ncount = 2\n" +
		"[[phase]]\ntrials = 1\nteacher = 'clicker'\n[[phase]]\nticks = 3\nset = { world.calls = ['a'] }\n[[phase]]\nticks = 9\nnew_trial = true"
	file := filepath.Join(t.TempDir(), "dump")
	// The copies are made at each point of the first trials, their ends included.
	for before := range 12 {
		tree := NewTree(batchOf(t, serve(t, phased, false), 1), nil)
		elsewhere := NewTree(batchOf(t, serve(t, corridor, false), 1), nil)
		stroll(t, tree, 0, before)
		answerOf(t, tree, `{"fork": true}`)
		if err := os.WriteFile(file, []byte(answerOf(t, tree, `{"dump": true}`)), 0o600); err != nil {
			t.Fatal(err)
		}
		answerOf(t, elsewhere, fmt.Sprintf(`{"load": %q}`, file))
		want := stroll(t, tree, 0, 40)
		if stroll(t, tree, 1, 40) != want || stroll(t, elsewhere, 1, 40) != want {
			t.Errorf("a copy that is made after %d lines goes another way", before)
		}
	}
}

func TestADroppedBranchIsGoneAndTheFirstIsKept(t *testing.T) {
	kept := 0
	tree := NewTree(batchOf(t, serve(t, corridor, false), 2), func() error { kept++; return nil })
	for _, line := range []string{`{"fork": true}`, `{"fork": true, "branch": 1, "drop": [1]}`, `{"drop": [0, 0]}`, `{"branch": 2, "reset": [1]}`} {
		answerOf(t, tree, line)
	}
	for line, want := range map[string]string{
		`{"reset": [0]}`: "no such branch", `{"branch": 1, "fork": true}`: "no such branch",
		`{"load": "."}`: "name of a file", `{"load": "tree.go"}`: "not the answer", `{"branch": 2, "drop": [2], "dump": true}`: "one alone",
	} {
		if _, err := tree.obey([]byte(line)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gets %v", line, err)
		}
	}
	if kept != 1 || tree.copies != 2 {
		t.Errorf("the first was kept %d times, and %d copies are left", kept, tree.copies)
	}
}
