package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"vivarium/game/platform/store"
	"vivarium/game/sim"
	"vivarium/game/ui/film"
	"vivarium/game/ui/panel"
	"vivarium/levels"
	"vivarium/world"
)

const heroName = "hero"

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
	run  *sim.Run
	film *film.Recorder
}

func writeHero(path string) error {
	source, _ := levels.Builtin("tutorial-rooms")
	level, err := levels.Parse(source, 1)
	if err != nil {
		return err
	}
	return store.Result(path).Write(func(w io.Writer) error {
		run := sim.New(level)
		options := film.Options{Width: 720, Height: 520, Bare: true, Panels: []string{panel.None}, Caption: lessonCaption(0)}
		h := hero{run, film.NewRecorder(w, run, options)}
		return errors.Join(h.play(), h.film.Close(run))
	})
}

func lessonCaption(room int) string {
	return fmt.Sprintf("Lead her with the arrow keys: room %d of 3", room+1)
}

func (h hero) her() *sim.Creature { return h.run.Creatures()[0] }

func (h hero) play() error {
	for room := range 3 {
		h.film.Caption(lessonCaption(room))
		if err := h.lead(); err != nil {
			return err
		}
	}
	h.film.Caption("Build a room that she has never seen")
	h.film.Rest(h.run, 0.8)
	for _, s := range strokes {
		if err := h.paint(s); err != nil {
			return err
		}
	}
	h.film.Rest(h.run, 0.8)
	return h.watch()
}

// lead teaches one room, and goes on to the next.
func (h hero) lead() error {
	const speed = 6
	h.film.Rest(h.run, 0.4)
	for guide := h.her().World().NewGuide(); !h.her().Ending(); {
		move, _ := guide.Lead(&h.her().Body, world.Aim{}, h.run.Tick())
		if err := h.run.Do(sim.Override(0, move)); err != nil {
			return err
		}
		h.run.Step()
		h.film.Tick(h.run, speed)
	}
	h.film.Rest(h.run, 0.4)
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
	h.film.Rest(h.run, seconds)
	return err
}

// watch lets her try, and fails if the caption would be untrue.
func (h hero) watch() error {
	const speed = 3.5
	h.film.Caption("She solves it alone, at the first try")
	for !h.her().Ending() {
		h.run.Step()
		h.film.Tick(h.run, speed)
	}
	if !h.her().Solved() {
		return errors.New("she does not solve the README's room")
	}
	return nil
}
