package levels

import (
	"slices"
	"strconv"
	"strings"

	"vivarium/levels/document"
)

// OverGroup returns the settings of a flag in a form by which every value from
// the command line wins over a group that they choose. Whatever the group would
// overwrite is set again behind it, so a saved run needs nothing more to do the same.
func (l *Level) OverGroup(flag string, settings []Setting) ([]Setting, error) {
	choice := slices.IndexFunc(settings, Setting.isGroup)
	if choice < 0 {
		return settings, nil
	}
	before, err := l.with(settings[:choice], flag+" ")
	if err != nil {
		return nil, err
	}
	joined, err := before.with(settings[choice:choice+1], flag+" ")
	if err != nil {
		return nil, err
	}
	return slices.Concat(settings[:choice+1], before.lostIn(joined), settings[choice+1:]), nil
}

// lostIn lists the values from flags that the level no longer has once it has joined a group.
func (l *Level) lostIn(joined *Level) (lost []Setting) {
	for _, path := range pathsWhere(l.tree, isFromFlag) {
		given := l.tree.At(path)
		if path[0] == "phase" && len(path) > 1 {
			number, _ := strconv.Atoi(path[1])
			index := slices.Index(joined.PhaseNames(), l.Phases[number-1].Name)
			if index < 0 {
				continue
			}
			path[1] = strconv.Itoa(index + 1)
		}
		path = inForce(joined.tree, path)
		if now := joined.tree.At(path); path[0] != GroupKey && (now == nil || !isFromFlag(now.Origin)) {
			lost = append(lost, Setting{Key: document.JoinKey(path...), Value: given.String(), flag: given.Origin})
		}
	}
	return lost
}

func isFromFlag(origin string) bool {
	return strings.HasPrefix(origin, "--set ") || strings.HasPrefix(origin, "--vary ")
}

func (s Setting) isGroup() bool { return s.Key == GroupKey }
