package mazefile

import (
	"cmp"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"

	"vivarium/world"
	"vivarium/world/tiles"
)

// maxTiledWork bounds the tiles of all layers and objects together, as a small file can claim any number.
const maxTiledWork = 8 * tiles.MaxSide * tiles.MaxSide

// tiledReader paints a Tiled map's layers on a grid.
type tiledReader struct {
	tiledMap
	text string
	// layers is all of them, out of their groups, from the bottom up.
	layers []placedLayer
	// tileKinds has the tiles that their tileset labels.
	tileKinds map[uint32]tiles.Kind
	// unread has the tilesets whose files could not be read.
	unread []string
	// bounds is the grid's place in the map, and used the part of an infinite map that has anything.
	bounds, used image.Rectangle
	infinite     bool
	// ground has the walls and floor, and parts what stands on them whatever the order of the layers.
	ground, parts grid
	work          int
	// walled says that something is named for walls, though it may be empty.
	walled bool
}

// placedLayer is a layer with what it takes from its groups.
type placedLayer struct {
	*tiledLayer
	kind   tiles.Kind
	offset world.Point
	chunks []tiledChunk
}

func readTiled(folder, text string) (Map, error) {
	m, err := decodeTiled[tiledMap](text)
	if err != nil {
		return Map{}, err
	}
	r := tiledReader{tiledMap: m, text: text, tileKinds: map[uint32]tiles.Kind{}}
	switch {
	case m.Orientation == "" && m.Width == 0:
		return Map{}, errNoMap
	case m.Orientation != "orthogonal" && m.Orientation != "":
		return Map{}, errorf(r.lineOf("orientation", m.Orientation), "the map is %.20q, and only orthogonal maps open", m.Orientation)
	case !(m.TileWidth > 0 && m.TileHeight > 0):
		return Map{}, errorf(1, "the map needs a tilewidth and a tileheight above 0")
	}
	if err := r.labelTiles(folder); err != nil {
		return Map{}, err
	}
	r.flatten(m.Layers, placedLayer{})
	if err := r.measure(); err != nil {
		return Map{}, err
	}
	for _, paint := range []func(*placedLayer) error{r.paintTiles, r.paintObjects} {
		for i := range r.layers {
			if err := paint(&r.layers[i]); err != nil {
				return Map{}, errorf(r.lineOf("name", r.layers[i].Name), "the layer %.40q: %v", r.layers[i].Name, err)
			}
		}
	}
	return r.finish()
}

// lineOf finds an attribute or key by its value, since the decoders keep no places.
func (r *tiledReader) lineOf(key, value string) int {
	pattern, err := regexp.Compile(key + `"?\s*[=:]\s*["']` + regexp.QuoteMeta(head(value)) + `["']`)
	if err != nil {
		return 1
	}
	return lineAt(r.text, append(pattern.FindStringIndex(r.text), 0)[0])
}

func (r *tiledReader) flatten(layers []tiledLayer, group placedLayer) {
	for i := range layers {
		layer := &layers[i]
		placed := placedLayer{layer, cmp.Or(layer.kind(), group.kind), group.offset.Add(world.Point{X: layer.OffsetX, Y: layer.OffsetY}), nil}
		placed.chunks = slices.Concat(layer.Chunks, layer.Data.Chunks)
		if len(placed.chunks) > 0 {
			r.infinite = true
		} else if strings.TrimSpace(layer.Data.Text) != "" || len(layer.Data.Tiles) > 0 {
			placed.chunks = []tiledChunk{{0, 0, r.Width, r.Height, layer.Data}}
		}
		r.layers, r.walled = append(r.layers, placed), r.walled || placed.kind == tiles.Wall
		r.flatten(layer.Layers, placed)
	}
}

func (c *tiledChunk) bounds() image.Rectangle {
	return image.Rect(0, 0, max(int(c.Width), 0), max(int(c.Height), 0)).Add(image.Pt(int(c.X), int(c.Y)))
}

// measure makes room for the map, unless it or its layers are past the limits.
func (r *tiledReader) measure() error {
	if !r.infinite {
		r.bounds = image.Rect(0, 0, max(int(r.Width), 0), max(int(r.Height), 0))
	}
	for _, layer := range r.layers {
		for _, chunk := range layer.chunks {
			r.bounds = r.bounds.Union(chunk.bounds())
			r.work += min(chunk.bounds().Dx(), tiles.MaxSide) * min(chunk.bounds().Dy(), tiles.MaxSide)
		}
	}
	if err := checkSize(1, r.bounds.Dx(), r.bounds.Dy()); err != nil {
		return err
	}
	switch {
	case r.bounds.Empty():
		return errorf(1, "the map needs a width and a height above 0")
	case r.work > maxTiledWork:
		return errorf(1, "the layers have %d tiles in all, past the limit of %d", r.work, maxTiledWork)
	}
	r.ground, r.parts = newGrid(r.bounds.Dx(), r.bounds.Dy(), '.'), newGrid(r.bounds.Dx(), r.bounds.Dy(), 0)
	return nil
}

