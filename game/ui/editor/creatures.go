package editor

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"vivarium/agents/roster"
	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/game/ui/workbench"
	"vivarium/levels"
	"vivarium/levels/document"
	"vivarium/sprites"
	"vivarium/world"
)

// mostListed bounds the things of each kind that get a button or a marker.
const mostListed = 24

// creature is one [[agent]] of the level, counted from 0.
type creature struct {
	workbench.Bench
	box   *toolbox
	index int
}

func (c creature) key() string { return workbench.ItemKey("agent", c.index) }

func (c creature) Exists() bool { return c.index < len(c.Level().Agents) }

// first is the index in the run of the first creature that the [[agent]] makes.
func (c creature) first() int {
	return slices.IndexFunc(c.Run.Creatures(), func(other *sim.Creature) bool { return other.AgentIndex == c.index })
}

func (c creature) sprite() sprites.Sprite { return view.CreatureSprite(c.Run, c.first()) }

func (c creature) at() world.Point { return c.Run.Creatures()[c.first()].Body.At }

// home is where she starts, if she has a place of her own, and else where she is.
func (c creature) home() world.Point { return *cmp.Or(c.Level().Agents[c.index].At, new(c.at())) }

// drawHome marks where she starts, if she has walked off.
func (c creature) drawHome() {
	if home := c.home(); home != c.at() {
		c.UI.FadedSprite(c.sprite(), c.View.ToScreen(home), c.View.FigureSize(), 0.3)
	}
}

func (c creature) DrawSelected() {
	// Among several creatures, the view rings the selected one itself.
	if len(c.Run.Creatures()) == 1 || c.at() != c.home() {
		c.DrawHalo(c.home())
	}
}

func (creature) Knobs() []workbench.Knob { return nil }

func (c creature) Nudge(by world.Point) { c.move(c.Snap(c.home().Add(by))) }

func (c creature) Delete() bool {
	if len(c.Level().Agents) == 1 {
		c.Refuse(errors.New("a level needs a creature"))
		return false
	}
	return c.Edit(func(d *workbench.Draft) {
		d.KeepNames(c.index, "")
		d.Delete(workbench.ItemPath("agent", c.index))
	})
}

// place is the gesture that adds her.
func (c creature) place(from scene.Point) *workbench.Gesture {
	sprite := view.CreatureSprite(c.Run, len(c.Run.Creatures())-1)
	return c.Place(from, func(to world.Point) { c.DrawGhost(sprite, to) }, func(to world.Point) { c.add(&to) })
}

// grab selects her, and returns the gesture that moves where she starts.
func (c creature) grab(press workbench.Press) *workbench.Gesture {
	c.Choose(c)
	if g := c.box.kit.GrabStart(press); g != nil && c.Level().Agents[c.index].At == nil {
		return g
	}
	sprite := c.sprite()
	return c.Carry(press.At, c.PlaceUnder(press.At), func(to world.Point) { c.DrawGhost(sprite, to) }, c.move)
}

// add writes her into the level, like the last one, at a place unless that is nil.
func (c creature) add(at *world.Point) {
	agents := c.Level().Agents
	table := "{ learner = " + document.Quote(agents[len(agents)-1].Learner)
	if at != nil {
		table += ", at = " + at.String()
	}
	added := c.Edit(func(d *workbench.Draft) {
		d.KeepNames(len(agents)-1, "")
		if len(agents) == 1 {
			// A level with no creature has a Mona, who must now be written down.
			d.Set("agent.1.learner", document.Quote(agents[0].Learner))
		}
		d.Text.Append("agent", table+" }")
	})
	if added {
		c.Choose(c)
	}
}

func (c creature) move(to world.Point) {
	if _, err := c.Level().World.Settle(to); err != nil {
		c.Refuse(fmt.Errorf("that place is %w", err))
		return
	}
	c.Edit(func(d *workbench.Draft) {
		d.SetUnless(c.key()+".anywhere", "false", "false")
		d.Set(c.key()+".at", to.String())
	})
}

func (c creature) DrawForm(f *workbench.Form) {
	agent, path := c.Level().Agents[c.index], workbench.ItemPath("agent", c.index)
	f.Heading(agent.Names[0])
	var titles []string
	for _, kind := range roster.Kinds {
		titles = append(titles, kind.Title)
	}
	f.Choice(widget.Choice{Label: "Learner", Options: titles, Chosen: slices.Index(roster.Kinds, agent.Kind), Set: func(chosen int) {
		c.Edit(func(d *workbench.Draft) {
			if learner := roster.Kinds[chosen].Name; learner != agent.Learner && c.Exists() {
				d.KeepNames(c.index, learner)
				d.Set(c.key()+".learner", document.Quote(learner))
			}
		})
	}})
	c.Sheet.DrawKeys(f, path, "senses")
	c.drawStartChoice(f)
	f.Number(workbench.Amount{Label: "How many", Value: float64(agent.Count), Least: 1, Most: levels.MaxCreatures, Step: 1, Set: func(count float64) {
		c.Edit(func(d *workbench.Draft) {
			if c.Exists() {
				d.KeepNames(c.index, "")
				d.SetUnless(c.key()+".count", workbench.Number(count), "1")
			}
		})
	}})
	c.Sheet.DrawKeys(f, path, "step")
	f.Buttons(c.Sheet.MoreButton(path...), c.DeleteButton(c))
}

func (c creature) drawStartChoice(f *workbench.Form) {
	agent, key, home := c.Level().Agents[c.index], c.key(), c.Snap(c.home())
	const own, anywhere, usual = 0, 1, 2
	options, chosen := []string{own: "at " + home.String(), anywhere: "anywhere", usual: "at the start"}, usual
	if !c.box.kit.HasStart() {
		options, chosen = options[:usual], anywhere
	}
	if agent.Anywhere {
		chosen = anywhere
	} else if agent.At != nil {
		chosen = own
	}
	f.Choice(widget.Choice{Label: "Starts", Tip: "Where her trials start", Options: options, Chosen: chosen, Set: func(chosen int) {
		if chosen == own {
			c.move(home)
			return
		}
		c.Edit(func(d *workbench.Draft) {
			d.SetUnless(key+".anywhere", strconv.FormatBool(chosen == anywhere), "false")
			d.Remove(key + ".at")
		})
	}})
}
