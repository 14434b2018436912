package view

import (
	"math"

	"vivarium/game/gfx/scene"
	"vivarium/game/kinds"
	"vivarium/game/sim"
	"vivarium/game/ui/canvas"
	"vivarium/game/ui/happen"
	"vivarium/sprites"
)

const (
	// onArrival is what shows only once her move has got there.
	onArrival = gained | doomed | happen.Refused | happen.Shocked
	gained    = happen.Rewarded | happen.Ate | happen.Delivered
	doomed    = happen.Caught | happen.Trapped
	// pondering is the share of a move for which one who is torn looks about her.
	pondering = 0.45
	// leastEmblem is the least figure that the signs round her are drawn for, so that they read in a small picture.
	leastEmblem = 34
)

// reaction is the happenings that she shows at this moment of the tick.
func (v *World) reaction(c *sim.Creature) happen.Set {
	cv := &v.canvas
	if len(cv.Run.Creatures()) > fewCreatures && c != cv.Her {
		return 0
	}
	set := kinds.Happenings(cv.Run, c)
	if Lingers(c, cv.Glide) {
		set |= kinds.Ending(cv.Run, &c.Trail.Ended) | happen.Rewarded.If(c.Trail.Ended.Rewarded())
	} else if cv.Glide < canvas.Arrival {
		set &^= onArrival
	}
	if waiting := happen.Click(happen.WaitingClick(cv.Run, c)); waiting != 0 {
		set = set&^happen.Clicks | waiting
	}
	// These come on most ticks, so at speed they would only flicker.
	return set &^ (happen.Curious | happen.Torn).If(v.hurried || set.Has(onArrival|happen.Gestures|happen.Clicks))
}

func moodOf(set happen.Set) sprites.Mood {
	switch {
	case set.Has(doomed):
		return sprites.Dazed
	case set.Has(happen.Shocked | happen.Scolded):
		return sprites.Wincing
	case set.Has(gained | happen.Praised | happen.Spun):
		return sprites.Glad
	case set.Has(happen.Curious):
		return sprites.Sniffing
	}
	return sprites.Calm
}

// progress is how much of her move has been made. One who is torn sets out late.
func progress(set happen.Set, glide float64) float64 {
	if set.Has(happen.Torn) {
		return max(glide-pondering, 0) / (1 - pondering)
	}
	return glide
}

// react moves a pose as its happenings would. Each ends in a stillness that tells what it was, for a run that is paused.
func (v *World) react(p *pose) {
	glide, size := v.canvas.Glide, v.FigureSize()
	arrived := max(glide-canvas.Arrival, 0) / (1 - canvas.Arrival)
	inView := v.Area().Contains(p.at)
	hop := func(height, share float64) { p.at.Y -= size * height * math.Sin(math.Pi*min(share, 1)) }
	switch set := p.shows; {
	case set.Has(happen.Caught):
		// She is under its paws, where she can be seen.
		p.stance, p.scale = sprites.Seated, 0.9
		p.at.Y += 0.68 * size
	case set.Has(happen.Trapped):
		p.stance, p.scale = sprites.Seated, 0.75
		p.at.Y -= 0.1 * size
	case set.Has(happen.Sat):
		p.stance, p.scale = sprites.Seated, 1.15
		hop(0.16, 2*glide)
	case set.Has(happen.Begged):
		p.stance, p.scale = sprites.Begging, 1.35
		p.at.Y -= 0.2 * size * min(3*glide, 1)
	case set.Has(happen.Spun):
		p.heading, p.scale = p.heading+2*math.Pi*glide, 1.1
	case set.Has(happen.Shocked | happen.Scolded):
		p.at.X += 0.07 * size * math.Sin(6*math.Pi*glide)
	case set.Has(gained):
		p.scale = 1.12
		hop(0.2, arrived)
	case set.Has(happen.Praised):
		p.scale = 1.12
		hop(0.2, glide)
	case set.Has(happen.Torn) && glide < pondering:
		p.heading += 0.7 * math.Sin(2*math.Pi*glide/pondering)
	}
	half := size * p.scale / 2
	if inView && p.stance != sprites.OnAllFours {
		p.at = canvas.Clamp(p.at, v.Area().Inset(half, half))
	}
}

