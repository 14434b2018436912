package monas

import (
	"strings"

	"vivarium/game/gfx/scene"
)

// briefly words a name in ever fewer letters. What follows the place in it is cut
// down apart, so that "tile 3,1, a pellet in the feeder" ends as "3,1 +pellet".
func briefly(name string) [4]string {
	parts := strings.Split(name, ", ")
	wordings := brieflyOne(parts[0])
	if place, numbered := strings.CutPrefix(parts[0], "tile "); numbered && len(parts) > 1 {
		wordings[2], wordings[3] = place, place
	}
	for _, part := range parts[1:] {
		short := brieflyOne(part)[1]
		if first, _, long := strings.Cut(short, " in the "); long {
			short = first
		}
		wordings[0] += ", " + part
		for i := 1; i < len(wordings); i++ {
			wordings[i] += " +" + short
		}
	}
	return wordings
}

// brieflyOne gives "the sign showing stop", "sign showing stop", "sign…stop" and "stop".
func brieflyOne(name string) (wordings [4]string) {
	bare := strings.TrimPrefix(strings.TrimPrefix(name, "the "), "a ")
	if words := strings.Fields(bare); len(words) > 2 {
		return [...]string{name, bare, words[0] + "…" + words[len(words)-1], words[len(words)-1]}
	} else if len(words) == 2 && len(words[1]) > 4 {
		return [...]string{name, bare, bare, words[1]}
	}
	return [...]string{name, bare, bare, bare}
}

// shortened is the longest wording of a name that can fill r.
func (f *frame) shortened(r scene.Rect, name string, style scene.Style) string {
	for _, name = range briefly(name) {
		if style := f.Shrunk(r, name, style); f.ParagraphHeight(name, r.W, style) <= max(r.H, style.LineHeight()) {
			break
		}
	}
	return name
}
