// Command results makes the marked tables of docs/results.md again. Run it from
// the top of the repository:
//
//	go run ./game/cmd/results [TABLE...]
//
// A table is the output of the command in its mark, and lies between these lines:
//
//	<!-- TABLE: vivarium ARGUMENTS -->
//	<!-- end -->
package main

import (
	"encoding/csv"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"

	"vivarium/game/platform/store"
	"vivarium/levels"
	"vivarium/world/lists"
)

func main() {
	if err := refresh("docs/results.md", os.Args[1:], vivarium); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func vivarium(args []string) ([]byte, error) {
	fmt.Fprintln(os.Stderr, "vivarium", strings.Join(args, " "))
	command := exec.Command("go", append([]string{"run", "."}, args...)...)
	command.Stderr = os.Stderr
	return command.Output()
}

// marked finds a table, its opening mark, its name and its arguments.
var marked = regexp.MustCompile(`(?m)^(<!-- ([\w-]+): vivarium (.+) -->)\n(?:(?:[^<\n].*)?\n)*<!-- end -->`)

// refresh makes the named tables, or else all. It saves each, as they take minutes.
func refresh(path string, only []string, run func(args []string) ([]byte, error)) error {
	data, err := store.Read(path)
	if err != nil {
		return err
	}
	page := string(data)
	tables := marked.FindAllStringSubmatch(page, -1)
	if 2*len(tables) != strings.Count(page, "<!--") {
		return fmt.Errorf("%s: a table's mark is misspelled, or has no <!-- end -->", path)
	}
	names := lists.Map(tables, func(table []string) string { return table[2] })
	for _, name := range only {
		if !slices.Contains(names, name) {
			return fmt.Errorf("unknown table %q%s", name, levels.Suggest(name, names))
		}
	}
	for _, table := range tables {
		old, mark, name, arguments := table[0], table[1], table[2], table[3]
		if len(only) > 0 && !slices.Contains(only, name) {
			continue
		}
		words := csv.NewReader(strings.NewReader(arguments))
		words.Comma = ' '
		args, err := words.Read()
		if err == nil {
			data, err = run(args)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		page = strings.Replace(page, old, fmt.Sprintf("%s\n`vivarium %s`\n\n%s\n<!-- end -->", mark, arguments, data), 1)
		if err := store.WriteFile(path, []byte(page)); err != nil {
			return err
		}
	}
	return nil
}