// drawUnder draws what her reaction puts beneath her.
func (v *World) drawUnder(p pose, size float64) {
	cv := &v.canvas
	if !p.shows.Has(happen.Spun) {
		return
	}
	radius, width := size*0.68, max(size*0.07, 2.5)
	for _, tip := range [...]float64{p.heading - 0.5, p.heading - 0.5 + math.Pi} {
		at := func(reach, along float64) scene.Point { return p.at.Add(scene.Polar(radius+reach*width, tip+along)) }
		cv.Arc(p.at, radius, tip-2.1*min(0.2+2*cv.Glide, 1), tip, width, sprites.Violet)
		cv.Polygon(sprites.Violet, at(-0.9, 0.42), at(1.3, -0.03), at(-2.3, -0.03))
	}
}

// drawEmblems draws the signs of her reaction round her.
func (v *World) drawEmblems(p pose, figure float64) {
	cv, size := &v.canvas, figure
	if !cv.HideLabels {
		size = max(figure, leastEmblem)
	}
	burst := func(kind sprites.Kind, count int) {
		for i := range count {
			angle := -math.Pi/2 + 0.8*(float64(i)-float64(count-1)/2)
			cv.Sprite(sprites.Sprite{Kind: kind}, p.at.Add(scene.Polar(figure*0.4+size*0.22*cv.Glide, angle)), math.Round(size*0.32))
		}
	}
	switch set := p.shows; {
	case set.Has(doomed):
		v.drawStars(p, figure, size)
	case set.Has(happen.Shocked):
		burst(sprites.Bolt, 3)
	case set.Has(happen.Refused):
		v.drawCross(p.at, figure)
	case set.Has(gained) && !set.Has(happen.Won):
		burst(sprites.Spark, 3)
	case set.Has(happen.Curious):
		v.drawSniff(p, figure, size)
	case set.Has(happen.Torn):
		v.drawDoubt(p.at.Add(scene.Polar(figure*0.42+size*0.16, -1)), size*0.2)
	}
	v.drawGestureName(p, figure)
}

// drawStars sends stars round her head.
func (v *World) drawStars(p pose, figure, size float64) {
	const stars = 3
	for i := range stars {
		round := scene.Polar(figure*0.42, 2*math.Pi*(float64(i)+v.canvas.Glide+0.75)/stars)
		at := p.at.Add(scene.Pt(round.X, 0.25*round.Y-0.4*figure*p.scale))
		v.canvas.FadedSprite(sprites.Sprite{Kind: sprites.Spark}, at, math.Round(size*0.24), p.opacity)
	}
}

// drawSniff draws three wisps in toward her nose.
func (v *World) drawSniff(p pose, figure, size float64) {
	nose, near := p.at.Add(scene.Polar(figure*0.36, p.heading)), size*(0.24-0.08*math.Mod(2*v.canvas.Glide, 1))
	for _, aside := range [...]float64{-0.75, 0, 0.75} {
		along := func(reach, wave float64) scene.Point {
			return nose.Add(scene.Polar(near+size*reach, p.heading+aside+wave))
		}
		wisp, width := []scene.Point{along(0, -0.08), along(0.055, 0.08), along(0.11, -0.06), along(0.165, 0.04)}, max(size*0.032, 1.5)
		// A pale edge lets it show on a wall.
		v.canvas.Polyline(wisp, 2*width, sprites.Floor)
		v.canvas.Polyline(wisp, width, sprites.Muted)
	}
}

func (v *World) drawDoubt(at scene.Point, radius float64) {
	cv := &v.canvas
	cv.Circle(at, radius+1.2, sprites.Muted)
	cv.Circle(at, radius, sprites.White)
	cv.Text(at, "?", scene.Style{Size: math.Round(radius * 1.6), Bold: true, Align: scene.Centre})
}

// drawGestureName leaves a trainer in no doubt of what she did.
func (v *World) drawGestureName(p pose, figure float64) {
	cv := &v.canvas
	name, gestures := map[happen.Set]string{happen.Sat: "sit", happen.Spun: "spin", happen.Begged: "beg"}[p.shows&happen.Gestures]
	if !gestures || cv.HideLabels || v.hurried {
		return
	}
	at := p.at.Add(scene.Pt(0, figure*0.7+9))
	cv.Claimed = append(cv.Claimed, cv.TagPlate(at, name))
	cv.Tag(at, name, sprites.Violet)
}
