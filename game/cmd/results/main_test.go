package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	first  = "Before.\n<!-- one: vivarium yardstick -->\n| old |\n<!-- end -->\nBetween.\n"
	second = "<!-- two: vivarium compare --group \"A b\" -->\n"
	page   = first + second + "\n| old |\n<!-- end -->\nAfter.\n"
)

func refreshed(t *testing.T, page string, only ...string) (string, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "results.md")
	if err := os.WriteFile(path, []byte(page), 0o644); err != nil {
		t.Fatal(err)
	}
	failure := refresh(path, only, func(args []string) ([]byte, error) {
		if args[0] == "fail" {
			return nil, errors.New("it failed")
		}
		return []byte("| " + strings.Join(args, " | ") + " |\n"), nil
	})
	after, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(after), failure
}

func TestOnlyTheNamedTableIsMadeAgain(t *testing.T) {
	want := first + second + "`vivarium compare --group \"A b\"`\n\n| compare | --group | A b |\n\n<!-- end -->\nAfter.\n"
	for _, before := range []string{page, want} {
		if got, err := refreshed(t, before, "two"); err != nil || got != want {
			t.Errorf("got %v and\n%s", err, got)
		}
	}
}

func TestAMistakeLeavesThePageAlone(t *testing.T) {
	for cause, before := range map[string]string{
		"unknown table": strings.Replace(page, "one:", "three:", 1),
		"no <!-- end":   strings.Replace(page, "<!-- end -->\n", "", 1),
		"it failed":     strings.Replace(page, "yardstick", "fail", 1),
	} {
		if got, err := refreshed(t, before, "one"); err == nil || !strings.Contains(err.Error(), cause) || got != before {
			t.Errorf("want %q, got %v and\n%s", cause, err, got)
		}
	}
}

func TestEveryMarkedTableOfTheManualIsMade(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/results.md")
	if err != nil {
		t.Fatal(err)
	}
	got, err := refreshed(t, string(manual))
	if made := strings.Count(got, "\n| yardstick | ") + strings.Count(got, "\n| compare | "); err != nil || made == 0 || made != strings.Count(got, "<!-- end") {
		t.Errorf("made %d tables: %v", made, err)
	}
}
