package cli

import (
	"encoding/json"
	"fmt"
	"strings"

	"vivarium/agents/roster"
	"vivarium/game/protocol/brain"
	"vivarium/levels"
)

type brainCommand struct {
	Learner   string   `arg:"" name:"learner" help:"One of ${learners}."`
	Responses int      `required:"" env:"VIVARIUM_RESPONSES" help:"The number of responses, or of an ASN's output bits." placeholder:"N"`
	Seed      uint64   `default:"1" env:"VIVARIUM_SEED" help:"Seed of all randomness (default 1)." placeholder:"N"`
	Set       []string `help:"Change a parameter of the learner, as in max_level=0." placeholder:"NAME=VALUE" sep:"none"`
}

func (*brainCommand) Help() string {
	return `Write one JSON object a line, and read one back. docs/protocols.md lists the keys.

Examples:
  echo '{"senses": [0, 2, 1], "new_trial": true}' | vivarium brain mona --responses 3
  echo '{"inspect": true}' | vivarium brain asn --responses 4 --set c=0.5`
}

func (b *brainCommand) Run(c *console) error {
	kind, known := roster.Find(b.Learner)
	if !known {
		return fmt.Errorf("unknown learner %q%s", b.Learner, levels.Suggest(b.Learner, roster.Names()))
	}
	served, err := brain.New(kind, b.Responses, b.Seed)
	if err != nil {
		return err
	}
	for _, text := range b.Set {
		key, value, _ := strings.Cut(text, "=")
		name := strings.TrimPrefix(strings.TrimSpace(key), "agent."+kind.Name+".")
		if err := served.Set(map[string]json.RawMessage{name: []byte(strings.TrimSpace(value))}); err != nil {
			return fmt.Errorf("--set %w", err)
		}
	}
	return served.Serve(c.in, c.out)
}
