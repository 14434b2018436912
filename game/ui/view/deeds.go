package view

import (
	"math"
	"strings"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/canvas"
	"vivarium/sprites"
	"vivarium/world"
)

// drawCarried puts what she holds in her mouth, lifting it if she has just taken it.
func (v *World) drawCarried(c *sim.Creature, p pose, size float64) {
	cv := &v.canvas
	things, lively := v.Painter.(canvas.Lively)
	if !lively {
		return
	}
	if sprite, holds := things.Carried(bodySeen(c, cv.Glide)); holds {
		reach := size * 0.42
		if step, stepped := canvas.Latest(c); stepped && cv.Befell(step, "take") {
			reach *= cv.Glide
		}
		cv.FadedSprite(sprite, p.at.Add(scene.Polar(reach, p.heading)), size*0.46, p.opacity)
	}
}

// recoil shakes one who is shocked.
func (v *World) recoil(c *sim.Creature) scene.Point {
	if step, stepped := canvas.Latest(c); stepped && v.canvas.Befell(step, "shock") {
		return scene.Pt(0.04*v.FigureSize()*math.Sin(6*math.Pi*v.canvas.Glide), 0)
	}
	return scene.Point{}
}

// drawEvents shows what befell her, from halfway through the tick.
func (v *World) drawEvents(step sim.Step, p pose, size float64) {
	cv := &v.canvas
	grown := 2*cv.Glide - 1
	if grown <= 0 {
		return
	}
	burst := func(kind sprites.Kind, count int) {
		for i := range count {
			angle := -math.Pi/2 + 0.8*(float64(i)-float64(count-1)/2)
			cv.Sprite(sprites.Sprite{Kind: kind}, p.at.Add(scene.Polar(size*(0.35+0.17*grown), angle)), math.Round(size*0.28))
		}
	}
	switch {
	case cv.Befell(step, "shock"):
		burst(sprites.Bolt, 3)
	case cv.Befell(step, "deliver"):
		burst(sprites.Spark, 3)
	case cv.Befell(step, "eat"):
		burst(sprites.Spark, 2)
	case cv.Befell(step, "refuse"):
		v.drawCross(p.at, size)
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
