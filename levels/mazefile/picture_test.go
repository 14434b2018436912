package mazefile_test

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/draw"

	"vivarium/levels/mazefile"
)

const winding = "#S#####/#...#.#/###.#.#/#.....#/#####G#"

// drawn has a pixel for each tile, of the first colour for a wall, the third for r, the fourth for g and else the second.
func drawn(rows string, colours ...color.Color) *image.Paletted {
	cut := strings.Split(rows, "/")
	picture := image.NewPaletted(image.Rect(0, 0, len(cut[0]), len(cut)), colours)
	for i, symbol := range strings.Join(cut, "") {
		if symbol == 'r' {
			picture.Pix[i] = 2
		} else if symbol == 'g' {
			picture.Pix[i] = 3
		} else if symbol != '#' {
			picture.Pix[i] = 1
		}
	}
	return picture
}

func enlarged(picture image.Image, width, height, margin int, scaler draw.Scaler) image.Image {
	large := image.NewNRGBA64(image.Rect(0, 0, width+3*margin, height+2*margin))
	scaler.Scale(large, image.Rect(margin, margin, margin+width, margin+height), picture, picture.Bounds(), draw.Src, nil)
	return large
}

// lined draws a maze's even rows and columns thin, as a maze site does.
func lined(rows string, line, way int) image.Image {
	tiles := drawn(rows, color.Black, color.White, red, green)
	size := tiles.Rect.Size().Div(2).Mul(line + way).Add(image.Pt(line, line))
	picture := image.NewPaletted(image.Rectangle{Max: size}, tiles.Palette)
	tile := func(pixel int) int { return pixel/(line+way)*2 + min(pixel%(line+way)/line, 1) }
	for i := range picture.Pix {
		picture.Pix[i] = tiles.ColorIndexAt(tile(i%size.X), tile(i/size.X))
	}
	return picture
}

// ruled has a line round each tile.
func ruled(rows string, ink color.Color) image.Image {
	const side = 20
	tiles := drawn(rows, color.Gray{40}, color.White)
	picture := enlarged(tiles, side*tiles.Rect.Dx(), side*tiles.Rect.Dy(), 0, draw.NearestNeighbor).(draw.Image)
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if (x+1)%side < 2 || (y+1)%side < 2 {
				picture.Set(x, y, ink)
			}
		}
	}
	return picture
}

var red, green = color.RGBA{200, 0, 0, 255}, color.RGBA{0, 200, 0, 255}

func asPNG(picture image.Image) string { return encoded(picture, png.Encode) }

func encoded(picture image.Image, encode func(io.Writer, image.Image) error) string {
	var data strings.Builder
	if err := encode(&data, picture); err != nil {
		panic(err)
	}
	return data.String()
}

