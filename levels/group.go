package levels

import (
	"slices"

	"vivarium/agents/roster"
	"vivarium/levels/document"
	"vivarium/world"
)

// Group is one arm of an experiment, such as its control: some changes to the
// level, under a name.
type Group struct {
	Name    string         `key:"-"`
	Learner string         `key:"learner" uses:"learners" blank:"as written" help:"Gives every creature this learner"`
	Set     *document.Node `key:"set" style:"changes" help:"Keys of the level that differ for this group"`
	Skip    []string       `key:"skip" most:"200" uses:"phases" help:"The phases that it goes without"`
}

// GroupKey is the key that a setting gives the name of a group, to choose it.
const GroupKey = "group"

// InGroup chooses one of a level's Groups.
func InGroup(name string) Setting { return Setting{Key: GroupKey, Value: document.Quote(name)} }

// GroupNames lists the groups in order.
func (l *Level) GroupNames() []string {
	names := make([]string, len(l.Groups))
	for i := range l.Groups {
		names[i] = l.Groups[i].Name
	}
	return names
}

// ChosenGroup is the group whose changes the level has been given, or nil.
func (l *Level) ChosenGroup() *Group {
	if len(l.Groups) == 0 {
		return nil
	}
	// The name is kept in the tree, so that it outlasts further changes.
	return l.groupNamed(l.tree.Child("groups").Text)
}

func (l *Level) groupNamed(name string) *Group {
	if index := slices.Index(l.GroupNames(), name); index >= 0 && name != "" {
		return &l.Groups[index]
	}
	return nil
}

// changesOf lists the settings that a `learner` and a `set` stand for.
func changesOf(learner string, set *document.Node) []Setting {
	if learner == "" {
		return Settings(set)
	}
	return append([]Setting{UseLearner(learner)}, Settings(set)...)
}

// joinGroup makes the changes of the group that a setting has just chosen. The
// `group` of the level's own text only places it in the picker.
func (l *Level) joinGroup() error {
	choice := l.tree.Child(GroupKey)
	if len(l.Groups) == 0 || choice == nil || choice.Origin == "" {
		return nil
	}
	group, chosen := l.groupNamed(l.Group), l.ChosenGroup()
	switch {
	case group == nil:
		return world.Unknown(GroupKey, "group", l.Group, l.GroupNames())
	case chosen == group:
		return nil
	case chosen != nil:
		return world.Faultf(GroupKey, "the group %q has been chosen already", chosen.Name)
	}
	if err := l.checkGroup(group); err != nil {
		return err
	}
	tree := *l.tree
	tree.Fields = slices.Clone(tree.Fields)
	for i, field := range tree.Fields {
		node := *field.Value
		switch field.Key {
		case "groups":
			node.Text = group.Name
		case "phase":
			node.Items = nil
			for index, item := range field.Value.Items {
				if !slices.Contains(group.Skip, l.Phases[index].Name) {
					// A phase that is known by its number keeps that name.
					named, _ := item.With([]string{"name"}, &document.Node{Kind: document.String, Text: l.Phases[index].Name}, "", 0)
					node.Items = append(node.Items, named)
				}
			}
		default:
			continue
		}
		tree.Fields[i].Value = &node
	}
	changed := &tree
	for _, change := range changesOf(group.Learner, group.Set) {
		var err error
		if changed, err = change.apply(changed, ""); err != nil {
			return group.faultf("set", "%s: %v", change, err)
		}
	}
	before := *l
	*l = Level{Source: l.Source, Seed: l.Seed, tree: changed}
	return l.build(&before)
}

func (g *Group) faultf(key, format string, args ...any) *world.Fault {
	fault := world.Faultf(key, format, args...)
	fault.Key = append([]string{"groups", g.Name}, fault.Key...)
	return fault
}

func (l *Level) checkGroup(group *Group) error {
	unknown := func(key, what, word string, known []string) error {
		fault := group.faultf(key, "unknown %s %q", what, document.Shorten(word))
		fault.Word, fault.Known = word, known
		return fault
	}
	if _, known := roster.Find(group.Learner); group.Learner != "" && !known {
		return unknown("learner", "learner", group.Learner, roster.Names())
	}
	if group.Set != nil && group.Set.Kind != document.Table {
		return group.faultf("set", "want keys and values, as in { world.noise = 0.02 }")
	}
	if slices.ContainsFunc(Settings(group.Set), choosesGroup) {
		return group.faultf("set", "a group cannot change the groups")
	}
	for _, name := range group.Skip {
		if !slices.Contains(l.PhaseNames(), name) {
			return unknown("skip", "phase", name, l.PhaseNames())
		}
	}
	if len(group.Skip) > 0 && !slices.ContainsFunc(l.PhaseNames(), func(name string) bool { return !slices.Contains(group.Skip, name) }) {
		return group.faultf("skip", "a group needs at least one phase")
	}
	return nil
}

func choosesGroup(setting Setting) bool {
	table := document.SplitKey(setting.Key)[0]
	return table == GroupKey || table == "groups"
}

// CheckGroups tries each group that can still be chosen.
func (l *Level) CheckGroups() error {
	for i := 0; i < len(l.Groups) && l.ChosenGroup() == nil; i++ {
		if _, err := l.Varied("", InGroup(l.Groups[i].Name)); err != nil {
			return err
		}
	}
	return nil
}
