package mazefile_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"vivarium/levels"
)

func tmx(body string) string {
	return `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="5" height="3" tilewidth="10" tileheight="10">
` + body + "\n</map>\n"
}

func tmj(layers string) string {
	return "{\"orientation\": \"orthogonal\", \"width\": 5, \"height\": 3, \"tilewidth\": 10, \"tileheight\": 10,\n\"layers\": [" + layers + "]}"
}

// bendTiles has a flipped wall, and a flipped nothing.
const bendTiles = "1,0,1,2147483649,1,1,0,2147483648,0,1,1,1,1,0,1"

const (
	middleTile = "0,0,0,0,0,0,0,1,0,0,0,0,0,0,0"
	colliding  = `<tileset firstgid="1"><tile id="0"><properties><property name="collides" type="bool" value="true"/></properties></tile></tileset>`
)

var bendNumbers = []uint32{1, 0, 1, 1<<31 | 1, 1, 1, 0, 0, 0, 1, 1, 1, 1, 0, 1}

func packed(numbers []uint32, compression string) string {
	data, _ := binary.Append(nil, binary.LittleEndian, numbers)
	var buffer bytes.Buffer
	if packer := map[string]io.WriteCloser{"zlib": zlib.NewWriter(&buffer), "gzip": gzip.NewWriter(&buffer)}[compression]; packer != nil {
		_, _ = packer.Write(data)
		_ = packer.Close()
		data = buffer.Bytes()
	}
	return base64.StdEncoding.EncodeToString(data)
}

func csvLayer(name, numbers string) string {
	return `<layer name="` + name + `"><data encoding="csv">` + numbers + `</data></layer>`
}

func packedLayer(numbers []uint32, compression string) string {
	return `<layer name="Walls"><data encoding="base64" compression="` + compression + "\">\n  " + packed(numbers, compression) + "\n</data></layer>"
}

