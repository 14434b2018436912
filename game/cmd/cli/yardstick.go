package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"vivarium/agents"
	"vivarium/agents/mona"
	"vivarium/agents/roster"
	"vivarium/game/lab"
	"vivarium/game/lab/yardstick"
	"vivarium/levels"
	"vivarium/world/lists"
)

type yardstickCommand struct {
	Tasks    []string             `arg:"" optional:"" name:"task" help:"Names of tasks, or how they begin. With none, all are run."`
	Learner  []string             `default:"mona" help:"The learners to measure (default mona)." placeholder:"NAME"`
	Set      []string             `help:"Change a parameter in each learner that has it." placeholder:"NAME=VALUE" sep:"none"`
	Seeds    int                  `default:"20" help:"How many seeds to run (default 20)." placeholder:"N"`
	Tuning   bool                 `help:"Use the seeds for tuning, not those for reporting."`
	Encoding []yardstick.Encoding `default:"plain" enum:"plain,renamed,senses-reordered,responses-reordered,packed" help:"How tasks are presented: ${enum} (default plain)." placeholder:"NAME"`
	Each     bool                 `help:"Add every seed's score."`
	Untimed  bool                 `help:"Leave out the times, so that the table is the same on any machine."`
	Rules    bool                 `help:"Score Mona without each of her rules, on a task that needs it."`
	Level    *uint64              `help:"Print the level that this seed draws for one task, and measure nothing." placeholder:"SEED"`
}

func (*yardstickCommand) Help() string {
	return `It prints a Markdown table. docs/results.md describes the tasks.

Examples:
  vivarium yardstick --learner mona,q
  vivarium yardstick --rules
  vivarium yardstick drawn lake --tuning --seeds 4 --each
  vivarium yardstick drawn-taught --level 3 > drawn.toml`
}

func (y *yardstickCommand) Validate() error { return checkSeeds(&y.Seeds) }

func (y *yardstickCommand) Run(c *console) error {
	if y.Rules {
		return y.printRules(c)
	}
	tasks, err := y.tasks()
	if err != nil {
		return err
	}
	if y.Level != nil {
		return y.printLevel(c, tasks)
	}
	entrants, err := y.entrants()
	if err != nil {
		return err
	}
	header := []string{"Task", "What", "Target"}
	for _, e := range entrants {
		header = append(header, e.kind.Title, "Met")
		if !y.Untimed {
			header = append(header, "µs a tick", "Slowest, ms")
		}
		if y.Each {
			header = append(header, "By seed")
		}
	}
	if err := printHeader(c.out, header); err != nil {
		return err
	}
	for _, task := range tasks {
		for _, task.Encoding = range y.Encoding {
			if err := y.measure(c, task, entrants); err != nil {
				return err
			}
		}
	}
	return nil
}

func (y *yardstickCommand) tasks() ([]yardstick.Task, error) {
	if len(y.Tasks) == 0 {
		return yardstick.Tasks, nil
	}
	names := lists.Map(yardstick.Tasks, func(task yardstick.Task) string { return task.Name })
	var tasks []yardstick.Task
	for _, prefix := range y.Tasks {
		found := yardstick.Find(prefix)
		if len(found) == 0 {
			return nil, fmt.Errorf("unknown task %q%s", prefix, levels.Suggest(prefix, names))
		}
		tasks = append(tasks, found...)
	}
	return tasks, nil
}

func (y *yardstickCommand) printLevel(c *console, tasks []yardstick.Task) error {
	if len(tasks) != 1 {
		return fmt.Errorf("--level: name one task, not %d", len(tasks))
	}
	text := tasks[0].Level(*y.Level)
	if text == "" {
		return fmt.Errorf("--level: %s is not played in a level", tasks[0].Name)
	}
	_, err := fmt.Fprint(c.out, text)
	return err
}

// entrant is a learner with the parameters that --set gave it, already checked.
type entrant struct {
	kind     *agents.Kind
	settings map[string]float64
}

