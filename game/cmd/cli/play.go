package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"vivarium/game"
	"vivarium/game/platform/alert"
	"vivarium/game/platform/ffmpeg"
	"vivarium/game/platform/host"
	"vivarium/game/platform/store"
	"vivarium/game/sim"
	"vivarium/game/ui/app"
)

// pickCommand is `vivarium` alone.
type pickCommand struct{}

func (*pickCommand) Run(c *console) error { return (&playCommand{}).Run(c) }

type playCommand struct {
	Levels []string `arg:"" optional:"" name:"level" help:"Built-in levels, level or maze files, or saved runs. With none, the picker opens."`
	levelFlags
	brainFlag
	programFlags
	Paused bool   `help:"Open paused."`
	Save   string `help:"Save the run on exit, and on Ctrl+S. Another run in FILE is kept beside it." placeholder:"FILE"`
}

func (*playCommand) Help() string {
	return `Several levels make a playlist, for Page Up and Page Down. In the window, ? shows the keys.

Examples:
  vivarium play cheese
  vivarium play cheese landmarks context-maze --paused
  vivarium play cheese --program "python3 agent.py"
  vivarium play mine.toml --seed 7 --save lesson.run`
}

func (p *playCommand) Validate() error {
	if len(p.Levels) == 0 && (p.Learner != "" || len(p.Set) > 0 || p.Brain != "") {
		return errors.New("--learner, --set and --brain need a level")
	}
	return nil
}

func (p *playCommand) Run(c *console) error {
	a, err := p.newApp(c)
	if err != nil && alert.Needed() {
		// With no console to read it in, the refusal is shown over the picker.
		if a, _ = new(playCommand).newApp(c); a != nil {
			a.Report(err)
		}
	}
	if a == nil {
		return err
	}
	failure := game.Run(a)
	err = errors.Join(err, failure)
	if failure != nil {
		alert.Show(err)
	}
	return err
}

func (p *playCommand) newApp(c *console) (*app.App, error) {
	var disk host.Disk
	if home, err := os.UserHomeDir(); err == nil {
		disk.Spare = filepath.Join(home, "Vivarium")
	}
	guest, err := p.program(c, 0)
	if err != nil {
		return nil, err
	}
	options := app.Options{Files: disk, Program: guest, Paused: p.Paused, Seed: p.seed(), SaveAs: p.Save, Terminal: c.err}
	if encoder, err := ffmpeg.Find(); err == nil {
		options.Encoder = encoder
	}
	for _, name := range p.Levels {
		run, err := p.open(name)
		if source, waits := p.awaitsChoice(err); waits {
			fmt.Fprintln(c.err, err)
			options.Unsettled = &source
			break
		}
		if err == nil {
			err = p.load(run)
		}
		if err == nil && guest != nil {
			err = run.Host(guest)
		}
		if err != nil {
			return nil, err
		}
		options.Runs = append(options.Runs, run)
	}
	if err := c.checkOutputs(slices.Concat(p.Levels, []string{p.Brain}), store.Run(p.Save)); err != nil {
		return nil, err
	}
	return app.New(options), nil
}

// open refuses only a --set that no level of the playlist has a use for.
func (p *playCommand) open(name string) (*sim.Run, error) {
	audit := p.audit()
	audit.Hosted = p.Program != nil
	run, err := p.start(name, audit)
	for _, other := range slices.DeleteFunc(slices.Clone(p.Levels), func(other string) bool { return other == name }) {
		if err == nil && audit.Err() != nil {
			_, err = p.start(other, audit)
		}
	}
	if err != nil {
		return nil, err
	}
	return run, audit.Err()
}
