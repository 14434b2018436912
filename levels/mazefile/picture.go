package mazefile

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	_ "image/gif"  // Pictures may be GIFs.
	_ "image/jpeg" // They may be JPEGs.
	_ "image/png"  // They may be PNGs.
	"math"
	"slices"

	_ "golang.org/x/image/bmp" // They may be BMPs.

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
	_, plain, err := readPicture(data)
	return plain && err == nil
}

func readPicture(data []byte) (m Map, plain bool, err error) {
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
	pixels, colours := darkAndLight(picture.(image.RGBA64Image))
	if !pixels.has('#') || !pixels.has('.') {
		return Map{}, false, errorf(1, "the picture is all one shade: draw walls dark and the floor light")
	}
	pixels = pixels.withoutMargin()
	across, down := pixels.tileCounts()
	if max(across, down) > tiles.MaxSide {
		return Map{}, false, errorf(1, "the picture is not evenly enlarged, and at one pixel a tile its %d×%d are past the limit of %d tiles a side", across, down, tiles.MaxSide)
	}
	g := newGrid(across, down, '.')
	for y, row := range g {
		for x := range row {
			row[x] = pixels[(2*y+1)*len(pixels)/(2*down)][(2*x+1)*len(pixels[0])/(2*across)]
		}
	}
	return Map{grid: g}, colours <= fewColours || down < len(pixels), g.placeEnds(1, "")
}

// fewColours is the most that a map drawn pixel by pixel is likely to have.
const fewColours = 8

// darkAndLight has a wall for each pixel that is nearer the darkest than the lightest, as
// seen on white. It counts the colours until they are more than a few.
func darkAndLight(picture image.RGBA64Image) (g grid, colours int) {
	bounds := picture.Bounds()
	g = newGrid(bounds.Dx(), bounds.Dy(), 0)
	var seen []color.RGBA64
	// A pixel is first its brightness out of 127, with a bit added if its colour is strong.
	const strong = 128
	var counts [256]int
	for y, row := range g {
		for x := range row {
			c := picture.RGBA64At(bounds.Min.X+x, bounds.Min.Y+y)
			if len(seen) <= fewColours && !slices.Contains(seen, c) {
				seen = append(seen, c)
			}
			row[x] = byte(min((299*int(c.R)+587*int(c.G)+114*int(c.B))/1000+math.MaxUint16-int(c.A), math.MaxUint16) >> 9)
			if max(c.R, c.G, c.B)-min(c.R, c.G, c.B) > math.MaxUint16*2/5 {
				row[x] |= strong
			}
			counts[row[x]]++
		}
	}
	darkest, lightest := strong, 0
	for shade, count := range counts {
		if count > 0 {
			darkest, lightest = min(darkest, shade%strong), max(lightest, shade%strong)
		}
	}
	middle, dull, vivid := (darkest+lightest+1)/2, 0, 0
	for shade := range middle {
		dull, vivid = dull+counts[shade], vivid+counts[shade+strong]
	}
	// Where the walls are dull, strong colours are marks on the floor, such as a red way through.
	for _, row := range g {
		for x, shade := range row {
			if row[x] = '.'; int(shade%strong) < middle && (shade < strong || vivid >= dull) {
				row[x] = '#'
			}
		}
	}
	return g, len(seen)
}

// withoutMargin drops the light round an outer wall. A map with no such wall keeps its open edges.
func (g grid) withoutMargin() grid {
	inner := g.crop(g.extent('.'))
	width, walls := len(inner[0]), 0
	ring := border(width, len(inner))
	for _, cell := range ring {
		if inner[cell/width][cell%width] == '#' {
			walls++
		}
	}
	if 3*walls >= 2*len(ring) && inner.has('.') {
		return inner
	}
	return g
}

// runs counts the stretches of one shade in the rows and columns, by their lengths.
func (g grid) runs() []int {
	counts, tops := make([]int, max(len(g), len(g[0]))+1), make([]int, len(g[0]))
	for y, row := range g {
		left := 0
		for x, shade := range row {
			if x+1 == len(row) || row[x+1] != shade {
				counts[x+1-left], left = counts[x+1-left]+1, x+1
			}
			if y+1 == len(g) || g[y+1][x] != shade {
				counts[y+1-tops[x]], tops[x] = counts[y+1-tops[x]]+1, y+1
			}
		}
	}
	return counts
}

// tileCounts finds how many tiles across and down the pixels show.
func (g grid) tileCounts() (across, down int) {
	width, height, runs := len(g[0]), len(g), g.runs()
	scale, total := 0, 0
	for length, count := range runs {
		for rest := length; count > 0 && rest > 0; {
			scale, rest = rest, scale%rest
		}
		total += count
	}
	if scale > 1 {
		return width / scale, height / scale
	}
	// Enlarging by a fraction, smoothing or JPEG leaves the edges of tiles a pixel or so out.
	// A tile is then about as long as the shortest runs, but for the few at rounded corners.
	const leastTile = 4
	short := 0
	for passed := 0; passed <= total/10; passed += runs[short] {
		short++
	}
	for across = max(2*width/(3*short), 2); short >= leastTile && across <= min(width/leastTile, 4*width/(3*short), tiles.MaxSide); across++ {
		if down = (2*height*across + width) / (2 * width); down > 0 && g.isEven(across, down) {
			return across, down
		}
	}
	return width, height
}

// isEven reports whether each of so many tiles is of one shade, but for its edge.
func (g grid) isEven(across, down int) bool {
	width, height := len(g[0]), len(g)
	edge := 1 + width/across/6
	for y := range down {
		for x := range across {
			tile := image.Rect(x*width/across, y*height/down, (x+1)*width/across, (y+1)*height/down).Inset(edge)
			if inside := g.crop(tile); inside.has('#') && inside.has('.') {
				return false
			}
		}
	}
	return true
}
