package brain

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"vivarium/agents"
	"vivarium/game/platform/store"
	"vivarium/game/sim"
)

// checkPath refuses a device or a pipe, which may be the one that carries the lines.
func checkPath(key, path string) error {
	if info, err := os.Stat(path); path == "" || err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s = %q: want the name of a file", key, path)
	}
	return nil
}

func (b *Server) save(path string) error {
	if err := checkPath("save", path); err != nil {
		return err
	}
	if !b.shaped() {
		return errors.New(`there is no brain to save until she has senses: send a tick or "names" first`)
	}
	learner, err := b.learnerFor(b.shape)
	if err != nil {
		return err
	}
	brain := sim.BareBrain{Kind: b.kind, Learner: learner, Names: b.names().Names, Past: b.loaded.Past}
	for i, param := range b.kind.Params {
		value, isSet := b.settings[param.Name]
		if !isSet {
			value = param.Default
			if b.loaded.Params != nil {
				value = b.loaded.Params[i]
			}
		}
		brain.Params = append(brain.Params, value)
	}
	file := b.file
	if file.Path != path {
		file = store.Brain(path)
	}
	if err := file.Write(brain.Save); err != nil {
		return err
	}
	b.file = store.Brain(path)
	return nil
}

// load replaces the learner, and answers with the names of her senses and responses.
func (b *Server) load(path string) ([]byte, error) {
	if err := checkPath("load", path); err != nil {
		return nil, err
	}
	file := store.Brain(path)
	data, err := store.Read(path)
	if err != nil {
		return nil, err
	}
	brain, err := sim.ReadBareBrain(path, data, b.kind)
	if err != nil {
		return nil, err
	}
	err = fits("response", brain.Responses, b.given.Responses, b.shape.Responses)
	if err == nil && (b.sensed || b.given.Senses != nil) {
		err = fits("sense", brain.Senses, b.given.Senses, b.shape.Senses)
	}
	if err == nil {
		err = cmp.Or(apply(brain.Learner, b.settings), handGraded(brain.Learner, b.graded, len(brain.Senses)))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	b.learner, b.loaded, b.file = brain.Learner, *brain, file
	b.shape = agents.Shape{Senses: len(brain.Senses), Responses: len(brain.Responses)}
	b.learner.Freeze(b.frozen)
	return json.Marshal(b.names())
}

// fits checks a brain's senses or responses against the client's: by their count,
// and by their names where both have given any.
func fits(noun string, stored, given []string, count int) error {
	switch {
	case len(stored) != count:
		return fmt.Errorf("the brain has %d %ss, [%.200s], but here there are %d", len(stored), noun, strings.Join(stored, ", "), count)
	case given != nil && !slices.Equal(stored, given) && !slices.Equal(stored, sim.Unnamed(noun, count)):
		return fmt.Errorf("the brain's %ss are [%.200s], but here they are [%.200s]", noun, strings.Join(stored, ", "), strings.Join(given, ", "))
	}
	return nil
}
