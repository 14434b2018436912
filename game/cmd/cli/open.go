package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"vivarium/game/platform/store"
	"vivarium/game/sim"
	"vivarium/levels"
)

// levelFlags are the flags of every command that takes a level.
type levelFlags struct {
	Seed    *uint64  `help:"Seed of all randomness (default 1)." placeholder:"N"`
	Learner string   `help:"Give every creature this learner: one of ${learners}." placeholder:"NAME"`
	Set     []string `help:"Change any key of the level, as in world.doors=5, or how a map is read, as in map.symbol.X=wall." placeholder:"KEY=VALUE" sep:"none"`
}

func (f levelFlags) seed() uint64 {
	if f.Seed == nil {
		return 1
	}
	return *f.Seed
}

func (f levelFlags) settings() ([]levels.Setting, error) {
	return levels.ParseSettings(f.Learner, f.Set)
}

// levelSettings leaves out those that say how to read a map, which find has followed.
func (f levelFlags) levelSettings() ([]levels.Setting, error) {
	settings, err := f.settings()
	_, settings = levels.SplitChoices(settings)
	return settings, err
}

// find reads what a LEVEL argument names: a file or, failing that, a built-in
// level. It returns a saved run if it is one, with the source of its level.
func find(name string, settings ...levels.Setting) (levels.Source, *sim.Run, error) {
	info, err := os.Stat(name)
	if source, builtin := levels.Builtin(name); builtin && (err != nil || info.IsDir()) {
		return source, nil, nil
	}
	if errors.Is(err, fs.ErrNotExist) {
		cause := "there is no such file, and `vivarium levels` has no such level" + levels.Suggest(name, levels.BuiltinNames())
		return levels.Source{}, nil, &levels.Error{File: name, Line: 1, Cause: cause}
	}
	data, err := store.Read(name)
	if err != nil {
		return levels.Source{}, nil, err
	}
	if !sim.IsStored(data) {
		choices, _ := levels.SplitChoices(settings)
		source, err := levels.DecodeWith(name, data, choices)
		return source, nil, advise(err)
	}
	saved, err := sim.Load(name, data)
	if err != nil {
		return levels.Source{}, nil, err
	}
	return saved.Level().Source, saved, nil
}

// find reads a map as the flags say. Parsing its level reports a flag that is malformed.
func (f levelFlags) find(name string) (levels.Source, *sim.Run, error) {
	settings, _ := f.settings()
	return find(name, settings...)
}

// level reads a LEVEL argument as a level. Of a saved run it gives the level as
// last edited.
func (f levelFlags) level(name string) (*levels.Level, error) {
	source, err := f.source(name)
	if err != nil {
		return nil, err
	}
	return f.parse(source)
}

// source also takes on a saved run's seed, unless the flags give one.
func (f *levelFlags) source(name string) (levels.Source, error) {
	source, saved, err := f.find(name)
	if saved != nil && f.Seed == nil {
		f.Seed = new(saved.Seed())
	}
	return source, err
}

func (f levelFlags) parse(source levels.Source) (*levels.Level, error) {
	settings, err := f.levelSettings()
	if err != nil {
		return nil, err
	}
	return levels.ParseWith(source, f.seed(), settings)
}

// open starts a command's only run. If that is hosted, a program will take its first creature.
func (f levelFlags) open(name string, hosted bool) (*sim.Run, error) {
	audit := f.audit()
	audit.Hosted = hosted
	run, err := f.start(name, audit)
	if err != nil {
		return nil, err
	}
	return run, audit.Err()
}

// start starts a run of a LEVEL argument, or resumes a saved one. In that, the
// settings are commands, made at its end.
func (f levelFlags) start(name string, audit *levels.Audit) (*sim.Run, error) {
	source, saved, err := f.find(name)
	if err != nil {
		return nil, err
	}
	if saved != nil {
		return saved, f.change(name, saved, audit)
	}
	level, err := f.parse(source)
	if err != nil {
		return nil, err
	}
	audit.Add(level, 0)
	return sim.New(level), nil
}

func (f levelFlags) change(name string, saved *sim.Run, audit *levels.Audit) error {
	if f.Seed != nil && *f.Seed != saved.Seed() {
		cause := fmt.Sprintf("--seed %d: a saved run keeps its seed, which is %d", *f.Seed, saved.Seed())
		return &levels.Error{File: name, Line: 1, Cause: cause}
	}
	settings, err := f.levelSettings()
	if err != nil {
		return err
	}
	level, err := saved.Level().Given("--set", settings...)
	if err != nil {
		return err
	}
	begun := saved.PhaseIndex() + 1
	audit.Add(level, begun)
	pins, err := level.Pins(levels.Overrides("--set", settings...), begun)
	settings = append(settings, pins...)
	for i := 0; i < len(settings) && err == nil; i++ {
		err = saved.Do(sim.Set(settings[i]))
	}
	return err
}

// brainFlag puts an exported brain in the first creature.
type brainFlag struct {
	Brain string `help:"Load an exported brain into the first creature." placeholder:"FILE" xor:"brain"`
}

func (f brainFlag) load(run *sim.Run) error {
	brain, err := f.read()
	if brain == nil {
		return err
	}
	return f.give(brain, run)
}

// read returns nil if the flag was not given.
func (f brainFlag) read() (*sim.StoredBrain, error) {
	if f.Brain == "" {
		return nil, nil
	}
	data, err := store.Read(f.Brain)
	if err != nil {
		return nil, err
	}
	return sim.ReadBrain(f.Brain, data)
}

func (f brainFlag) give(brain *sim.StoredBrain, run *sim.Run) error {
	if err := run.Do(sim.LoadBrain(0, brain)); err != nil {
		return &levels.Error{File: f.Brain, Line: 1, Cause: err.Error()}
	}
	her := run.Creatures()[0]
	for i, param := range her.Agent.Kind.Params {
		if flag := run.Level().FlagFor(0, her.Agent.Kind, param); flag != "" && her.Params[i] != her.Agent.Params[i] {
			return &levels.Error{File: f.Brain, Line: 1, Cause: flag + ": this has no effect, as the brain keeps a switch that it has turned on"}
		}
	}
	return nil
}

// audit readies the search for a --set that has no effect in any of a command's
// runs. Reading a level reports a flag that is malformed.
func (f levelFlags) audit() *levels.Audit {
	settings, _ := f.settings()
	return levels.NewAudit(levels.Overrides("--set", settings...))
}
