package app

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"vivarium/game/gfx/scene"
	"vivarium/game/platform/host"
	"vivarium/game/sim"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
	"vivarium/levels"
)

// flakyDisk refuses most new files.
type flakyDisk struct {
	host.Files
	asked *int
}

func (f flakyDisk) Create(stem, extension string) (io.WriteCloser, string, error) {
	*f.asked++
	if *f.asked%60 != 0 {
		return nil, "", errors.New("the disk is full")
	}
	return f.Files.Create(stem, extension)
}

type monkey struct {
	*driver
	*rand.Rand
	events int
}

func (m *monkey) send(e input.Event) {
	// These take as long as a thousand other events.
	costly := []input.Action{input.Snapshot, input.Record, input.RunAnimals}
	if action, bound := input.ActionOf(e); bound && slices.Contains(costly, action) && m.IntN(6) > 0 {
		return
	}
	m.events++
	m.Handle(e)
}

// somewhere is a place on a control, or anywhere in or near the window.
func (m *monkey) somewhere() scene.Point {
	r := m.frame.Bounds().Inset(-20, -20)
	if regions := m.ui.Regions(); len(regions) > 0 && m.IntN(4) > 0 {
		r = regions[m.IntN(len(regions))].Rect
	}
	return scene.Pt(r.X+r.W*m.Float64(), r.Y+r.H*m.Float64()).Mul(m.scale())
}

var monkeyKeys = slices.Concat(input.Arrows.Keys, input.Arrows.Keys, input.Doors.Keys[:4], []input.Key{'W', '0', input.Enter, input.Delete, input.Home, input.End})

func (m *monkey) misbehave() {
	switch roll := m.IntN(1000); {
	case roll < 330:
		m.send(input.Event{Kind: input.KeyDown, Key: monkeyKeys[m.IntN(len(monkeyKeys))], Repeat: m.IntN(10) == 0})
	case roll < 660:
		m.send(input.Event{Kind: input.KeyUp, Key: monkeyKeys[m.IntN(len(monkeyKeys))]})
	case roll < 740:
		m.send(input.Bindings[m.IntN(len(input.Bindings))].Chord.Event())
	case roll < 750:
		m.send(input.Event{Kind: input.KeyDown, Key: input.Key('A' + m.IntN(26)), Mods: input.Mods(m.IntN(4))})
	case roll < 765:
		m.send(input.Event{Kind: input.Typed, Char: []rune("019-.é漢\"")[m.IntN(8)]})
	case roll < 795:
		at := m.somewhere()
		m.send(input.Event{Kind: input.PointerDown, At: at})
		m.send(input.Event{Kind: input.PointerUp, At: at})
	case roll < 810:
		m.send(input.Event{Kind: input.PointerDown, At: m.somewhere(), Button: input.Button(m.IntN(3)), Mods: input.Mods(m.IntN(2))})
	case roll < 975:
		m.send(input.Event{Kind: input.PointerMove, At: m.somewhere()})
	case roll < 992:
		m.send(input.Event{Kind: input.PointerUp, At: m.somewhere()})
	case roll < 999:
		m.send(input.Event{Kind: input.Wheel, At: m.somewhere(), Notches: m.NormFloat64() * 3})
	default:
		m.events++
		m.Resize(1+m.IntN(1600), 1+m.IntN(1000), float64(1+m.IntN(2)))
	}
}

var monkeys = flag.Uint64("monkeys", 5, "how many play at random, each for 10,000 events")

func TestAMonkeyBreaksNothingAndTheRunsStillReplay(t *testing.T) {
	const events = 10_000
	screens := map[string]bool{}
	for seed := range *monkeys {
		m := monkey{drive(t, tutorial, arena+"count = 3", doors, puzzle, box), rand.New(rand.NewPCG(seed, 0)), 0}
		m.folder.Files = flakyDisk{m.folder.Files, new(int)}
		m.goTo(int(seed) % len(m.playlist.entries))
		if m.Run().Verdict() != sim.NoPuzzle {
			// Chance alone seldom comes to a puzzle's end.
			m.act(input.NewTrial, input.Step, input.NewTrial, input.NextPhase)
			m.until("the puzzle is over", func() bool { return m.dialog != nil })
		}
		runs := map[*sim.Run]bool{}
		for m.events < events {
			screens[fmt.Sprintf("%T", m.screen)], screens[fmt.Sprintf("%T", m.dialog)] = true, true
			m.misbehave()
			if m.IntN(12) == 0 {
				m.Advance(time.Duration(m.IntN(120)) * time.Millisecond)
			}
			if m.play.studio.Recording() && m.IntN(8) == 0 {
				m.play.studio.ToggleRecording()
			}
			runs[m.Run()] = true
		}
		for run := range runs {
			saved := must(sim.Load("monkey.run", must(keeping.Encode(run))))
			if err := saved.Replay(t.Context(), nil); err != nil {
				t.Errorf("monkey %d, in %s: %v", seed, run.Level().Name, err)
			}
		}
	}
	for _, screen := range []string{"*app.picker", "*app.session", "*app.help", "*app.exam", "*app.outcome", "app.editing"} {
		want(t, "reached "+screen, screens[screen], true)
	}
}

