package levels

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"vivarium/levels/document"
)

// Audit finds an override that has no effect in any of a command's runs.
type Audit struct {
	// Hosted says that a program takes the place of each run's first learner.
	Hosted bool
	idle   []idleOverride
}

type idleOverride struct {
	Override
	// cause is why it had no effect in the level of that file.
	file, cause string
}

// NewAudit passes over a --set that a later one repeats, since the last of a
// repeated flag is the one that is meant.
func NewAudit(overrides []Override) *Audit {
	var audit Audit
	for _, override := range overrides {
		audit.idle = slices.DeleteFunc(audit.idle, func(earlier idleOverride) bool {
			return override.Flag == "--set" && earlier.Flag == "--set" && earlier.Key == override.Key
		})
		audit.idle = append(audit.idle, idleOverride{Override: override})
	}
	return &audit
}

// Add takes note of a run of a level, in which so many phases have begun already.
func (a *Audit) Add(l *Level, begun int) {
	for i := len(a.idle) - 1; i >= 0; i-- {
		override, causes := &a.idle[i], []string(nil)
		if subject, _, is := override.choice(); is {
			causes = append(causes, l.Source.Import.whyUnasked(subject))
		}
		for _, path := range pathsOf(l.tree, override.String()) {
			causes = append(causes, l.whyIdle(path, begun, a.Hosted))
		}
		switch {
		case slices.Contains(causes, ""):
			a.idle = slices.Delete(a.idle, i, i+1)
		case len(causes) > 0:
			override.file, override.cause = l.Source.Name, causes[0]
		default:
			override.file = cmp.Or(override.file, l.Source.Name)
		}
	}
}

// Err refuses the first override that had no effect. It is nil if no run was added.
func (a *Audit) Err() error {
	if len(a.idle) == 0 || a.idle[0].file == "" {
		return nil
	}
	first := a.idle[0]
	return &Error{first.file, 1, fmt.Sprintf("%s: this has no effect, as %s", first.Override, cmp.Or(first.cause, "every run sets the key again"))}
}

// whyIdle is "" if the value at a path can matter to the rest of a run.
func (l *Level) whyIdle(path []string, begun int, hosted bool) string {
	if len(path) >= 3 && path[0] == "phase" {
		number, _ := strconv.Atoi(path[1])
		if number < begun || number == begun && slices.Contains(changeKeys, path[2]) {
			return fmt.Sprintf("the saved run is past the start of the phase %q", l.Phases[number-1].Name)
		}
		switch path[2] {
		case "memory":
			matters := func(key string) bool { return l.whyIdle(document.SplitKey(key), begun, hosted) == "" }
			if slices.ContainsFunc(memoryKeys, matters) {
				return ""
			}
			path = document.SplitKey(memoryKeys[0])
		case "set":
			path = document.SplitKey(strings.Join(path[3:], "."))
		}
	}
	if cause := l.whyStartIdle(path, begun); cause != "" {
		return cause
	}
	const replaced = "the program takes the place of that learner"
	switch kind := learnerAt(path); {
	case kind != nil && !l.casts(kind.Name, path[1:len(path)-2], begun, false):
		return fmt.Sprintf("no creature that it is for has the learner %q", kind.Name)
	case kind != nil && !l.casts(kind.Name, path[1:len(path)-2], begun, hosted):
		return replaced
	case hosted && len(path) >= 3 && path[0] == "agent" && (path[2] == "learner" || path[2] == "mediator") && isOnlyFirst(l.tree, l.tree.At(path[:2])):
		return replaced
	}
	return ""
}

// isOnlyFirst reports whether an entry of a tree's agents makes the first creature and no other.
func isOnlyFirst(tree, entry *document.Node) bool {
	if entry != tree.Child("agent").Items[0] {
		return false
	}
	count := entry.Child("count")
	return count == nil || count.String() == "1"
}

// whyStartIdle says what hides a creature's `at` or `anywhere` in every trial to come.
func (l *Level) whyStartIdle(path []string, begun int) string {
	if len(path) != 3 || path[0] != "agent" || path[2] != "at" && path[2] != "anywhere" {
		return ""
	}
	isAt, phases := path[2] == "at", l.Phases[min(max(begun-1, 0), len(l.Phases)):]
	if len(phases) > 0 && !slices.ContainsFunc(phases, func(p Phase) bool { return len(p.Starts) == 0 && !p.Anywhere }) {
		return "every phase chooses her start: set phase.NAME.starts instead"
	}
	staysPut := func(tree *document.Node) bool {
		anywhere := tree.At([]string{"agent", path[1], "anywhere"})
		return anywhere == nil || anywhere.String() != "true"
	}
	if isAt && !slices.ContainsFunc(l.treesToCome(begun), staysPut) {
		return "she starts anywhere: set agent.anywhere=false as well"
	}
	return ""
}

// treesToCome lists the level's tree as it is for the rest of a run.
func (l *Level) treesToCome(begun int) []*document.Node {
	var trees []*document.Node
	for _, stage := range l.stages(begun) {
		trees = append(trees, stage.after)
	}
	if begun > 0 || len(trees) == 0 {
		trees = append(trees, l.tree)
	}
	return trees
}

// casts reports whether a creature has a learner now or in a phase to come. Who
// is her entry's name or number, or is empty for any. A hosted run's first creature has none.
func (l *Level) casts(learner string, who []string, begun int, hosted bool) bool {
	return slices.ContainsFunc(l.treesToCome(begun), func(tree *document.Node) bool {
		list := tree.Child("agent")
		return slices.ContainsFunc(list.Items, func(entry *document.Node) bool {
			kind, known := learnerOf(entry)
			return known && kind.Name == learner && (len(who) == 0 || list.Child(who[0]) == entry) && (!hosted || !isOnlyFirst(tree, entry))
		})
	})
}