func (r *tiledReader) paint(at image.Point, symbol byte) {
	if !at.In(r.bounds) {
		return
	}
	r.used = r.used.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
	switch at = at.Sub(r.bounds.Min); {
	case symbol == '#' || symbol == '.':
		r.ground[at.Y][at.X] = symbol
		r.walled = r.walled || symbol == '#'
	case symbol != 0:
		if under := r.parts[at.Y][at.X]; under == 'p' && symbol == 'B' || under == 'B' && symbol == 'p' {
			symbol = loadedPlate
		}
		r.parts[at.Y][at.X] = symbol
	}
}

func (r *tiledReader) paintTiles(layer *placedLayer) error {
	for _, chunk := range layer.chunks {
		area := chunk.bounds()
		chunk.Data.Encoding = cmp.Or(chunk.Data.Encoding, layer.Data.Encoding)
		chunk.Data.Compression = cmp.Or(layer.Data.Compression, layer.Compression)
		numbers, err := chunk.Data.tiles(area.Dx() * area.Dy())
		if err != nil {
			return err
		}
		// A floor that fills the map is a backdrop, even if it is listed over the walls.
		backdrop := layer.kind == tiles.Floor && !slices.Contains(numbers, 0) && !r.infinite
		last, symbol := uint32(0), byte(0)
		for i, number := range numbers {
			if number &^= tileFlags; number == 0 {
				continue
			}
			if number != last {
				if last, symbol = number, r.symbolFor(number, layer.kind); symbol == '.' && backdrop {
					symbol = 0
				}
			}
			r.paint(area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx())), symbol)
		}
	}
	return nil
}

// symbolFor goes by a tile's own label, and else by its layer's. It is 0 if neither tells.
func (r *tiledReader) symbolFor(tile uint32, layer tiles.Kind) byte {
	if kind := cmp.Or(r.tileKinds[tile&^tileFlags], layer); kind != "" {
		return symbolOf(kind)
	}
	return 0
}

func (r *tiledReader) paintObjects(layer *placedLayer) error {
	for i := range layer.Objects {
		object := &layer.Objects[i]
		symbol := r.symbolFor(object.Tile, layer.kind)
		if kind := object.kind(); kind != "" {
			symbol = symbolOf(kind)
		}
		if symbol == 0 {
			continue
		}
		outline := object.outline()
		for i, point := range outline {
			point = point.Add(layer.offset)
			outline[i] = world.Point{X: point.X / r.TileWidth, Y: point.Y / r.TileHeight}
		}
		// A figure is one creature or thing, however large its picture.
		single := symbol == 'S' || symbol == symbolOf(tiles.Cat) || object.Tile != 0 && symbol != '#'
		cells, err := r.cellsOf(outline, single, len(object.Polyline) > 0)
		if err != nil {
			return err
		}
		if (symbol == 'S' || symbol == 'G') && !slices.ContainsFunc(cells, func(at image.Point) bool { return at.In(r.bounds) }) {
			return fmt.Errorf("the object %.40q is outside the map", object.Name)
		}
		for _, at := range cells {
			r.paint(at, symbol)
		}
	}
	return nil
}

func (r *tiledReader) finish() (Map, error) {
	if !r.walled && len(r.unread) > 0 {
		return Map{}, errorf(r.lineOf("source", r.unread[0]), `nothing in the map says what is wall, and its tileset %.80q cannot be read: put that in its place, or name the layer that has the walls "Walls"`, r.unread[0])
	}
	if !r.walled {
		return Map{}, errorf(1, `nothing in the map says what is wall: in Tiled, name the layer that has the walls "Walls", or give wall tiles the class "wall"`)
	}
	g := r.ground
	for y, row := range r.parts {
		for x, symbol := range row {
			g[y][x] = cmp.Or(symbol, g[y][x])
		}
	}
	if r.infinite && !r.used.Empty() {
		g = g.crop(r.used.Sub(r.bounds.Min))
	}
	m := Map{grid: g, stowing: !g.has('G') && !g.has(symbolOf(tiles.Door)) && g.has('S')}
	return m, g.placeEnds(1, `name an object or a layer "start"`)
}
