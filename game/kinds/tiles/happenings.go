package tiles

import (
	"cmp"
	"slices"

	"vivarium/game/ui/happen"
	"vivarium/sprites"
	"vivarium/world"
	"vivarium/world/tiles"
)

func tileAt(in world.World, at world.Point) *tiles.Tile {
	return in.(*tiles.World).Tile(int(at.X), int(at.Y))
}

// Trapped reports whether she is on a trap.
func Trapped(in world.World, body *world.Body) bool { return tileAt(in, body.At).Kind == tiles.Trap }

// Wading reports whether she is in mud.
func Wading(in world.World, body *world.Body) bool {
	tile := tileAt(in, body.At).Ground()
	return tile.Kind == tiles.Shock && costlyFloor(tile).Kind == sprites.Mud
}

// Changes is what the keys, doors, switches, feeders and cats have done.
func Changes(in world.World, before, after *world.Body) happen.Set {
	maze, was, is := in.(*tiles.World), before.Facts(), after.Facts()
	set := happen.KeyTaken.If(len(maze.KeysHeld(is)) > len(maze.KeysHeld(was)))
	for _, piece := range maze.Apparatus() {
		switch tile := tileAt(in, piece.At); tile.Kind {
		case tiles.Door:
			set |= happen.DoorMoved.If(tile.Open(was) != tile.Open(is))
		case tiles.Switch:
			set |= happen.SwitchThrown.If(tile.Used(was) != tile.Used(is))
		case tiles.Lever:
			set |= happen.Pressed.If(tile.Holds(is) && !tile.Holds(was))
		case tiles.Feeder:
			set |= happen.PelletFell.If(maze.Pellets(after.State, piece.At) > maze.Pellets(before.State, piece.At))
		}
	}
	return set | happen.CatNeared.If(nearCat(maze, after) && !nearCat(maze, before))
}

func nearCat(maze *tiles.World, body *world.Body) bool {
	const near = 2.5
	return slices.ContainsFunc(maze.AppendThings(nil, body.State), func(thing tiles.Thing) bool {
		return thing.Kind == tiles.Cat && thing.Open(body.Facts()) && thing.At.Distance(body.At) < near
	})
}

// unpitched is a note for each tone that has no pitch of its own. They go well together.
var unpitched = [...]int{523, 784, 659, 440, 587}

// Tones lists those that sound.
func Tones(in world.World, state *world.State) (tones []happen.Tone) {
	all := slices.DeleteFunc(in.(*tiles.World).Stimuli(), func(tile *tiles.Tile) bool { return tile.Kind != tiles.Tone })
	for i, tile := range all {
		if loudness := tile.Strength(state); loudness > 0 {
			hertz := cmp.Or(tile.Hertz(state), unpitched[i%len(unpitched)])
			tones = append(tones, happen.Tone{Hertz: hertz, Loudness: loudness, Whistle: tile.FactName() == tiles.Whistle && tile.Pitch == 0})
		}
	}
	return tones
}
