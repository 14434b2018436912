package cli

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"vivarium/game/platform/ffmpeg"
	"vivarium/game/platform/store"
	"vivarium/game/protocol/program"
	"vivarium/game/sim"
	"vivarium/game/ui/film"
	"vivarium/levels"
)

type gifCommand struct {
	Level  string `arg:"" name:"level" help:"A built-in level, a level or maze file, or a saved run."`
	Output string `short:"o" required:"" help:"A .gif; an .mp4 with sound, through ffmpeg; a .png for the last frame; or a pattern such as f%04d.png for every frame." placeholder:"FILE"`
	levelFlags
	brainFlag
	programFlags

	Ticks       *int    `group:"What to show" help:"Show every one of this many ticks." placeholder:"N" xor:"length"`
	Trials      *int    `group:"What to show" help:"Show every tick of this many trials." placeholder:"N" xor:"length"`
	From        int     `group:"What to show" help:"Begin at this tick." placeholder:"TICK" xor:"from"`
	FromTrial   int     `group:"What to show" help:"Begin with this trial, counted from 1." placeholder:"N" xor:"from"`
	Speed       float64 `group:"What to show" help:"Ticks a second. Above 50, ticks are skipped evenly." placeholder:"N" xor:"speed"`
	TimeLapse   float64 `group:"What to show" help:"Fit it all into an even time-lapse of this many seconds." placeholder:"SECONDS" xor:"speed,form"`
	BeforeAfter bool    `group:"What to show" help:"Show the first trial beside the last." xor:"form"`
	Creature    int     `group:"What to show" help:"Report on this creature, counted from 1." default:"1"`

	Size    pixels   `group:"How it looks" help:"Width, or width and height, in pixels: 800 or 800x600." placeholder:"WxH"`
	MaxMB   float64  `group:"How it looks" name:"max-mb" help:"Make the GIF or video smaller until it fits in this many megabytes." placeholder:"MB"`
	Caption string   `group:"How it looks" help:"Write this under the world." placeholder:"TEXT"`
	Keys    bool     `group:"How it looks" help:"Show the keys that the teacher pressed."`
	Panels  []string `group:"How it looks" help:"Show her brain: any of ${panels}. The overlay is every mark on the world, and none leaves out even the fog." placeholder:"NAME"`
	Bare    bool     `group:"How it looks" help:"Leave out the line with the title and the trial."`
	Whole   bool     `group:"How it looks" help:"Keep all of a large world in view, and do not follow her."`

	// encoder is set if the output is a video.
	encoder *ffmpeg.Encoder
}

func (*gifCommand) Help() string {
	return `With no length it makes a short GIF of the level being learned, or of what happened in a saved run.

Examples:
  vivarium gif cheese -o cheese.gif
  vivarium gif cheese -o both.gif --before-after --caption "Thirty trials later"
  vivarium gif landmarks -o map.gif --ticks 800 --time-lapse 10 --max-mb 2
  vivarium gif context-maze -o bridge.gif --from-trial 300 --trials 2 --panels brain,why,overlay
  vivarium gif lesson.run -o lesson.gif --keys --from-trial 2 --trials 1
  vivarium gif cat-and-mouse -o cat.mp4
  vivarium gif context-maze -o frames/%04d.png --size 1920x1080`
}

// pixels is a size whose height may be left at 0.
type pixels image.Point

func (p *pixels) UnmarshalText(text []byte) (err error) {
	width, height, both := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(string(text)), "x")
	if p.X, err = strconv.Atoi(width); both && err == nil {
		p.Y, err = strconv.Atoi(height)
	}
	if err != nil || p.X == 0 || both && p.Y == 0 {
		return fmt.Errorf("%q is not a size such as 800 or 800x600", text)
	}
	return film.Options{Width: p.X, Height: p.Y}.Check()
}

func (g *gifCommand) Validate() error {
	within := func(value, least, most float64) bool { return value == 0 || value >= least && value <= most }
	switch {
	case g.Ticks != nil && *g.Ticks < 0, g.Trials != nil && *g.Trials < 0, g.From < 0, g.FromTrial < 0:
		return errors.New("ticks and trials cannot be negative")
	case !within(g.Speed, 0.1, 1e9):
		return errors.New("--speed must be from 0.1 to 1e9 ticks a second")
	case !within(g.TimeLapse, 0.1, 3600):
		return errors.New("--time-lapse must be from 0.1 to 3600 seconds")
	case !within(g.MaxMB, 0.001, 2000):
		return errors.New("--max-mb must be from 0.001 to 2000")
	}
	return g.options().Check()
}

