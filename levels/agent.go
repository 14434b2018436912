package levels

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"vivarium/agents"
	"vivarium/agents/roster"
	"vivarium/levels/document"
	"vivarium/world"
)

func (l *Level) buildAgents() error {
	if len(l.Agents) == 0 {
		return world.Faultf("agent", "a level needs a creature")
	}
	total := 0
	for i := range l.Agents {
		if total += l.Agents[i].Count; total > MaxCreatures {
			return world.Faultf(itemKey("agent", i, "count"), "more than the limit of %d creatures", MaxCreatures)
		}
		if room := l.room(); total > room {
			return world.Faultf(itemKey("agent", i, "count"), "only %d creatures can be together here", room)
		}
		if err := l.buildAgent(i); err != nil {
			return err
		}
	}
	return l.nameCreatures()
}

// room is the most creatures that the world can hold.
func (l *Level) room() int {
	if !l.World.Offer().Together {
		return MaxCreatures
	}
	room := world.MaxTogether
	for _, sample := range world.Samples(l.World) {
		if w, limited := sample.(withRoom); limited {
			room = min(room, w.Room())
		}
	}
	return room
}

// checkStart refuses a creature for whom some map has nowhere to begin.
func (l *Level) checkStart(index int) error {
	agent := &l.Agents[index]
	if agent.At != nil {
		return l.settle(itemKey("agent", index, "at"), agent.At)
	}
	for _, sample := range world.Samples(l.World) {
		if w, marked := sample.(withStarts); marked {
			if err := w.CheckStart(agent.Anywhere); err != nil {
				return err
			}
		}
	}
	return nil
}

func (l *Level) buildAgent(index int) error {
	agent := &l.Agents[index]
	var known bool
	if agent.Kind, known = roster.Find(strings.TrimSpace(agent.Learner)); !known {
		return world.Unknown(itemKey("agent", index, "learner"), "learner", agent.Learner, roster.Names())
	}
	agent.Learner, agent.Senses = agent.Kind.Name, strings.ToLower(agent.Senses)
	if offer := l.World.Offer(); agent.Senses != "" && offer.Sight(agent.Senses) == nil {
		if offer.Compose != nil {
			_, fault := offer.Compose(agent.Senses)
			fault.Key = document.SplitKey(itemKey("agent", index, "senses"))
			return fault
		}
		var names []string
		for _, sight := range offer.Sights {
			names = append(names, sight.Name())
		}
		return world.Unknown(itemKey("agent", index, "senses"), "senses for this kind of world,", agent.Senses, names)
	}
	if err := l.checkStart(index); err != nil {
		return err
	}
	if err := agent.readParams([]string{"agent", strconv.Itoa(index + 1)}); err != nil {
		return err
	}
	return l.buildNetwork(index)
}

// readParams checks every learner's table, and keeps the values of her own.
func (a *Agent) readParams(path []string) error {
	for _, param := range a.Kind.Params {
		a.Params = append(a.Params, param.Default)
	}
	for _, table := range a.Others {
		kind, known := roster.Find(table.Key)
		if !known || table.Value.Kind != document.Table {
			fault := document.UnknownKey(path, table.Key, append(document.Keys(a), roster.Names()...))
			if slices.ContainsFunc(a.Kind.Params, func(param agents.Param) bool { return param.Name == table.Key }) {
				fault.Cause += fmt.Sprintf(": a learner's parameters go in [agent.%s]", a.Learner)
				fault.Known = nil
			}
			return fault
		}
		for _, field := range table.Value.Fields {
			if gone := slices.IndexFunc(kind.Retired, func(r agents.Retired) bool { return r.Name == field.Key }); gone >= 0 {
				a.retired = append(a.retired, fmt.Sprintf("agent.%s.%s no longer does anything: %s", kind.Name, field.Key, kind.Retired[gone].Instead))
				continue
			}
			index, value, err := readParam(kind, append(path, table.Key), field)
			if err != nil {
				return err
			}
			if kind == a.Kind {
				a.Params[index] = value
			}
		}
	}
	return nil
}

// Retired warns of each parameter that the level sets, and that has gone.
func (l *Level) Retired() (warnings []string) {
	for i := range l.Agents {
		warnings = append(warnings, l.Agents[i].retired...)
	}
	return slices.Compact(warnings)
}

func readParam(kind *agents.Kind, path []string, field document.Field) (index int, value float64, err error) {
	names := make([]string, len(kind.Params))
	for i, param := range kind.Params {
		names[i] = param.Name
	}
	if index = slices.Index(names, field.Key); index < 0 {
		return 0, 0, document.UnknownKey(path, field.Key, names)
	}
	param := kind.Params[index]
	value, ok := field.Value.Float()
	if param.Type == agents.Flag && field.Value.Kind == document.Bool {
		ok = true
		if field.Value.Text == "true" {
			value = 1
		}
	}
	if !ok {
		value = math.NaN()
	}
	if err := param.Check(value); err != nil {
		return 0, 0, &world.Fault{Key: append(path, field.Key), Cause: err.Error()}
	}
	return index, value, nil
}

// nameCreatures numbers those who would otherwise share a name.
func (l *Level) nameCreatures() error {
	type name string
	taken, lastNumber := map[name]bool{}, map[name]int{}
	for i, agent := range l.Agents {
		if agent.Name != "" && taken[name(agent.Name)] {
			return world.Faultf(itemKey("agent", i, "name"), "another creature has this name")
		}
		taken[name(agent.Name)] = true
	}
	for i := range l.Agents {
		agent, stem := &l.Agents[i], name(l.Agents[i].Name)
		if stem == "" {
			stem = name(agent.Kind.Title)
		} else {
			agent.Names = []string{agent.Name}
		}
		for len(agent.Names) < agent.Count {
			next := stem
			lastNumber[stem]++
			if lastNumber[stem] > 1 {
				next += name(" " + strconv.Itoa(lastNumber[stem]))
			}
			if !taken[next] {
				taken[next], agent.Names = true, append(agent.Names, string(next))
			}
		}
	}
	return nil
}
