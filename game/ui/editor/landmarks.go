package editor

import (
	"math"
	"slices"
	"strconv"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/canvas"
	"vivarium/game/ui/widget"
	"vivarium/game/ui/workbench"
	"vivarium/levels/document"
	"vivarium/sprites"
	"vivarium/world"
)

// addStops has no key: the selected landmark's form starts it.
var addStops = &workbench.Tool{Hint: "Click each place that the landmark shall visit.", KeysHint: "Esc ends."}

// landmark is one [[landmark]] of the level, counted from 0.
type landmark struct {
	workbench.Bench
	box   *toolbox
	index int
}

func (l landmark) value() world.Landmark { return l.Level().Landmarks[l.index] }

func (l landmark) key(name string) string { return l.Level().LandmarkKey(l.index, name) }

func (l landmark) Exists() bool { return l.index < len(l.Level().Landmarks) }

func (l landmark) Delete() bool {
	return l.Edit(func(d *workbench.Draft) { d.Delete(workbench.ItemPath("landmark", l.index)) })
}

func (l landmark) move(to world.Point) { l.Set(l.key("at"), to.String()) }

func (l landmark) Nudge(by world.Point) { l.move(l.Snap(l.value().At.Add(by))) }

func (l landmark) DrawSelected() {
	l.DrawHalo(l.value().At)
	l.drawRange(l.value().At, l.value().Range)
}

func (l landmark) drawRange(centre world.Point, length float64) {
	l.UI.Ring(l.View.ToScreen(centre), length*l.View.Zoom(), 2, sprites.Accent.Fade(0.8))
}

// rangeTo is the range of an odour that reaches to a point of the screen.
func (l landmark) rangeTo(centre world.Point, p scene.Point) float64 {
	return max(l.Round(centre.Distance(l.View.ToWorld(p))), l.Grain())
}

// place is the gesture that adds it. It has a usual range, unless the drag gives it one.
func (l landmark) place(from scene.Point) *workbench.Gesture {
	level, at := l.Level(), l.PlaceUnder(from)
	size := level.World.Size()
	length := max(l.Round(0.4*max(size.X, size.Y)), 2*l.Grain())
	// Its name is all that a brain knows it by.
	name := ""
	for n := 1; name == "" || level.Landmark(name) >= 0; n++ {
		name = "landmark " + strconv.Itoa(n)
	}
	return &workbench.Gesture{
		Move: func(p scene.Point) {
			if p.Sub(from).Len() > l.View.FigureSize()/2 {
				length = l.rangeTo(at, p)
			}
		},
		Preview: func() {
			l.DrawGhost(canvas.LandmarkSprite(append(slices.Clip(level.Landmarks), world.Landmark{}), len(level.Landmarks)), at)
			l.drawRange(at, length)
		},
		Finish: func() {
			table := "{ name = " + document.Quote(name) + ", at = " + at.String() + ", range = " + workbench.Number(length) + " }"
			if l.Edit(func(d *workbench.Draft) { d.Text.Append("landmark", table) }) {
				l.Choose(l)
			}
		},
	}
}

// grab selects it, and returns the gesture that moves it.
func (l landmark) grab(from scene.Point) *workbench.Gesture {
	l.Choose(l)
	landmarks := l.Level().Landmarks
	return l.Carry(from, landmarks[l.index].At, func(to world.Point) {
		l.DrawGhost(canvas.LandmarkSprite(landmarks, l.index), to)
		l.drawRange(to, landmarks[l.index].Range)
	}, l.move)
}

// onRange reports whether a point is on the ring round it.
func (l landmark) onRange(p scene.Point) bool {
	mark := l.value()
	return math.Abs(l.View.ToScreen(mark.At).Sub(p).Len()-mark.Range*l.View.Zoom()) < workbench.Reach
}

func (l landmark) stretchRange(from scene.Point) *workbench.Gesture {
	mark, key := l.value(), l.key("range")
	length, slack := mark.Range, mark.Range-mark.At.Distance(l.View.ToWorld(from))
	return &workbench.Gesture{
		Move:    func(p scene.Point) { length = max(l.Round(mark.At.Distance(l.View.ToWorld(p))+slack), l.Grain()) },
		Preview: func() { l.drawRange(mark.At, length) },
		Finish:  func() { l.Set(key, workbench.Number(length)) },
	}
}

