package store_test

import (
	"bytes"
	"io"
	"os"
	"slices"
	"testing"

	"golang.org/x/sync/errgroup"

	"vivarium/game/platform/store"
	"vivarium/game/sim"
	"vivarium/levels"
)

const reportOfVersion1 = `<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>A paper, reproduced</title>
`

func TestAnOutputReplacesOnlyItsOwnKind(t *testing.T) {
	t.Chdir(t.TempDir())
	source, _ := levels.Builtin("cheese")
	level, err := levels.Parse(source, 1)
	must(t, err)
	written := func(write func(io.Writer) error) string {
		var file bytes.Buffer
		must(t, write(&file))
		return file.String()
	}
	run := sim.New(level)
	saved := written(run.Save)
	for _, old := range []struct {
		what, content string
		// replaced is by a run, a brain, a report and a result.
		replaced [4]bool
	}{
		{"a run", saved, [4]bool{0: true}},
		{"a run cut short", saved[:len(saved)-10], [4]bool{0: true}},
		{"a brain", written(run.Creatures()[0].SaveBrain), [4]bool{1: true}},
		{"a report", reportOfVersion1, [4]bool{2: true}},
		{"a page", "<!DOCTYPE html><title>Mine</title>", [4]bool{}},
		{"a level", source.Text, [4]bool{}},
		{"a table", "run,seed\n1,1\n", [4]bool{true, true, true, true}},
	} {
		must(t, os.WriteFile("old", []byte(old.content), 0o600))
		for i, output := range []store.Output{store.Run("old"), store.Brain("old"), store.Report("old"), store.Result("old")} {
			if err := store.Check(output); (err == nil) != old.replaced[i] {
				t.Errorf("%v over %s: got %v", output, old.what, err)
			}
		}
	}
}

func TestOutputsCannotShareAFileThroughALink(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("old.csv", []byte("a,b\n"), 0o600))
	if err := os.Symlink(".", "here"); err != nil {
		t.Skip("no links here:", err)
	}
	must(t, os.Symlink("old.csv", "link.csv"))
	for _, pair := range [][2]string{{"new.csv", "here/new.csv"}, {"old.csv", "link.csv"}} {
		if store.Check(store.Result(pair[0]), store.Result(pair[1])) == nil {
			t.Errorf("%v: no error", pair)
		}
	}
	must(t, store.Check(store.Result(os.DevNull), store.Run(os.DevNull), store.Result("new.csv"), store.Result("old.csv")))
}

func TestWritersWhoFinishAtOnceAreAllKept(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("a.csv", []byte("meant to be replaced"), 0o600))
	works := []string{"0", "1", "2", "3", "4", "5", "6", "7"}
	var files []*store.File
	for _, work := range works {
		file, err := store.Result("a.csv").Create()
		must(t, err)
		_, err = io.WriteString(file, work)
		must(t, err)
		files = append(files, file)
	}
	var writers errgroup.Group
	for _, file := range files {
		writers.Go(file.Commit)
	}
	must(t, writers.Wait())
	entries, err := os.ReadDir(".")
	must(t, err)
	var kept []string
	for _, entry := range entries {
		data, err := os.ReadFile(entry.Name())
		must(t, err)
		kept = append(kept, string(data))
	}
	slices.Sort(kept)
	if !slices.Equal(kept, works) {
		t.Errorf("the folder holds %q", kept)
	}
}