func (g *gifCommand) Run(c *console) error {
	file := store.Result(g.Output)
	if err := g.checkFormat(); err != nil {
		return err
	}
	run, err := g.open(g.Level, g.Program != nil)
	if err != nil {
		return err
	}
	if run.End() > 0 && (g.Learner != "" || len(g.Set) > 0 || g.Brain != "" || g.Program != nil) {
		return &levels.Error{File: g.Level, Line: 1, Cause: "--set, --learner, --brain and --program have no effect on a film of a saved run, which shows what happened: carry it on with `vivarium run --save` first"}
	}
	if count := len(run.Creatures()); g.Creature < 1 || g.Creature > count {
		return fmt.Errorf("%s: there is no creature %d: they count from 1 to %d", g.Level, g.Creature, count)
	}
	if err := g.load(run); err != nil {
		return err
	}
	guest, err := g.program(c, headlessPatience)
	if err != nil {
		return err
	}
	if err := g.checkOutput(c, file); err != nil {
		return err
	}
	c.warn(run.Level(), run.Level().Retired())
	c.noteOlderRelease(run)
	update, finish := c.progress("playing")
	request := g.request()
	request.Progress, request.Program = update, guest
	script, stopped := film.Plan(c.ctx, run, request)
	finish()
	switch {
	case errors.Is(stopped, sim.ErrEndless), errors.Is(stopped, sim.ErrAbsent):
		return &levels.Error{File: g.Level, Line: 1, Cause: stopped.Error()}
	case script == nil && program.Failed(stopped):
		return stopped
	case script == nil:
		return fmt.Errorf("%s: %w", g.Level, stopped)
	}
	if g.Ticks != nil && script.Ticks() < *g.Ticks {
		fmt.Fprintf(c.err, "%s: the run ends after %d of these ticks\n", g.Level, script.Ticks())
	}
	if err := g.write(c, file, script); err != nil {
		return errors.Join(err, stopped)
	}
	_, err = fmt.Fprintf(c.out, "wrote %s (%d ticks)\n", g.Output, script.Ticks())
	return errors.Join(err, stopped)
}

func (g *gifCommand) request() film.Request {
	request := film.Request{From: g.From, FromTrial: g.FromTrial, Speed: g.Speed, Seconds: g.TimeLapse, BeforeAndAfter: g.BeforeAfter}
	request.Length = lengthOf(g.Ticks, g.Trials)
	request.Instant = (g.Ticks != nil || g.Trials != nil) && request.Length == sim.Length{}
	return request
}

func (g *gifCommand) options() film.Options {
	return film.Options{
		Width: g.Size.X, Height: g.Size.Y, Caption: g.Caption, Keys: g.Keys, Panels: g.Panels, Bare: g.Bare, Whole: g.Whole,
		Framing: film.Framing{Selected: g.Creature - 1},
	}
}

func (g *gifCommand) isPNG() bool { return strings.EqualFold(filepath.Ext(g.Output), ".png") }

// numbered reports whether the output is a pattern for every frame.
func (g *gifCommand) numbered() bool { return g.isPNG() && frameNumber.MatchString(g.Output) }

func (g *gifCommand) checkOutput(c *console, file store.Output) error {
	outputs := []store.Output{file}
	if g.numbered() {
		outputs = framePattern(g.Output).outputs()
	}
	// Frames have names of their own, so they need not be compared with each other.
	for _, output := range outputs {
		if err := c.checkOutputs([]string{g.Level, g.Brain}, output); err != nil {
			return err
		}
	}
	return nil
}

// checkFormat goes by the output's name, and finds the encoder of a video.
func (g *gifCommand) checkFormat() (err error) {
	switch strings.ToLower(filepath.Ext(g.Output)) {
	case ".gif", "":
	case ".png":
		if g.MaxMB > 0 {
			return fmt.Errorf("%s: --max-mb is for a GIF or a video; give a PNG a --size", g.Output)
		}
	case ".mp4":
		if g.encoder, err = ffmpeg.Find(); err != nil {
			return fmt.Errorf("%s: %w", g.Output, err)
		}
		g.encoder.MostBytes = int64(g.MaxMB * 1e6)
	default:
		return fmt.Errorf("%s: name a .gif, an .mp4 or a .png", g.Output)
	}
	return nil
}

func (g *gifCommand) write(c *console, file store.Output, script *film.Script) error {
	if err := c.keep(); err != nil {
		return err
	}
	update, finish := c.progress("drawing")
	defer finish()
	if g.numbered() {
		return framePattern(g.Output).write(func(sink film.Sink) error { return script.Shoot(c.ctx, sink, g.options(), update) })
	}
	return file.Write(func(w io.Writer) error {
		switch {
		case g.isPNG():
			picture, err := script.LastFrame(c.ctx, g.options())
			if err != nil {
				return err
			}
			return png.Encode(w, picture)
		case g.encoder != nil:
			return script.WriteVideo(c.ctx, w, g.encoder, g.options(), update)
		case g.MaxMB > 0:
			return script.WriteGIFWithin(c.ctx, w, int(g.MaxMB*1e6), g.options(), update)
		}
		return script.WriteGIF(c.ctx, w, g.options(), update)
	})
}
