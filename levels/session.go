package levels

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"sort"

	"vivarium/agents/chance"
	"vivarium/levels/document"
	"vivarium/world"
)

// Trial is one kind of trial in a Pavlovian session.
type Trial struct {
	Times      int      `key:"times" default:"1" limits:"1,5000" help:"How many of them there are"`
	Stimuli    []string `key:"stimuli" most:"16" uses:"stimuli" help:"The lamps and tones that come on together"`
	Then       []string `key:"then" most:"16" uses:"stimuli" help:"Those that follow them, for as long again"`
	Lasts      int      `key:"lasts" default:"10" limits:"1,1000" help:"The ticks for which they are on"`
	Shock      float64  `key:"shock" limits:"0,1000" help:"The size of a shock to the whole box, on their last tick"`
	Pellets    int      `key:"pellets" limits:"0,100" help:"The pellets that the first feeder drops as they end"`
	Gap        int      `key:"gap" limits:"0,1000" help:"The ticks by which the shock or the pellets come later"`
	Loudness   float64  `key:"loudness" limits:"0.01,2" blank:"their own" help:"How loud its tones are"`
	Brightness float64  `key:"brightness" limits:"0.01,2" blank:"their own" help:"How bright its lamps are"`
	Pitches    []int    `key:"pitch" most:"64" limits:"250,8000" blank:"their own" help:"The pitch of its tones, in hertz. With several, each has so many trials"`
}

// cueTicks is how long its stimuli take, and ticks all of it.
func (t *Trial) cueTicks() int { return t.Lasts * (1 + min(len(t.Then), 1)) }
func (t *Trial) ticks() int    { return t.cueTicks() + t.Gap }

// Session is a phase's trials in order. The seed draws it with the level, so a run has nothing of it to store.
type Session []Showing

// Showing is one trial of a session, and Onset the tick of the phase at which it begins.
type Showing struct {
	*Trial
	Onset, Pitch int
	// turn is how far through its kind it is, from 0 to 1.
	turn float64
}

// AnyStimulus is the condition that a session has a lamp or tone on.
const AnyStimulus = "stimulus"

const mostShowings = 5000

var usualInterval = []int{60, 120}

// Begun counts the trials that have begun once a tick of the phase does.
func (s Session) Begun(tick int) int {
	return sort.Search(len(s), func(i int) bool { return s[i].Onset > tick })
}

// At is the cue on a tick of the phase, and the trial whose outcome comes then, or nil.
func (s Session) At(tick int) (cue world.Cue, due *Trial) {
	begun := s.Begun(tick)
	if begun == 0 {
		return cue, nil
	}
	t := s[begun-1]
	cue, tick = world.Cue{Loudness: t.Loudness, Brightness: t.Brightness, Pitch: t.Pitch}, tick-t.Onset
	if tick < t.Lasts {
		cue.Stimuli = t.Stimuli
	} else if tick < t.cueTicks() {
		cue.Stimuli = t.Then
	}
	if tick == t.ticks()-1 {
		due = t.Trial
	}
	return cue, due
}

// drawSession lays out a phase's trials, if it has any, and so gives it its Ticks.
func (l *Level) drawSession(index int, phase *Phase) error {
	key := func(name string) string { return itemKey("phase", index, name) }
	switch {
	case len(phase.Kinds) == 0:
		return nil
	case phase.Trials > 0 || phase.Ticks > 0 || phase.Rest:
		return world.Faultf(key("trial"), "a session ends when its trials do: give each its times, and the phase no trials, ticks or rest")
	}
	session := phase.showings()
	if len(session) > mostShowings {
		return world.Faultf(key("trial"), "past the limit of %d trials in a session", mostShowings)
	}
	// Groups that share a phase share its draws, whatever else they skip.
	name := fnv.New64a()
	name.Write([]byte(phase.Name))
	dice := chance.New(l.Seed, name.Sum64())
	for i := 1; phase.Shuffle && i < len(session); i++ {
		other := dice.IntN(i + 1)
		session[i], session[other] = session[other], session[i]
	}
	interval := phase.Interval
	if len(interval) == 0 {
		interval = usualInterval
	}
	least, most := slices.Min(interval), slices.Max(interval)
	for i := range session {
		session[i].Onset = phase.Ticks + least + dice.IntN(most-least+1)
		phase.Ticks = session[i].Onset + session[i].ticks()
	}
	phase.Session, phase.Ticks = session, phase.Ticks+least
	return nil
}

