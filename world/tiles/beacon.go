package tiles

var (
	lampPart = beacon("%s lit", Part{Kind: Lamp, Symbol: "*", Keys: []string{"when", "brightness"}, Help: "It is solid, and holds while it is lit. She sees it from anywhere.", states: states{"%s is dark", "%s is lit"}})
	tonePart = beacon("%s sounding", Part{Kind: Tone, Symbol: "T", Keys: []string{"when", "loudness", "pitch", "lasts", "everywhere"}, Help: "It is solid, and holds while it sounds. She hears it from anywhere.", states: states{"%s is silent", "%s sounds"}})
)

// beacon makes a part hold while it is open or cued, and be sensed in some words.
func beacon(words string, part Part) Part {
	part.traits, part.hand = solid|signal, changing((*Tile).Open)
	part.ready = func(w *World, t *Tile) {
		t.heard = heard{words, "%s is on"}
		if t.IsBlast() {
			readyBlast(w, t)
			return
		}
		w.at(shining, func(k *tick) {
			k.set(t.fact, t.unlessHeld(k.state.Facts, t.met(k.state.Facts) || t.cued(k.state)))
		})
	}
	return part
}
