package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"vivarium/game/gfx/scene"
	"vivarium/game/platform/store"
	"vivarium/game/sim"
	"vivarium/game/ui/film"
	"vivarium/game/ui/view"
	"vivarium/levels"
	"vivarium/world"
)

const heroName = "hero"

const building = "Build a room that she has never seen"

// stroke paints one tile of the fourth room. A start or a goal moves there.
type stroke struct {
	symbol byte
	x, y   int
}

var strokes = []stroke{
	{'S', 9, 5}, {'G', 1, 1},
	{'#', 5, 5}, {'#', 5, 4}, {'#', 4, 4}, {'#', 3, 4}, {'#', 9, 3}, {'#', 8, 3}, {'#', 7, 1}, {'#', 6, 1}, {'#', 5, 1},
}

// hero plays the tutorial of the four rooms as a player would, and films it.
type hero struct {
	run    *sim.Run
	script *film.Script
}

func writeHero(ctx context.Context, path string) error {
	source, _ := levels.Builtin("tutorial-rooms")
	level, err := levels.Parse(source, 1)
	if err != nil {
		return err
	}
	h := hero{sim.New(level), new(film.Script)}
	if err := h.play(); err != nil {
		return err
	}
	return store.Result(path).Write(func(w io.Writer) error { return h.script.WriteGIF(ctx, w, h.closeUp(), nil) })
}

// closeUp shows the room with only half its outer wall, so that she is large.
func (h hero) closeUp() film.Options {
	const tile = 64
	var v view.World
	v.Frame(scene.R(0, 0, 10*tile, 6.25*tile), h.run, view.Look{})
	v.ZoomAt(v.Area().Centre(), tile/v.Zoom())
	return film.Options{Width: 800, Height: 564, Framing: film.Framing{Camera: v.AsSet()}}
}

func (h hero) her() *sim.Creature { return h.run.Creatures()[0] }

func (h hero) play() error {
	for room := range 3 {
		if err := h.lead(fmt.Sprintf("Lead her with the arrow keys: room %d of 3", room+1)); err != nil {
			return err
		}
	}
	h.script.Hold(h.run, 0.8, building)
	for _, s := range strokes {
		if err := h.paint(s); err != nil {
			return err
		}
	}
	h.script.Hold(h.run, 0.8, building)
	return h.watch()
}

// lead teaches one room, and goes on to the next.
func (h hero) lead(title string) error {
	const speed = 6
	h.script.Hold(h.run, 0.4, title)
	for guide := h.her().World().NewGuide(); !h.her().Ending(); {
		move, _ := guide.Lead(&h.her().Body, world.Aim{}, h.run.Tick())
		if err := h.run.Do(sim.Override(0, move)); err != nil {
			return err
		}
		h.run.Step()
	}
	h.script.Show(h.run, h.her().Trial.Ticks, speed, title)
	h.script.Hold(h.run, 0.4, title)
	h.run.Step()
	return nil
}

func (h hero) paint(s stroke) error {
	text, seconds := h.her().World().(world.Mapped).Map(), 0.15
	if s.symbol != '#' {
		text, seconds = strings.ReplaceAll(text, string(s.symbol), "."), 0.5
	}
	rows := strings.Fields(text)
	rows[s.y] = rows[s.y][:s.x] + string(s.symbol) + rows[s.y][s.x+1:]
	painted := levels.Setting{Key: "world.map", Value: "'''\n" + strings.Join(rows, "\n") + "\n'''"}
	err := errors.Join(h.run.Do(sim.Set(painted)), h.run.Do(sim.NewTrial(0)))
	h.script.Hold(h.run, seconds, building)
	return err
}

// watch lets her try, and fails if the caption would be untrue.
func (h hero) watch() error {
	const speed = 3.5
	for !h.her().Ending() {
		h.run.Step()
	}
	h.script.Show(h.run, h.her().Trial.Ticks, speed, "She solves it alone, at the first try")
	if !h.her().Solved() {
		return errors.New("she does not solve the README's room")
	}
	return nil
}
