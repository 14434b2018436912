package schema

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"vivarium/levels"
	"vivarium/levels/document"
	"vivarium/levels/patch"
	"vivarium/world/lists"
)

// Of is the schema of a text being edited. One that is no TOML has the level's own.
func Of(level *levels.Level, draft *patch.Text) Schema {
	text, _ := draft.Result()
	tree, err := levels.ParseTree(text)
	if err != nil {
		tree = level.Tree()
	}
	return Schema{Level: level, Tree: tree}
}

// ChangePath is where the `set` at a path holds a change of a key. A `set` splits
// its keys at their dots, so a name with a dot in it needs quotes within the key.
func ChangePath(set, target []string) []string {
	if slices.ContainsFunc(target, func(part string) bool { return !slices.Equal(document.SplitKey(part), []string{part}) }) {
		return join(set, document.JoinKey(target...))
	}
	return slices.Concat(set, target)
}

// fate is what an edit has made of one table of a list.
type fate struct {
	renaming
	// key is its number or key in the list now, or "" if it has gone.
	key string
	// stuck is why nothing may use it, or "".
	stuck string
}

// following is one list's tables on each side of an edit.
type following struct {
	before Schema
	list   Property
	// fates has one for each of the list's tables as they were.
	fates []fate
}

// Follow mends a text in which the tables of a list have been renamed, moved or taken
// out, so that each use of a name or a number means the table that it did. The schema is
// that from before. Becomes gives the key that a table has now, or "" if it has gone.
//
// Its error says which use cannot be kept. The text is then of no use.
func (s Schema) Follow(text *patch.Text, list []string, becomes func(key string) string) error {
	f, after := following{before: s}, Of(s.Level, text)
	f.list, _ = s.Find(list)
	now, _ := after.Find(list)
	namesBefore, namesNow := s.namesIn(f.list), after.namesIn(now)
	for i, item := range f.list.items() {
		next := fate{renaming: renaming{s.sortOf(item), namesBefore[i], "", s.FactNames()}, key: becomes(last(item.Path))}
		at := slices.IndexFunc(now.items(), func(other Property) bool { return last(other.Path) == next.key })
		if at >= 0 {
			next.to = namesNow[at]
		}
		// Zones and parts may share a name, which then stays with the others.
		shared := count(namesBefore, next.from) > 1 && slices.Contains(namesNow, next.from)
		taken := next.to != next.from && next.to != "" && count(namesNow, next.to) > 1
		switch {
		case taken && !slices.Contains([]Names{Zones, Facts, Items}, next.sort):
			return fmt.Errorf("another %s has the name %q", f.list.Name, next.to)
		case shared, at >= 0 && next.to == "":
			next.to = next.from
		case taken:
			next.stuck = fmt.Sprintf("the name %q is taken", next.to)
		}
		if at < 0 {
			next.stuck = "change that first"
		}
		f.fates = append(f.fates, next)
	}
	if err := f.mendWords(after, text); err != nil {
		return err
	}
	return f.mendKeys(Of(s.Level, text), text)
}

func last(path []string) string { return path[len(path)-1] }

func count(names []string, name string) int {
	return lists.Count(names, func(other string) bool { return other == name })
}

// namesIn has the name of each of a list's tables, even if the text leaves it out.
func (s Schema) namesIn(list Property) (names []string) {
	for i, item := range list.items() {
		name, given := "", cmp.Or(item.Value.Child("name"), item.Value.Child("kind"))
		switch sort := s.sortOf(item); {
		case sort == Groups:
			name = last(item.Path)
		case given != nil:
			name = given.Text
		case sort == Phases:
			name = "phase " + last(item.Path)
		case sort == Creatures && len(list.items()) == len(s.Level.Agents):
			name = s.Level.Agents[i].Names[0]
		}
		names = append(names, name)
	}
	return names
}

