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
	*reading
	tiledMap
	text string
	// layers is all of them, out of their groups, from the bottom up.
	layers []placedLayer
	// tileLabels has the tiles that their tileset labels, and tileCounts those that the layers use.
	tileLabels map[uint32]Option
	tileCounts map[uint32]int
	templates  map[string]tiledObject
	// namesakes counts the layers of each name.
	namesakes   map[Subject]int
	besideBytes int64
	// unread has the tilesets whose files could not be read.
	unread []string
	// bounds is the grid's place in the map, and used the part of an infinite map that has anything.
	bounds, used image.Rectangle
	infinite     bool
	// ground has the walls and floor, and parts what stands on them whatever the order of the layers.
	ground, parts grid
	work          int
	// walled says that something is named for walls, though it may be empty, and solid that they have filled the map.
	walled, solid bool
	// example is a choice for a message: the first layer that does not fill the map, or else the tile in its corner.
	example Choice
}

// placedLayer is a layer with what it takes from its groups.
type placedLayer struct {
	*tiledLayer
	subject Subject
	kind    Option
	// plain says that its label leaves no doubt of the kind.
	plain, hidden bool
	offset        world.Point
	chunks        []tiledChunk
}

func readTiled(asked *reading, text string) (Map, error) {
	m, err := decodeTiled[tiledMap](text)
	if err != nil {
		return Map{}, err
	}
	r := tiledReader{
		reading: asked, tiledMap: m, text: text,
		tileLabels: map[uint32]Option{}, tileCounts: map[uint32]int{}, templates: map[string]tiledObject{}, namesakes: map[Subject]int{},
	}
	switch {
	case m.Orientation == "" && m.Width == 0:
		return Map{}, errNoMap
	case m.Orientation != "orthogonal" && m.Orientation != "":
		return Map{}, errorf(r.lineOf("orientation", m.Orientation), "the map is %.20q, and only orthogonal maps open", m.Orientation)
	case !(m.TileWidth > 0 && m.TileHeight > 0):
		return Map{}, errorf(1, "the map needs a tilewidth and a tileheight above 0")
	}
	if err := r.labelTiles(); err != nil {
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
		placed := placedLayer{tiledLayer: layer, subject: r.subjectFor(layer), offset: group.offset.Add(world.Point{X: layer.OffsetX, Y: layer.OffsetY})}
		placed.hidden = group.hidden || layer.Visible == "0" || layer.Visible == "false"
		placed.kind, placed.plain = layer.kind()
		if placed.kind == "" {
			placed.kind, placed.plain = group.kind, group.plain
		}
		placed.chunks = slices.Concat(layer.Chunks, layer.Data.Chunks)
		if len(placed.chunks) > 0 {
			r.infinite = true
		} else if strings.TrimSpace(layer.Data.Text) != "" || len(layer.Data.Tiles) > 0 {
			placed.chunks = []tiledChunk{{0, 0, r.Width, r.Height, layer.Data}}
		}
		// A layer of tiles is moved by the nearest number of whole tiles.
		shift := cellAt(world.Point{X: placed.offset.X/r.TileWidth + 0.5, Y: placed.offset.Y/r.TileHeight + 0.5})
		for i := range placed.chunks {
			placed.chunks[i].X += int32(shift.X)
			placed.chunks[i].Y += int32(shift.Y)
		}
		r.layers, r.walled = append(r.layers, placed), r.walled || placed.kind == wall && placed.plain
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
			if r.infinite {
				r.bounds = r.bounds.Union(chunk.bounds())
			}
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
	at = at.Sub(r.bounds.Min)
	switch {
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

// numbers has the tiles of each of the layer's chunks.
func (l *placedLayer) numbers() ([][]uint32, error) {
	all := make([][]uint32, len(l.chunks))
	for i, chunk := range l.chunks {
		chunk.Data.Encoding = cmp.Or(chunk.Data.Encoding, l.Data.Encoding)
		chunk.Data.Compression = cmp.Or(l.Data.Compression, l.Compression)
		var err error
		if all[i], err = chunk.Data.tiles(chunk.bounds().Dx() * chunk.bounds().Dy()); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func (r *tiledReader) paintTiles(layer *placedLayer) error {
	chunks, err := layer.numbers()
	counts, total, labelled := map[uint32]int{}, 0, false
	for _, numbers := range chunks {
		for _, number := range numbers {
			if number &^= tileFlags; number != 0 {
				counts[number]++
			}
		}
	}
	for tile, count := range counts {
		r.tileCounts[tile] += count
		r.walled = r.walled || r.tileLabels[tile] == wall
		total, labelled = total+count, labelled || r.labelOf(tile) != ""
	}
	if total == 0 {
		return err
	}
	kind, symbols := r.askLayer(layer, counted(total, "tile"), labelled, total == r.bounds.Dx()*r.bounds.Dy()), map[uint32]byte{}
	for tile := range counts {
		symbols[tile] = r.kindOfTile(tile, kind).symbol()
	}
	for c, numbers := range chunks {
		area := layer.chunks[c].bounds()
		for i, number := range numbers {
			if number &^= tileFlags; number != 0 {
				r.paint(area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx())), symbols[number])
			}
		}
	}
	filled := r.bounds
	if r.infinite {
		filled = r.used
	}
	if total == filled.Dx()*filled.Dy() {
		r.solid = r.solid || kind == wall
		r.example = cmp.Or(r.example, Choice{tileSubject(slices.Concat(chunks...)[0]), wall})
	} else if r.example.Topic != Layer {
		r.example = Choice{layer.subject, wall}
	}
	return nil
}

func (r *tiledReader) paintObjects(layer *placedLayer) (err error) {
	if len(layer.Objects) == 0 {
		return nil
	}
	labelled := false
	for i := range layer.Objects {
		object := &layer.Objects[i]
		if *object, err = r.filledIn(*object); err != nil {
			return err
		}
		own, _ := object.kind()
		labelled = labelled || own != "" || r.labelOf(object.Tile) != "" || object.title() != ""
	}
	kind := r.askLayer(layer, counted(len(layer.Objects), "object"), labelled, false)
	if kind == ignored {
		return nil
	}
	for i := range layer.Objects {
		object := &layer.Objects[i]
		symbol := r.askObject(object, kind).symbol()
		if symbol == 0 {
			continue
		}
		outline := r.outline(object)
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
	r.askTiles()
	// A user who has said what something is may mean to have no walls.
	r.walled = r.walled || slices.ContainsFunc(r.assumed, func(a Assumption) bool { return r.choices[a.Subject] != "" })
	if !r.walled && len(r.unread) > 0 {
		return Map{}, r.example.errorf(r.lineOf("source", r.unread[0]), `nothing in the map says what is wall, and its tileset %.80q cannot be read: put that in its place, or name the layer that has the walls "Walls"`, r.unread[0])
	}
	if !r.walled {
		return Map{}, r.example.errorf(1, `nothing in the map says what is wall: in Tiled, name the layer that has the walls "Walls", or give wall tiles the class "wall"`)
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
	return m, r.placeEnds(g, 1)
}
