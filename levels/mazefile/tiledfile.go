package mazefile

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"vivarium/world"
)

// tiledMap and the types below are a map as Tiled writes it, in XML or in JSON.
type tiledMap struct {
	Orientation string         `json:"orientation" xml:"orientation,attr"`
	Width       int32          `json:"width"       xml:"width,attr"`
	Height      int32          `json:"height"      xml:"height,attr"`
	TileWidth   float64        `json:"tilewidth"   xml:"tilewidth,attr"`
	TileHeight  float64        `json:"tileheight"  xml:"tileheight,attr"`
	Tilesets    []tiledTileset `json:"tilesets"    xml:"tileset"`
	Layers      tiledLayers    `json:"layers" xml:",any"`
}

// tiledLayers keeps the order of layers, whose sorts are different elements in XML.
type tiledLayers []tiledLayer

func (l *tiledLayers) UnmarshalXML(decoder *xml.Decoder, start xml.StartElement) error {
	if name := start.Name.Local; name != "layer" && name != "objectgroup" && name != "group" {
		return decoder.Skip()
	}
	*l = append(*l, tiledLayer{})
	return decoder.DecodeElement(&(*l)[len(*l)-1], &start)
}

// tiledLabel is all that can say what a layer, an object or a tile is.
type tiledLabel struct {
	Name       string              `json:"name"       xml:"name,attr"`
	Class      string              `json:"class"      xml:"class,attr"`
	Type       string              `json:"type"       xml:"type,attr"`
	Properties list[tiledProperty] `json:"properties" xml:"properties>property"`
}

type tiledProperty struct {
	Name  string  `json:"name"  xml:"name,attr"`
	Value literal `json:"value" xml:"value,attr"`
}

type tiledTileset struct {
	First uint32 `json:"firstgid" xml:"firstgid,attr"`
	// Source is the file that has the Tiles, unless the map embeds them.
	Source string          `json:"source"   xml:"source,attr"`
	Tiles  list[tiledTile] `json:"tiles"    xml:"tile"`
	// Alignment and Offset place the picture of an object that is one of its tiles.
	Alignment string `json:"objectalignment" xml:"objectalignment,attr"`
	Offset    struct {
		X float64 `json:"x" xml:"x,attr"`
		Y float64 `json:"y" xml:"y,attr"`
	} `json:"tileoffset" xml:"tileoffset"`
}

type tiledTile struct {
	tiledLabel
	ID uint32 `json:"id" xml:"id,attr"`
}

type tiledLayer struct {
	tiledLabel
	Data        tiledData     `json:"data"        xml:"data"`
	Chunks      []tiledChunk  `json:"chunks"      xml:"-"`
	Compression string        `json:"compression" xml:"-"`
	Visible     literal       `json:"visible"     xml:"visible,attr"`
	OffsetX     float64       `json:"offsetx"     xml:"offsetx,attr"`
	OffsetY     float64       `json:"offsety"     xml:"offsety,attr"`
	Objects     []tiledObject `json:"objects"     xml:"object"`
	Layers      tiledLayers   `json:"layers"      xml:",any"`
}

// tiledData is a layer's tiles, or those of a chunk of an infinite map.
type tiledData struct {
	Encoding    string       `xml:"encoding,attr"`
	Compression string       `xml:"compression,attr"`
	Text        string       `xml:",chardata"`
	Chunks      []tiledChunk `xml:"chunk"`
	Tiles       []struct {
		ID uint32 `xml:"gid,attr"`
	} `xml:"tile"`
}

type tiledChunk struct {
	X, Y, Width, Height int32
	Data                tiledData
}

type tiledObject struct {
	tiledLabel
	X        float64   `json:"x"        xml:"x,attr"`
	Y        float64   `json:"y"        xml:"y,attr"`
	Width    float64   `json:"width"    xml:"width,attr"`
	Height   float64   `json:"height"   xml:"height,attr"`
	Rotation *float64  `json:"rotation" xml:"rotation,attr"`
	Template string    `json:"template" xml:"template,attr"`
	Tile     uint32    `json:"gid"      xml:"gid,attr"`
	Ellipse  presence  `json:"ellipse"  xml:"ellipse"`
	Polygon  tiledPath `json:"polygon"  xml:"polygon"`
	Polyline tiledPath `json:"polyline" xml:"polyline"`
}

// UnmarshalJSON takes a list of numbers as XML's CSV, and a string as base64.
func (d *tiledData) UnmarshalJSON(data []byte) error {
	if data[0] == '[' {
		d.Encoding, d.Text = "csv", string(data[1:len(data)-1])
		return nil
	}
	d.Encoding = "base64"
	return json.Unmarshal(data, &d.Text)
}

// UnmarshalXML finds a chunk's tiles in the element itself.
func (c *tiledChunk) UnmarshalXML(decoder *xml.Decoder, start xml.StartElement) error {
	var chunk struct {
		tiledData
		X      int32 `xml:"x,attr"`
		Y      int32 `xml:"y,attr"`
		Width  int32 `xml:"width,attr"`
		Height int32 `xml:"height,attr"`
		// This hides the data's own field, so that chunks cannot nest without end.
		Chunks []struct{} `xml:"chunk"`
	}
	err := decoder.DecodeElement(&chunk, &start)
	*c = tiledChunk{chunk.X, chunk.Y, chunk.Width, chunk.Height, chunk.tiledData}
	return err
}

// list is empty where Tiled before 1.2 wrote a JSON object.
type list[T any] []T

