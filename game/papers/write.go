package papers

import (
	"context"
	_ "embed" // for the page's template
	"encoding/csv"
	"html/template"
	"io"
	"path/filepath"
	"slices"
	"strconv"

	"vivarium/game/lab"
	"vivarium/game/store"
)

// Index is the name of the report's page.
const Index = "index.html"

//go:embed report.html
var layout string

// Write writes the page, the figures and the raw numbers into a folder.
func (r *Report) Write(ctx context.Context, folder string) error {
	files := []File{{Index, r.writeHTML}, {"claims.csv", r.writeValues}}
	for _, page := range r.Pages {
		files = append(files, page.Data...)
		for _, figure := range page.Figures {
			files = append(files, figure.File)
		}
	}
	return lab.Stream(ctx, len(files), func(_ context.Context, i int) (struct{}, error) {
		return struct{}{}, store.WriteOutput(filepath.Join(folder, files[i].Name), files[i].write)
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
