package levels

import (
	"slices"
	"strings"

	"vivarium/agents"
	"vivarium/agents/roster"
	"vivarium/levels/document"
)

// learnersOf lists the known learners that a tree's entries name.
func learnersOf(tree *document.Node) (kinds []*agents.Kind) {
	for _, entry := range tree.Child("agent").Items {
		if kind, known := learnerOf(entry); known {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

func learnerOf(entry *document.Node) (*agents.Kind, bool) {
	name := "mona"
	if node := entry.Child("learner"); node != nil {
		name = strings.TrimSpace(node.Text)
	}
	return roster.Find(name)
}

// Replaced is a learner that the level's words were written for, and that --learner
// has put another in the place of.
func (l *Level) Replaced() (*agents.Kind, bool) {
	if !slices.ContainsFunc(l.Source.Settings, func(s Setting) bool { return s.Key == UseLearner("").Key }) {
		return nil, false
	}
	for _, kind := range l.written {
		if kind != l.Agents[0].Kind {
			return kind, true
		}
	}
	return nil, false
}
