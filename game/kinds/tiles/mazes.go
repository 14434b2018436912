package tiles

import (
	"bytes"
	"hash/fnv"
	"image"
	"strconv"
	"strings"

	"vivarium/agents/chance"
	"vivarium/game/sim"
	"vivarium/game/ui/widget"
	"vivarium/game/ui/workbench"
	"vivarium/levels"
	"vivarium/world"
	"vivarium/world/tiles"
)

// someLoops is the share of walls that the button for loops takes away.
const someLoops = 0.15

// isSeeded reports whether the map on show is a maze that a seed has drawn.
func (k *kit) isSeeded() bool { return k.spec().Maze != nil }

func (k *kit) drawMazeButtons(f *workbench.Form) {
	f.Buttons(
		widget.Button{Label: "Draw a maze", Tip: "Replaces the map with a new maze of its size, which has no loops", Do: func() { k.drawMaze(0) }},
		widget.Button{Label: "With loops", Tip: "Replaces the map with a new maze of its size, which has several ways through", Do: func() { k.drawMaze(someLoops) }})
}

func (k *kit) drawSeededSwitch(f *workbench.Form) {
	f.Toggle(widget.Toggle{Label: "A maze for each animal", Tip: "Each run's seed draws a maze of this size, in place of the map", On: k.isSeeded(), Set: func(on bool) {
		if on {
			k.seedMaze(k.Size())
		} else {
			k.editMap(func(_ *workbench.Draft, g *grid) { g.typed = nil })
		}
	}})
	fresh := k.Level().World.Offer().Draws.Mazes
	f.Toggle(widget.Toggle{Label: "A fresh maze for each trial", Tip: "Each trial draws a maze of this size, in place of the map", On: fresh, Set: func(on bool) {
		if k.isSeeded() {
			k.SetUnless(levels.FreshMazes.Key, strconv.FormatBool(on), "false")
		} else {
			k.seedMaze(k.Size(), levels.FreshMazes)
		}
	}})
}

// roomForMaze says so if there is none.
func (k *kit) roomForMaze(size world.Point) bool {
	if min(size.X, size.Y) < tiles.MinMazeSide {
		k.Notices.Say("A maze needs at least " + workbench.Number(tiles.MinMazeSide) + " tiles each way. The Level tab has the width and height.")
		return false
	}
	return true
}

// drawMaze replaces the map. The edit is recorded as text, so any dice would do
// that differ from press to press.
func (k *kit) drawMaze(loops float64) {
	if !k.roomForMaze(k.Size()) {
		return
	}
	hash := fnv.New64a()
	hash.Write([]byte(k.Text()))
	k.mazesDrawn++
	dice, moved := chance.New(hash.Sum64()+k.Run.Seed(), k.mazesDrawn), false
	drawn := k.editMap(func(d *workbench.Draft, g *grid) {
		size := g.bounds().Size()
		rows := (&tiles.Maze{Size: []int{size.X, size.Y}, Loops: loops}).Draw(&dice)
		var symbols []string
		for _, kind := range [...]tiles.Kind{tiles.Wall, tiles.Floor, tiles.Start, tiles.Goal} {
			symbol := g.plain(kind)
			if kind != tiles.Wall && k.spec().Scatters(kind) {
				symbol = g.plain(tiles.Floor)
			}
			symbols = append(symbols, string(usualSymbol(kind)), string(symbol))
		}
		text := strings.NewReplacer(symbols...).Replace(string(bytes.Join(rows, []byte("\n"))))
		for y, row := range strings.Split(text, "\n") {
			g.rows[y] = []rune(row)
		}
		moved = k.moveToCorridors(d, size, func(cell image.Point) bool { return rows[cell.Y][cell.X] != '#' })
	})
	k.enterMaze(drawn, moved)
}

// seedMaze has each run draw a maze of a size, with any further keys.
func (k *kit) seedMaze(size world.Point, more ...levels.Setting) {
	moved, maps := false, len(k.spec().Maps)
	made := k.roomForMaze(size) && k.Edit(func(d *workbench.Draft) {
		d.Set("world.maze.size", size.String())
		for _, setting := range more {
			d.Set(setting.Key, setting.Value)
		}
		moved = k.moveToCorridors(d, cellOf(size), func(cell image.Point) bool { return cell == corridorNear(cell, cellOf(size)) })
	})
	k.enterMaze(made, moved)
	if made && maps > 1 {
		k.Notices.Say("The maze takes the place of all " + strconv.Itoa(maps) + " maps. Undo brings them back.")
	}
}

// corridorNear is the nearest tile that is open in every maze of a size.
func corridorNear(cell, size image.Point) image.Point {
	return image.Pt(min(cell.X, size.X-3)|1, min(cell.Y, size.Y-3)|1)
}

// moveToCorridors keeps the places that the level names out of a maze's walls, and
// reports whether any had to move.
func (k *kit) moveToCorridors(d *workbench.Draft, size image.Point, isOpen func(image.Point) bool) bool {
	return d.Schema().MoveStops(d.Text, func(place world.Point) world.Point {
		if cell := cellOf(place); !cell.In(image.Rectangle{Max: size}) || !isOpen(cell) {
			return placeOf(corridorNear(cell, size))
		}
		return place
	})
}

// enterMaze puts every creature at the start of a maze, if one has been made.
func (k *kit) enterMaze(made, moved bool) {
	if !made {
		return
	}
	for i, c := range k.Run.Creatures() {
		if len(k.spec().Maps) > 1 && c.World() == k.World() {
			k.Refuse(k.Run.Continue(sim.NewTrialIn(i, c.Body.Layout().Map)))
		} else if c.Trial.Ticks > 0 {
			k.Refuse(k.Run.Continue(sim.NewTrial(i)))
		}
	}
	if moved {
		k.Notices.Say("Places that the level names have moved out of the maze's walls. Undo puts them back.")
	}
}
