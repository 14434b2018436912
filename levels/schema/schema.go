// Package schema lays out a level's keys for an editor: what each table takes,
// what it now has, and which of the level's names each key can choose among.
// The keys come from the structs that read a level, so a new one needs no code here.
package schema

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"

	"vivarium/agents"
	"vivarium/agents/roster"
	"vivarium/levels"
	"vivarium/levels/document"
	"vivarium/world/lists"
	"vivarium/world/tiles"
)

// Schema is a tree of values, and the level whose names they can use. The tree
// need not make a sound level.
type Schema struct {
	Level *levels.Level
	Tree  *document.Node
}

// Property is one key in one table, or one table in a list.
type Property struct {
	document.Key
	Gloss
	// Path leads to it in the text. Target is the key of the level that it stands
	// for, which differs within a `set`, and names a list's tables where it can.
	Path, Target []string
	// Value is nil if the tree has none.
	Value *document.Node
	// Item marks a list's table, and Change one line of a `set`.
	Item, Change bool
	// Idle says that it does nothing here, like a schedule on a door.
	Idle bool

	role role
}

// role is the name of a table's key and of one in it, as in "phase.trials".
type role string

func (r role) child(key string) role {
	_, table, _ := strings.Cut(string(r), ".")
	return role(table + "." + key)
}

var levelKeys = document.Describe(&levels.Level{})

// Root is the level's top table.
func (s Schema) Root() Property {
	return Property{Key: document.Key{Name: "level", Type: document.TableType, Keys: levelKeys}, Value: s.Tree, role: ".level"}
}

// Holds reports whether there are other properties within it.
func (p Property) Holds() bool { return p.Type == document.TableType || p.Type == document.FreeType }

// Within lists a table's keys, a list's tables or the changes of a `set`.
func (s Schema) Within(p Property) (properties []Property) {
	switch {
	case p.Style == Changes:
		return s.changes(p.Path, nil, p.Value)
	case !p.Holds():
		return nil
	case p.List:
		return p.items()
	}
	for _, key := range s.keysOf(p) {
		property := Property{Key: key, Gloss: glossOf(key), Path: join(p.Path, key.Name), Target: join(p.Target, key.Name), Value: p.Value.Child(key.Name), role: p.role.child(key.Name)}
		s.suit(&property, p)
		properties = append(properties, property)
	}
	return properties
}

func join(path []string, key string) []string { return append(slices.Clip(path), key) }

func (p Property) items() []Property {
	switch {
	case p.Value == nil:
		return nil
	case p.Keyed:
		return lists.Map(p.Value.Fields, func(field document.Field) Property { return p.item(field.Key, field.Value) })
	}
	return lists.Make(len(p.Value.Items), func(i int) Property { return p.item(strconv.Itoa(i+1), p.Value.Items[i]) })
}

func (p Property) item(key string, value *document.Node) Property {
	item := p
	item.List, item.Item, item.Change, item.Value = false, true, false, value
	item.Path, item.Target = join(p.Path, key), join(p.Target, key)
	if name := value.Child("name"); name != nil && !p.Keyed && p.Value.Child(name.Text) == value {
		item.Target = join(p.Target, name.Text)
	}
	return item
}

// Every stands for all the tables of a list at once, as a `set` can change them.
func (p Property) Every() Property {
	every := p
	every.List, every.Value = false, nil
	if len(p.items()) > 0 {
		every.Value = p.items()[0].Value
	}
	return every
}

// keysOf adds the keys that a table's struct leaves to others.
func (s Schema) keysOf(table Property) []document.Key {
	keys := slices.Clone(table.Keys)
	switch table.role {
	case "level.world":
		keys = append(keys, document.Describe(s.Level.Spec)...)
	case "level.agent":
		for _, kind := range roster.Kinds {
			keys = append(keys, document.Key{Name: kind.Name, Type: document.TableType, Keys: paramKeys(kind)})
		}
	case "phase.move":
		moved := lists.Map(cmp.Or(table.Value, new(document.Node)).Fields, func(field document.Field) string { return field.Key })
		for _, name := range lists.Unique(append(s.names(Landmarks), moved...)) {
			keys = append(keys, document.Key{Name: name, Type: document.PointType})
		}
	}
	return keys
}

