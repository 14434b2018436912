// Command gallery makes docs/gallery.md, its GIFs and the README's GIF again.
// Run it from the top of the repository:
//
//	go run ./game/cmd/gallery [LEVEL...]
//
// Given the names of levels, it makes the page and only their GIFs. The README's is named hero.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"

	"vivarium/game/platform/store"
	"vivarium/game/sim"
	"vivarium/game/ui/film"
	"vivarium/levels"
)

const (
	// budget is the most bytes of a level's GIF.
	budget = 64_000
	width  = 360
	rate   = 8
)

func main() {
	gallery, err := levels.Gallery()
	if err == nil {
		err = build(context.Background(), "docs", gallery, os.Args[1:])
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func build(ctx context.Context, docs string, gallery []*levels.Level, only []string) error {
	for _, name := range only {
		if name != heroName && !slices.ContainsFunc(gallery, func(level *levels.Level) bool { return level.Source.Name == name }) {
			return fmt.Errorf("there is no built-in level %q", name)
		}
	}
	if _, err := os.Stat(docs); err != nil {
		return fmt.Errorf("run this from the top of the repository: %w", err)
	}
	pictures := filepath.Join(docs, "img", "gallery")
	if err := os.MkdirAll(pictures, 0o755); err != nil {
		return err
	}
	work, ctx := errgroup.WithContext(ctx)
	work.SetLimit(runtime.GOMAXPROCS(0))
	if len(only) == 0 || slices.Contains(only, heroName) {
		work.Go(func() error { return writeHero(ctx, filepath.Join(docs, "img", heroName+".gif")) })
	}
	for _, level := range gallery {
		if len(only) > 0 && !slices.Contains(only, level.Source.Name) {
			continue
		}
		work.Go(func() error {
			shown, err := taught(level)
			if err != nil {
				return err
			}
			path := filepath.Join(pictures, level.Source.Name+".gif")
			return writeGIF(ctx, path, sim.New(shown), film.Options{Width: width, Rate: rate, Whole: true}, budget)
		})
	}
	if err := work.Wait(); err != nil {
		return err
	}
	return store.WriteFile(filepath.Join(docs, "gallery.md"), []byte(page(gallery)))
}

// taught has the guide stand in for the player in a course's level, which is nothing without a teacher.
func taught(level *levels.Level) (*levels.Level, error) {
	test := level.CourseTest()
	if test == nil {
		return level, nil
	}
	lessons := level.Phases[0]
	key, trials := "phase."+lessons.Name, min(3*test.Par, lessons.Trials)
	return level.With(levels.Setting{Key: key + ".teacher", Value: `"guide"`}, levels.Setting{Key: key + ".trials", Value: strconv.Itoa(trials)})
}

func writeGIF(ctx context.Context, path string, run *sim.Run, options film.Options, most int) error {
	script, err := film.Plan(ctx, run, film.Request{Brief: true})
	if err == nil {
		err = store.Result(path).Write(func(w io.Writer) error { return script.WriteGIFWithin(ctx, w, most, options, nil) })
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// cell keeps a level's words from breaking a table or becoming markup.
func cell(text string) string {
	return strings.NewReplacer("|", `\|`, "<", "&lt;", "*", `\*`).Replace(strings.Join(strings.Fields(text), " "))
}

func page(gallery []*levels.Level) string {
	var text strings.Builder
	text.WriteString("# Gallery\n\nEvery built-in level, left to run with seed 1. At school the guide teaches a new mouse. `vivarium play NAME` opens one, and says what to watch and to try.\n" +
		"`go run ./game/cmd/gallery` makes this page, its GIFs of at most 64 kB each, and the README's again. Given names, it films only those levels.\n")
	for i, level := range gallery {
		if i == 0 || level.Group != gallery[i-1].Group {
			fmt.Fprintf(&text, "\n## %s\n\n| Run | Level |\n|---|---|\n", level.Group)
		}
		name := level.Source.Name
		fmt.Fprintf(&text, "| <img src=\"img/gallery/%s.gif\" alt=\"%[1]s\"> | **%s** (`%[1]s`)<br><br>%[3]s |\n", name, cell(level.Name), cell(level.About))
	}
	return text.String()
}
