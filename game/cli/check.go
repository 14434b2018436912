package cli

import (
	"fmt"

	"vivarium/levels"
	"vivarium/world/tiles"
)

type checkCommand struct {
	Level string `arg:"" name:"level" help:"A built-in level, a level or maze file, or a saved run."`
	levelFlags
	JSON bool `help:"Print the result as JSON."`
}

func (*checkCommand) Help() string {
	return "Examples:\n  vivarium check mine.toml\n  vivarium check apec2018.txt --json"
}

type checkReport struct {
	Name         string  `json:"name"`
	Kind         string  `json:"kind"`
	Width        float64 `json:"width"`
	Height       float64 `json:"height"`
	OpenTiles    *int    `json:"open_tiles,omitempty"`
	ShortestPath *int    `json:"shortest_path"`
	Creatures    int     `json:"creatures"`
	Phases       int     `json:"phases"`
	Warning      string  `json:"warning,omitempty"`
}

func (k *checkCommand) Run(c *console) error {
	level, err := k.level(k.Level)
	if err != nil {
		return err
	}
	report := survey(level)
	if report.Warning != "" {
		fmt.Fprintf(c.err, "%s: warning: %s\n", k.Level, report.Warning)
	}
	if k.JSON {
		return printJSON(c.out, report)
	}
	_, err = fmt.Fprintln(c.out, report)
	return err
}

func survey(level *levels.Level) checkReport {
	found, size := level.Survey(), level.World.Size()
	report := checkReport{
		Name: level.Name, Kind: level.Setup.Kind, Width: size.X, Height: size.Y,
		ShortestPath: found.Shortest, Phases: len(level.Phases), Warning: found.Warning,
	}
	if maze, tiled := level.World.(*tiles.World); tiled {
		report.OpenTiles = new(maze.OpenTiles())
	}
	for _, agent := range level.Agents {
		report.Creatures += agent.Count
	}
	return report
}

func (r checkReport) String() string {
	text := fmt.Sprintf("%s is a good level: %s, %v×%v", r.Name, r.Kind, r.Width, r.Height)
	if r.OpenTiles != nil {
		text += fmt.Sprintf(", %d open tiles", *r.OpenTiles)
	}
	if r.ShortestPath != nil {
		text += fmt.Sprintf(", shortest way %d moves", *r.ShortestPath)
	}
	return text + fmt.Sprintf(", creatures: %d, phases: %d", r.Creatures, r.Phases)
}
