package papers

import (
	"context"
	_ "embed" // for the page's template
	"encoding/csv"
	"fmt"
	"html/template"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"vivarium/game/lab"
	"vivarium/game/platform/store"
)

// Index is the name of the report's page.
const Index = "index.html"

const valuesName = "claims.csv"

//go:embed report.html
var layout string

// PrepareFolder makes the folder for a report, and refuses one in which the
// report would replace a file that it must not.
func (p Paper) PrepareFolder(folder string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	outputs := []store.Output{output(folder, Index), output(folder, valuesName)}
	for _, entry := range entries {
		name, extension := entry.Name(), filepath.Ext(entry.Name())
		ofSection := func(section Section) bool { return strings.HasPrefix(name, section.Name) }
		if (extension == ".csv" || extension == ".png") && slices.ContainsFunc(p.Sections, ofSection) {
			outputs = append(outputs, output(folder, name))
		}
	}
	if err := store.Check(outputs...); err != nil {
		return err
	}
	// The user named none of these files, so only a page shows that they are an earlier report's.
	if first := slices.IndexFunc(outputs, store.Output.Taken); first > 0 {
		return fmt.Errorf("%s: this file is not part of a report, so it is not replaced: choose another folder", outputs[first].Path)
	}
	return nil
}

func output(folder, name string) store.Output {
	if name == Index {
		return store.Report(filepath.Join(folder, name))
	}
	return store.Result(filepath.Join(folder, name))
}

// Write writes the page, the figures and the raw numbers into a folder.
func (r *Report) Write(ctx context.Context, folder string) error {
	files := []File{{Index, r.writeHTML}, {valuesName, r.writeValues}}
	for _, page := range r.Pages {
		files = append(files, page.Data...)
		for _, figure := range page.Figures {
			files = append(files, figure.File)
		}
	}
	return lab.Stream(ctx, len(files), func(_ context.Context, i int) (struct{}, error) {
		return struct{}{}, output(folder, files[i].Name).Write(files[i].write)
	}, func(int, struct{}) error { return nil })
}

func (r *Report) writeHTML(w io.Writer) error {
	page, err := template.New(Index).Parse(layout)
	if err != nil {
		return err
	}
	return page.Execute(w, r)
}

// Holds reports whether all the page's claims do.
func (p *Page) Holds() bool {
	return !slices.ContainsFunc(p.Claims, func(claim lab.Finding) bool { return !claim.Holds })
}

// writeValues writes every value behind every mean.
func (r *Report) writeValues(w io.Writer) error {
	rows := [][]string{{"section", "claim", "unit", "seed", "value"}}
	for _, page := range r.Pages {
		for _, finding := range slices.Concat(page.Claims, page.Measurements) {
			for i, value := range finding.Values {
				rows = append(rows, []string{page.Name, finding.Says, finding.Unit, strconv.FormatUint(r.Seed+uint64(i), 10), lab.Cell(value)})
			}
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}
