package canvas

import (
	"math"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/world"
)

// Projection maps a world to the screen and back, as the last frame showed it.
type Projection struct {
	Camera
	// Painter is nil before the first frame.
	Painter Painter
	// Layout is that of the world which it paints.
	Layout world.Layout
}

// ToScreen returns where a place was in the last frame. A tile's coordinates
// give its middle.
func (pr *Projection) ToScreen(at world.Point) scene.Point {
	if pr.Painter == nil {
		return scene.Point{}
	}
	return pr.Screen(pr.Painter.Place(at))
}

// ToWorld returns the place under a point of the last frame. It may be outside
// the world, or between tiles: World.Settle rounds and checks it.
func (pr *Projection) ToWorld(p scene.Point) world.Point {
	if pr.Painter == nil {
		return world.Point{}
	}
	return pr.Painter.Locate(pr.Unscreen(p))
}

// PlaceRect returns the tile or room at a place, on the screen.
func (pr *Projection) PlaceRect(at world.Point) scene.Rect {
	if pr.Painter == nil {
		return scene.Rect{}
	}
	return pr.ScreenRect(pr.Painter.Cell(at))
}

// AppendLegs appends the ends of each straight line by which a step was drawn in
// the last frame: one line, or two through a door.
func (pr *Projection) AppendLegs(legs [][2]scene.Point, step sim.Step) [][2]scene.Point {
	if pr.Painter == nil {
		return legs
	}
	way := pr.Painter.Route(step)
	legs = append(legs, [2]scene.Point{pr.Screen(way.Out.From), pr.Screen(way.Out.To)})
	if way.TwoLegs {
		legs = append(legs, [2]scene.Point{pr.Screen(way.In.From), pr.Screen(way.In.To)})
	}
	return legs
}

// CreatureAt finds the creature under a point in the layout on show, or -1.
func (pr *Projection) CreatureAt(run *sim.Run, p scene.Point) int {
	creatures := run.Creatures()
	return pr.nearest(p, len(creatures), func(i int) world.Point {
		if creatures[i].Body.Layout() != pr.Layout {
			return world.Point{X: math.Inf(1)}
		}
		return creatures[i].Body.At
	})
}

// LandmarkAt finds the landmark under a point, or -1.
func (pr *Projection) LandmarkAt(run *sim.Run, p scene.Point) int {
	landmarks, state := run.Level().Landmarks, run.Creatures()[0].Body.State
	return pr.nearest(p, len(landmarks), func(i int) world.Point { return placeOf(run, state, &landmarks[i], run.Tick()) })
}

func (pr *Projection) nearest(p scene.Point, count int, at func(int) world.Point) int {
	if pr.Painter == nil || !pr.area.Contains(p) {
		return -1
	}
	const leastReach = 12
	found, reach := -1, max(pr.FigureSize()*0.55, leastReach)
	for i := range count {
		if distance := pr.ToScreen(at(i)).Sub(p).Len(); distance < reach {
			found, reach = i, distance
		}
	}
	return found
}

// FigureSize is the size on the screen of a creature in the last frame.
func (pr *Projection) FigureSize() float64 {
	if pr.Painter == nil {
		return 0
	}
	// A figure stays large enough to find however far out the camera is.
	least := min(22, max(pr.area.W, pr.area.H)/12)
	return math.Round(max(pr.Painter.Figure(&pr.Camera), least))
}

// ExitAt finds the exit under a point of the last frame.
func (pr *Projection) ExitAt(at scene.Point) (exit Exit, found bool) {
	if pr.Painter == nil {
		return Exit{}, false
	}
	return pr.Painter.ExitAt(pr.Unscreen(at))
}
