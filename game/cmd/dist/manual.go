package main

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
)

// pythonPackage keeps its place in an archive, so the manual's commands work there too.
const pythonPackage = "game/protocol/python"

var (
	// leftOut matches the names of tests, caches and what pip leaves behind.
	leftOut = regexp.MustCompile(`^(\..+|tests?|test_.*\.py|__pycache__|.*\.egg-info|build|dist)$`)
	// localHref matches a Markdown target with no scheme, up to its fragment.
	localHref = regexp.MustCompile(`\]\(([^):#\s]+)[)#]`)
)

// companions returns what goes with the program: the manual, the Python package,
// and every file that their pages refer to.
func companions(clone fs.FS) ([]file, error) {
	var files []file
	wanted := []string{"README.md", "CHANGELOG.md", "docs", pythonPackage}
	for ; len(wanted) > 0; wanted = wanted[1:] {
		err := fs.WalkDir(clone, wanted[0], func(name string, entry fs.DirEntry, err error) error {
			if err != nil {
				return err
			}
			unwanted := name != wanted[0] && leftOut.MatchString(entry.Name())
			if entry.IsDir() && unwanted {
				return fs.SkipDir
			}
			if entry.IsDir() || unwanted || slices.ContainsFunc(files, func(f file) bool { return f.name == name }) {
				return nil
			}
			data, err := fs.ReadFile(clone, name)
			files = append(files, file{name, data})
			wanted = append(wanted, hrefsOf(file{name, data})...)
			return err
		})
		if err != nil {
			return nil, fmt.Errorf("gathering the manual, from the top of a clone: %w", err)
		}
	}
	return files, nil
}

// code matches Markdown's blocks and spans of code, in which nothing is a target.
var code = regexp.MustCompile("(?s)```.*?```|`[^`]*`")

func hrefsOf(page file) (names []string) {
	if !strings.HasSuffix(page.name, ".md") {
		return nil
	}
	for _, href := range localHref.FindAllSubmatch(code.ReplaceAll(page.data, nil), -1) {
		names = append(names, path.Join(path.Dir(page.name), string(href[1])))
	}
	return names
}