func pictureSamples() []sample {
	plain := drawn(winding, color.Black, color.White)
	asJPEG := func(w io.Writer, picture image.Image) error {
		return jpeg.Encode(w, picture, &jpeg.Options{Quality: 60})
	}
	asGIF := func(w io.Writer, picture image.Image) error { return gif.Encode(w, picture, nil) }
	const marked, withEnds = "#######/#..g#r#/###.#.#/#.....#/#######", "#######/#..S#G#/###.#.#/#.....#/#######"
	return []sample{
		{"a pixel a tile", "a.png", asPNG(plain), winding},
		{"a clear floor", "a.png", asPNG(drawn(winding, color.Black, color.Transparent)), winding},
		{"pale walls", "a.png", asPNG(drawn(winding, color.Gray{170}, color.White)), winding},
		{"red walls", "a.png", asPNG(drawn(winding, red, color.White)), winding},
		{"a red way through", "a.png", asPNG(drawn("#r#####/#rrr#.#/###r#.#/#..rrr#/#####r#", color.Black, color.White, red)), winding},
		{"16 bits, enlarged in a margin", "a.png", asPNG(enlarged(plain, 21, 15, 5, draw.NearestNeighbor)), winding},
		{"enlarged by a fraction", "a.png", asPNG(enlarged(plain, 100, 71, 0, draw.NearestNeighbor)), winding},
		{"enlarged smoothly", "a.png", asPNG(enlarged(plain, 140, 100, 0, draw.BiLinear)), winding},
		{"open edges", "a.png", asPNG(drawn("...../.#.#./.#...", color.Black, color.White)), "...../.#.#./G#..S"},
		{"thin walls", "a.png", asPNG(lined(winding, 2, 14)), winding},
		{"thin walls, smoothed to grey in a margin", "a.png", asPNG(enlarged(lined(winding, 2, 22), 41, 28, 4, draw.BiLinear)), winding},
		{"thin walls in a JPEG", "a.jpg", encoded(lined(winding, 3, 22), asJPEG), winding},
		{"thin walls with a line of none", "a.png", asPNG(lined("#.#######/#.#.#...#/#.#.#.###/#...#...#/#.###...#/#.......#/#######.#", 1, 9)), "#S#######/#.#.#...#/#.#.#.###/#...#...#/#.###...#/#.......#/#######G#"},
		{"thin walls with marks", "a.png", asPNG(lined(marked, 2, 6)), withEnds},
		{"ruled squares", "a.png", asPNG(ruled(winding, color.Black)), winding},
		{"squares ruled in grey", "a.png", asPNG(ruled(winding, color.Gray{170})), winding},
		{"green and red marks", "a.png", asPNG(enlarged(drawn(marked, color.Black, color.White, red, green), 70, 50, 0, draw.NearestNeighbor)), withEnds},
		{"marks among blue walls", "a.png", asPNG(drawn(marked, color.RGBA{0, 0, 200, 255}, color.White, red, green)), withEnds},
		{"a round maze", "a.png", asPNG(drawn("..#.#../.#...#./#..#..#/.#...#./..#.#..", color.Black, color.White)), "###S###/##...##/#..#..#/##...##/###G###"},
		{"a way along the edge", "a.png", asPNG(drawn("#####/r..##/##.##/##..g", color.Black, color.White, red, green)), "#####/G..##/##.##/##..S"},
		{"a JPEG", "a.jpg", encoded(enlarged(plain, 66, 47, 0, draw.NearestNeighbor), asJPEG), winding},
		{"a GIF", "a.gif", encoded(plain, asGIF), winding},
		{"a BMP by any name", "a", encoded(plain, bmp.Encode), winding},
	}
}

func TestPictures(t *testing.T) { wantMaps(t, pictureSamples()) }

func TestBadPicturesAreRefused(t *testing.T) {
	good := encoded(drawn(winding, color.Black, color.White), png.Encode)
	// This claims a size for which it has no pixels, so only a refusal before decoding can name it.
	huge := []byte(good)
	binary.BigEndian.PutUint64(huge[16:], 10_000<<32|10_000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	wantMistakes(t, []sample{
		{"huge", "a.png", string(huge), ":1: the picture is 10000×10000, past the limit"},
		{"cut short", "a.png", good[:len(good)-20], "the picture cannot be read"},
		{"blank", "a.png", encoded(drawn("../..", color.Black, color.White), png.Encode), "all one shade"},
		{"too many tiles", "a.png", encoded(drawn(strings.Repeat("#.", 1100), color.Black, color.White), png.Encode), "past the limit of 2048 tiles"},
	})
}

func TestAPhotographIsNoPlainPicture(t *testing.T) {
	photograph := image.NewGray(image.Rect(0, 0, 20, 20))
	for i := range photograph.Pix {
		photograph.Pix[i] = byte(i * i / 3)
	}
	if mazefile.IsPlainPicture([]byte(encoded(photograph, png.Encode))) {
		t.Error("a photograph passes for a map")
	}
	for _, s := range pictureSamples() {
		if !mazefile.IsPlainPicture([]byte(s.data)) {
			t.Errorf("%s does not pass for a map", s.about)
		}
	}
}
