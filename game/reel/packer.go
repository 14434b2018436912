package reel

import (
	"bytes"
	"compress/lzw"
	"image"
)

const literalBits = 8

// packer compresses the changed area of a frame, reusing its buffers.
type packer struct {
	pixels      []uint8
	best, trial bytes.Buffer
	lzw         lzw.Writer
}

// pack returns the LZW codes for an area. A pixel that has not changed may be
// stored as itself or as transparent, and which is smaller depends on the
// picture, so it tries both ways.
func (p *packer) pack(shown, next []uint8, width int, area image.Rectangle) []byte {
	p.best.Reset()
	for _, keepRuns := range [...]bool{false, true} {
		p.pixels = p.pixels[:0]
		for y := area.Min.Y; y < area.Max.Y; y++ {
			from, to := y*width+area.Min.X, y*width+area.Max.X
			p.pixels = appendChanges(p.pixels, shown[from:to], next[from:to], keepRuns)
		}
		p.trial.Reset()
		p.lzw.Reset(&p.trial, lzw.LSB, literalBits)
		_, _ = p.lzw.Write(p.pixels) // a buffer takes every byte
		_ = p.lzw.Close()
		if p.best.Len() == 0 || p.trial.Len() < p.best.Len() {
			p.best, p.trial = p.trial, p.best
		}
	}
	return p.best.Bytes()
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
