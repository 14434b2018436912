package schema

import (
	"slices"
	"strings"

	"vivarium/levels"
	"vivarium/levels/document"
	"vivarium/world"
	"vivarium/world/tiles"
)

// Implied is the table that a path leads to although the text leaves it out, as
// TOML, or "". A built-in symbol stands for a line of the legend.
func Implied(path []string) string {
	if len(path) != 3 || path[0] != "world" || path[1] != "legend" {
		return ""
	}
	if i := slices.IndexFunc(tiles.BuiltIn, func(entry tiles.Entry) bool { return entry.Symbol == path[2] }); i >= 0 {
		return "{ kind = " + document.Quote(string(tiles.BuiltIn[i].Kind)) + " }"
	}
	return ""
}

// floorsOf lists the symbols of the floors that a part can stand on.
func floorsOf(level *levels.Level) (symbols []string) {
	if spec, tiled := level.Spec.(*tiles.Spec); tiled {
		for _, entry := range spec.Legend {
			if entry.IsFlooring() {
				symbols = append(symbols, entry.Symbol)
			}
		}
	}
	return symbols
}

// Rows cuts up a key that is a Map.
func (p Property) Rows() []string {
	rows, _ := tiles.Rows(strings.Join(p.Words(), ""))
	return rows
}

// Sight is what a key for Senses comes to.
type Sight struct {
	// Base is an index in the world's Bases.
	Base   int
	Extras []world.Sense

	world world.Sensory
	// inherited is the world's terms, if own is a creature's.
	inherited, own []string
}

// Sight reads a key for Senses, if the world has any to choose.
func (s Schema) Sight(p Property) (sight Sight, offered bool) {
	if sight.world, offered = s.Level.World.(world.Sensory); !offered {
		return sight, false
	}
	if usual := s.Level.Value("world.senses"); usual != nil && p.Target[0] == "agent" {
		sight.inherited = Terms(usual.Text)
	}
	return sight.with(Terms(strings.ToLower(strings.Join(p.Words(), "")))), true
}

func (s Sight) with(own []string) Sight {
	base, extras := s.world.SensesFor(JoinTerms(s.inherited), JoinTerms(own))
	s.own, s.Base, s.Extras = own, slices.Index(s.world.Bases(), base), extras
	return s
}

func (s Sight) without(names ...string) []string {
	return slices.DeleteFunc(slices.Clone(s.own), func(term string) bool { return slices.Contains(names, strings.TrimPrefix(term, "not ")) })
}

// WithBase is the key's words with another base. She keeps her sight, which a base alone would replace.
func (s Sight) WithBase(base int) string {
	bases := s.world.Bases()
	terms := slices.Insert(s.without(bases...), 0, bases[base])
	if s.sees() && !s.with(terms).sees() {
		terms = append(terms, string(tiles.Sight))
	}
	return JoinTerms(terms)
}

func (s Sight) sees() bool {
	return slices.ContainsFunc(s.Extras, func(sense world.Sense) bool { return sense.Name == string(tiles.Sight) && sense.Has })
}

// WithExtra is its words with one of Extras given or taken away. They name it only if that is unusual.
func (s Sight) WithExtra(extra int, has bool) string {
	name := s.Extras[extra].Name
	terms := s.without(name)
	switch {
	case s.with(terms).Extras[extra].Has == has:
	case has:
		terms = append(terms, name)
	default:
		terms = append(terms, "not "+name)
	}
	// To name sight alone, or to cease to, would change her base.
	if s.with(terms).Base != s.Base {
		terms = slices.Insert(terms, 0, s.world.Bases()[s.Base])
	}
	return JoinTerms(terms)
}