func (e entrant) newLearner(shape agents.Shape, seed uint64) agents.Learner {
	learner := e.kind.New(shape, seed)
	for _, param := range e.kind.Params {
		if value, given := e.settings[param.Name]; given {
			_ = learner.Set(param.Name, value)
		}
	}
	return learner
}

func (y *yardstickCommand) entrants() ([]entrant, error) {
	var entrants []entrant
	for _, name := range y.Learner {
		kind, known := roster.Find(name)
		if !known {
			return nil, fmt.Errorf("--learner: unknown learner %q%s", name, levels.Suggest(name, roster.Names()))
		}
		if kind.Style != agents.Symbolic {
			return nil, fmt.Errorf("--learner: %s follows odours, and these tasks have none", name)
		}
		entrants = append(entrants, entrant{kind, map[string]float64{}})
	}
	for _, text := range y.Set {
		if err := setParameter(entrants, text); err != nil {
			return nil, fmt.Errorf("--set %s: %w", text, err)
		}
	}
	return entrants, nil
}

func setParameter(entrants []entrant, text string) error {
	name, written, _ := strings.Cut(text, "=")
	value, err := strconv.ParseFloat(strings.NewReplacer("true", "1", "false", "0").Replace(written), 64)
	if err != nil {
		return errors.New("want NAME=VALUE, with a number, true or false")
	}
	var known []string
	for _, e := range entrants {
		for _, param := range e.kind.Params {
			known = append(known, param.Name)
			if param.Name != name {
				continue
			}
			if err := param.Check(value); err != nil {
				return err
			}
			e.settings[name] = value
		}
	}
	if !slices.Contains(known, name) {
		return fmt.Errorf("unknown parameter %q%s", name, levels.Suggest(name, known))
	}
	return nil
}

func (y *yardstickCommand) seeds() []uint64 {
	if y.Tuning {
		return yardstick.TuningSeeds(y.Seeds)
	}
	return yardstick.ReportingSeeds(y.Seeds)
}

func (y *yardstickCommand) printRules(c *console) error {
	header := []string{"Rule", "Task", "Target", "With it", "Without it"}
	if err := printHeader(c.out, header); err != nil {
		return err
	}
	for rule := range mona.Rules {
		task := yardstick.Needing(rule)
		with, without, err := yardstick.Ablate(c.ctx, rule, y.seeds())
		if err != nil {
			return err
		}
		row := []string{rule.String(), task.Name, task.Target.String() + task.Unit, with.Format(with.Mean) + task.Unit, without.Format(without.Mean) + task.Unit}
		if err := printRow(c.out, row); err != nil {
			return err
		}
	}
	return nil
}

// measure prints one task's row.
func (y *yardstickCommand) measure(c *console, task yardstick.Task, entrants []entrant) error {
	if !task.Allows(task.Encoding) {
		_, err := fmt.Fprintf(c.err, "%s is not run packed, since it has irrelevant senses\n", task.Name)
		return err
	}
	seeds, row := y.seeds(), []string{task.Name, task.About, "none"}
	if task.Encoding != yardstick.Plain {
		row[0] += ", " + string(task.Encoding)
	}
	if task.Target != (lab.Bounds{}) {
		row[2] = task.Target.String() + task.Unit
	}
	for _, e := range entrants {
		result, err := yardstick.Measure(c.ctx, task, e.newLearner, seeds)
		if err != nil {
			return err
		}
		row = append(row, y.cells(result, seeds)...)
	}
	return printRow(c.out, row)
}

func (y *yardstickCommand) cells(result yardstick.Result, seeds []uint64) []string {
	met := "no"
	if result.Bounds == (lab.Bounds{}) {
		met = ""
	} else if result.Holds {
		met = "yes"
	}
	cells := []string{result.Format(result.Mean) + result.Unit, met}
	if !y.Untimed {
		cells = append(cells, lab.Round(result.PerTick.Seconds()*1e6), lab.Round(result.SlowestTick.Seconds()*1e3))
	}
	if !y.Each {
		return cells
	}
	scores := lists.Make(len(seeds), func(i int) string { return fmt.Sprintf("%d: %s", seeds[i], result.Format(result.Values[i])) })
	return append(cells, strings.Join(scores, ", "))
}
