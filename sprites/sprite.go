package sprites

import (
	"cmp"
	"image"
	"math"
)

// Kind says what a sprite shows.
type Kind uint8

// The kinds of sprite.
const (
	Mouse    Kind = iota // takes Tint, Heading and Frame; Variant may be Scholar
	Organism             // takes Tint, Heading and Frame
	Tree
	Landmark // takes Tint; Variant picks the shape
	Cheese
	Food
	Drink
	Trap
	Start
	Door     // a door between rooms; takes Tint; Variant 1 is open
	Gate     // a locked door on a tile; takes Tint; Variant 1 is open
	OneWay   // takes Heading
	Key      // takes Tint
	Switch   // takes Tint; Variant 1 is on
	Sign     // a blank board, for a face to be written on; takes Tint
	Mark     // takes Tint; Variant picks the shape
	Ice      // a whole tile
	Wall     // a whole tile; Variant is the sum of the sides that are open
	Platform // a goal that is not food
	Heart    // a reward
	Bolt     // a punishment
	Spark    // a success
	Grass    // Variant 0 is in flower
	Block
	Plate      // takes Tint; Variant 1 is held
	Item       // Variant is one of the natural items, or the shape of a token that takes Tint
	Nest       // Variant 1 is full
	Lever      // takes Tint; Frame is how far it is pressed
	Feeder     // takes Tint; Variant is the pellets in its dish, up to MostPellets
	Lamp       // takes Tint; Variant 1 is lit
	Tone       // takes Tint; Variant 1 sounds
	Timer      // takes Tint; Variant 1 holds; Heading is the way that its hand has swept from the top
	Grid       // a whole tile of shock floor; Variant 1 is live, and takes Frame
	Mud        // floor that always costs a little
	Die        // a matter of chance
	Cat        // takes Heading and Frame; Variant 1 is asleep
	Wind       // a whole tile; takes Heading; Variant is its force, up to MostGusts
	Conveyor   // a whole tile; takes Heading and Frame
	Rat        // takes Tint, Heading and Frame; Variant may be Sitting or Afraid
	Teleporter // takes Tint and Frame
	Whistle
	kinds
)

// Scholar is the Variant of a Mouse who is brown, and wears spectacles.
const Scholar = 1

// The sides of a Wall that face open floor.
const (
	OpenNorth = 1 << iota
	OpenEast
	OpenSouth
	OpenWest
)

const (
	// Frames is the length of a creature's walk, which is also her idle sway.
	Frames = 8
	// Headings is the number of directions that a sprite can face.
	Headings = 32
)

// Sprite names one picture. It is comparable, so it can key a cache.
type Sprite struct {
	Kind    Kind
	Variant uint8
	Frame   uint8 // below Frames
	Heading uint8 // below Headings, clockwise from east
	Tint    Color // zero means the accent colour
	// Mood and Stance are a Mouse's, a Rat's or an Organism's.
	Mood   Mood
	Stance Stance
}

// Facing returns the sprite turned to an angle in radians, clockwise from east.
func (s Sprite) Facing(angle float64) Sprite {
	s.Heading = uint8(int(math.Round(angle/(2*math.Pi)*Headings)) & (Headings - 1))
	return s
}

func (s Sprite) degrees() float64 { return float64(s.Heading) * 360 / Headings }

// swing runs from -1 to 1 and back over the frames, some degrees behind the stride.
func (s Sprite) swing(lag float64) float64 { return polar(1, float64(s.Frame)*360/Frames-lag).y }

// Render draws the sprite on a new square picture with a clear ground.
func (s Sprite) Render(pixels int) *image.RGBA {
	painters := [kinds]func(*canvas, Sprite){
		Mouse: mouse, Organism: organism, Tree: tree, Landmark: landmark,
		Cheese: cheese, Food: food, Drink: drink, Trap: trap, Start: start,
		Door: door, Gate: gate, OneWay: oneWay, Key: key, Switch: toggle, Sign: sign,
		Mark: mark, Ice: ice, Wall: wall, Platform: platform, Heart: heart, Bolt: bolt,
		Spark: spark, Grass: grass, Block: block, Plate: plate, Item: item, Nest: nest,
		Lever: lever, Feeder: feeder, Lamp: lamp, Tone: tone, Timer: timer,
		Grid: grid, Mud: mud, Die: die, Cat: cat, Wind: wind, Conveyor: conveyor, Rat: rat,
		Teleporter: teleporter, Whistle: whistle,
	}
	c := canvas{picture: image.NewRGBA(image.Rect(0, 0, pixels, pixels))}
	s.Tint = cmp.Or(s.Tint, Accent)
	painters[s.Kind](&c, s)
	return c.picture
}
