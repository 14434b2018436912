package experiment

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"vivarium/agents"
	"vivarium/levels"
	"vivarium/levels/document"
)

// factor is a key that the menu offers to vary, with some values to start from.
type factor struct{ label, key, values string }

// learners sets a level's learner beside those that its claims name, and reports
// whether they name any. If not, the rival is Q-learning or else Mona.
func learners(level *levels.Level) (f factor, claimed bool) {
	names := []string{level.Agents[0].Kind.Name}
	for _, claim := range level.Claims {
		if claim.Learner != "" && !slices.Contains(names, claim.Learner) {
			names, claimed = append(names, claim.Learner), true
		}
	}
	for _, rival := range []string{"q", "mona"} {
		if len(names) == 1 && names[0] != rival {
			names = append(names, rival)
		}
	}
	return factor{"The learner", levels.UseLearner("").Key, strings.Join(names, ", ")}, claimed
}

func factorsOf(level *levels.Level) []factor {
	rivals, _ := learners(level)
	factors := []factor{{label: "Nothing"}, rivals}
	add := func(owner string, param agents.Param, path ...string) {
		f := factor{owner + ": " + strings.ReplaceAll(param.Name, "_", " "), document.JoinKey(append(path, param.Name)...), valuesAround(param)}
		if !slices.ContainsFunc(factors, func(other factor) bool { return other.key == f.key }) {
			factors = append(factors, f)
		}
	}
	var addTable func(owner string, table reflect.Value, path ...string)
	addTable = func(owner string, table reflect.Value, path ...string) {
		for field, value := range table.Fields() {
			if key := field.Tag.Get("key"); key != "" && reflect.Indirect(value).Kind() == reflect.Struct {
				addTable(owner+"'s "+key, reflect.Indirect(value), append(path, key)...)
			}
		}
		for _, param := range tableParams(table) {
			add(owner, param, path...)
		}
	}
	addTable("World", reflect.ValueOf(level.Spec).Elem(), "world")
	for i, phase := range level.Phases {
		length := agents.Param{Name: "trials", Type: agents.Whole, Default: float64(phase.Trials), Min: 1, Max: math.Inf(1)}
		if phase.Ticks > 0 {
			length.Name, length.Default = "ticks", float64(phase.Ticks)
		}
		name := level.PhaseNames()[i]
		path := []string{"phase", name}
		if phase.Session != nil {
			length.Name, length.Default, path = "times", float64(phase.Kinds[0].Times), append(path, "trial")
		}
		if level.Value(document.JoinKey("phase", name)) == nil {
			continue
		}
		add(name, length, path...)
		if len(phase.Kinds) == 1 && phase.Kinds[0].Shock > 0 {
			add(name, agents.Param{Name: "shock", Default: phase.Kinds[0].Shock, Max: math.Inf(1)}, path...)
		}
	}
	for _, agent := range level.Agents {
		for i, param := range agent.Kind.Params {
			param.Default = agent.Params[i]
			add(agent.Kind.Title, param, "agent", agent.Kind.Name)
		}
	}
	return factors
}

// tableParams lists the numbers and switches in a table of any kind of world, with the level's values.
func tableParams(table reflect.Value) (params []agents.Param) {
	for field, value := range table.Fields() {
		param := agents.Param{Name: field.Tag.Get("key")}
		least, most, _ := strings.Cut(field.Tag.Get("limits"), ",")
		param.Min, _ = strconv.ParseFloat(least, 64)
		param.Max, _ = strconv.ParseFloat(most, 64)
		// One number can stand for a list whose numbers have limits, such as a maze's size.
		if value.Kind() == reflect.Slice && value.Len() > 0 && most != "" {
			value = value.Index(0)
		}
		value = reflect.Indirect(value)
		switch value.Kind() {
		case reflect.Bool:
			param.Type = agents.Flag
		case reflect.Int:
			param.Type, param.Default = agents.Whole, float64(value.Int())
		case reflect.Float64:
			param.Default = value.Float()
		default:
			continue
		}
		if param.Name != "" {
			params = append(params, param)
		}
	}
	return params
}

// valuesAround gives a parameter's value and one to each side, where its range has room.
func valuesAround(param agents.Param) string {
	values := []float64{param.Default / 2, param.Default, param.Default * 2}
	switch {
	case param.Type == agents.Flag:
		return "false, true"
	case param.Default == 0 && param.Type == agents.Whole:
		values = []float64{0, 1, 3}
	case param.Default == 0:
		values = []float64{0, 0.1, 0.3}
	}
	var words []string
	for _, value := range values {
		if param.Type == agents.Whole {
			value = math.Ceil(value)
		}
		words = append(words, strconv.FormatFloat(min(max(value, param.Min), param.Max), 'f', -1, 64))
	}
	return strings.Join(slices.Compact(words), ", ")
}
