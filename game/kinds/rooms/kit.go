package rooms

import (
	"slices"
	"strconv"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
	"vivarium/game/ui/workbench"
	"vivarium/world"
	"vivarium/world/lists"
	"vivarium/world/rooms"
)

const mostDoors, mostRooms = 20, 1000

type kit struct {
	workbench.Kit
	workbench.Bench
}

// NewKit returns the rooms' share of the editor.
func NewKit(bench workbench.Bench) workbench.Kit { return kit{workbench.PlainKit, bench} }

func (kit) Hint() string { return "Click a door to make it the one that leads on." }

// pathOf is the door out of A and out of each look-alike room, from 1.
func pathOf(maze *rooms.World) (path []int) {
	for room := rooms.A; room < maze.B(); room++ {
		path = append(path, int(maze.RightDoor(&world.Body{}, room))+1)
	}
	return path
}

func setPath(d *workbench.Draft, path []int) {
	if given := d.Level.Value("world.length"); given != nil && given.Origin != "" {
		d.Set("world.length", strconv.Itoa(len(path)-1))
	} else {
		d.Remove("world.length")
	}
	d.Set("world.path", workbench.List(path, strconv.Itoa))
}

func (k kit) reroute(path []int, step, door int) {
	k.Edit(func(d *workbench.Draft) { setPath(d, slices.Replace(slices.Clone(path), step, step+1, door)) })
}

// Click makes the door under a point the one that leads on.
func (k kit) Click(at scene.Point, button input.Button) {
	maze, roomy := k.Level().World.(*rooms.World)
	exit, found := k.View.ExitAt(at)
	switch room := int(exit.From.X); {
	case !roomy || !found || button == input.Secondary:
	case room >= rooms.A && room < maze.B():
		k.reroute(pathOf(maze), room-rooms.A, int(exit.Move)+1)
	case room == rooms.Start, room == maze.B():
		k.Notices.Say("Each trial draws the door that opens at Start, and the same one leads on from B.")
	}
}

func (k kit) DrawBuildForm(f *workbench.Form) {
	spec, maze := k.Level().Spec.(*rooms.Spec), k.Level().World.(*rooms.World)
	path, drawn := pathOf(maze), len(spec.Path) == 0
	f.Heading("Rooms")
	f.Number(workbench.Amount{Label: "Doors", Tip: "Doors in each room", Value: float64(spec.Doors), Least: 1, Most: mostDoors, Step: 1, Set: func(doors float64) {
		k.Edit(func(d *workbench.Draft) {
			d.Set("world.doors", workbench.Number(doors))
			if !drawn {
				setPath(d, lists.Map(path, func(door int) int { return min(door, int(doors)) }))
			}
		})
	}})
	f.Number(workbench.Amount{Label: "Look-alikes", Tip: "Rooms between A and B", Value: float64(len(path) - 1), Most: mostRooms, Step: 1, Set: func(length float64) {
		if drawn {
			k.Set("world.length", workbench.Number(length))
			return
		}
		k.Edit(func(d *workbench.Draft) { setPath(d, slices.Repeat(path, int(length)/len(path)+1)[:int(length)+1]) })
	}})
	f.Toggle(widget.Toggle{Label: "Marked rooms", Tip: "Give each look-alike room a mark of its own", On: spec.Marked, Set: func(on bool) {
		k.SetUnless("world.marked", strconv.FormatBool(on), "false")
	}})
	f.Toggle(widget.Toggle{Label: "Random path", Tip: "The seed draws the path", On: drawn, Set: func(on bool) {
		k.Edit(func(d *workbench.Draft) {
			if !on {
				setPath(d, path)
				return
			}
			d.Remove("world.path")
			d.Set("world.length", strconv.Itoa(len(path)-1))
		})
	}})
	f.Heading("The door that leads on")
	for i, door := range path {
		label := "Room M" + strconv.Itoa(i)
		if i == 0 {
			label = "Room A"
		}
		f.Pick(label, door, spec.Doors, func(door int) { k.reroute(path, i, door) })
	}
}
