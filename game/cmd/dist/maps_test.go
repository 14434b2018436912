//go:build platforms

package main

import (
	"image"
	"image/png"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestMapsFromOtherToolsOpenInABrowser(t *testing.T) {
	picture := image.NewGray(image.Rect(0, 0, 3, 2))
	picture.Pix[1], picture.Pix[4] = 255, 255
	var data strings.Builder
	must(t, png.Encode(&data, picture))

	v := newVisitor(t)
	v.do(chromedp.Navigate(v.site))
	v.showing("Vivarium")
	v.choose("drawn.png", data.String())
	v.showing("Vivarium: drawn")
	v.drop("crates.xsb", "#####\n#@$.#\n#####\n")
	v.showing("Vivarium: crates")
}
