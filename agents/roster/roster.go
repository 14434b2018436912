// Package roster lists the learners that levels and commands can name.
package roster

import (
	"strings"

	"vivarium/agents"
	"vivarium/agents/asn"
	"vivarium/agents/classic"
	"vivarium/agents/mona"
	"vivarium/agents/qlearning"
	"vivarium/agents/random"
	"vivarium/agents/rat"
	"vivarium/agents/recurrent"
)

// Kinds is every learner, in the order that menus show them.
var Kinds = []*agents.Kind{
	&mona.Kind,
	&classic.Kind,
	&asn.Kind,
	&rat.Kind,
	&qlearning.Kind,
	&recurrent.Elman,
	&recurrent.AutoAssociative,
	&random.Kind,
}

// Find looks a learner up by name, in any case.
func Find(name string) (*agents.Kind, bool) {
	for _, kind := range Kinds {
		if strings.EqualFold(kind.Name, name) {
			return kind, true
		}
	}
	return nil, false
}

// Names lists the learners' names.
func Names() []string {
	names := make([]string, len(Kinds))
	for i, kind := range Kinds {
		names[i] = kind.Name
	}
	return names
}
