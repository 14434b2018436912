package film_test

import (
	"bytes"
	"errors"
	"io"
	"math"
	"slices"
	"testing"

	"vivarium/game/sim"
	"vivarium/game/ui/film"
	"vivarium/world"
)

func gifOf(t *testing.T, script *film.Script) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := script.WriteGIF(t.Context(), &file, small, nil); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestRecordingFollowsTicksAndLeavesTheRunAlone(t *testing.T) {
	for _, c := range []struct {
		speed, seconds float64
		ticks          int
	}{{0, 1, 5}, {10, 1, 10}, {2000, 1, 2000}, {math.Inf(1), 0.44, 11}, {math.Inf(1), 4, 800}, {1e9, 4, 10_000}} {
		run, alone := builtin("cheese"), builtin("cheese")
		var recording film.Recording
		recording.Enter(run)
		for range c.ticks {
			run.Step()
			alone.Step()
			recording.Tick(c.speed, film.Framing{})
		}
		got := delays(gifOf(t, recording.Script()))
		if math.Abs(seconds(got)-rests-c.seconds) > 0.02 || math.Abs(recording.Seconds()-c.seconds) > 0.02 {
			t.Errorf("speed %v: plays for %v s and says %v, want %v and the rests", c.speed, seconds(got), recording.Seconds(), c.seconds)
		}
		if middle := got[1 : len(got)-1]; c.speed > 50 && slices.Min(middle) != slices.Max(middle) {
			t.Errorf("speed %v: the time-lapse is uneven: %v", c.speed, middle)
		}
		if must(run.Hash()) != must(alone.Hash()) {
			t.Errorf("speed %v: recording changed the run", c.speed)
		}
	}
}

// player teaches in the corridor while a recording is under way.
type player struct {
	film.Recording
	run *sim.Run
}

func (p *player) enter(run *sim.Run) {
	p.run = run
	p.Enter(run)
}

func (p *player) step() {
	p.run.Step()
	p.Tick(0, film.Framing{})
}

func (p *player) lead(moves ...world.Move) {
	for _, move := range moves {
		must(0, p.run.Do(sim.Override(0, move)))
		p.step()
	}
}

func TestARecordingShowsTheRunAsItFinallyStands(t *testing.T) {
	filmOf := func(play func(*player)) []byte {
		var p player
		p.enter(corridor(t))
		play(&p)
		return gifOf(t, p.Script())
	}
	want := filmOf(func(p *player) { p.lead(direct...) })
	for name, play := range map[string]func(*player){
		"a move undone": func(p *player) {
			p.lead(world.South)
			p.run.Undo()
			p.lead(direct...)
		},
		"an undo redone": func(p *player) {
			p.lead(direct...)
			p.run.Undo()
			p.run.Redo()
		},
		"a branch left": func(p *player) {
			p.lead(world.East, world.West, world.South)
			p.run.Seek(1)
			p.lead(direct[1:]...)
		},
		"the past played again": func(p *player) {
			p.lead(direct...)
			p.run.Seek(1)
			p.step()
		},
		"a new trial at the end": func(p *player) {
			p.lead(direct...)
			must(0, p.run.Do(sim.NewTrial(0)))
		},
		"starting over undone": func(p *player) {
			first := p.run
			p.lead(direct[:2]...)
			p.enter(corridor(t))
			p.step()
			p.enter(first)
			p.lead(direct[2:]...)
		},
	} {
		if !bytes.Equal(filmOf(play), want) {
			t.Errorf("%s changes the film", name)
		}
	}
}

func TestARecordingGoesOnThroughStartingOver(t *testing.T) {
	var p player
	for range 2 {
		p.enter(corridor(t))
		p.lead(direct...)
	}
	if got := p.Script().Ticks(); got != 2*len(direct) {
		t.Errorf("got %d ticks, want those of both runs", got)
	}
}

func TestARecordingReportsAFailedWriterAndCanBeWrittenAgain(t *testing.T) {
	reader, writer := io.Pipe()
	reader.Close()
	run := builtin("cheese")
	var recording film.Recording
	recording.Enter(run)
	for range 50 {
		run.Step()
		recording.Tick(5, film.Framing{})
	}
	script := recording.Script()
	if err := script.WriteGIF(t.Context(), writer, small, nil); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v, want the writer's error", err)
	}
	if !bytes.Equal(gifOf(t, script), gifOf(t, recording.Script())) {
		t.Error("the failure has changed the film")
	}
}