func tiledSamples() []sample {
	walls, full := csvLayer("Walls", bendTiles), strings.Repeat("7,", 15)
	objects := func(list string) string { return `<objectgroup name="Things">` + list + `</objectgroup>` }
	const ends = `<object name="Player Start" x="1" y="1"><point/></object><object type="exit" x="40" y="20" width="10" height="10"/>`
	return []sample{
		{"CSV", "a.tmx", tmx(csvLayer("Ground", full) + walls + csvLayer("Above Player", full) + csvLayer("Floor", full)), bend},
		{"base64", "a.tmx", tmx(packedLayer(bendNumbers, "")), bend},
		{"zlib", "a.xml", tmx(packedLayer(bendNumbers, "zlib")), bend},
		{"gzip in UTF-16", "a.tmx", utf16(strings.Replace(tmx(packedLayer(bendNumbers, "gzip")), "UTF-8", "UTF-16", 1)), bend},
		{"XML tiles", "a.tmx", tmx(`<layer name="collision"><data>` + strings.NewReplacer("#", `<tile gid="3"/>`, "/", "", ".", "<tile/>", "S", "<tile/>", "G", "<tile/>").Replace(bend) + `</data></layer>`), bend},
		{"a group", "a.tmx", tmx(`<group name="Stone walls"><group name="Old">` + csvLayer("Layer 1", bendTiles) + `</group></group>`), bend},
		{"labelled tiles", "a.tmx", tmx(colliding + csvLayer("World", bendTiles)), bend},
		{"tiles of a type", "a.tmx", tmx(`<tileset firstgid="1"><tile id="0"><properties><property name="Type" value="wall"/></properties></tile></tileset>` + csvLayer("World", bendTiles)), bend},
		{"tiles that are not walkable", "a.tmx", tmx(`<tileset firstgid="1"><tile id="0"><properties><property name="isWalkable" value="false"/></properties></tile></tileset>` + csvLayer("World", bendTiles)), bend},
		{"an infinite map", "a.tmx", tmx(`<layer name="Walls"><data encoding="csv"><chunk x="-4" y="-3" width="4" height="3">0,1,0,1,0,1,0,0,0,1,1,1</chunk>` +
			`<chunk x="0" y="-3" width="4" height="3">1,1,0,0,0,1,0,0,0,1,0,0</chunk></data></layer>`), bend},
		{"objects", "a.tmx", tmx(objects(ends+`<object name="coin" gid="4" x="20" y="20" width="10" height="10"/><object name="tree" x="5" y="25"/>`) + walls), "S.###/#.c.#/###.G"},
		{"shapes", "a.tmx", tmx(objects(ends + `<object name="wall" x="20" y="0" width="20" height="10" rotation="90"/>` +
			`<object name="trap" x="20" y="0"><polygon points="0,0 30,0 30,9 0,9"/></object><object name="ice" x="5" y="25"><polyline points="0,0 20,0"/></object>`)), "S#XXX/.#.../~~~.G"},
		{"a key and a door", "a.tmx", tmx(walls + objects(`<object name="key" x="15" y="15"/><object name="door" x="25" y="15"/>`)), "#S###/#kD.#/###G#"},
		{"a goal alone", "a.tmx", tmx(walls + objects(`<object name="goal" x="35" y="25"/>`)), bend},
		{"a floor over the walls", "a.tmx", tmx(walls + csvLayer("Floor", strings.Repeat("7,", 14)+"0")), bend},
		{"a floor cut out of solid walls", "a.tmx", tmx(csvLayer("Walls", full) + csvLayer("Floor", "0,2,0,0,0,0,2,2,2,0,0,0,0,2,0")), bend},
		{"lava of tiles that collide", "a.tmx", tmx(colliding + walls + csvLayer("Lava", middleTile)), "#S###/#.X.#/###G#"},
		{"food, and a yard beside it", "a.tmx", tmx(csvLayer("Walls", "0,0,0,1,0,0,0,0,1,0,0,0,0,1,0") + csvLayer("Food", "1,1,1,0,0,1,1,1,0,0,1,1,1,0,0")), "fff#./fff#./ffS#."},
		{"lava alone", "a.tmx", tmx(colliding + csvLayer("Lava", middleTile) + objects(ends)), "S..../..X../....G"},
		{"walls that do not collide", "a.tmx", tmx(walls + strings.Replace(csvLayer("Decor walls", middleTile), "<data", `<properties><property name="collides" value="false"/></properties><data`, 1)), bend},
		{"a copy of a layer", "a.tmx", tmx(walls + csvLayer("Walls copy", middleTile)), "#S###/#.#.#/###G#"},
		{"a hidden draft", "a.tmx", tmx(walls + `<group visible="0">` + csvLayer("Old walls", middleTile) + `</group>`), bend},
		{"hidden collisions", "a.tmj", tmj(`{"name": "Collisions", "visible": false, "data": [` + bendTiles + `]}`), bend},
		{"a layer that is moved", "a.tmx", tmx(walls + strings.Replace(csvLayer("Traps", middleTile), ">", ` offsetx="10">`, 1)), "#S###/#..X#/###G#"},
		{"tiles that hang from their top", "a.tmx", tmx(`<tileset firstgid="1" objectalignment="topleft"/>` + walls + objects(`<object name="trap" gid="1" x="20" y="10" width="10" height="10"/>`)), "#S###/#.X.#/###G#"},
		{"a tile with no size", "a.tmx", tmx(walls + objects(`<object name="trap" gid="1" x="20" y="20"/>`)), "#S###/#.X.#/###G#"},
		{"JSON", "a.tmj", tmj(`{"name": "Walls", "type": "tilelayer", "data": [` + bendTiles + `]}`), bend},
		{"packed JSON in a group", "a.json", tmj(`{"type": "group", "layers": [{"name": "wall", "type": "tilelayer", "encoding": "base64", "compression": "zlib", "properties": {"old": 1}, "data": "` + packed(bendNumbers, "zlib") + `"}]}`), bend},
		{"infinite JSON", "a.tmj", tmj(`{"name": "Walls", "compression": "gzip", "chunks": [{"x": 16, "y": 0, "width": 5, "height": 3, "data": "` + packed(bendNumbers, "gzip") + `"}]},` +
			`{"name": "Traps", "offsetx": 160, "objects": [{"x": 20, "y": 10, "polygon": [{"x": 0, "y": 0}, {"x": 9, "y": 0}, {"x": 9, "y": 9}]}]}`), "#S###/#.X.#/###G#"},
	}
}

func TestTiledMaps(t *testing.T) { wantMaps(t, tiledSamples()) }

