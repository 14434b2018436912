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

// drawn has a pixel for each tile, of the first colour for a wall, the third for r and else the second.
func drawn(rows string, colours ...color.Color) *image.Paletted {
	cut := strings.Split(rows, "/")
	picture := image.NewPaletted(image.Rect(0, 0, len(cut[0]), len(cut)), colours)
	for i, symbol := range strings.Join(cut, "") {
		if symbol == 'r' {
			picture.Pix[i] = 2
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

func encoded(picture image.Image, encode func(io.Writer, image.Image) error) string {
	var data strings.Builder
	if err := encode(&data, picture); err != nil {
		panic(err)
	}
	return data.String()
}

func pictureSamples() []sample {
	plain := drawn(winding, color.Black, color.White)
	asPNG := func(picture image.Image) string { return encoded(picture, png.Encode) }
	asJPEG := func(w io.Writer, picture image.Image) error {
		return jpeg.Encode(w, picture, &jpeg.Options{Quality: 60})
	}
	asGIF := func(w io.Writer, picture image.Image) error { return gif.Encode(w, picture, nil) }
	red := color.RGBA{200, 0, 0, 255}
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
