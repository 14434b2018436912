package mazefile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	_ "image/gif"  // Pictures may be GIFs.
	_ "image/jpeg" // They may be JPEGs.
	_ "image/png"  // They may be PNGs.
	"slices"

	_ "golang.org/x/image/bmp" // They may be BMPs.

	"vivarium/world/lists"
	"vivarium/world/tiles"
)

// The largest picture that is decoded.
const (
	maxPixels      = 25_000_000
	maxPictureSide = 16_384
)

// IsPlainPicture reports whether a file is a picture that was surely meant as a map: one of
// few colours, or of even tiles. A photograph or a screenshot opens too, but only if asked for.
// The answer is quick, as a large file is not decoded.
func IsPlainPicture(data []byte) bool {
	const mostBytes, mostPixels = 1 << 20, 5_000_000
	if size, _, _ := image.DecodeConfig(bytes.NewReader(data)); len(data) > mostBytes || size.Width*size.Height > mostPixels {
		return false
	}
	_, plain, err := new(reading).readPicture(data)
	return plain && err == nil
}

func (r *reading) readPicture(data []byte) (m Map, plain bool, err error) {
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if errors.Is(err, image.ErrFormat) {
		return Map{}, false, errNoMap
	}
	if err == nil && (max(size.Width, size.Height) > maxPictureSide || size.Width*size.Height > maxPixels) {
		return Map{}, false, errorf(1, "the picture is %d×%d, past the limit of %d million pixels and %d a side", size.Width, size.Height, maxPixels/1_000_000, maxPictureSide)
	}
	var picture image.Image
	if err == nil {
		picture, _, err = image.Decode(bytes.NewReader(data))
	}
	if err != nil {
		return Map{}, false, errorf(1, "the picture cannot be read: %v", err)
	}
	// Every picture of these decoders has the quick way to its pixels.
	shades := shadingOf(picture.(image.RGBA64Image))
	return r.readShades(&shades)
}

func colourSubject(s shade) Subject { return Subject{Colour, shadeNames[s]} }

// usualKinds has dark for wall. Strong colours are marks on the floor, unless they are the walls.
func (r *reading) usualKinds(s *shading) (kinds [shadeCount]Option) {
	for i, p := range s.patches {
		kinds[i] = floor
		if hue := shade(i); hue >= green && s.vivid && 2*p.darker > p.count && !s.isMark(hue) {
			kinds[i] = wall
		}
	}
	kinds[dark], kinds[light] = r.opposite(colourSubject(light), wall), r.opposite(colourSubject(dark), floor)
	kinds[grey] = kinds[light]
	for i := range kinds {
		kinds[i] = cmp.Or(r.choices[colourSubject(shade(i))], kinds[i])
	}
	return kinds
}

func (r *reading) readShades(s *shading) (m Map, plain bool, err error) {
	kinds := r.usualKinds(s)
	pixels := s.walls(&kinds)
	if !pixels.has('#') || !pixels.has('.') {
		if len(r.choices) > 0 {
			r.askColours(s, &kinds, nil)
		}
		return Map{}, false, errorf(1, "the picture is all one shade: draw walls dark and the floor light")
	}
	// Smoothing turns a thin line grey.
	lined, lines := kinds, pixels
	if s.patches[grey].count > 0 && r.choices[colourSubject(grey)] == "" && kinds[grey] != wall {
		lined[grey] = wall
		lines = s.walls(&lined)
	}
	cells := lines.asCells()
	if cells == nil && lined != kinds {
		cells, lined = pixels.asCells(), kinds
	}
	cut := r.askGrid(cells, lines.asSquares(pixels), pixels.asTiles(), pixels.asPixels())
	if cut == cells {
		kinds = lined
	}
	if across, down := len(cut.columns), len(cut.rows); max(across, down) > tiles.MaxSide {
		return Map{}, false, errorf(1, "the picture is not evenly enlarged, and at one pixel a tile its %d×%d are past the limit of %d tiles a side", across, down, tiles.MaxSide)
	}
	if cut.tiles == nil {
		cut.tiles = cut.sample(pixels)
	}
	r.askColours(s, &kinds, cut)
	return Map{grid: cut.tiles}, s.colours <= fewColours || cut.name != onePixel, r.placeEndsBy(cut.tiles, 1, r.askOutside(cut.tiles))
}

