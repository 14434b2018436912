package main

import (
	"bytes"
	"os"
	"slices"
	"testing"
	"testing/fstest"

	"vivarium/game/internal/testenv"
)

func named(t *testing.T, files []file, name string) []byte {
	t.Helper()
	i := slices.IndexFunc(files, func(f file) bool { return f.name == name })
	if i < 0 {
		t.Fatalf("there is no %s", name)
	}
	return files[i].data
}

func wantText(t *testing.T, text []byte, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !bytes.Contains(text, []byte(part)) {
			t.Errorf("%q is missing from %.60q", part, text)
		}
	}
}

func TestNoticesFollowWhatIsLinkedForAPlatform(t *testing.T) {
	for system, hasX11 := range map[string]bool{"linux": true, "windows": false} {
		legal, err := notices("vivarium", platform{system, "arm64"})
		must(t, err)
		wantText(t, legal.data, "\nGo: ", "Bigelow & Holmes", "Camilla Löwy", "Cephes", "Alec Thomas", "ebitengine/oto")
		if bytes.Contains(legal.data, []byte("jezek/xgb")) != hasX11 || bytes.Contains(legal.data, []byte("chromedp")) {
			t.Errorf("the notices for %s are not those of its own modules", system)
		}
	}
}

func TestCompanionsHaveWhatIsLinkedToAndNoLitter(t *testing.T) {
	clone := fstest.MapFS{
		"README.md":   {Data: []byte("[a](docs/a.md#top) [web](https://example.org/x) [here](#play) `f[0](x)`")},
		"docs/a.md":   {Data: []byte("![b](../game/b.png) [c](../game/c.md) [back](../README.md)")},
		"game/c.md":   {Data: []byte("[d](d.py)")},
		"game/b.png":  {},
		"game/d.py":   {},
		"game/app.go": {}, "CHANGELOG.md": {},
	}
	for _, name := range []string{"pyproject.toml", "v/__init__.py", "v/__pycache__/a.pyc", "tests/a.py", "test_a.py", "v.egg-info/a", "build/a", ".venv/a"} {
		clone[pythonPackage+"/"+name] = &fstest.MapFile{}
	}
	files, err := companions(clone)
	must(t, err)
	var got []string
	for _, f := range files {
		got = append(got, f.name)
	}
	want := []string{"CHANGELOG.md", "README.md", "docs/a.md", "game/b.png", "game/c.md", "game/d.py", pythonPackage + "/pyproject.toml", pythonPackage + "/v/__init__.py"}
	slices.Sort(got)
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	delete(clone, "game/d.py")
	if _, err := companions(clone); err == nil {
		t.Error("a broken link was passed")
	}
}

func TestTheCloneHasAllThatItsManualLinksTo(t *testing.T) {
	files, err := companions(os.DirFS(testenv.Root(t)))
	must(t, err)
	wantText(t, named(t, files, pythonPackage+"/pyproject.toml"), "vivarium")
}
