package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestTheSiteReplacesOnlyAnEarlierBuild(t *testing.T) {
	files, err := builtSite()
	must(t, err)
	folder := t.TempDir()
	must(t, writeSite(folder, files))
	must(t, writeSite(folder, files))
	for _, name := range []string{"index.html", "icon.png"} {
		folder := t.TempDir()
		must(t, os.WriteFile(filepath.Join(folder, name), []byte("mine"), 0o600))
		err := writeSite(folder, files)
		left, _ := os.ReadFile(filepath.Join(folder, name))
		if entries, _ := os.ReadDir(folder); err == nil || string(left) != "mine" || len(entries) != 1 {
			t.Errorf("with a stranger's %s, the folder has %d files and the error is %v", name, len(entries), err)
		}
	}
}

func TestTheSiteIsSmallAndLinksToItsNotices(t *testing.T) {
	files, err := builtSite()
	must(t, err)
	if size := len(named(t, files, programName)); size > 9e6 {
		t.Errorf("the program has %d bytes, which is past 9 MB", size)
	}
	wantText(t, named(t, files, "index.html"), `href="`+noticesName+`"`)
	legal := named(t, files, noticesName)
	wantText(t, legal, "wasm_exec.js", "The Go Authors", "Bigelow & Holmes", "github.com/hajimehoshi/ebiten/v2 v", "Apache License")
	if bytes.Contains(legal, []byte("alecthomas/kong")) {
		t.Error("the notices name the command line's parser, which the site does not include")
	}
}
