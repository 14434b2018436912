package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"vivarium/game/platform/store"
	"vivarium/game/protocol/env"
	"vivarium/game/ui/film"
)

type envCommand struct {
	Level string `arg:"" name:"level" help:"A built-in level, a level or maze file, or a saved run."`
	levelFlags
	All      bool   `help:"Drive every creature, and not only the first." xor:"driven"`
	Copies   *int   `help:"Drive so many copies of the level at once, as the Python package does." placeholder:"N" xor:"driven"`
	Unguided bool   `help:"Take away the guides that would make her moves, as the Python package does."`
	Save     string `help:"Save the run when the input ends." placeholder:"FILE"`
}

func (*envCommand) Help() string {
	return `Write one JSON object a line, and read one back. docs/protocols.md lists the keys.

Example:
  printf '%s\n' '{"reset": true}' '{"move": 2}' | vivarium env cheese --save mine.run`
}

func (e *envCommand) Run(c *console) error {
	file := store.Run(e.Save)
	run, err := e.open(e.Level, false)
	if err != nil {
		return err
	}
	server := env.New(run, env.Options{All: e.All, Record: e.Save != "", Unguided: e.Unguided, Camera: film.Camera})
	begun, saved := run.Tick(), e.Save == ""
	save := func() error {
		if saved {
			return nil
		}
		saved = true
		if idle := checkIdle(server.Run(), begun, file); idle != nil {
			fmt.Fprintf(c.err, "%s: %v\n", file.Path, idle)
			return nil
		}
		return file.Write(server.Run().Save)
	}
	serve := server.Serve
	if e.Copies != nil {
		batch, err := env.NewBatch(server, *e.Copies)
		if err != nil {
			return err
		}
		serve = env.NewTree(batch, save).Serve
	}
	if e.Save == "" {
		return serve(c.in, c.out)
	}
	// A program that stops reading its answers ends the run, as Ctrl+C does, and it is still saved.
	answers := c.out
	if err := cmp.Or(c.checkOutputs([]string{e.Level}, file), c.keep()); err != nil {
		return err
	}
	stopped := serve(readUntil(c.ctx, c.in), answers)
	return cmp.Or(save(), stopped)
}

// readUntil gives a reader that stops waiting when the context ends.
func readUntil(ctx context.Context, in io.Reader) io.Reader {
	reader, writer := io.Pipe()
	context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
	go func() {
		_, err := io.Copy(writer, in)
		writer.CloseWithError(err)
	}()
	return reader
}
