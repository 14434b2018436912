package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"vivarium/agents/roster"
	"vivarium/game/ui/panel"
	"vivarium/levels"
)

func newParser(line *commands) *kong.Kong {
	return kong.Must(line, kong.Name("vivarium"), kong.Description(description),
		kong.Vars{"version": version(), "learners": strings.Join(roster.Names(), ", "), "panels": strings.Join(panel.Names(), ", ")},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}))
}

// parse reads a command line into line. One that begins with a level in place of a
// command, as a desktop's "Open with" does, is for play.
func parse(line *commands, args []string) (*kong.Context, error) {
	parser := newParser(line)
	if len(args) > 0 && args[0] == "help" {
		args = slices.Concat(args[1:], []string{"--help"})
	}
	command, err := parser.Parse(args)
	if err == nil {
		return command, nil
	}
	var known []string
	for _, child := range parser.Model.Children {
		if !child.Hidden {
			known = append(known, child.Name)
		}
	}
	asPlay := slices.Concat([]string{"play"}, args)
	switch first := args[0]; {
	case slices.Contains(known, first):
		return nil, err
	case strings.HasPrefix(first, "-"):
		play, refusal := parser.Parse(asPlay)
		if named := line.Play.Levels; refusal == nil && (len(named) == 0 || namesLevel(named[0]) && !slices.Contains(known, named[0])) {
			return play, nil
		}
	case namesLevel(first):
		return parser.Parse(asPlay)
	default:
		hint := levels.Suggest(first, append(known, levels.BuiltinNames()...))
		return nil, fmt.Errorf("%q is not a command, a file or a built-in level%s", first, hint)
	}
	return nil, err
}

// namesLevel also holds for the name of a file that is missing, so that play says so.
func namesLevel(word string) bool {
	_, builtin := levels.Builtin(word)
	return builtin || isFile(word) || strings.ContainsAny(word, `./\`)
}

func isFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && !info.IsDir()
}
