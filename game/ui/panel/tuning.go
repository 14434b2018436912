package panel

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"vivarium/agents"
	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
)

// tuning changes a brain while it runs, and moves it in and out of files.
type tuning struct {
	scroll widget.Scroll
	// fields has one for each parameter of the creature that it names.
	fields []widget.Field
	of     string
}

func (t *tuning) Draw(f *base.Frame, r scene.Rect) {
	params := f.Her.Agent.Kind.Params
	if f.Host == nil {
		drawParamTable(f, r)
		return
	}
	if t.of != f.Her.Name || len(t.fields) != len(params) {
		t.of, t.fields = f.Her.Name, make([]widget.Field, len(params))
	}
	f.Scroll(r, &t.scroll, func(r scene.Rect) float64 {
		top := r.Y
		drawSwitches(f, &r)
		r.CutTop(f.Flow(r, brainButtons(f, r)...) + widget.Gap)
		if len(params) > 0 {
			f.Heading(r.CutTop(base.LineHeight+4), "Parameters", "point at one to see what it does", "point for help")
		}
		for i, param := range params {
			drawParam(f, r.CutTop(f.Row()), param, f.Her.Params[i], &t.fields[i])
			r.CutTop(3)
		}
		return r.Y - top
	})
}

func drawSwitches(f *base.Frame, r *scene.Rect) {
	tip := "She goes on acting, and learns nothing."
	if f.Her.Guest != nil {
		tip = "The program is told to learn nothing."
	}
	if phase := f.Run.Phase(); phase != nil && phase.Freeze {
		tip = "This phase has frozen her already."
	}
	f.Toggle(r.CutTop(f.Row()), widget.Toggle{
		Label: "Freeze learning", Tip: tip, On: f.Her.Frozen,
		Set: func(on bool) { f.Host.Do(sim.Freeze(f.Selected, on)) },
	})
	if _, draws := f.Entry(Brain).Panel.(base.Overlay); draws {
		f.Toggle(r.CutTop(f.Row()), widget.Toggle{
			Label: "Draw on the world", Tip: "Show her plan, her predictions, or the way that she would go from each place.",
			On: !f.HideOverlay, Set: func(on bool) { f.HideOverlay = !on },
		})
	}
	r.CutTop(widget.Gap)
}

func brainButtons(f *base.Frame, r scene.Rect) []widget.Button {
	if f.Her.Guest != nil {
		restart := widget.Button{Label: "Restart", Icon: widget.Again, Color: sprites.Bad, Tip: "End the program and start it afresh, in this run. Undo cannot bring back what it has learned."}
		if f.Run.Hosted() != nil {
			restart.Do = func() { f.Host.Do(sim.Wipe(f.Selected)) }
		}
		return []widget.Button{restart}
	}
	// The run may have moved on by the time of the click.
	her := func() *sim.Creature { return f.Run.Learned(min(f.Selected, len(f.Run.Creatures())-1)) }
	buttons := []widget.Button{
		{Label: "Save brain", Icon: widget.Save, Tip: "Write her brain to a file, to load in another level.",
			Do: func() { f.Host.Export(".brain", her().SaveBrain) }},
		{Label: "Load…", Icon: widget.Folder, Tip: "Give her a brain from the folder.",
			Do: func() { f.OpenMenu(r.CutTop(f.Row()), f.Host.Brains()) }},
	}
	if exporter, ok := f.Her.Brain.(agents.Exporter); ok {
		extension := exporter.ExportExtension()
		buttons = append(buttons, widget.Button{
			Label: "Export " + strings.ToUpper(extension[1:]), Icon: widget.Save, Tip: "Write what she has learned in a format that other tools read.",
			Do: func() {
				learned := her()
				if exporter, ok := learned.Brain.(agents.Exporter); ok {
					f.Host.Export(extension, func(w io.Writer) error { return exporter.Export(w, learned) })
				}
			},
		})
	}
	return append(buttons, widget.Button{
		Label: "Wipe", Icon: widget.Bin, Color: sprites.Bad, Tip: "Give her the brain that she was born with. Undo brings this one back.",
		Do: func() { f.Host.Do(sim.Wipe(f.Selected)) },
	})
}

