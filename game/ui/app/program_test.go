package app

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"vivarium/agents"
	"vivarium/game/platform/host"
	"vivarium/game/sim"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/input"
	"vivarium/world"
)

// puppet is a program, and each of its processes. Left alone it walks east.
type puppet struct {
	// trouble, if set, is its answer.
	trouble error
	told    []sim.Message
	starts  int
	closed  chan struct{}
}

func (*puppet) Name() string         { return "agent.py" }
func (p *puppet) Tell(m sim.Message) { p.told = append(p.told, m) }
func (p *puppet) Close()             { p.closed <- struct{}{} }

func (p *puppet) Start(sim.Post, bool) sim.Process {
	p.starts++
	return p
}

func (p *puppet) Answer(context.Context) (agents.Response, error) {
	if override := p.told[len(p.told)-1].Override; override != nil {
		return *override, p.trouble
	}
	return agents.Response{Choice: 2}, p.trouble
}

func driveProgram(t *testing.T) (*driver, *puppet) {
	t.Chdir(t.TempDir())
	p := &puppet{closed: make(chan struct{}, 8)}
	return driveWith(t, Options{Files: host.Disk{Autosaves: t.TempDir()}, Runs: []*sim.Run{runOf(t, maze)}, Program: p, SaveAs: "a.run"}), p
}

func TestASlowProgramHoldsTheRunButNotTheKeys(t *testing.T) {
	d, p := driveProgram(t)
	p.trouble = context.DeadlineExceeded
	d.tap(wayToCheese...)
	d.act(input.Save)
	d.wait(time.Second)
	want(t, "ticks", d.Run().Tick(), 0)
	want(t, "the sign", d.shows("waiting for agent.py"), true)
	must(os.Stat("a.run"))

	p.trouble = nil
	d.wait(time.Second)
	want(t, "her outcome", d.her().Body.Outcome, world.Success)
	want(t, "lines", len(p.told), len(wayToCheese))
	want(t, "the sign", d.shows("waiting for agent.py"), false)
}

func TestAFailedProgramLeavesTheRunOpenAndCanBeRestarted(t *testing.T) {
	d, p := driveProgram(t)
	d.act(input.Pause)
	d.wait(time.Second)
	p.trouble = errors.New("agent.py is out of cheese")
	d.wait(time.Second)
	d.wantNotice("out of cheese")
	want(t, "paused", d.play.pacer.Paused(), true)
	want(t, "the sign", d.shows("agent.py has stopped"), true)

	end := d.Run().End()
	p.trouble = nil
	d.click("Brain", "Tune", "Restart")
	d.act(input.Step)
	want(t, "ticks", d.Run().Tick(), end+1)
	want(t, "processes", p.starts, 2)
}

func TestEachLevelGetsAProcessAndASavedRunGetsNone(t *testing.T) {
	d, p := driveProgram(t)
	d.act(input.Step, input.StartOver, input.Step)
	want(t, "processes", p.starts, 2)
	d.act(input.Undo, input.Step)
	want(t, "processes after Undo", p.starts, 2)
	want(t, "closed", len(p.closed), 0)
	d.act(input.StartOver)
	<-p.closed

	d.drop("doors.toml", []byte(doors))
	d.act(input.Step)
	want(t, "her name", d.her().Name, "agent.py")
	var saved bytes.Buffer
	want(t, "saving", d.Run().Save(&saved), nil)
	d.drop("b.run", saved.Bytes())
	d.act(input.Step)
	d.wantNotice("as far as agent.py went")
	want(t, "ticks of the saved run", d.Run().Tick(), 1)
	want(t, "processes in all", p.starts, 3)
}

func TestUndoSaysThatAProgramDoesNotForget(t *testing.T) {
	d, _ := driveProgram(t)
	d.tap(input.Right)
	d.act(input.Undo, input.Undo)
	d.wantNotice("agent.py cannot be rewound")
	want(t, "her name", d.her().Name, "agent.py")
}

func TestAProgramTakesItsTestFrozen(t *testing.T) {
	d, p := driveProgram(t)
	d.drop("short.toml", []byte(`world.map = "S.G"`))
	d.act(input.TestHer)
	test := d.dialog.(*exam)
	d.until("the test is over", func() bool { return test.over })
	want(t, "successes", test.Successes, examTrials)
	want(t, "frozen", p.told[len(p.told)-1].Frozen, true)
}

func TestPicturesAndTheCSVShowTheChosenMeasure(t *testing.T) {
	d := drive(t, maze)
	d.tap(wayToCheese...)
	d.act(input.Step)
	d.click("Brain", "Curve", "More", "Film her brain too")
	pictures := func() []string { return must(filepath.Glob("*.png")) }
	d.act(input.Snapshot)
	d.click("Measure", "reward", "Export as CSV")
	d.act(input.Snapshot)
	d.jobs.Wait()
	if bytes.Equal(must(os.ReadFile(pictures()[0])), must(os.ReadFile(pictures()[1]))) {
		t.Error("the picture ignores the measure")
	}
	table := string(must(os.ReadFile(must(filepath.Glob("*.csv"))[0])))
	if !strings.HasPrefix(table, "creature,learner,end_tick,ticks,taught,reward\n") || !strings.Contains(table, "Mona,mona,10,1,1,1\n") {
		t.Errorf("got %s", table)
	}
}

func TestAProgramsRunSaysNothingOfTheLevelsOwnLearner(t *testing.T) {
	d, _ := driveProgram(t)
	d.Open(runOf(t, "watch = 'Her fog lifts.'\n"+maze))
	want(t, "what to watch for", d.shows("Her fog lifts."), false)
	want(t, "what the level is about", d.shows("A small maze."), true)
	d.click("Brain", "Tune")
	want(t, "a switch for a map that she lacks", d.shows("Draw on the world"), false)
	d.act(input.RunAnimals)
	want(t, "the caveat on the plot", d.says("These animals"), true)
	d.act(input.Picker)
	want(t, "the caveat back in the run", d.says("These animals"), false)
}

func TestOneMoveWithAProgramIsBarelyBegun(t *testing.T) {
	d, _ := driveProgram(t)
	d.tap(input.Right)
	d.act(input.Picker)
	want(t, "brief", keeping.IsBrief(d.play.keeper.Slot()), true)
}
