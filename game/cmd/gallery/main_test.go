package main

import (
	"image/gif"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"vivarium/levels"
)

func TestThePageShowsEachLevelWithItsGIF(t *testing.T) {
	const text = "name = 'A | <b>'\ngroup = 'Tests'\nabout = 'Wait.'\n[world]\nmap = 'S.G'\n[[agent]]\n"
	level, err := levels.Parse(levels.Source{Name: "tiny", Text: text}, 1)
	if err != nil {
		t.Fatal(err)
	}
	docs := t.TempDir()
	if err := build(t.Context(), docs, []*levels.Level{level}, nil); err != nil {
		t.Fatal(err)
	}
	page, _ := os.ReadFile(filepath.Join(docs, "gallery.md"))
	for _, want := range []string{"## Tests", `src="img/gallery/tiny.gif"`, `A \| &lt;b>`, "(`tiny`)<br><br>Wait. |\n"} {
		if !strings.Contains(string(page), want) {
			t.Errorf("the page lacks %q:\n%s", want, page)
		}
	}
	for _, name := range []string{"hero.gif", "gallery/tiny.gif"} {
		data, _ := os.ReadFile(filepath.Join(docs, "img", name))
		if _, err := gif.Decode(strings.NewReader(string(data))); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestOnlyTheNamedLevelsAreFilmed(t *testing.T) {
	var gallery []*levels.Level
	for _, name := range []string{"old", "new"} {
		level, err := levels.Parse(levels.Source{Name: name, Text: "[world]\nmap = 'S.G'\n"}, 1)
		if err != nil {
			t.Fatal(err)
		}
		gallery = append(gallery, level)
	}
	docs := t.TempDir()
	if err := build(t.Context(), docs, gallery, []string{"knew"}); err == nil {
		t.Error("a wrong name is accepted")
	}
	if err := build(t.Context(), docs, gallery, []string{"new"}); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]bool{"gallery/new.gif": true, "gallery/old.gif": false, "hero.gif": false} {
		if _, err := os.Stat(filepath.Join(docs, "img", name)); (err == nil) != want {
			t.Errorf("%s was made: %v, want %v", name, err == nil, want)
		}
	}
}