func drawParam(f *base.Frame, r scene.Rect, param agents.Param, value float64, field *widget.Field) {
	tip := fmt.Sprintf("%s: %s. The default is %s.", param.Name, param.Help, param.Format(param.Default))
	set := func(to float64) { f.Host.Tune(param, to) }
	if param.Type == agents.Flag {
		f.Toggle(r, widget.Toggle{Label: param.Name, Tip: tip, On: value != 0, Set: func(bool) { set(1 - value) }})
		return
	}
	nudge := func(label string, icon widget.Icon, way float64) {
		button := widget.Button{Label: param.Name + label, Icon: icon, Bare: true, Look: widget.Quiet}
		if to := nudged(param, value, way); to != value {
			button.Do = func() { set(to) }
		}
		width := 24.0
		if f.Finger() {
			width = f.Row()
		}
		f.Button(r.CutRight(width), button)
	}
	nudge(" +", widget.Plus, 1)
	f.Field(r.CutRight(min(r.W*0.38, 96)), field, widget.Entry{Name: param.Name, Tip: tip, Text: param.Format(value), Set: func(text string) {
		if to, err := strconv.ParseFloat(strings.TrimSpace(text), 64); err != nil {
			f.Host.Fail(fmt.Errorf("%s takes a number, not %q", param.Name, text))
		} else if err := param.Check(to); err != nil {
			f.Host.Fail(err)
		} else {
			set(to)
		}
	}})
	nudge(" -", widget.Minus, -1)
	f.Area(r, widget.Area{Tip: tip})
	style := scene.Style{Size: 14, Bold: value != param.Default}
	for style.Size > 10 && f.Measure(param.Name, style) > r.W {
		style.Size--
	}
	f.Label(r, param.Name, style)
}

// nudged is the next value up (way 1) or down of 1, 2, 5, 10 and so on, stopping
// also at the default and the limits.
func nudged(param agents.Param, value, way float64) float64 {
	stops := []float64{param.Min, param.Default, param.Max}
	lowest := -4
	if param.Type == agents.Whole {
		lowest, stops = 0, append(stops, 3, 4)
	}
	for power := lowest; power <= 9; power++ {
		for _, digit := range [...]float64{1, 2, 5} {
			stops = append(stops, digit*math.Pow10(power-lowest)/math.Pow10(-lowest))
		}
	}
	stops = slices.DeleteFunc(stops, func(stop float64) bool { return (stop-value)*way <= 0 || param.Check(stop) != nil })
	switch {
	case len(stops) == 0:
		return value
	case way > 0:
		return slices.Min(stops)
	}
	return slices.Max(stops)
}

// drawParamTable lists the values for a picture, the changed ones in bold, and
// those first if not all fit.
func drawParamTable(f *base.Frame, r scene.Rect) {
	const leastRow = 10
	title, params := r.CutTop(base.LineHeight), f.Her.Agent.Kind.Params
	if len(params) == 0 {
		f.Explain(r, f.Her.Agent.Kind.Title+" has no parameters.")
		return
	}
	var changed, usual []int
	for i, param := range params {
		if f.Her.Params[i] != param.Default {
			changed = append(changed, i)
		} else {
			usual = append(usual, i)
		}
	}
	shown, note := append(changed, usual...)[:min(len(params), max(int(r.H/leastRow), 0))], ""
	slices.Sort(shown)
	if len(shown) < len(params) {
		note = fmt.Sprintf("%d of %d", len(shown), len(params))
	}
	if f.Her.Frozen {
		note = "learning is frozen"
	}
	f.Heading(title, "Parameters", note)
	pitch := min(r.H/float64(max(len(shown), 1)), 24)
	r.W = min(r.W, 420)
	for _, i := range shown {
		row := r.CutTop(pitch)
		style := scene.Style{Size: min(math.Floor(pitch)-1, 13), Bold: slices.Contains(changed, i), Align: scene.Right}
		row.CutRight(f.Label(row, params[i].Format(f.Her.Params[i]), style) + 6)
		style.Align = scene.Left
		f.Label(row, params[i].Name, style)
	}
}
