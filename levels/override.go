package levels

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"vivarium/agents"
	"vivarium/agents/roster"
	"vivarium/levels/document"
)

// Override is a setting from the command line, which must take effect or be
// refused. A level that has been given one knows it by the origin of its values.
type Override struct {
	// Flag is "--set" or "--vary".
	Flag string
	Setting
}

// Overrides marks settings as those of a flag.
func Overrides(flag string, settings ...Setting) []Override {
	overrides := make([]Override, len(settings))
	for i, setting := range settings {
		overrides[i] = Override{flag, setting}
	}
	return overrides
}

func (o Override) String() string { return o.Flag + " " + o.Setting.String() }

// Given is With for the settings of a flag.
func (l *Level) Given(flag string, settings ...Setting) (*Level, error) {
	if len(settings) == 0 {
		return l, nil
	}
	return l.with(settings, flag+" ")
}

// FlagFor is the --set that gave a learner's parameter to an entry of Agents, or "".
func (l *Level) FlagFor(agent int, kind *agents.Kind, param agents.Param) string {
	if node := l.tree.At(l.paramPath(agent, kind, param)); node != nil && isFromSet(node) {
		return node.Origin
	}
	return ""
}

func isFromSet(node *document.Node) bool { return strings.HasPrefix(node.Origin, "--set ") }

func (l *Level) paramPath(agent int, kind *agents.Kind, param agents.Param) []string {
	return inForce(l.tree, []string{"agent", strconv.Itoa(agent + 1), kind.Name, param.Name})
}

// ParseGiven is Parse with settings from the command line, which win over any
// group that they choose.
func ParseGiven(source Source, seed uint64, settings []Setting) (*Level, error) {
	level, err := unbuilt(source, seed)
	if err != nil {
		return nil, err
	}
	all := slices.Concat(source.Settings, settings)
	if !slices.ContainsFunc(source.Settings, Setting.isGroup) {
		if all, err = level.OverGroup("--set", all); err != nil {
			return nil, err
		}
	}
	if level, err = level.checked(all); err != nil {
		return nil, err
	}
	// The source has them as a file would give them back.
	for i := range all {
		all[i].flag = ""
	}
	level.Source.Settings = all
	return level, nil
}

// ParseWith is ParseGiven for settings that also hold through the level's
// phases. See [Level.Pins].
func ParseWith(source Source, seed uint64, settings []Setting) (*Level, error) {
	level, err := ParseGiven(source, seed, settings)
	if err != nil {
		return nil, err
	}
	pins, err := level.Pins(Overrides("--set", settings...), 0)
	if err == nil {
		level, err = level.Varied("--set ", pins...)
	}
	if err != nil {
		return nil, err
	}
	level.Source.Settings = append(level.Source.Settings, pins...)
	return level, nil
}

// Pins lists the settings that keep the phases from an index on from undoing
// overrides that the level has been given. Each writes a learner's parameter into
// a phase's `set`, so a saved run or a link needs nothing more to do the same.
//
// A phase's change to anything else is the experiment itself, so there the
// override is refused, unless another says what that phase shall do.
func (l *Level) Pins(overrides []Override, from int) ([]Setting, error) {
	var pins []Setting
	stages := l.stages(from)
	for _, override := range overrides {
		for _, path := range pathsOf(l.tree, override.String()) {
			want := l.tree.At(path)
			for _, stage := range stages {
				key := inForce(stage.after, path)
				got := stage.after.At(key)
				if got == stage.before.At(inForce(stage.before, path)) || sameValue(got, want) || stage.asked(got, overrides) {
					continue
				}
				if learnerAt(path) == nil {
					return nil, l.undone(override, stage.phase)
				}
				pin := Setting{Key: itemKey("phase", stage.phase, "set."+document.Quote(document.JoinKey(key...))), Value: want.String()}
				pins = append(pins, pin)
			}
		}
	}
	return pins, nil
}

func (l *Level) undone(override Override, phase int) error {
	entry := l.tree.Child("phase").Items[phase]
	key := itemKey("phase", phase, "set."+override.Key)
	return &Error{l.Source.Name, entry.Line, fmt.Sprintf("%s: the phase %q changes this again: set %s as well, or instead", override, l.Phases[phase].Name, key)}
}

// stage is the level's tree on each side of a phase's changes. It builds no
// world, so that it costs little even for every cell of a sweep.
type stage struct {
	phase         int
	changes       []Setting
	before, after *document.Node
}

func (l *Level) stages(from int) []stage {
	var stages []stage
	for tree, i := l.tree, from; i < len(l.Phases); i++ {
		s := stage{phase: i, changes: l.Changes(i), before: tree}
		for _, change := range s.changes {
			if changed, err := change.apply(tree, ""); err == nil {
				tree = changed
			}
		}
		s.after = tree
		stages = append(stages, s)
	}
	return stages
}

// asked reports whether a value that the phase wrote follows from the command
// line: an override gave it to the phase, or the phase only swapped it.
func (s stage) asked(value *document.Node, overrides []Override) bool {
	return value != nil && slices.ContainsFunc(s.changes, func(change Setting) bool {
		given := func(override Override) bool { return override.String() == change.origin }
		return change.String() == value.Origin && (change.swap || slices.ContainsFunc(overrides, given))
	})
}

// pathsOf finds each value in a tree that has an origin, down to single keys.
func pathsOf(node *document.Node, origin string) [][]string {
	return pathsWhere(node, func(other string) bool { return other == origin })
}

func pathsWhere(node *document.Node, wanted func(origin string) bool) [][]string {
	children := node.Fields
	for i, item := range node.Items {
		if item.Kind == document.Table || !wanted(node.Origin) {
			children = append(children, document.Field{Key: strconv.Itoa(i + 1), Value: item})
		}
	}
	if len(children) == 0 && wanted(node.Origin) {
		return [][]string{nil}
	}
	var paths [][]string
	for _, child := range children {
		for _, rest := range pathsWhere(child.Value, wanted) {
			paths = append(paths, append([]string{child.Key}, rest...))
		}
	}
	return paths
}

// learnerAt is the learner whose parameter a path names, or nil.
func learnerAt(path []string) *agents.Kind {
	if len(path) < 3 || len(path) > 4 || path[0] != "agent" {
		return nil
	}
	kind, _ := roster.Find(path[len(path)-2])
	if kind == nil || !slices.ContainsFunc(kind.Params, func(param agents.Param) bool { return param.Name == path[len(path)-1] }) {
		return nil
	}
	return kind
}

// inForce is the path of the value that counts. A learner's table can be spelled
// in any case, and the last one to have a parameter wins.
func inForce(tree *document.Node, path []string) []string {
	if learnerAt(path) == nil || tree.At(path[:2]) == nil {
		return path
	}
	for _, table := range slices.Backward(tree.At(path[:2]).Fields) {
		if strings.EqualFold(table.Key, path[2]) && table.Value.Child(path[3]) != nil {
			return []string{path[0], path[1], table.Key, path[3]}
		}
	}
	return path
}

func sameValue(a, b *document.Node) bool {
	if a == nil {
		return false
	}
	x, isNumber := a.Float()
	y, alsoNumber := b.Float()
	return isNumber && alsoNumber && x == y || a.String() == b.String()
}
