package roster_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestTheDocsImportMonaFromAnotherModule(t *testing.T) {
	root, _ := filepath.Abs("../..")
	page, err := os.ReadFile(filepath.Join(root, "docs", "go.md"))
	blocks := regexp.MustCompile("(?s)```\\w+\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	if err != nil || len(blocks) != 3 {
		t.Fatalf("want a program and two ways to build it, got %d blocks: %v", len(blocks), err)
	}
	for _, commands := range blocks[1:] {
		mine := t.TempDir()
		if err := os.WriteFile(filepath.Join(mine, "main.go"), []byte(blocks[0][1]), 0o600); err != nil {
			t.Fatal(err)
		}
		var out []byte
		for line := range strings.Lines(commands[1]) {
			words := strings.Fields(line)
			for i := range words {
				words[i] = strings.Replace(words[i], "../vivarium", root, 1)
			}
			command := exec.Command(words[0], words[1:]...)
			command.Dir = mine
			if out, err = command.CombinedOutput(); err != nil {
				t.Fatalf("%s%v: %s", line, err, out)
			}
		}
		if string(out) != "door 2\n" {
			t.Errorf("%sprints %q", commands[1], out)
		}
	}
}