// useForms presses one of the editor's own controls or a line of its menu, or types in a field.
func (m *monkey) useForms() {
	m.Frame()
	if _, typing := m.ui.Typing(); typing {
		texts := []string{"", "0", "1", "3", "-1", "1e99", "2, 1", "1, 1; 3, 1", "lamp", "a.b", "not + \"", "é"}
		m.send(input.Event{Kind: input.Pasted, Text: texts[m.IntN(len(texts))]})
		m.tap(input.Enter)
		return
	}
	stage := m.find("World")
	regions := slices.DeleteFunc(slices.Clone(m.ui.Regions()), func(r widget.Region) bool {
		return r.Name == "" || r.Name == "Save a copy" || r.Rect.Y < m.find("Build").Y || r.Rect.X >= stage.X
	})
	switch menu := slices.IndexFunc(m.ui.Regions(), func(r widget.Region) bool { return r.Solid }); {
	case menu >= 0:
		m.drag(m.ui.Regions()[menu+m.IntN(len(m.ui.Regions())-menu)].Rect.Centre())
	case m.IntN(8) == 0:
		m.drag(scene.Pt(stage.X+stage.W*m.Float64(), stage.Y+stage.H*(0.3+0.4*m.Float64())))
	default:
		m.drag(regions[m.IntN(len(regions))].Rect.Centre())
	}
}

func TestAMonkeyInTheFormsOfARunningLevelBreaksNothing(t *testing.T) {
	for seed, level := range []string{box, box, arena + "[[phase]]\nticks = 20\n[[phase]]\nticks = 20\n", doors, puzzle} {
		m := monkey{editLevel(t, level), rand.New(rand.NewPCG(uint64(seed), 2)), 0}
		m.fit(window{1500, 1400, 1, 0})
		for range 200 {
			m.useForms()
			m.run(1)
		}
		if m.text() == level {
			t.Errorf("monkey %d changed nothing", seed)
		}
		if err := must(sim.Load("monkey.run", must(keeping.Encode(m.Run())))).Replay(t.Context(), nil); err != nil {
			t.Errorf("monkey %d: %v", seed, err)
		}
	}
}

// wantSoundSave presses Ctrl+S. Either the file is left alone with a word on why, or it
// passes check and gives the level that is on the screen. It reports which.
func (m *monkey) wantSoundSave(name string) (saved bool) {
	m.t.Helper()
	m.ui.Reset()
	before, group := readFile(name), m.group()
	m.notices.List = nil
	m.act(input.Save)
	want(m.t, "the group after Save", m.group(), group)
	if !slices.ContainsFunc(m.Notices(), func(text string) bool { return strings.HasPrefix(text, "Saved") }) {
		m.wantNotice("not saved: ")
		want(m.t, "the file after a refusal", readFile(name), before)
		return false
	}
	want(m.t, "an edit waits", m.shows("Take it back"), false)
	want(m.t, "the file", readFile(name), m.text())
	level := runOf(m.t, readFile(name)).Level()
	want(m.t, "what check says", level.Check(), nil)
	if group != "" {
		level = must(level.With(levels.InGroup(group)))
	}
	for _, key := range []string{"world", "landmark", "wall", "agent", "zone", "phase", "claim"} {
		want(m.t, "the saved "+key, fmt.Sprint(level.Value(key)), fmt.Sprint(m.Run().Level().Value(key)))
	}
	return true
}

func TestWhatAMonkeySavesPassesCheckAndIsWhatTheScreenShows(t *testing.T) {
	saves := map[bool]int{}
	for seed, level := range []string{twoGroups, twoGroups, crossReferences, groupedArena} {
		m := monkey{openFile(t, "mine.toml", level), rand.New(rand.NewPCG(uint64(seed), 3)), 0}
		m.fit(window{1500, 1400, 1, 0})
		m.act(input.Editor)
		for range 120 {
			switch roll := m.IntN(40); {
			case roll < 4:
				saves[m.wantSoundSave("mine.toml")]++
			case roll < 8:
				// No phase ends so soon, so nothing but an edit changes the level.
				m.ui.Reset()
				text := m.text()
				m.act(input.Step, input.Editor, input.StepBack, input.StepBack, input.Editor, input.StepBack)
				want(t, "the text after a rewind", m.text(), text)
			case roll < 10:
				m.ui.Reset()
				if groups := m.play.groupItems(); len(groups) > 0 {
					groups[m.IntN(len(groups))].Do()
				}
			default:
				m.useForms()
			}
		}
		want(t, "replay", must(sim.Load("monkey.run", must(keeping.Encode(m.Run())))).Replay(t.Context(), nil), nil)
	}
	want(t, "some saves were made and some refused", saves[true] > 0 && saves[false] > 0, true)
}

func TestAMonkeyInTheEditorBreaksNothing(t *testing.T) {
	for seed, level := range []string{maze, arena, doors, puzzle, box} {
		m := monkey{editLevel(t, level), rand.New(rand.NewPCG(uint64(seed), 1)), 0}
		for m.events < 400 {
			if !m.isEditing() {
				m.goTo(0)
				m.edit()
			}
			switch roll := m.IntN(10); {
			case roll < 3:
				m.drag(m.somewhere().Mul(1 / m.scale()))
			case roll < 6:
				stage := m.play.viewport.Area
				inside := func() scene.Point { return scene.Pt(stage.X+stage.W*m.Float64(), stage.Y+stage.H*m.Float64()) }
				m.drag(inside(), inside())
			default:
				m.misbehave()
			}
			m.events++
			m.Advance(100 * time.Millisecond)
		}
		if err := must(sim.Load("monkey.run", must(keeping.Encode(m.Run())))).Replay(t.Context(), nil); err != nil {
			t.Errorf("monkey %d: %v", seed, err)
		}
	}
}
