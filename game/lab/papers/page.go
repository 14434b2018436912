package papers

import (
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"image"
	"image/png"
	"io"
	"slices"

	"vivarium/game/gfx/raster"
	"vivarium/game/gfx/scene"
	"vivarium/game/lab"
	"vivarium/game/lab/chart"
	"vivarium/game/sim"
	"vivarium/game/ui/panel"
	"vivarium/levels"
	"vivarium/sprites"
)

// Page is one section's part of a report. Its methods add to it.
type Page struct {
	Section
	// Levels names the built-in levels that it ran.
	Levels []string
	// Claims can fail, and Measurements are only reported.
	Claims, Measurements []lab.Finding
	Figures              []Figure
	Tables               []Table
	Listings             []Listing
	Notes                []string
	// Data lists the CSV files.
	Data []File

	ctx      context.Context
	options  Options
	audit    *levels.Audit
	progress lab.Progress
	// steps counts the experiments that have run.
	steps int
}

// File is a file of the report.
type File struct {
	Name  string
	write func(io.Writer) error
}

// Figure is a picture, with the size at which the page shows it.
type Figure struct {
	File
	Caption       string
	Width, Height int
}

// Table is text in rows, of which the first is the header.
type Table struct {
	Caption string
	Rows    [][]string
}

// Listing is text shown as it is.
type Listing struct{ Caption, Text string }

// Context ends when the user gives up.
func (p *Page) Context() context.Context { return p.ctx }

// Level reads a built-in level with the first seed, and with settings written as
// KEY=VALUE.
func (p *Page) Level(name string, settings ...string) (*levels.Level, error) {
	source, found := levels.Builtin(name)
	if !found {
		return nil, fmt.Errorf("there is no built-in level %q", name)
	}
	if !slices.Contains(p.Levels, name) {
		p.Levels = append(p.Levels, name)
	}
	own, err := levels.ParseSettings("", settings)
	if err != nil {
		return nil, err
	}
	level, err := levels.ParseWith(source, p.options.Seed, slices.Concat(p.options.Settings, own))
	if err == nil {
		p.audit.Add(level, 0)
	}
	return level, err
}

// Measure is lab.OverSeeds for a [Page.Level], with the number of seeds that the user chose,
// if any. Its function runs on many goroutines, so it must leave the page alone.
func Measure[T any](p *Page, name string, seeds int, measure func(context.Context, *sim.Run) (T, error), settings ...string) ([]T, *levels.Level, error) {
	level, err := p.Level(name, settings...)
	if err != nil {
		return nil, nil, err
	}
	results, err := lab.OverSeeds(p.ctx, level, cmp.Or(p.options.Seeds, seeds), p.nextStep(), measure)
	return results, level, err
}

// nextStep gives each experiment a part of what is left of the page's progress,
// since their number is not known.
func (p *Page) nextStep() lab.Progress {
	from := float64(p.steps)
	p.steps++
	return func(done float64) { p.progress(1 - 2/(2+from+done)) }
}

// Percent is 100 if something holds, so that its mean is the percentage that do.
func Percent(holds bool) float64 {
	if holds {
		return 100
	}
	return 0
}

// Claim sets the mean of one value a seed against its bounds. The values go in
// the report's claims.csv.
func (p *Page) Claim(says, unit string, bounds lab.Bounds, values []float64) {
	p.Claims = append(p.Claims, lab.Judge(says, unit, bounds, values))
}

// Observe reports a figure that cannot fail.
func (p *Page) Observe(says, unit string, values []float64) {
	p.Measurements = append(p.Measurements, lab.Judge(says, unit, lab.Bounds{}, values))
}

// LevelClaims tests a level's own claims, over so many seeds, or for 0 as many as
// each asks.
func (p *Page) LevelClaims(level *levels.Level, seeds int) error {
	findings, err := lab.CheckClaims(p.ctx, level, cmp.Or(p.options.Seeds, seeds), p.nextStep())
	p.Claims = append(p.Claims, findings...)
	return err
}

// Note adds a paragraph, such as where our result differs from the paper's.
func (p *Page) Note(text string) { p.Notes = append(p.Notes, text) }

// Table adds a table, whose first row is its header.
func (p *Page) Table(caption string, rows [][]string) {
	p.Tables = append(p.Tables, Table{caption, rows})
}

// Listing adds text to be shown as it is.
func (p *Page) Listing(caption, text string) { p.Listings = append(p.Listings, Listing{caption, text}) }

// CSV adds a file of raw numbers, whose first row is its header. Here and in
// figures the file is named after the section, and then the suffix, if any.
func (p *Page) CSV(suffix string, rows [][]string) {
	p.Data = append(p.Data, p.file(suffix, ".csv", func(w io.Writer) error { return csv.NewWriter(w).WriteAll(rows) }))
}

// Chart adds a chart.
func (p *Page) Chart(suffix, caption string, c chart.Chart) {
	file := p.file(suffix, string(chart.PNG), func(w io.Writer) error { return c.Write(w, chart.PNG) })
	p.Figures = append(p.Figures, Figure{file, caption, chart.Width, chart.Height})
}

// Picture adds what the game's own renderer draws now, at a size in logical
// pixels. The page is 1,140 wide, and figures stand side by side if they fit.
func (p *Page) Picture(suffix, caption string, width, height int, draw func(s *scene.Scene, area scene.Rect)) {
	var s scene.Scene
	s.Reset(density*width, density*height, density)
	s.Fill(s.Bounds(), sprites.Panel)
	draw(&s, s.Bounds())
	p.addPicture(suffix, caption, raster.Render(&s))
}

// Panel adds one of the window's panels, of a run as it now is.
func (p *Page) Panel(suffix, caption string, run *sim.Run, figure panel.Figure) {
	figure.Scale = density
	p.addPicture(suffix, caption, figure.Render(run))
}

// density is a picture's pixels to each of the page's, along a side.
const density = 2

func (p *Page) addPicture(suffix, caption string, picture *image.RGBA) {
	file := p.file(suffix, ".png", func(w io.Writer) error { return png.Encode(w, picture) })
	p.Figures = append(p.Figures, Figure{file, caption, picture.Rect.Dx() / density, picture.Rect.Dy() / density})
}

func (p *Page) file(suffix, extension string, write func(io.Writer) error) File {
	if suffix != "" {
		suffix = "-" + suffix
	}
	return File{p.Name + suffix + extension, write}
}
