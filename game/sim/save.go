package sim

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"vivarium/agents/roster"
	"vivarium/agents/schema"
	"vivarium/levels"
	"vivarium/world/lists"
)

// Save writes the whole run, from tick 0 to End, wherever it has been rewound to.
func (r *Run) Save(w io.Writer) error {
	r.Finish()
	if !r.recording {
		return errors.New("an unrecorded run cannot be saved")
	}
	l := &r.line
	head := storeHead(r.start)
	head.Eras, head.Prompt = schema.Convert(l.eras, storeEra), &storedPrompt{Passages: schema.Convert(l.passages, storePassage)}
	if gap := l.responses.gap; gap.length > 0 {
		head.Gap = storedGap{gap.at, gap.length}
	}
	for _, name := range l.learners {
		if kind, known := roster.Find(name); known {
			head.Learners = append(head.Learners, storedRevision{name, kind.Revision})
		}
	}
	rest := []schema.Member{
		{Key: "commands", Value: schema.Converted(l.commands, func(command Command) Command { return command })},
		{Key: "blocks", Value: schema.List(l.responses.blocks, schema.Value)},
		{Key: "responses", Value: schema.Value(l.responses.tail)},
	}
	rest = append(rest, r.final().members()...)
	if l.resumed != nil {
		rest = append(rest, schema.Member{Key: "resumed", Value: l.resumed.write})
	}
	return pack(w, schema.Object(head, rest...))
}

func storeHead(start *levels.Level) storedRun {
	return storedRun{envelope: envelope{runFormat, runVersion}, Seed: start.Seed, Level: withoutFolder(start.Source), Rules: storedRules(todaysRules)}
}

// withoutFolder keeps the user's name and folders out of a file that is handed to
// others. The run may have come from another system, so either slash counts.
func withoutFolder(source levels.Source) levels.Source {
	source.Name = source.Name[strings.LastIndexAny(source.Name, `/\`)+1:]
	return source
}

// members are those of a saved run that ends in the state.
func (s *state) members() []schema.Member {
	return []schema.Member{{Key: "final", Value: s.write}, {Key: "trails", Value: schema.Converted(s.creatures, storeTrail)}}
}

func (f *storedRun) restoreFinal() (*state, error) {
	final, err := f.Final.restore(f.Seed)
	if err != nil {
		return nil, err
	}
	return final, damaged(final.restoreTrails(f.Trails))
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
	var file storedRun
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
	file.migrate(start)
	responses, err := file.tape()
	if err != nil {
		return nil, damaged(err)
	}
	if file.Rules.Tick > todaysRules.Tick || file.Rules.World > todaysRules.World {
		return nil, errors.New("this run went by rules that need a newer Vivarium")
	}
	final, err := file.restoreFinal()
	if err != nil {
		return nil, err
	}
	eras, oldRules := schema.Convert(file.Eras, loadEra), rules(file.Rules) != todaysRules
	if oldRules {
		eras = append(eras, era{rules(file.Rules), final.Tick, final.Commands})
	}
	l := newLine(newState(start, firstRules(eras)))
	l.commands, l.responses, l.end, l.eras = file.Commands, responses, final.Tick, eras
	if file.Version == 1 {
		l.retrace(final)
	}
	stored := lists.Map(file.Learners, func(learner storedRevision) string { return learner.Name })
	l.learners = lists.Unique(append(l.learners, stored...))
	if oldRules || slices.ContainsFunc(file.Learners, func(r storedRevision) bool { return !r.current() }) {
		l.resumeAt(final.clone())
	} else if file.Resumed != nil {
		if l.resumed, err = file.Resumed.restore(file.Seed); err != nil {
			return nil, err
		}
	}
	l.passages = file.Prompt.passages(len(file.Commands))
	return &Run{now: final, start: start, line: l, recording: true, loaded: true, undos: l.undos()}, nil
}

func (r storedRevision) current() bool {
	kind, known := roster.Find(r.Name)
	return known && kind.Revision == r.Revision
}

// migrate fills in what an older version of the format did not hold.
func (f *storedRun) migrate(start *levels.Level) {
	if f.Version == 1 {
		f.Rules = storedRules{Tick: 1, World: 1}
		// It stopped recording after 32 million responses.
		f.Gap = storedGap{len(f.Responses), f.Final.Responses - len(f.Responses)}
	}
	if f.Prompt == nil {
		// Prompts speak of a creature who is new, so a run under way goes without them.
		f.Prompt = &storedPrompt{Step: min(f.Final.Tick, 1) * len(start.Prompts)}
	}
}

func (f *storedRun) tape() (tape, error) {
	t := tape{blocks: f.Blocks}
	for _, block := range f.Blocks {
		if _, err := unpackBlock(block); err != nil {
			return t, err
		}
	}
	for _, response := range f.Responses {
		t.add(response)
	}
	if min(f.Gap.At, f.Gap.Length) < 0 || f.Gap.At > t.length() || f.Gap.Length != f.Final.Responses-t.length() {
		return t, errors.New("its responses do not lead to its final state")
	}
	t.gap = gap{f.Gap.At, f.Gap.Length}
	return t, nil
}

func (f *storedRun) inOrder() bool {
	if f.Final == nil || f.Final.Commands != len(f.Commands) {
		return false
	}
	if f.Resumed != nil && (f.Resumed.Tick > f.Final.Tick || f.Resumed.Commands > f.Final.Commands) {
		return false
	}
	if len(f.Eras) > 0 && f.Resumed == nil || slices.ContainsFunc(f.Eras, func(e storedEra) bool { return e.Ticks > f.Resumed.Tick || e.Commands > f.Resumed.Commands }) {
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
