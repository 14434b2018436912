package program

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"vivarium/agents"
	"vivarium/game/protocol/brain"
	"vivarium/game/sim"
)

const printAdvice = "Anything else that it prints must go to standard error."

// conversation puts messages into the lines of the brain protocol, and reads the answers.
type conversation struct {
	exchange func(line []byte) ([]byte, error)
	post     sim.Post
	answered bool
	places   brain.Guidebook
	// frozen is what the program was last told of that, and strict says that it
	// refuses to be told it within a tick's line.
	frozen, strict bool
}

// refusal is an answer of {"error": …}, after which the program is as it was.
type refusal struct{ error }

func (c *conversation) ask(m sim.Message) (agents.Response, error) {
	line := brain.Request{Tick: brain.TickOf(&m.Percept, m.Override)}
	c.places.Mention(line.Tick, m.Place)
	changed := m.Frozen != c.frozen
	c.frozen = m.Frozen
	if !c.strict && (m.Frozen || changed) {
		// A simple program expects senses in every line, and ignores a key that it does not know.
		line.Freeze = &m.Frozen
		response, err := c.send(line)
		if _, c.strict = errors.AsType[refusal](err); !c.strict {
			return response, err
		}
		line.Freeze = nil
	}
	if changed {
		// One that refuses this too goes on learning.
		if _, err := c.exchange(brain.Request{Freeze: &m.Frozen}.Line()); err != nil {
			return agents.Response{}, err
		}
	}
	response, err := c.send(line)
	if _, refused := errors.AsType[refusal](err); refused && !c.answered && line.Override != nil {
		// It may want its overrides as bits, which only an answer can show.
		line.Override = nil
		if _, again := c.send(line); errors.Is(again, sim.ErrGraded) {
			err = again
		}
	}
	if m.Override != nil {
		response = *m.Override
	}
	return response, err
}

func (c *conversation) send(line brain.Request) (agents.Response, error) {
	sent := line.Line()
	text, err := c.exchange(sent)
	if err != nil {
		return agents.Response{}, err
	}
	var answer struct{ Response, Error json.RawMessage }
	wrong := func(advice string) error {
		return fmt.Errorf("answered %s to %s. %s", quoted(text), quoted(sent), advice)
	}
	err = json.Unmarshal(bytes.TrimPrefix(text, []byte("\ufeff")), &answer)
	switch {
	case err != nil:
		return agents.Response{}, wrong(`It must answer with JSON, such as {"response": 0}. ` + printAdvice)
	case answer.Error != nil && string(answer.Error) != "null":
		return agents.Response{}, refusal{wrong(fmt.Sprintf("There are %d responses here.", len(c.post.Responses)))}
	case !c.answered && !c.post.Graded && bytes.HasPrefix(answer.Response, []byte("[")):
		return agents.Response{}, sim.ErrGraded
	}
	c.answered = true
	response, err := brain.ReadResponse(answer.Response, c.post.Graded, len(c.post.Responses))
	if err != nil {
		return response, wrong(fmt.Sprintf(`Its "response" must be %v.`, err))
	}
	return response, nil
}
