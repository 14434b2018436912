package cli

import (
	"fmt"
	"os"

	"vivarium/game/store"
	"vivarium/levels"
)

type newCommand struct {
	File string `arg:"" help:"The level to write, such as mine.toml."`
	From string `help:"Copy this level, maze or saved run's level." placeholder:"LEVEL"`
}

func (*newCommand) Help() string {
	return "Examples:\n  vivarium new mine.toml\n  vivarium new arena.toml --from landmarks"
}

func (n *newCommand) Run(c *console) error {
	if _, err := os.Lstat(n.File); err == nil {
		return fmt.Errorf("%s: this file exists, so it is not replaced: choose another name", n.File)
	}
	if !levels.IsLevelName(n.File) {
		return fmt.Errorf("%s: a level's name ends in .toml", n.File)
	}
	text := levels.Starter
	if n.From != "" {
		level, err := levelFlags{}.level(n.From)
		if err != nil {
			return err
		}
		text = "# A copy to change as you like. docs/levels.md describes every key.\n" + level.Source.Text
	}
	if err := store.WriteFile(n.File, []byte(text)); err != nil {
		return err
	}
	_, err := fmt.Fprintf(c.out, "Wrote %s. Open it with `vivarium play`, and press E to edit it there.\n", n.File)
	return err
}
