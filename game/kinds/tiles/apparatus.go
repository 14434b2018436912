package tiles

import (
	"math"
	"strconv"
	"strings"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/canvas"
	"vivarium/sprites"
	"vivarium/world/tiles"
)

// leastLettered is the size on the screen of the smallest tile with room for writing.
const leastLettered = 34

func onWhileItHolds(f *figure) { f.turnOn(f.tile.Holds(f.facts)) }

// leverMotion goes down as she meets it, so that each press of a run shows.
func leverMotion(f *figure) {
	if f.tile.Holds(f.facts) {
		f.sprite.Frame = uint8((sprites.Frames - 1) * min(max(4*f.Glide-1, 0), 1))
	}
}

// drawFeeder goes over the trails, which would hide its pellets. One stays in the
// dish until she who eats it has got there, and a heap that overflows is numbered.
func (p *painter) drawFeeder(cv *canvas.Canvas, feeder tiles.Thing) {
	count, square := p.maze.Pellets(cv.Body.State, feeder.At), cv.ScreenRect(p.Cell(feeder.At))
	for _, c := range cv.Company() {
		if cv.Glide < 0.6 && c.Body.At == feeder.At {
			if step, stepped := canvas.Latest(c); stepped && cv.Befell(step, "eat") {
				count++
			}
		}
	}
	sprite := tinted(sprites.Feeder)(feeder.Tile)
	sprite.Variant = uint8(min(count, sprites.MostPellets))
	cv.Sprite(sprite, square.Centre(), square.W*usualSize)
	if count > sprites.MostPellets && square.W >= leastLettered {
		cv.Tag(scene.Pt(square.Centre().X, square.Bottom()-8), strconv.Itoa(count), sprites.Ink)
	}
}

// bulb is yellow unless it is named after a colour.
func bulb(tile *tiles.Tile) sprites.Sprite {
	sprite := sprites.Sprite{Kind: sprites.Lamp, Variant: 1, Tint: sprites.Gold}
	if first, _, _ := strings.Cut(tile.Name, " "); strings.Contains(" red blue green purple ", " "+first+" ") {
		sprite.Tint = factColour(first).Mix(sprites.White, 0.25)
	}
	return sprite
}

func loudspeaker(tile *tiles.Tile) sprites.Sprite {
	return sprites.Sprite{Kind: sprites.Tone, Variant: 1, Tint: factColour(tile.FactName())}
}

// beaconMotion turns off a lamp or tone, whose art shows it working.
func beaconMotion(f *figure) {
	if !f.tile.Holds(f.facts) {
		f.sprite.Variant = 0
	}
}

// timerMotion brings the hand round to the top as the timer next changes.
func timerMotion(f *figure) {
	onWhileItHolds(f)
	if left, most := f.tile.Countdown(f.Body.State); left > 0 {
		f.sprite = f.sprite.Facing(2 * math.Pi * max(1-(float64(left)+1-f.Glide)/float64(max(most, left)), 0))
	}
}

// costlyFloor is mud if it always costs a little, and otherwise a shock grid.
func costlyFloor(tile *tiles.Tile) sprites.Sprite {
	if len(tile.When) == 0 && tile.Chance == nil && tile.Reward != nil && *tile.Reward > -1 {
		return sprites.Sprite{Kind: sprites.Mud}
	}
	return sprites.Sprite{Kind: sprites.Grid, Variant: 1}
}

func costlyFloorMotion(f *figure) {
	switch live := f.tile.Open(f.facts); {
	case f.sprite.Kind == sprites.Mud && !live:
		f.opacity = canvas.GhostOpacity
	case !live:
		f.sprite.Variant = 0
	case f.sprite.Kind == sprites.Grid:
		f.sprite.Frame = f.Stride() &^ 1
	}
}

func beltMotion(f *figure) {
	if f.tile.Open(f.facts) {
		f.sprite.Frame = f.Stride()
	}
}

// drawJolt flushes the whole box for a shock that came from no tile under her.
func (p *painter) drawJolt(cv *canvas.Canvas) {
	step, stepped := canvas.Latest(cv.Her)
	if !stepped || !cv.Befell(step, "shock") {
		return
	}
	if underfoot := p.maze.Tile(int(step.To.X), int(step.To.Y)).Ground(); underfoot.Kind != tiles.Shock || underfoot.Everywhere {
		cv.Fill(cv.ScreenRect(p.Bounds()), sprites.Bad.Fade(0.3*min(math.Abs(step.Reward), 1.5)))
	}
}

// drawOdds marks a goal that pays by chance with a die and its odds.
func drawOdds(f *figure) {
	if f.tile.Chance == nil || *f.tile.Chance >= 1 {
		return
	}
	f.FadedSprite(sprites.Sprite{Kind: sprites.Die}, f.square.Min().Lerp(f.square.Max(), 0.22), f.size*0.42, f.opacity)
	if f.square.W >= leastLettered && !f.HideLabels {
		f.Tag(scene.Pt(f.square.Centre().X, f.square.Bottom()-8), strconv.FormatFloat(100**f.tile.Chance, 'g', 3, 64)+"%", sprites.Ink)
	}
	// A goal that she has reached has hopped up from under her.
	if her := &f.Her.Body; f.Her.Ending() && her.Earned() == 0 && f.square.Move(scene.Pt(0, f.square.H*0.3)).Contains(f.Screen(scene.Point(her.At))) {
		corner := f.square.Inset(f.size*0.2, f.size*0.2)
		f.Line(scene.Pt(corner.X, corner.Bottom()), scene.Pt(corner.Right(), corner.Y), f.size*0.1, sprites.Bad)
	}
}

const rings = 3

// spreading draws round a part while it holds, given its strength.
func spreading(draw func(cv *canvas.Canvas, tile *tiles.Tile, square scene.Rect, strength float64)) func(*painter, *canvas.Canvas, tiles.Thing) {
	return func(p *painter, cv *canvas.Canvas, beacon tiles.Thing) {
		defer cv.Restore(cv.Clip(cv.ScreenRect(p.Bounds())))
		if strength := beacon.Strength(cv.Body.State); strength > 0 {
			draw(cv, beacon.Tile, cv.ScreenRect(p.Cell(beacon.At)), strength)
		}
	}
}

func light(cv *canvas.Canvas, tile *tiles.Tile, square scene.Rect, brightness float64) {
	for ring := range rings {
		cv.Circle(square.Centre(), square.W*(0.7+0.25*float64(ring)*brightness), bulb(tile).Tint.Fade(0.13*brightness))
	}
}

// sound has waves that reach further if it is louder, and one more for each octave.
func sound(cv *canvas.Canvas, tile *tiles.Tile, square scene.Rect, loudness float64) {
	waves, pitch := float64(rings), tile.Hertz(cv.Body.State)
	if pitch > 0 {
		waves = math.Round(rings + math.Log2(float64(pitch)/1000))
	}
	for wave := 0.0; wave < waves; wave++ {
		spread := (wave + cv.Glide) / waves
		cv.Arc(square.Centre(), square.W*(0.62+0.7*spread*loudness), 0, 2*math.Pi, max(square.W*0.05*loudness, 1.5), loudspeaker(tile).Tint.Fade(0.8*(1-spread)))
	}
	if pitch > 0 && square.W >= leastLettered && !cv.HideLabels {
		cv.Tag(scene.Pt(square.Centre().X, square.Bottom()-8), strconv.Itoa(pitch)+" Hz", sprites.Ink)
	}
}
