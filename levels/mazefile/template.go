package mazefile

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
)

// tiledTemplate is a file with an object, from which others take whatever they do not say themselves.
type tiledTemplate struct {
	Tileset tiledTileset `json:"tileset" xml:"tileset"`
	Object  tiledObject  `json:"object"  xml:"object"`
}

// filledIn is an object with what it takes from its template.
func (r *tiledReader) filledIn(o tiledObject) (tiledObject, error) {
	if o.Template == "" {
		return o, nil
	}
	base, err := r.template(o.Template)
	o.Name, o.Class = cmp.Or(o.Name, base.Name), cmp.Or(o.Class, o.Type, base.Class, base.Type)
	o.Width, o.Height = cmp.Or(o.Width, base.Width), cmp.Or(o.Height, base.Height)
	o.Rotation, o.Tile, o.Ellipse = cmp.Or(o.Rotation, base.Rotation), cmp.Or(o.Tile, base.Tile), o.Ellipse || base.Ellipse
	if len(o.Polygon)+len(o.Polyline) == 0 {
		o.Polygon, o.Polyline = base.Polygon, base.Polyline
	}
	own := o.Properties
	o.Properties = slices.Clone(own)
	for _, property := range base.Properties {
		if !slices.ContainsFunc(own, func(other tiledProperty) bool { return other.Name == property.Name }) {
			o.Properties = append(o.Properties, property)
		}
	}
	r.work += len(base.Properties)*(1+len(own)) + len(base.Polygon) + len(base.Polyline)
	return o, cmp.Or(err, r.checkWork())
}

// template reads a file once. If it is missing, the object goes by the file's name.
func (r *tiledReader) template(source string) (tiledObject, error) {
	if object, known := r.templates[source]; known {
		return object, nil
	}
	stored, found, err := readBeside[tiledTemplate](r, source)
	if err != nil {
		return tiledObject{}, fmt.Errorf("the template %.80q is broken: open and save it in Tiled", source)
	}
	file, object := slashed(source), stored.Object
	if !found {
		object.Name = strings.TrimSuffix(path.Base(file), path.Ext(file))
	}
	// A template numbers its tile by its own tileset, which the map has too.
	tileset := path.Join(path.Dir(file), slashed(stored.Tileset.Source))
	if i := slices.IndexFunc(r.Tilesets, func(set tiledTileset) bool { return slashed(set.Source) == tileset }); i >= 0 && object.Tile != 0 {
		object.Tile += r.Tilesets[i].First - stored.Tileset.First
	} else if object.Tile != 0 {
		object.Tile = unknownTile
	}
	r.templates[source] = object
	return object, nil
}

// unknownTile is a number that no tileset reaches.
const unknownTile = 1<<28 - 1
