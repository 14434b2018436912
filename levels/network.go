package levels

import (
	"fmt"

	"vivarium/agents"
	"vivarium/world"
)

// buildNetwork turns an agent's mediators from places into senses. A learner
// that cannot be born with a network goes without.
func (l *Level) buildNetwork(index int) error {
	agent, offer := &l.Agents[index], l.World.Offer()
	if len(agent.Mediators) == 0 {
		return nil
	}
	key, sight := itemKey("agent", index, "mediator"), offer.Sight(agent.Senses)
	if sight == nil {
		return world.Faultf(key, "a starting network needs a world of tiles or rooms")
	}
	for i, mediator := range agent.Mediators {
		innate, err := l.innate(fmt.Sprintf("%s.%d", key, i+1), mediator, sight)
		if err != nil {
			return err
		}
		agent.Network = append(agent.Network, innate)
	}
	probe := agent.Kind.New(agents.Shape{Senses: len(sight.Symbols()), Responses: len(offer.Moves)}, 0)
	presetter, able := probe.(agents.Presetter)
	if !able {
		agent.Network = nil
	} else if err := presetter.Preset(agent.Network); err != nil {
		return world.Faultf(key, "%v", err)
	}
	return nil
}

func (l *Level) innate(key string, mediator Mediator, sight world.Sight) (agents.Innate, error) {
	innate := agents.Innate{
		Name: mediator.Name, Enablement: mediator.Enablement, Reward: mediator.Reward,
		Causes: mediator.Causes, Effect: mediator.Effect,
	}
	if err := l.settleAll(key+".places", mediator.Places); err != nil {
		return innate, err
	}
	for _, place := range mediator.Places {
		situation := make([]float64, len(sight.Symbols()))
		sight.Look(&world.Body{At: place}, situation)
		innate.Situations = append(innate.Situations, situation)
	}
	offer := l.World.Offer()
	for _, name := range mediator.Moves {
		move, known := offer.MoveNamed(name)
		if !known {
			return innate, world.Unknown(key+".moves", "move", name, offer.MoveNames())
		}
		innate.Responses = append(innate.Responses, int(move))
	}
	return innate, nil
}