// showings has the kinds of trial in turn, with a rarer one spread evenly. It stops once it is past the limit.
func (p *Phase) showings() (session Session) {
	for i := range p.Kinds {
		kind := &p.Kinds[i]
		pitches := kind.Pitches
		if len(pitches) == 0 {
			pitches = []int{0}
		}
		for n := 0; n < kind.Times && len(session) <= mostShowings; n++ {
			for _, pitch := range pitches {
				session = append(session, Showing{Trial: kind, Pitch: pitch, turn: (float64(n) + 0.5) / float64(kind.Times)})
			}
		}
	}
	slices.SortStableFunc(session, func(a, b Showing) int { return cmp.Compare(a.turn, b.turn) })
	return session
}

// checkSession checks a phase's trials against the world as it is during that phase.
func (l *Level) checkSession(index int) error {
	box, fitted := l.World.(world.Laboratory)
	for i, kind := range l.Phases[index].Kinds {
		if !fitted || !l.Endless() {
			return world.Faultf(itemKey("phase", index, "trial"), "a session is one unbroken stretch, so it needs tiles with no goal and no time limit, as with world.endless = true")
		}
		if key, fault := kind.faultIn(box, l.Stimuli()); fault != nil {
			fault.Key = document.SplitKey(itemKey("phase", index, itemKey("trial", i, key)))
			return fault
		}
	}
	return nil
}

// faultIn finds a key that asks for what a box lacks.
func (t *Trial) faultIn(box world.Laboratory, known []string) (key string, fault *world.Fault) {
	var lamp, tone, pitched bool
	for i, name := range slices.Concat(t.Stimuli, t.Then) {
		key = "stimuli"
		if i >= len(t.Stimuli) {
			key = "then"
		}
		index := slices.Index(known, name)
		if index < 0 {
			return key, world.Unknown(key, "lamp or tone", name, known)
		}
		stimulus := box.LampsAndTones()[index]
		if stimulus.AlwaysOn {
			return key, &world.Fault{Cause: fmt.Sprintf(`%q is always on: give it when = "never" in the legend`, name)}
		}
		lamp, tone, pitched = lamp || stimulus.Lamp, tone || !stimulus.Lamp, pitched || stimulus.Pitch > 0
	}
	switch {
	case t.Brightness > 0 && !lamp:
		return "brightness", &world.Fault{Cause: "the trial has no lamp"}
	case t.Loudness > 0 && !tone:
		return "loudness", &world.Fault{Cause: "the trial has no tone"}
	case len(t.Pitches) > 0 && !pitched:
		return "pitch", &world.Fault{Cause: "the trial has no tone with a pitch: give one a pitch in the legend"}
	case t.Pellets > 0 && len(box.FeederNames()) == 0:
		return "pellets", &world.Fault{Cause: "the map has no feeder"}
	}
	return "", nil
}

// Stimuli names the lamps and tones.
func (l *Level) Stimuli() (names []string) {
	if box, fitted := l.World.(world.Laboratory); fitted {
		for _, stimulus := range box.LampsAndTones() {
			names = append(names, stimulus.Name)
		}
	}
	return names
}

// HasSessions reports whether any phase is a session.
func (l *Level) HasSessions() bool {
	return slices.ContainsFunc(l.Phases, func(phase Phase) bool { return phase.Session != nil })
}

// Pitch is that of the first tone that is sounding at one in a state, or 0.
func (l *Level) Pitch(state *world.State) int {
	if box, fitted := world.In(l.World, state).(world.Laboratory); fitted {
		return box.Hertz(state)
	}
	return 0
}

// HasPitch reports whether any tone has a pitch.
func (l *Level) HasPitch() bool {
	box, fitted := l.World.(world.Laboratory)
	return fitted && box.HasPitch()
}