func TestTilesetsBesideAMapLabelItsTiles(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{
		"walls.tsx":  `<?xml version="1.0"?><tileset name="a"><tile id="0" class="wall"/></tileset>`,
		"things.tsj": `{"type": "tileset", "tiles": [{"id": 1, "type": "trap"}]}`,
		"broken.tsx": `<tileset><tile`,
		"wide.tx":    `<template><object type="trap" width="20" height="10"/></template>`,
		"tile.tj":    `{"tileset": {"firstgid": 1, "source": "things.tsj"}, "object": {"gid": 2, "width": 10, "height": 10}}`,
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	name, world := filepath.Join(folder, "maps", "a.tmx"), csvLayer("World", "1,0,1,1,1,1,0,6,0,1,1,1,1,0,1")
	set := func(first, source string) string {
		return `<tileset firstgid="` + first + `" source="` + source + `"/>`
	}
	wantMaps(t, []sample{
		{"two", name, tmx(set("1", "../walls.tsx") + set("5", `..\things.tsj`) + world), "#S###/#.X.#/###G#"},
		{"a template", name, tmx(csvLayer("Walls", bendTiles) + `<objectgroup><object template="../wide.tx" x="20" y="10"/></objectgroup>`), "#S###/#.XX#/###G#"},
		{"a template overruled", name, tmx(csvLayer("Walls", bendTiles) + `<objectgroup><object template="../wide.tx" type="ice" x="20" y="10" width="10"/></objectgroup>`), "#S###/#.~.#/###G#"},
		{"a template of a tile", name, tmx(set("5", "../things.tsj") + csvLayer("Walls", bendTiles) + `<objectgroup><object template="../tile.tj" x="20" y="20"/></objectgroup>`), "#S###/#.X.#/###G#"},
		{"a missing one that is not needed", name, tmx(set("1", "gone.tsx") + csvLayer("Walls", bendTiles)), bend},
	})
	wantMistakes(t, []sample{
		{"a missing one", name, tmx(set("1", "gone.tsx") + world), `:3: nothing in the map says what is wall, and its tileset "gone.tsx" cannot be read`},
		{"a folder", name, tmx(set("1", "..") + world), "cannot be read"},
		{"a broken one", name, tmx(set("1", "../broken.tsx") + world), `:3: the tileset "../broken.tsx" is broken`},
	})
}

func TestMistakesInTiledMapsNameTheLineAndCause(t *testing.T) {
	walls := csvLayer("Walls", bendTiles)
	edit := func(from, to string) string { return strings.Replace(tmx(walls), from, to, 1) }
	wantMistakes(t, []sample{
		{"no walls", "a.tmx", tmx(csvLayer("Tile Layer 1", bendTiles)), `name the layer that has the walls "Walls"`},
		{"isometric", "a.tmx", edit("orthogonal", "isometric"), `:2: the map is "isometric", and only orthogonal`},
		{"too few tiles", "a.tmx", tmx(csvLayer("Walls", "1,0")), `:3: the layer "Walls": got 2 tiles, want the 15`},
		{"zstd", "a.tmx", tmx(packedLayer(bendNumbers, "zstd")), "set Tile Layer Format to CSV"},
		{"a bomb", "a.tmx", tmx(packedLayer(make([]uint32, 100_000), "zlib")), "more than the 15 tiles"},
		{"huge", "a.tmx", edit(`width="5"`, `width="2000000000"`), "past the limit of 2048 tiles a side"},
		{"huge in all", "a.tmx", strings.Replace(tmx(strings.Repeat(walls, 9)), `width="5" height="3"`, `width="2048" height="2048"`, 1), "tiles in all, past the limit"},
		{"too many layers", "a.tmj", tmj(strings.Repeat("{},", 300_000) + "{}"), "past the limit of 250000 layers"},
		{"broken XML", "a.tmx", edit("</data>", ""), ":3: the XML is broken"},
		{"broken JSON", "a.tmj", tmj(`{"name": }`), ":2: the JSON is broken"},
		{"a start outside", "a.tmx", tmx(walls + `<objectgroup><object name="start" x="-5" y="15"/></objectgroup>`), `the object "start" is outside the map`},
	})
}

// FuzzImport holds every reader to a level that parses, or one line of message about the file.
func FuzzImport(f *testing.F) {
	for _, s := range slices.Concat(textSamples, tiledSamples(), pictureSamples(), []sample{{name: "a.maz", data: strings.Repeat("\x0e\x01", 128)}}) {
		f.Add(uint8(max(slices.Index(fuzzedNames, s.name), 0)), s.data)
	}
	located := regexp.MustCompile(`^a\.\w+:[1-9]\d*: [^\n]+$`)
	f.Fuzz(func(t *testing.T, name uint8, data string) {
		source, err := levels.Decode(fuzzedNames[int(name)%len(fuzzedNames)], []byte(data))
		if err != nil {
			if !located.MatchString(err.Error()) {
				t.Errorf("the message is not one line of FILE:LINE: cause: %q", err)
			}
		} else if _, err := levels.Parse(source, 1); err != nil {
			t.Errorf("the map became a level with a mistake: %v", err)
		}
	})
}

var fuzzedNames = []string{"a.txt", "a.csv", "a.lay", "a.xsb", "a.num", "a.maz", "a.tmx", "a.tmj"}
