package mazefile

import (
	"image"
	"image/color"
	"math"
	"slices"
)

// shade is what a pixel is taken for: dark, grey, light or one of six hues.
type shade = byte

const (
	dark shade = iota
	grey
	light
	green
	blue
	cyan
	yellow
	magenta
	red
	shadeCount
)

// shadeNames has the hues in the order in which marks become the start and the goal.
var shadeNames = [shadeCount]string{"dark", "grey", "light", "green", "blue", "cyan", "yellow", "magenta", "red"}

// fewColours is the most that a map drawn pixel by pixel is likely to have.
const fewColours = 8

// shading is a picture in shades.
type shading struct {
	pixels grid
	// colours is counted until it is more than a few.
	colours int
	patches [shadeCount]patch
	// vivid says that the walls are of a strong colour.
	vivid bool
}

// patch is all the pixels of one shade.
type patch struct {
	bounds image.Rectangle
	// darker counts those that are nearer the picture's darkest than its lightest.
	count, darker int
}

// brightness is out of 255, as seen on white.
func brightness(c color.RGBA64) byte {
	return byte(min((299*int(c.R)+587*int(c.G)+114*int(c.B))/1000+math.MaxUint16-int(c.A), math.MaxUint16) >> 8)
}

// hueOf is light for a colour that is not strong.
func hueOf(c color.RGBA64) shade {
	least, most := int(min(c.R, c.G, c.B)), int(max(c.R, c.G, c.B))
	if most-least <= math.MaxUint16*2/5 {
		return light
	}
	bit := func(channel uint16) int { return min(2*(int(channel)-least)/(most-least), 1) }
	return [8]shade{1: blue, 2: green, 3: cyan, 4: red, 5: magenta, 6: yellow}[bit(c.R)<<2|bit(c.G)<<1|bit(c.B)]
}

func shadingOf(picture image.RGBA64Image) (s shading) {
	bounds := picture.Bounds()
	s.pixels = newGrid(bounds.Dx(), bounds.Dy(), 0)
	levels := newGrid(bounds.Dx(), bounds.Dy(), 0)
	var seen []color.RGBA64
	darkest, lightest := math.MaxUint8, 0
	for y, row := range s.pixels {
		for x := range row {
			c := picture.RGBA64At(bounds.Min.X+x, bounds.Min.Y+y)
			if len(seen) <= fewColours && !slices.Contains(seen, c) {
				seen = append(seen, c)
			}
			row[x], levels[y][x] = hueOf(c), brightness(c)
			darkest, lightest = min(darkest, int(levels[y][x])), max(lightest, int(levels[y][x]))
		}
	}
	middle, pale := (darkest+lightest+1)/2, (darkest+3*lightest)/4
	for y, row := range s.pixels {
		for x, level := range levels[y] {
			isDarker := int(level) < middle
			if row[x] == light && isDarker {
				row[x] = dark
			} else if row[x] == light && int(level) < pale {
				row[x] = grey
			}
			s.patches[row[x]].add(x, y, isDarker)
		}
	}
	darker := 0
	for _, p := range s.patches[green:] {
		darker += p.darker
	}
	s.colours, s.vivid = len(seen), darker >= s.patches[dark].count
	return s
}

func (p *patch) add(x, y int, isDarker bool) {
	if pixel := image.Pt(x, y); !pixel.In(p.bounds) {
		p.bounds = p.bounds.Union(image.Rect(x, y, x+1, y+1))
	}
	p.count++
	if isDarker {
		p.darker++
	}
}

// isMark reports whether a hue is one small spot, and not walls or a way through.
func (s *shading) isMark(hue shade) bool {
	size, most := s.patches[hue].bounds.Size(), max(len(s.pixels)/4, len(s.pixels[0])/4, 1)
	return hue >= green && s.patches[hue].count > 0 && max(size.X, size.Y) <= most && 5*s.patches[hue].count >= size.X*size.Y
}

// walls has a wall for each pixel of a shade that is one, and else floor.
func (s *shading) walls(kinds *[shadeCount]Option) grid {
	var symbols [shadeCount]byte
	for i, kind := range kinds {
		symbols[i] = '.'
		if kind == wall {
			symbols[i] = '#'
		}
	}
	g := newGrid(len(s.pixels[0]), len(s.pixels), 0)
	for y, row := range s.pixels {
		for x, pixel := range row {
			g[y][x] = symbols[pixel]
		}
	}
	return g
}
