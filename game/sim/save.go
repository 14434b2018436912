package sim

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"vivarium/agents/roster"
	"vivarium/levels"
)

// runFile is a saved run. docs/formats.md describes it.
type runFile struct {
	envelope
	Seed      uint64        `json:"seed"`
	Level     levels.Source `json:"level"`
	Learners  []revision    `json:"learners"`
	Commands  []Command     `json:"commands"`
	Responses []byte        `json:"responses"`
	Resumed   *snapshot     `json:"resumed,omitempty"`
	Final     *snapshot     `json:"final"`
}

type revision struct {
	Name     string `json:"name"`
	Revision int    `json:"revision"`
}

func (r revision) current() bool {
	kind, known := roster.Find(r.Name)
	return known && kind.Revision == r.Revision
}

// Save writes the whole run, from tick 0 to End, wherever it has been rewound to.
func (r *Run) Save(w io.Writer) (err error) {
	if !r.recording {
		return errors.New("an unrecorded run cannot be saved")
	}
	file := runFile{
		envelope: envelope{runFormat, runVersion}, Seed: r.Seed(), Level: r.start.Source,
		Commands: r.line.commands, Responses: r.line.responses,
	}
	for _, name := range r.line.learners {
		if kind, known := roster.Find(name); known {
			file.Learners = append(file.Learners, revision{name, kind.Revision})
		}
	}
	if file.Final, err = r.final().snapshot(); err != nil {
		return err
	}
	if r.line.resumed != nil {
		if file.Resumed, err = r.line.resumed.snapshot(); err != nil {
			return err
		}
	}
	return pack(w, file)
}

func (r *Run) final() *state {
	if r.rewound() {
		return r.line.head
	}
	return r.now
}

// Load reads a saved run, which stands at its End. For a brain file its error
// is ErrIsBrain.
func Load(name string, data []byte) (*Run, error) {
	run, err := load(data)
	return run, inFile(name, err)
}

func load(data []byte) (*Run, error) {
	var file runFile
	if err := unpack(data, envelope{runFormat, runVersion}, &file); err != nil {
		return nil, err
	}
	start, err := levels.Parse(file.Level, file.Seed)
	if err != nil {
		return nil, fmt.Errorf("its level cannot be read: %w", err)
	}
	if !file.inOrder() {
		return nil, damaged(errors.New("its history does not lead to its final state"))
	}
	run := New(start)
	run.loaded = true
	if run.now, err = file.Final.restore(file.Seed); err != nil {
		return nil, err
	}
	l := &run.line
	l.commands, l.responses, l.end = file.Commands, file.Responses, run.now.Tick
	for _, learner := range file.Learners {
		if !slices.Contains(l.learners, learner.Name) {
			l.learners = append(l.learners, learner.Name)
		}
	}
	if slices.ContainsFunc(file.Learners, func(r revision) bool { return !r.current() }) {
		l.resumed = run.now.clone()
	} else if file.Resumed != nil {
		if l.resumed, err = file.Resumed.restore(file.Seed); err != nil {
			return nil, err
		}
	}
	return run, nil
}

func (f *runFile) inOrder() bool {
	if f.Final == nil || f.Final.Commands != len(f.Commands) || f.Final.Responses < len(f.Responses) {
		return false
	}
	if f.Resumed != nil && (f.Resumed.Tick > f.Final.Tick || f.Resumed.Commands > f.Final.Commands) {
		return false
	}
	tick := 0
	for _, command := range f.Commands {
		if command.Tick < tick {
			return false
		}
		tick = command.Tick
	}
	return tick <= f.Final.Tick
}

// Open starts a run from the bytes of a level, a bare map or a maze, with a
// seed, or resumes a saved run.
func Open(name string, data []byte, seed uint64) (*Run, error) {
	if IsStored(data) {
		return Load(name, data)
	}
	source, err := levels.Decode(name, data)
	if err != nil {
		return nil, err
	}
	level, err := levels.Parse(source, seed)
	if err != nil {
		return nil, err
	}
	return New(level), nil
}