func (l *list[T]) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		return nil
	}
	return json.Unmarshal(data, (*[]T)(l))
}

// literal is a value of any type, as XML would spell it.
type literal string

func (l *literal) UnmarshalJSON(data []byte) error {
	*l = literal(bytes.Trim(data, `"`))
	return nil
}

// presence is true in JSON, and an element in XML.
type presence bool

func (p *presence) UnmarshalXML(decoder *xml.Decoder, _ xml.StartElement) error {
	*p = true
	return decoder.Skip()
}

type tiledPath []world.Point

func (p *tiledPath) UnmarshalXML(decoder *xml.Decoder, start xml.StartElement) error {
	var path struct {
		Points string `xml:"points,attr"`
	}
	err := decoder.DecodeElement(&path, &start)
	for pair := range strings.FieldsSeq(path.Points) {
		var point world.Point
		if _, err := fmt.Sscanf(pair, "%g,%g", &point.X, &point.Y); err != nil {
			return fmt.Errorf("got the point %.20q, want two numbers", pair)
		}
		*p = append(*p, point)
	}
	return err
}

var (
	tmxTop = regexp.MustCompile(`^\s*(<[?!][^>]*>\s*)*<map\b`)
	tmjKey = regexp.MustCompile(`"(tiledversion|tileheight|tilelayer|objectgroup|nextobjectid)"`)
)

func isTiled(text string) bool {
	return tmxTop.MatchString(head(text)) || strings.HasPrefix(firstLine(text), "{") && strings.Contains(text, `"layers"`) && tmjKey.MatchString(text)
}

func lineAt(text string, offset int) int {
	return 1 + strings.Count(text[:min(offset, len(text))], "\n")
}

// maxTiledEntries bounds what is decoded, as an entry takes far more memory than text.
const maxTiledEntries = 250_000

func decodeTiled[T tiledMap | tiledTileset | tiledTemplate](text string) (m T, err error) {
	if strings.Count(text, "{")+strings.Count(text, "<")-strings.Count(text, "</")-strings.Count(text, "<tile") > maxTiledEntries {
		return m, errorf(1, "the map is past the limit of %d layers, objects and other entries", maxTiledEntries)
	}
	if strings.HasPrefix(firstLine(text), "{") {
		err := json.Unmarshal([]byte(text), &m)
		if broken, is := errors.AsType[*json.SyntaxError](err); is {
			return m, errorf(lineAt(text, int(broken.Offset)-1), "the JSON is broken: %v", err)
		} else if wrong, is := errors.AsType[*json.UnmarshalTypeError](err); is {
			return m, errorf(lineAt(text, int(wrong.Offset)), "%q cannot be this %.30s in a Tiled map", wrong.Field, wrong.Value)
		} else if err != nil {
			return m, errorf(1, "the JSON is broken: %v", err)
		}
		return m, nil
	}
	decoder := xml.NewDecoder(strings.NewReader(text))
	// The text is decoded already, whatever it declares.
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	if err = decoder.Decode(&m); errors.Is(err, io.EOF) {
		return m, errNoMap
	} else if err != nil {
		line, _ := decoder.InputPos()
		if broken, is := errors.AsType[*xml.SyntaxError](err); is {
			err = errors.New(broken.Msg)
		}
		return m, errorf(line, "the XML is broken: %.100s", strings.Join(strings.Fields(err.Error()), " "))
	}
	return m, nil
}

// tileFlags are the high bits of a tile's number, which flip and turn its picture.
const tileFlags = 0xf << 28

// tiles gives the numbers of so many tiles, and never unpacks more.
func (d *tiledData) tiles(count int) (numbers []uint32, err error) {
	switch d.Encoding {
	case "":
		for _, tile := range d.Tiles {
			numbers = append(numbers, tile.ID)
		}
	case "csv":
		for word := range strings.FieldsFuncSeq(d.Text, func(r rune) bool { return r == ',' || r <= ' ' }) {
			number, err := strconv.ParseUint(word, 10, 32)
			if err != nil {
				return nil, fmt.Errorf("got %.20q, want a tile's number", word)
			}
			numbers = append(numbers, uint32(number))
		}
	case "base64":
		data, err := d.unpacked(4*count + 4)
		if err != nil {
			return nil, err
		}
		for ; len(data) >= 4; data = data[4:] {
			numbers = append(numbers, binary.LittleEndian.Uint32(data))
		}
	default:
		return nil, fmt.Errorf("the encoding %.20q is unknown: %s", d.Encoding, layerFormatAdvice)
	}
	if len(numbers) > count {
		return nil, fmt.Errorf("it has more than the %d tiles that its size calls for", count)
	} else if len(numbers) < count {
		return nil, fmt.Errorf("got %d tiles, want the %d that its size calls for", len(numbers), count)
	}
	return numbers, nil
}

const layerFormatAdvice = "in Tiled's Map Properties, set Tile Layer Format to CSV"

func (d *tiledData) unpacked(most int) (data []byte, err error) {
	reader := base64.NewDecoder(base64.StdEncoding, strings.NewReader(strings.Join(strings.Fields(d.Text), "")))
	switch d.Compression {
	case "":
	case "zlib":
		reader, err = zlib.NewReader(reader)
	case "gzip":
		reader, err = gzip.NewReader(reader)
	default:
		return nil, fmt.Errorf("the compression %.20q cannot be read: %s", d.Compression, layerFormatAdvice)
	}
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(reader, int64(most)))
	}
	if err != nil {
		return nil, fmt.Errorf("its tiles are damaged: %w", err)
	}
	return data, nil
}