// Knobs are one on the range, kept in view, and one on each stop of a patrol.
func (l landmark) Knobs() []workbench.Knob {
	mark, key := l.value(), l.key("patrol")
	centre, room := l.View.ToScreen(mark.At), l.Area.Inset(2*workbench.Reach, 2*workbench.Reach)
	corner := room.Max()
	if centre.X > room.Centre().X {
		corner.X = room.X
	}
	if centre.Y > room.Centre().Y {
		corner.Y = room.Y
	}
	along := corner.Sub(centre)
	knobs := []workbench.Knob{{At: centre.Add(along.Unit().Mul(min(mark.Range*l.View.Zoom(), along.Len()))), Grab: l.stretchRange}}
	for i, stop := range mark.Patrol {
		knobs = append(knobs, workbench.Knob{At: l.View.ToScreen(stop), Grab: func(from scene.Point) *workbench.Gesture {
			return l.Carry(from, stop, func(to world.Point) { l.DrawKnob(l.View.ToScreen(to)) }, func(to world.Point) {
				l.Set(key, workbench.List(slices.Replace(slices.Clone(mark.Patrol), i, i+1, to), world.Point.String))
			})
		}})
	}
	return knobs
}

func (l landmark) newStop(from scene.Point) *workbench.Gesture {
	mark, key := l.value(), l.key("patrol")
	return l.Place(from, func(to world.Point) { l.DrawKnob(l.View.ToScreen(to)) }, func(to world.Point) {
		l.Set(key, workbench.List(append(slices.Clip(mark.Patrol), to), world.Point.String))
	})
}

func (l landmark) DrawForm(f *workbench.Form) {
	level, mark, path := l.Level(), l.value(), workbench.ItemPath("landmark", l.index)
	setter := func(key string) func(float64) {
		return func(value float64) { l.Set(level.LandmarkKey(l.index, key), workbench.Number(value)) }
	}
	flag := func(label, tip, key string, on bool) {
		f.Toggle(widget.Toggle{Label: label, Tip: tip, On: on, Set: func(on bool) { l.SetUnless(level.LandmarkKey(l.index, key), strconv.FormatBool(on), "false") }})
	}
	f.Space()
	l.Sheet.DrawKeys(f, path, "name")
	l.drawKeepPlace(f)
	f.Number(workbench.Amount{Label: "Range", Tip: "How far its odour carries", Value: mark.Range, Least: 0.1, Most: 1e6, Step: l.Grain(), Set: setter("range")})
	flag("Attractant", "Its odour is the payoff, not a sense", "attractant", mark.Attractant)
	l.Sheet.DrawKeys(f, path, "goal", "cat")
	if mark.Cat {
		l.Sheet.DrawKeys(f, path, "chase")
	}
	if mark.Goal || mark.Cat {
		f.Number(workbench.Amount{Label: "Radius", Tip: "How near she must come", Value: mark.Radius, Least: 0.1, Most: 1e6, Step: l.Grain(), Set: setter("radius")})
	}
	flag("Flows round walls", "Its odour is measured round walls, not through them", "flows", mark.Flows)
	f.Toggle(widget.Toggle{Label: "Comes and goes", Tip: "It is there for some ticks, then gone for some", On: mark.Off > 0, Set: func(on bool) {
		off := "0"
		if on {
			off = strconv.Itoa(mark.On)
		}
		l.SetUnless(level.LandmarkKey(l.index, "off"), off, "0")
	}})
	if mark.Off > 0 {
		f.Number(workbench.Amount{Label: "Ticks there", Value: float64(mark.On), Least: 1, Most: 1e9, Step: 10, Set: setter("on")})
		f.Number(workbench.Amount{Label: "Ticks gone", Value: float64(mark.Off), Least: 1, Most: 1e9, Step: 10, Set: setter("off")})
	}
	patrol := []widget.Button{{Label: "Add stops", Tip: "Send it on a patrol: click the places that it shall visit", Icon: widget.Flag, On: l.Tool == addStops, Do: func() {
		if l.Tool == addStops {
			l.Tool = workbench.Select
		} else {
			l.Tool = addStops
		}
	}}}
	if len(mark.Patrol) > 0 || mark.Chase > 0 {
		f.Number(workbench.Amount{Label: "Speed", Tip: "How far it goes a tick", Value: mark.Speed, Most: 1000, Step: 0.1, Set: setter("speed")})
	}
	if len(mark.Patrol) > 0 {
		patrol = append(patrol, widget.Button{Label: "No patrol", Do: func() { l.SetUnless(level.LandmarkKey(l.index, "patrol"), "[]", "[]") }})
	}
	f.Buttons(append(patrol, l.Sheet.MoreButton(path...), l.DeleteButton(l))...)
}

// drawKeepPlace owns up to a place that the level's text does not have.
func (l landmark) drawKeepPlace(f *workbench.Form) {
	if key := l.key("at"); l.Unwritten(key) {
		f.Note("It was moved here in play. The level has it elsewhere.")
		f.Buttons(widget.Button{Label: "Keep it here", Do: func() { l.Set(key, l.Level().Value(key).String()) }})
	}
}
