package program

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"

	"vivarium/agents"
	"vivarium/game/sim"
)

const printAdvice = "Anything else that it prints must go to standard error."

// conversation puts messages into the lines of the brain protocol, and reads the answers.
type conversation struct {
	exchange func(line []byte) ([]byte, error)
	post     sim.Post
	answered bool
	// frozen is what the program was last told of that, and strict says that it
	// refuses to be told it within a tick's line.
	frozen, strict bool
}

// tick is a line to the program. It always has the keys that any program needs.
type tick struct {
	Senses   []float64       `json:"senses"`
	Reward   json.RawMessage `json:"reward"`
	NewTrial bool            `json:"new_trial"`
	TimedOut bool            `json:"timed_out,omitzero"`
	Override json.RawMessage `json:"override,omitempty"`
	Click    float64         `json:"click,omitzero"`
	Needs    []float64       `json:"needs,omitempty"`
	Moved    bool            `json:"moved,omitzero"`
	Freeze   *bool           `json:"freeze,omitempty"`
}

// refusal is an answer of {"error": …}, after which the program is as it was.
type refusal struct{ error }

func (c *conversation) ask(m sim.Message) (agents.Response, error) {
	line := c.lineOf(m)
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
		if _, err := c.exchange(fmt.Appendf(nil, `{"freeze":%t}`, m.Frozen)); err != nil {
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

func (c *conversation) lineOf(m sim.Message) tick {
	line := tick{
		Senses: append([]float64{}, m.Senses...), Reward: encode(m.Payoff()), NewTrial: m.NewTrial, TimedOut: m.TimedOut,
		Click: m.Click, Needs: m.Needs, Moved: m.Moved,
	}
	if len(m.Needs) > 0 {
		rewards := make([]float64, len(m.Needs))
		copy(rewards, m.Reward)
		line.Reward = encode(rewards)
	}
	switch {
	case m.Override == nil:
	case c.post.Graded:
		bits := make([]int, len(m.Override.Bits))
		for i, fired := range m.Override.Bits {
			if fired {
				bits[i] = 1
			}
		}
		line.Override = encode(bits)
	default:
		line.Override = encode(m.Override.Choice)
	}
	return line
}

func encode[T any](value T) []byte {
	text, _ := json.Marshal(value) // A world's numbers are finite.
	return text
}

func (c *conversation) send(line tick) (agents.Response, error) {
	sent := encode(line)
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
	response, valid := c.responseOf(answer.Response)
	switch count := len(c.post.Responses); {
	case valid:
		return response, nil
	case c.post.Graded:
		return response, wrong(fmt.Sprintf(`Its "response" must be a list of %d bits, each 0 or 1.`, count))
	default:
		return response, wrong(fmt.Sprintf(`Its "response" must be a whole number from 0 to %d.`, count-1))
	}
}

func (c *conversation) responseOf(text json.RawMessage) (response agents.Response, valid bool) {
	count := len(c.post.Responses)
	if !c.post.Graded {
		choice := math.NaN()
		valid = json.Unmarshal(text, &choice) == nil && choice == math.Trunc(choice) && choice >= 0 && choice < float64(count)
		return agents.Response{Choice: int(choice)}, valid
	}
	var bits []float64
	valid = json.Unmarshal(text, &bits) == nil && len(bits) == count
	for _, bit := range bits {
		response.Bits, valid = append(response.Bits, bit == 1), valid && (bit == 0 || bit == 1)
	}
	return response, valid
}
