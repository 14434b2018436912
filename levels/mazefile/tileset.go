package mazefile

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"vivarium/world"
)

// maxBesideBytes bounds all the tilesets and templates that one map reads.
const maxBesideBytes = 16 << 20

// IsTilesetName reports whether a name is one that Tiled gives to a tileset or a template.
func IsTilesetName(name string) bool {
	return slices.Contains([]string{".tsx", ".tsj", ".tx", ".tj"}, extensionOf(name))
}

// labelTiles notes what the map's tilesets say of their tiles. One whose file is
// not to be had says nothing, since maps are often copied without, and layers may say enough.
func (r *tiledReader) labelTiles() error {
	for i := range r.Tilesets {
		set := &r.Tilesets[i]
		if set.Source != "" {
			stored, found, err := readBeside[tiledTileset](r, set.Source)
			if err != nil {
				return errorf(r.lineOf("source", set.Source), "the tileset %.80q is broken: open and save it in Tiled", set.Source)
			}
			if !found {
				r.unread = append(r.unread, set.Source)
			}
			stored.First, stored.Source = set.First, set.Source
			*set = stored
		}
		for _, tile := range set.Tiles {
			if kind, _ := tile.kind(); kind != "" {
				r.tileLabels[set.First+tile.ID] = kind
			}
		}
	}
	slices.SortStableFunc(r.Tilesets, func(a, b tiledTileset) int { return cmp.Compare(a.First, b.First) })
	return nil
}

// tilesetOf is the last that begins at or before a tile.
func (r *tiledReader) tilesetOf(tile uint32) tiledTileset {
	after, _ := slices.BinarySearchFunc(r.Tilesets, tile&^tileFlags+1, func(set tiledTileset, first uint32) int { return cmp.Compare(set.First, first) })
	if after == 0 {
		return tiledTileset{}
	}
	return r.Tilesets[after-1]
}

// anchor is the point of a tile's picture that an object's place gives, as shares of its size.
func (t tiledTileset) anchor() world.Point {
	if t.Alignment == "" || t.Alignment == "unspecified" {
		return world.Point{Y: 1}
	}
	share := func(low, high string) float64 {
		switch {
		case strings.Contains(t.Alignment, low):
			return 0
		case strings.Contains(t.Alignment, high):
			return 1
		}
		return 0.5
	}
	return world.Point{X: share("left", "right"), Y: share("top", "bottom")}
}

// readBeside decodes a file that the map names, and notes one that is not to be had.
func readBeside[T tiledTileset | tiledTemplate](r *tiledReader, source string) (stored T, found bool, err error) {
	data, err := readWithin(filepath.Join(r.folder, slashed(source)), maxBesideBytes-r.besideBytes)
	if err != nil {
		r.ask(Assumption{Subject: named(File, source), Taken: ignored, Note: "it cannot be read"})
		return stored, false, nil //nolint:nilerr // The map opens without it, and says so.
	}
	r.besideBytes += int64(len(data))
	stored, err = decodeTiled[T](Text(data))
	return stored, true, err
}

// slashed is taken only as a path from the map's folder, so that a map cannot name another machine's share.
func slashed(source string) string { return path.Clean(strings.ReplaceAll(source, `\`, "/")) }

func readWithin(name string, most int64) ([]byte, error) {
	info, err := os.Stat(name)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 || info.Size() > most {
		return nil, fs.ErrInvalid
	}
	return os.ReadFile(name)
}
