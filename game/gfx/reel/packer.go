package reel

import (
	"bytes"
	"compress/lzw"
	"image"
	"slices"
)

const literalBits = 8

// codes is a buffer that the LZW writer takes as it is. It would wrap one with
// no Flush in a new buffer for every frame.
type codes struct{ bytes.Buffer }

func (*codes) Flush() error { return nil }

// packer compresses the changed area of a frame, reusing its buffers.
type packer struct {
	pixels      []uint8
	best, trial codes
	lzw         lzw.Writer
	// keptRuns is the way that did better for the last area compared, which had so many
	// pixels. It is taken on trust for so many more.
	keptRuns          bool
	compared, trusted int
}

// pack returns the LZW codes for an area. A pixel that has not changed may be
// stored as itself or as transparent, and which is smaller depends on the
// picture, so it tries both ways unless it has just done so for a like area.
func (p *packer) pack(shown, next []uint8, width int, area image.Rectangle) []byte {
	p.best.Reset()
	for _, keepRuns := range p.ways(area.Dx() * area.Dy()) {
		p.pixels = slices.Grow(p.pixels[:0], area.Dx()*area.Dy())
		for y := area.Min.Y; y < area.Max.Y; y++ {
			from, to := y*width+area.Min.X, y*width+area.Max.X
			p.pixels = appendChanges(p.pixels, shown[from:to], next[from:to], keepRuns)
		}
		p.trial.Reset()
		p.lzw.Reset(&p.trial, lzw.LSB, literalBits)
		_, _ = p.lzw.Write(p.pixels) // a buffer takes every byte
		_ = p.lzw.Close()
		if p.best.Len() == 0 || p.trial.Len() < p.best.Len() {
			p.best, p.trial, p.keptRuns = p.trial, p.best, keepRuns
		}
	}
	return p.best.Bytes()
}

func (p *packer) ways(pixels int) []bool {
	const mostTrusted = 7
	if p.trusted > 0 && 4*max(pixels, p.compared) <= 5*min(pixels, p.compared) {
		p.trusted--
		return []bool{p.keptRuns}
	}
	p.compared, p.trusted = pixels, mostTrusted
	return []bool{false, true}
}

// appendChanges appends a row with unchanged pixels made transparent. With
// keepRuns, those that carry on a run of one colour keep it.
func appendChanges(to, shown, next []uint8, keepRuns bool) []uint8 {
	last := uint8(transparent)
	for x, index := range next {
		if index == shown[x] && (!keepRuns || index != last) {
			index = transparent
		}
		to, last = append(to, index), index
	}
	return to
}
