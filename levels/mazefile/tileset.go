package mazefile

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// maxTilesetBytes bounds all the tilesets that one map reads.
const maxTilesetBytes = 16 << 20

// IsTilesetName reports whether a name is one that Tiled gives to a tileset.
func IsTilesetName(name string) bool {
	return slices.Contains([]string{".tsx", ".tsj"}, extensionOf(name))
}

// labelTiles notes the kinds that the map's tilesets give their tiles. One whose file is
// not to be had gives none, since maps are often copied without, and layers may say enough.
func (r *tiledReader) labelTiles(folder string) error {
	room := int64(maxTilesetBytes)
	for _, set := range r.Tilesets {
		if set.Source != "" {
			data, err := readTileset(folder, set.Source, room)
			if err != nil {
				r.unread = append(r.unread, set.Source)
				continue
			}
			room -= int64(len(data))
			stored, err := decodeTiled[tiledTileset](Text(data))
			if err != nil {
				return errorf(r.lineOf("source", set.Source), "the tileset %.80q is broken: open and save it in Tiled", set.Source)
			}
			set.Tiles = stored.Tiles
		}
		for _, tile := range set.Tiles {
			if kind := tile.kind(); kind != "" {
				r.tileKinds[set.First+tile.ID] = kind
			}
		}
	}
	return nil
}

// readTileset takes only a path from the map's folder, so that a map cannot name another machine's share.
func readTileset(folder, source string, most int64) ([]byte, error) {
	path := filepath.Join(folder, strings.ReplaceAll(source, `\`, "/"))
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 || info.Size() > most {
		return nil, fs.ErrInvalid
	}
	return os.ReadFile(path)
}