// askGrid takes the first of the cuttings that fit the picture, which are those that are not nil.
func (r *reading) askGrid(cuttings ...*cutting) *cutting {
	cuttings = slices.DeleteFunc(cuttings, func(c *cutting) bool { return c == nil })
	a := Assumption{Subject: Subject{Topic: Grid}, Taken: cuttings[0].name}
	a.Options = lists.Map(cuttings, func(c *cutting) Option { return c.name })
	cut := cuttings[max(slices.Index(a.Options, r.choices[a.Subject]), 0)]
	a.Note = fmt.Sprintf("%d×%d tiles", len(cut.columns), len(cut.rows))
	a.Basis = Guess.or(Custom, cut.name == evenTiles || cut.name == onePixel)
	r.ask(a)
	return cut
}

// askColours notes the shades that matter, and paints those that are more than wall or floor. The cutting may be nil.
func (r *reading) askColours(s *shading, kinds *[shadeCount]Option, cut *cutting) {
	var shown grid
	if cut != nil {
		shown = cut.sample(s.pixels)
		s.markEnds(kinds, cut, r.choices)
	}
	for i, kind := range kinds {
		each := shade(i)
		_, chosen := r.choices[colourSubject(each)]
		if s.patches[i].count == 0 || kind == floor && !chosen && each != light && !shown.has(each) {
			continue
		}
		note := fmt.Sprintf("%.2g%% of the picture", min(100*float64(s.patches[i].count)/float64(len(s.pixels)*len(s.pixels[0])), 99))
		basis := Guess.or(Custom, each == dark && kind == wall).or(Settled, each == light && kind == floor)
		kind = r.ask(Assumption{colourSubject(each), kind, note, kindOptions, basis})
		switch {
		case cut == nil || kind == wall || kind == floor || kind.symbol() == 0:
		case s.isMark(each):
			cut.paintNear(s.patches[i].bounds, kind.symbol())
		default:
			for _, cell := range shown.find(each) {
				cut.tiles.set(cell, kind.symbol())
			}
		}
	}
}

// markEnds takes the first spot of colour for the start and the last for the goal. A lone red one is the goal.
func (s *shading) markEnds(kinds *[shadeCount]Option, cut *cutting, choices Choices) {
	// A speck that JPEG leaves is far smaller than a tile.
	side := (cut.columns[len(cut.columns)-1].to - cut.columns[0].from) / len(cut.columns)
	var marks []shade
	for hue := green; hue < shadeCount; hue++ {
		if s.isMark(hue) && choices[colourSubject(hue)] == "" && 16*s.patches[hue].count >= side*side {
			marks = append(marks, hue)
		}
	}
	if len(marks) > 0 && !slices.Contains(kinds[:], start) && (marks[0] != red || slices.Contains(kinds[:], goal)) {
		kinds[marks[0]], marks = start, marks[1:]
	}
	if len(marks) > 0 && !slices.Contains(kinds[:], goal) {
		kinds[marks[len(marks)-1]] = goal
	}
}

// paintNear puts a symbol on the floor that is nearest to some pixels, which may be in the margin.
func (c *cutting) paintNear(pixels image.Rectangle, symbol byte) {
	centre := pixels.Min.Add(pixels.Max)
	distance := func(at image.Point) int {
		tile := c.tile(at.X, at.Y)
		apart := tile.Min.Add(tile.Max).Sub(centre)
		return apart.X*apart.X + apart.Y*apart.Y
	}
	if open := c.tiles.points(c.tiles.find('.')...); len(open) > 0 {
		at := slices.MinFunc(open, func(a, b image.Point) int { return distance(a) - distance(b) })
		c.tiles[at.Y][at.X] = symbol
	}
}

// sample has the pixel at the middle of each tile.
func (c *cutting) sample(pixels grid) grid {
	g := newGrid(len(c.columns), len(c.rows), 0)
	for y, row := range g {
		for x := range row {
			row[x] = pixels[c.rows[y].middle()][c.columns[x].middle()]
		}
	}
	return g
}
