package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const noticesName = "THIRD-PARTY-NOTICES.txt"

// legalName matches a file, or a folder of them, that holds a licence or a notice.
var legalName = regexp.MustCompile(`^(THIRD_PARTY_)?(LICEN[CS]ES?|COPYING|NOTICE|PATENTS)\b`)

// component is a work of other people that a program includes.
type component struct {
	name string
	// root is its top folder.
	root string
}

// dependency is what `go list` says of a package. Go's own have no module.
type dependency struct {
	Dir, ImportPath, Root string
	Module                *struct {
		Path, Version, Dir string
		Main               bool
	}
}

// notices gathers the licences of all that is built into a program. A text that
// several components share is given once.
func notices(program string, target platform) (file, error) {
	found, err := legalFiles(program, target)
	if err != nil {
		return file{}, err
	}
	var texts []string
	owners := map[string][]string{}
	for _, c := range slices.SortedFunc(maps.Keys(found), func(a, b component) int { return cmp.Compare(a.name, b.name) }) {
		if len(found[c]) == 0 {
			return file{}, fmt.Errorf("%s has no licence file in %s", c.name, c.root)
		}
		for _, path := range slices.Compact(slices.Sorted(slices.Values(found[c]))) {
			data, err := fs.ReadFile(os.DirFS(c.root), path)
			if err != nil {
				return file{}, fmt.Errorf("%s: %w", c.name, err)
			}
			text := strings.TrimRight(string(data), "\r\n")
			if owners[text] == nil {
				texts = append(texts, text)
			}
			owners[text] = append(owners[text], c.name+": "+path)
		}
	}
	// The mark tells a browser that the text is UTF-8, whatever the host says.
	page := bytes.NewBufferString("\ufeffVivarium for " + target.String() + " includes these works of other people, under these terms.\n")
	rule := strings.Repeat("=", 78)
	for _, text := range texts {
		fmt.Fprintf(page, "\n%s\n%s\n%s\n\n%s\n", rule, strings.Join(owners[text], "\n"), rule, text)
	}
	return file{noticesName, page.Bytes()}, nil
}

// legalFiles lists, from each component's root, those that cover the packages in use.
func legalFiles(program string, target platform) (map[component][]string, error) {
	listing, err := target.goTool("list", "-deps", "-json=Dir,ImportPath,Root,Module", program).Output()
	if err != nil {
		return nil, fmt.Errorf("listing the dependencies for %s: %w", target, err)
	}
	found := map[component][]string{}
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var p dependency
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		c := component{"Go", p.Root}
		switch {
		case p.Module == nil && target == browserPlatform:
			c.name = "Go, with wasm_exec.js"
		case p.Module == nil:
		case p.Module.Main:
			continue
		case strings.HasPrefix(p.ImportPath, "golang.org/x/image/font/gofont/"):
			// The fonts have another owner than their module, and keep their terms in a README.
			found[component{"The Go fonts", filepath.Join(p.Dir, "..", "ttfs")}] = []string{"README"}
			fallthrough
		default:
			c = component{p.Module.Path + " " + p.Module.Version, p.Module.Dir}
		}
		paths, err := legalFilesAbove(c.root, p.Dir)
		if err != nil {
			return nil, err
		}
		found[c] = append(found[c], paths...)
	}
	return found, nil
}

// legalFilesAbove looks in a package's folder, and in each above it up to the root.
func legalFilesAbove(root, folder string) (paths []string, err error) {
	inner, err := filepath.Rel(root, folder)
	if err != nil {
		return nil, err
	}
	err = fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		legal := slices.ContainsFunc(strings.Split(path, "/"), legalName.MatchString)
		above := path == "." || strings.HasPrefix(filepath.ToSlash(inner)+"/", path+"/")
		switch {
		case entry.IsDir() && !legal && !above:
			return fs.SkipDir
		case !entry.IsDir() && legal:
			paths = append(paths, path)
		}
		return nil
	})
	return paths, err
}
