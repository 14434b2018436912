// Package papers reruns a paper, and reports each of its claims beside what was
// measured. Each paper is a sub-package that lists its [Section] values.
package papers

import (
	"context"
	"fmt"

	"vivarium/game/lab"
	"vivarium/levels"
	"vivarium/world/lists"
)

// Paper is a paper and how to rerun it.
type Paper struct {
	// Name is the word that the command line takes.
	Name            string
	Title, Citation string
	// Summary says what the paper shows, to a reader who has not read it.
	Summary  string
	Sections []Section
}

// Section is one figure or experiment.
type Section struct {
	// Name begins the names of its files, as in "figure-7".
	Name, Title string
	// Says is what the paper shows there, in our words.
	Says string
	// Run measures it, and fills in the page.
	Run func(page *Page) error
}

// Options change every experiment.
type Options struct {
	// Seed is the first seed.
	Seed uint64
	// Seeds, unless it is 0, replaces each experiment's number of seeds.
	Seeds int
	// Settings are made in every level, before a section's own.
	Settings []levels.Setting
}

// Report is a paper that has been rerun.
type Report struct {
	Paper
	Options
	Pages []*Page
}

// Reproduce runs every section. It fails if a setting had no effect in any.
func Reproduce(ctx context.Context, paper Paper, options Options, progress lab.Progress) (*Report, error) {
	report := &Report{Paper: paper, Options: options}
	audit := levels.NewAudit(levels.Overrides("--set", options.Settings...))
	for i, section := range paper.Sections {
		page := &Page{Section: section, ctx: ctx, options: options, audit: audit, progress: progress.Part(i, len(paper.Sections))}
		if err := section.Run(page); err != nil {
			return nil, fmt.Errorf("%s: %w", section.Title, err)
		}
		page.progress(1)
		report.Pages = append(report.Pages, page)
	}
	return report, audit.Err()
}

// Claims lists the findings of every page.
func (r *Report) Claims() []lab.Finding {
	var claims []lab.Finding
	for _, page := range r.Pages {
		claims = append(claims, page.Claims...)
	}
	return claims
}

// Failures lists the claims that do not hold.
func (r *Report) Failures() []lab.Finding {
	return lists.Filter(r.Claims(), func(claim lab.Finding) bool { return !claim.Holds })
}