// sortOf is the sort of name that a list's table has.
func (s Schema) sortOf(item Property) Names {
	if kind := item.Value.Child("kind"); kind != nil && kind.Text == "item" {
		return Items
	}
	if i := slices.IndexFunc(item.Keys, func(key document.Key) bool { return key.Name == "name" }); i >= 0 {
		return glossOf(item.Keys[i]).Gives
	}
	return item.Gives
}

func (next fate) refusal(user Property) error {
	return fmt.Errorf("%s uses %q: %s", document.JoinKey(user.Path...), cmp.Or(next.from, "it"), next.stuck)
}

// mendWords follows the names that are in values.
func (f following) mendWords(after Schema, text *patch.Text) error {
	for p := range after.Written() {
		if p.Uses == Mediators && !p.Change && !slices.Equal(p.Path[:len(p.Path)-2], f.list.Path) {
			// They are another creature's.
			continue
		}
		words, mended := p.Words(), false
		for i, word := range words {
			for _, next := range f.fates {
				if next.from == "" || next.to == next.from || next.apply(p, word) == word {
					continue
				}
				if next.stuck != "" {
					return next.refusal(p)
				}
				words[i], mended = next.apply(p, word), true
			}
			words[i] = document.Quote(words[i])
		}
		if mended {
			text.Set(p.Path, Write(words))
		}
	}
	return nil
}

// mendKeys follows the names and numbers by which a `set` or a `move` picks a table.
func (f following) mendKeys(after Schema, text *patch.Text) error {
	var gone, come []Property
	for p := range after.Written() {
		if len(f.list.Path) > 1 || !p.Change && !strings.HasPrefix(string(p.role), "move.") {
			continue
		}
		target := slices.Clone(p.Target)
		for i := 1; i < len(target); i++ {
			picks := p.Change && target[i-1] == f.list.Name && (i == 1 || target[i-2] == "set")
			if !picks && (f.list.Name != "landmark" || target[i-1] != "move" || i != len(target)-1) {
				continue
			}
			key, err := f.pick(p, target[i], picks)
			if err != nil {
				return err
			}
			target[i] = key
		}
		if slices.Equal(target, p.Target) {
			continue
		}
		moved := Property{Path: join(p.Path[:len(p.Path)-1], last(target)), Value: p.Value}
		if p.Change {
			moved.Path = ChangePath(p.Path[:3], target)
		}
		gone, come = append(gone, p), append(come, moved)
	}
	// Two keys may have changed places, so all go before any comes.
	for _, p := range gone {
		text.Remove(p.Path)
	}
	for _, p := range come {
		text.Set(p.Path, p.Value.String())
	}
	return nil
}

// pick is the key that picks the table which another did. If numbers count, they pick by place.
func (f following) pick(user Property, key string, numbers bool) (string, error) {
	skipped := f.skippedFor(user)
	counted := slices.DeleteFunc(slices.Clone(f.fates), func(next fate) bool { return slices.Contains(skipped, next.from) })
	at := slices.IndexFunc(counted, func(next fate) bool { return next.from == key })
	number, err := strconv.Atoi(key)
	numbered := numbers && err == nil
	if numbered {
		at = number - 1
	}
	if at < 0 || at >= len(counted) {
		return key, nil
	}
	next := counted[at]
	_, err = strconv.Atoi(next.to)
	switch {
	case next.key == "":
		return "", next.refusal(user)
	case numbered && len(skipped) == 0:
		return next.key, nil
	case numbers && err == nil:
		next.stuck = "a number would be taken for a place in the list"
		return "", next.refusal(user)
	}
	return next.to, nil
}

// skippedFor lists the phases that the numbers in a group's or a claim's `set` do not count.
func (f following) skippedFor(user Property) []string {
	tree, group := f.before.Tree, user.Path[1]
	if chosen := tree.At(join(user.Path[:2], "group")); chosen != nil {
		group = chosen.Text
	} else if user.Path[0] != "groups" {
		return nil
	}
	if skip, found := f.before.Find([]string{"groups", group, "skip"}); found && f.list.Name == "phase" {
		return skip.Words()
	}
	return nil
}
