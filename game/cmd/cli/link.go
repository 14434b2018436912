package cli

import (
	"fmt"
	"strings"

	"vivarium/game/protocol/link"
)

type linkCommand struct {
	Level string `arg:"" name:"level" help:"A built-in level, a level or maze file, or a saved run's level."`
	levelFlags
	Site string `required:"" help:"The address at which the browser build is served." placeholder:"URL"`
}

func (*linkCommand) Help() string {
	return "Example:\n  vivarium link mine.toml --seed 7 --site https://example.org/vivarium/"
}

func (l *linkCommand) Run(c *console) error {
	level, err := l.level(l.Level)
	if err != nil {
		return err
	}
	audit := l.audit()
	audit.Add(level, 0)
	if audit.Err() != nil {
		return audit.Err()
	}
	fragment, err := link.Encode(level.Source, level.Seed)
	if err != nil {
		return fmt.Errorf("%s:1: %w", l.Level, err)
	}
	site, _, _ := strings.Cut(l.Site, "#")
	_, err = fmt.Fprintf(c.out, "%s#%s\n", site, fragment)
	return err
}