func paramKeys(kind *agents.Kind) (keys []document.Key) {
	for _, param := range kind.Params {
		key := document.Key{Name: param.Name, Type: document.NumberType, Default: &document.Node{Kind: document.Number, Text: param.Format(param.Default)}}
		if param.Type == agents.Flag {
			key.Type, key.Default.Kind = document.FlagType, document.Bool
		}
		keys = append(keys, key)
	}
	return keys
}

// suit fits a key to the table that it is in.
func (s Schema) suit(p *Property, table Property) {
	p.Idle = p.Only != "" && p.Only != s.Level.Setup.Kind
	if table.role == "level.phase" {
		p.Idle = p.Idle || s.idleInPhase(p.Name, table)
	}
	if learner, tuned := roster.Find(p.Name); tuned && table.role == "level.agent" {
		own := roster.Kinds[0].Name
		if given := table.Value.Child("learner"); given != nil {
			own = given.Text
		}
		p.Idle, p.Help = own != learner.Name || len(learner.Params) == 0, "The parameters of this learner"
	} else if learner, tuned := roster.Find(table.Name); tuned {
		p.Help = learner.Params[slices.IndexFunc(learner.Params, func(param agents.Param) bool { return param.Name == p.Name })].Help
	} else if kind := table.Value.Child("kind"); kind != nil && table.role == "world.legend" && p.Name != "kind" && p.Name != "name" {
		part := tiles.Kind(kind.Text).Part()
		p.Idle, p.Required = part == nil || !part.Takes(p.Name), part != nil && part.Required == p.Name
	}
}

// changes flattens a `set`, whose keys may be nested, dotted or quoted.
func (s Schema) changes(path, target []string, table *document.Node) (properties []Property) {
	if table == nil {
		return nil
	}
	for _, field := range table.Fields {
		path, target := join(path, field.Key), slices.Concat(target, document.SplitKey(field.Key))
		if field.Value.Kind == document.Table {
			properties = append(properties, s.changes(path, target, field.Value)...)
			continue
		}
		property, known := s.Find(target)
		if !known {
			// It can still be seen, retyped and taken out.
			property = Property{Key: document.Key{Name: target[len(target)-1], Type: document.NumberType}}
		}
		property.Path, property.Target, property.Value, property.Change, property.Idle = path, target, field.Value, true, false
		properties = append(properties, property)
	}
	return properties
}

// Find follows a path as --set does, and on into a `set`.
func (s Schema) Find(path []string) (p Property, found bool) {
	for p = s.Root(); len(path) > 0; {
		switch {
		case p.Style == Changes:
			properties := s.Within(p)
			i := slices.IndexFunc(properties, func(change Property) bool {
				rest := change.Path[len(p.Path):]
				return len(rest) <= len(path) && slices.Equal(rest, path[:len(rest)])
			})
			if i < 0 {
				return p, false
			}
			p, path = properties[i], path[len(properties[i].Path)-len(p.Path):]
		case p.List && p.Holds():
			if value := p.Value.Child(path[0]); value != nil && !p.Keyed {
				p, path = p.items()[slices.Index(p.Value.Items, value)], path[1:]
			} else if _, err := strconv.Atoi(path[0]); err == nil || p.Keyed {
				p, path = p.item(path[0], value), path[1:]
			} else {
				p = p.Every()
			}
		default:
			properties := s.Within(p)
			i := slices.IndexFunc(properties, func(key Property) bool { return key.Name == path[0] })
			if i < 0 {
				return p, false
			}
			p, path = properties[i], path[1:]
		}
	}
	return p, true
}

// Written goes through all that has a value, each table before what is in it.
func (s Schema) Written() iter.Seq[Property] {
	return func(yield func(Property) bool) {
		var visit func(Property) bool
		visit = func(table Property) bool {
			for _, p := range s.Within(table) {
				if p.Value != nil && (!yield(p) || !visit(p)) {
					return false
				}
			}
			return true
		}
		visit(s.Root())
	}
}

// Values lists what it has, where one value stands for a list of one.
func (p Property) Values() []*document.Node {
	switch {
	case p.Value == nil:
		return nil
	case p.Value.Kind != document.List, p.Type == document.PointType && len(p.Value.Items) > 0 && p.Value.Items[0].Kind == document.Number:
		return []*document.Node{p.Value}
	}
	return p.Value.Items
}

// Words is Values as bare text.
func (p Property) Words() []string {
	return lists.Map(p.Values(), func(value *document.Node) string { return value.Text })
}
