package levels

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"vivarium/levels/document"
	"vivarium/world"
)

// Parse reads and checks a level, with all that its phases will change. Its
// error is an *Error.
func Parse(source Source, seed uint64) (*Level, error) { return ParseIn(nil, source, seed) }

// ParseIn is Parse for a level whose world is made in Go, and not from its keys. Such
// a level is only for runs with no window, and its phases must leave the world alone.
func ParseIn(made world.World, source Source, seed uint64) (*Level, error) {
	blank, err := unbuilt(source, seed)
	if err != nil {
		return nil, err
	}
	blank.World = made
	return blank.checked(source.Settings)
}

// unbuilt reads a source's text, and leaves out its settings.
func unbuilt(source Source, seed uint64) (*Level, error) {
	tree, err := document.Parse(source.Text)
	if syntax, failed := errors.AsType[*document.SyntaxError](err); failed {
		return nil, &Error{source.Name, syntax.Line, syntax.Cause}
	} else if err != nil {
		return nil, &Error{source.Name, 1, err.Error()}
	}
	if version := tree.Child("version"); version != nil {
		if number, _ := version.Float(); number > Version {
			return nil, &Error{source.Name, version.Line, fmt.Sprintf("version = %s: this level needs a newer Vivarium, as this one reads version %d", version, Version)}
		}
	}
	tree = withLists(tree)
	ownMaps := mapsIn(cmp.Or(tree.At(mapsPath), tree.At(mapPath)))
	return &Level{Source: source, Seed: seed, tree: tree, written: learnersOf(tree), ownMaps: ownMaps}, nil
}

// checked builds an unbuilt level with some settings, and checks all that can come of it.
func (l *Level) checked(settings []Setting) (*Level, error) {
	level, err := l.with(settings, "--set ")
	if err != nil {
		return nil, err
	}
	if err := level.checkPhases(); err != nil {
		return level, err
	}
	return level, cmp.Or(level.checkPrompts(), level.checkClaims())
}

// Lists are the keys that hold lists of tables, in the order of a tidy file.
var Lists = []string{"landmark", "wall", "zone", "agent", "phase", "prompt", "claim"}

// ParseTree reads a level's text as far as its tree, which it does not check.
func ParseTree(text string) (*document.Node, error) {
	tree, err := document.Parse(text)
	if err != nil {
		return nil, err
	}
	return withLists(tree), nil
}

// withLists reads [agent] as [[agent]] and so on, and gives a level with no
// creature a Mona, so that settings find them.
func withLists(tree *document.Node) *document.Node {
	if tree.Child("agent") == nil {
		tree.Fields = append(tree.Fields, document.Field{Key: "agent", Value: &document.Node{Line: 1}})
	}
	for i, field := range tree.Fields {
		if field.Value.Kind == document.Table && slices.Contains(Lists, field.Key) {
			tree.Fields[i].Value = &document.Node{Kind: document.List, Line: field.Value.Line, Items: []*document.Node{field.Value}}
		}
	}
	return tree
}

// With returns the level with some keys changed.
func (l *Level) With(settings ...Setting) (*Level, error) {
	if len(settings) == 0 {
		return l, nil
	}
	return l.with(settings, "")
}

// Reseeded returns the level as another seed draws it.
func (l *Level) Reseeded(seed uint64) (*Level, error) {
	blank := &Level{Source: l.Source, Seed: seed, tree: l.tree, written: l.written, ownMaps: l.ownMaps}
	return blank.with(nil, "")
}

func (l *Level) with(settings []Setting, prefix string) (*Level, error) {
	next := &Level{Source: l.Source, Seed: l.Seed, tree: l.tree, written: l.written, ownMaps: l.ownMaps}
	for i, setting := range settings {
		if i > 0 && settings[i-1].Key == GroupKey {
			// A group may skip phases, and later settings count those that are left.
			if err := next.build(l); err != nil {
				return nil, next.locate(err)
			}
			return next.with(settings[i:], prefix)
		}
		tree, err := setting.apply(next.tree, prefix)
		if err != nil {
			return nil, &Error{l.Source.Name, max(setting.line, 1), fmt.Sprintf("%s%s: %v", prefix, setting, err)}
		}
		next.tree = tree
	}
	if err := next.build(l); err != nil {
		return nil, next.locate(err)
	}
	return next, nil
}

