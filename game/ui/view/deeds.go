package view

import (
	"math"
	"strings"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/canvas"
	"vivarium/game/ui/happen"
	"vivarium/sprites"
	"vivarium/world"
)

// drawCarried puts what she holds in her mouth, and then her keys beside it. She lifts an item that she has just taken.
func (v *World) drawCarried(c *sim.Creature, p pose, size float64) {
	cv := &v.canvas
	things, lively := v.Painter.(canvas.Lively)
	if !lively {
		return
	}
	asides, way := []float64{0, 0.85, -0.85, 1.6, -1.6, 2.3, -2.3}, p.heading
	if p.stance != sprites.OnAllFours {
		way = 0.7 // by her paw, clear of her face
	}
	hold := func(sprite sprites.Sprite, reach, share float64) {
		cv.FadedSprite(sprite, p.at.Add(scene.Polar(size*reach, way+asides[0])), size*share, p.opacity)
		asides = asides[1:]
	}
	body := bodySeen(c, cv.Glide)
	if item, holds := things.Carried(body); holds && p.shows.Has(happen.Took) {
		hold(item, 0.42*cv.Glide, 0.46)
	} else if holds {
		hold(item, 0.42, 0.46)
	}
	keys := things.Keys(cv.FactsOnArrival(body))
	for _, key := range keys[:min(len(keys), len(asides))] {
		hold(key, 0.6, 0.62)
	}
}

// drawCalls gives a bubble to each of a few who call. A crowd's calls are rings
// in the same colours, but for the selected creature's.
func (v *World) drawCalls() {
	cv := &v.canvas
	creatures := cv.Run.Creatures()
	for i, c := range creatures {
		step, stepped := canvas.Latest(c)
		if c.Body.Calling == 0 || !stepped || !v.shows(c) || int(step.Move) >= len(v.shown.Offer().Moves) {
			continue
		}
		at, colour := v.pose(c).at.Add(v.berth(i)), sprites.Series(c.Body.Calling+3)
		if len(creatures) > fewCreatures && i != v.selected || cv.HideLabels {
			cv.Ring(at, math.Round(v.FigureSize()*(0.3+0.2*cv.Glide)), 2, colour)
		} else if cv.Area().Contains(at) {
			v.drawBubble(at, step.Move, colour)
		}
	}
}

// drawBubble speaks a call's name, beside the picture of any item that it names.
func (v *World) drawBubble(speaker scene.Point, call world.Move, colour sprites.Color) {
	cv, size := &v.canvas, v.FigureSize()
	name := strings.TrimPrefix(v.shown.Offer().Moves[call].Name, "call ")
	height := math.Round(min(max(size*0.42, 20), 38))
	style := scene.Style{Size: math.Round(height * 0.56), Bold: true, Color: colour.Mix(sprites.Ink, 0.45), Align: scene.Centre}
	picture, pictured := sprites.Sprite{}, false
	if things, lively := v.Painter.(canvas.Lively); lively {
		picture, pictured = things.Meaning(name)
	}
	width := min(cv.Measure(name, style), 6*height) + height*0.7 + 1
	if pictured {
		width += height * 0.8
	}
	mouth := speaker.Add(scene.Pt(size*0.15, -size*0.25))
	bubble := scene.Around(canvas.Clamp(mouth.Add(scene.Pt(width*0.35, -height*0.95)), cv.Area().Inset(width/2, height/2)), width, height)
	cv.Claimed = append(cv.Claimed, bubble)
	root := canvas.Clamp(mouth, bubble.Inset(height*0.45, 3))
	cv.Polygon(colour, mouth, root.Sub(scene.Pt(height*0.1, 0)), root.Add(scene.Pt(height*0.35, 0)))
	cv.Box(bubble, height*0.4, colour)
	cv.Box(bubble.Inset(2.5, 2.5), height*0.4-2.5, sprites.White)
	bubble = bubble.Inset(height*0.35, 0)
	if pictured {
		cv.Sprite(picture, bubble.CutLeft(height*0.8).Centre().Sub(scene.Pt(height*0.08, 0)), height*0.72)
	}
	cv.Label(bubble, name, style)
}
