package sim_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vivarium/agents"
	"vivarium/game/sim"
	"vivarium/world"
)

// puppet is a program that always makes one response, and keeps what it is told.
type puppet struct {
	choice int
	// thinking holds its answers back.
	thinking bool
	lives    []*life
}

type life struct {
	*puppet
	post sim.Post
	told []sim.Message
}

func (*puppet) Name() string { return "agent.py" }

func (p *puppet) Start(post sim.Post, _ bool) sim.Process {
	p.lives = append(p.lives, &life{puppet: p, post: post})
	return p.lives[len(p.lives)-1]
}

func (l *life) Tell(m sim.Message) { l.told = append(l.told, m) }
func (*life) Close()               {}

func (l *life) Answer(context.Context) (agents.Response, error) {
	if l.thinking {
		return agents.Response{}, context.DeadlineExceeded
	} else if override := l.told[len(l.told)-1].Override; override != nil {
		return *override, nil
	}
	return agents.Response{Choice: l.choice}, nil
}

// story has a word for each message of the latest process: her column, and what else she was told.
func (p *puppet) story() string {
	var words []string
	for _, m := range p.lives[len(p.lives)-1].told {
		word := fmt.Sprint(m.Senses[0])
		for _, mark := range []struct {
			holds bool
			text  string
		}{
			{m.NewTrial, "new"}, {m.Moved, "moved"}, {m.TimedOut, "cut"}, {m.Payoff() > 0, "paid"},
			{m.Click > 0, "click"}, {m.Override != nil, "taught"}, {m.Frozen, "frozen"},
		} {
			if mark.holds {
				word += "," + mark.text
			}
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

const (
	passage            = "[world]\nmap = '''\n######\n#S..G#\n######\n'''\n"
	eastward, westward = 2, 3
)

func hosting(t fataler, text string) (*sim.Run, *puppet) {
	run, p := start(t, text, 1), &puppet{choice: eastward}
	must(t, run.Host(p))
	return run, p
}

func playTicks(t fataler, run *sim.Run, ticks int) {
	t.Helper()
	must(t, run.Play(context.Background(), sim.Length{Ticks: ticks}, nil))
}

func TestAProgramIsToldOneTrueStory(t *testing.T) {
	// whileThinking gives a command after the next tick's question has been put.
	whileThinking := func(command sim.Command) func(*sim.Run, *puppet) {
		return func(run *sim.Run, p *puppet) {
			p.thinking = true
			if err := run.Await(t.Context()); !errors.Is(err, context.DeadlineExceeded) {
				t.Fatal(err)
			}
			must(t, run.Do(command))
			p.thinking = false
		}
	}
	do := func(command sim.Command) func(*sim.Run, *puppet) {
		return func(run *sim.Run, _ *puppet) { must(t, run.Do(command)) }
	}
	for _, c := range []struct {
		name string
		act  func(*sim.Run, *puppet)
		want string
	}{
		{"left alone", func(*sim.Run, *puppet) {}, "1,new 2 3 4,paid 1,new"},
		{"override", do(sim.Override(0, westward)), "1,new 2 3,taught 2 3"},
		{"wait", do(sim.Override(0, world.Wait)), "1,new 2 3 3,moved 4,paid"},
		{"click", do(sim.Click(0, 1)), "1,new 2 3,click 4,paid 1,new"},
		{"freeze", do(sim.Freeze(0, true)), "1,new 2 3,frozen 4,paid,frozen 1,new,frozen"},
		{"drag", do(sim.Drag(0, world.Point{X: 1, Y: 1})), "1,new 2 3 1,moved 2 3"},
		{"new trial", do(sim.NewTrial(0)), "1,new 2 3,cut 1,new 2 3"},
		{"wipe", do(sim.Wipe(0)), "3,new 4,paid 1,new"},
		{"late click", whileThinking(sim.Click(0, 1)), "1,new 2 3 4,paid,click 1,new"},
		{"late override", whileThinking(sim.Override(0, westward)), "1,new 2 3 2,moved 3"},
		{"late drag", whileThinking(sim.Drag(0, world.Point{X: 1, Y: 1})), "1,new 2 3 1,moved 2 3"},
		{"a look back", func(run *sim.Run, _ *puppet) { run.Seek(0); steps(run, 2) }, "1,new 2 3 4,paid 1,new"},
		{"branch", func(run *sim.Run, _ *puppet) { run.Seek(1); must(t, run.Do(sim.Click(0, 1))) }, "1,new 2 2,moved,click 3 4,paid"},
		{"branch at the start", func(run *sim.Run, _ *puppet) { run.Seek(0); must(t, run.Do(sim.Click(0, 1))) }, "1,new 2 2,moved,cut 1,new,moved,click 2 3"},
		{"exam", func(run *sim.Run, _ *puppet) {
			for e, over := run.Examine(0, 1), false; !over; over = e.Advance(1) {
				must(t, e.Await(t.Context()))
			}
		}, "1,new 2 3,cut 1,new,moved,frozen 2,frozen 3,frozen 4,paid,frozen 3,new,moved 4,paid 1,new"},
	} {
		run, p := hosting(t, passage)
		playTicks(t, run, 2)
		c.act(run, p)
		playTicks(t, run, 3)
		if p.story() != c.want {
			t.Errorf("%s: got %s, want %s", c.name, p.story(), c.want)
		}
	}
}

func TestAProgramKeepsItsProcessThroughAnEditUnlessItsSensesChange(t *testing.T) {
	run, p := hosting(t, passage)
	playTicks(t, run, 1)
	longer := strings.Replace(passage, "S..G", "S.G.", 1) + "[[agent]]\nlearner = 'asn'\n[[agent]]\nlearner = 'q'\n"
	must(t, run.Do(sim.Edit(passage, longer)))
	playTicks(t, run, 1)
	if len(p.lives) != 1 || run.Creatures()[0].Name != "agent.py" || run.Creatures()[1].Learner != "q" {
		t.Errorf("%d processes, with %s first", len(p.lives), run.Creatures()[0].Name)
	}
	must(t, run.Do(sim.Edit(longer, doors)))
	playTicks(t, run, 1)
	if run.Refits() != 1 || len(p.lives[1].post.Responses) != len(run.Level().World.Offer().Moves) {
		t.Errorf("%d processes after the kind of world changed", len(p.lives))
	}
}

func TestAProgramsRunReplaysWithoutItWhateverThePlayerDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		run, p := hosting(t, rapid.SampledFrom([]string{passage, passage + "together = true\n[[agent]]\ncount = 2\n", doors, treeArena}).Draw(t, "level"))
		commands := []sim.Command{
			sim.Override(0, 1), sim.Override(0, world.Wait), sim.Click(0, 1), sim.NewTrial(0), sim.Wipe(0), sim.Freeze(0, true),
			sim.Drag(0, world.Point{X: 2, Y: 1}), sim.Repeat(0, 1),
		}
		for _, act := range rapid.SliceOfN(rapid.IntRange(-8, len(commands)-1), 1, 30).Draw(t, "acts") {
			p.choice, p.thinking = max(act, -act)%3, false
			switch act {
			case -1:
				run.Undo()
			case -2:
				run.Redo()
			case -3:
				run.Seek(run.Tick() / 2)
			case -4:
				p.thinking = true
				_ = run.Await(context.Background())
			case -5, -6, -7, -8:
				playTicks(t, run, -act-4)
			default:
				_ = run.Do(commands[act])
			}
		}
		run.Seek(run.End())
		loaded := reopen(t, run)
		must(t, loaded.Replay(context.Background(), nil))
		loaded.Seek(0)
		if loaded.Creatures()[0].Name != "agent.py" {
			t.Fatal("at its start the run has ", loaded.Creatures()[0].Name)
		}
		loaded.Seek(loaded.End())
		if hash(t, loaded) != hash(t, run) {
			t.Fatal("seeking leads elsewhere")
		}
		if err := loaded.Play(context.Background(), sim.Length{Ticks: 1}, nil); !errors.Is(err, sim.ErrAbsent) {
			t.Fatal("it went on with no program: ", err)
		}
		for _, l := range p.lives {
			if i := slices.IndexFunc(l.told[1:], func(m sim.Message) bool { return len(m.Senses) != len(l.told[0].Senses) }); i >= 0 || !l.told[0].NewTrial {
				t.Fatal("a process was told ", l.told)
			}
		}
	})
}