// worldKeys are all that a World is built from.
var worldKeys = []string{"world", "landmark", "wall"}

// build decodes the tree. It shares the world of the level before if none of
// the world's keys differ.
func (l *Level) build(before *Level) error {
	if err := document.Decode(l.tree, nil, l); err != nil {
		return err
	}
	if l.Name == "" {
		l.Name = strings.TrimSuffix(filepath.Base(l.Source.Name), filepath.Ext(l.Source.Name))
	}
	if err := unique("landmark", l.Landmarks, func(landmark world.Landmark) string { return landmark.Name }); err != nil {
		return err
	}
	l.blinks = slices.ContainsFunc(l.Landmarks, func(landmark world.Landmark) bool { return landmark.Off > 0 })
	changed := func(key string) bool { return l.tree.Child(key) != before.tree.Child(key) }
	l.named = l.findNamedPlaces()
	if before.World != nil && !slices.ContainsFunc(worldKeys, changed) && l.scattersAs(before) {
		l.Setup.Kind, l.Spec, l.World = before.Setup.Kind, before.Spec, before.World
	} else if err := l.buildWorld(); err != nil {
		return err
	}
	if err := l.Zones.Check(l.Extent()); err != nil {
		return err
	}
	if err := l.buildAgents(); err != nil {
		return err
	}
	return l.buildPhases()
}

func (l *Level) buildWorld() error {
	name := strings.ToLower(strings.TrimSpace(l.Setup.Kind))
	index := slices.IndexFunc(WorldKinds, func(kind WorldKind) bool { return name == "" || kind.Name == name })
	if index < 0 {
		var known []string
		for _, kind := range WorldKinds {
			known = append(known, kind.Name)
		}
		return world.Unknown("world.kind", "kind of world", name, known)
	}
	l.Setup.Kind, l.Spec = WorldKinds[index].Name, WorldKinds[index].NewSpec()
	err := document.Decode(&document.Node{Fields: l.Setup.Others}, []string{"world"}, l.Spec)
	if fault, failed := errors.AsType[*document.Fault](err); failed && len(fault.Key) == 2 && fault.Word == fault.Key[1] {
		fault.Known = append(fault.Known, document.Keys(&l.Setup)...)
	}
	if err != nil {
		return err
	}
	seed := l.Seed
	if spec, seeded := l.Spec.(world.Seeded); seeded {
		if own, given := spec.OwnSeed(); given {
			seed = own
		}
	}
	l.World, err = l.Spec.Build(l.parts(seed))
	return err
}

// unique finds the first item of a list that has an earlier one's name.
func unique[T any](list string, items []T, name func(T) string) error {
	var names []string
	for i, item := range items {
		if slices.Contains(names, name(item)) {
			return world.Faultf(itemKey(list, i, "name"), "another %s has this name", list)
		}
		names = append(names, name(item))
	}
	return nil
}

// itemKey is the dotted key of a value in a list's table, counted from 0.
func itemKey(list string, index int, key string) string {
	return list + "." + strconv.Itoa(index+1) + "." + key
}

// settle moves a point to where a creature would stand at it, in every map.
func (l *Level) settle(key string, point *world.Point) error {
	for i, w := range world.Samples(l.World) {
		settled, err := w.Settle(*point)
		if err != nil {
			return world.Faultf(key, "%s%v is %v", l.inMap(i), *point, err)
		}
		*point = settled
	}
	return nil
}

func (l *Level) settleAll(key string, points []world.Point) error {
	for i := range points {
		if err := l.settle(key, &points[i]); err != nil {
			return err
		}
	}
	return nil
}
