package levels

import (
	"fmt"
	"slices"
	"strconv"

	"vivarium/levels/document"
	"vivarium/world"
)

// Teacher is a scripted teacher.
type Teacher string

// The teachers.
const (
	NoTeacher Teacher = "none"
	// Guide overrides every move with the best one.
	Guide Teacher = "guide"
	// Clicker rewards moves that get nearer, and punishes the others.
	Clicker Teacher = "clicker"
)

// Phase is one stage of an experiment. It lasts so many Trials or Ticks.
type Phase struct {
	Name   string `key:"name" gives:"phases" blank:"numbered" help:"What claims and groups call it"`
	Say    string `key:"say" style:"prose" help:"What the window says during it"`
	Trials int    `key:"trials" limits:"0,1e9" rival:"ticks" blank:"none" help:"Its length in trials"`
	Ticks  int    `key:"ticks" limits:"0,1e9" rival:"trials" blank:"none" help:"Its length in ticks"`
	Rest   bool   `key:"rest" help:"She spends its ticks in her home cage, and then begins a new trial"`
	Hurry  bool   `key:"hurry" help:"The window takes only two seconds over its ticks"`

	// Kinds make it a Pavlovian session. Session is then its trials as drawn, and Ticks their length.
	Kinds    []Trial `key:"trial" most:"64" only:"tiles" rival:"trials ticks" help:"A kind of Pavlovian trial. The phase ends when all have been given"`
	Interval []int   `key:"interval" most:"2" limits:"1,1e5" blank:"60, 120" help:"The ticks before each trial. With two numbers, each is drawn between them"`
	Shuffle  bool    `key:"shuffle" help:"Its kinds of trial come in random order, and not in turn"`
	Session  Session

	Teacher Teacher `key:"teacher" default:"'none'" oneof:"none,guide,clicker" help:"A guide overrides every move with the best. A clicker rewards moves that get nearer"`
	// Variant "modular" takes in turn all that the world has, but for the whole task.
	Variant  string        `key:"lesson" default:"'whole'" oneof:"whole,ends,middle,modular" only:"rooms" help:"The part of the maze that its trials cover"`
	Route    []world.Point `key:"route" most:"1000" help:"Places that the teacher leads through"`
	Delay    int           `key:"delay" default:"2" limits:"0,7" help:"The ticks by which the clicker is late"`
	Jitter   int           `key:"jitter" limits:"0,7" help:"Each click comes up to so many ticks sooner, at random"`
	Mistakes float64       `key:"mistakes" limits:"0,1" help:"The chance that the guide draws a move at random"`

	// Starts and Anywhere imply NewTrial.
	Starts   []world.Point `key:"starts" most:"1000" help:"Places that trials start from, in turn"`
	Anywhere bool          `key:"anywhere" help:"Trials start at random places"`
	NewTrial bool          `key:"new_trial" help:"Drops the trials under way"`
	Freeze   bool          `key:"freeze" help:"No one learns"`
	Pass     int           `key:"pass" limits:"0,1e9" blank:"no test" help:"Makes it a puzzle's test, won with so many successes"`
	Par      int           `key:"par" limits:"0,1e6" blank:"no course" help:"Makes the level part of a course. A pass after at most so many lessons has the top mark"`

	// These change the level as the phase begins, for good.
	Memory  *int           `key:"memory" blank:"as it was" help:"Either Mona's most mediators, from now on"`
	Noise   *float64       `key:"noise" blank:"as it was" help:"The world's noise, from now on"`
	Remove  []string       `key:"remove" most:"1000" uses:"landmarks" help:"Landmarks that go"`
	Restore []string       `key:"restore" most:"1000" uses:"landmarks" help:"Landmarks that come back"`
	Move    *document.Node `key:"move" help:"New places for landmarks"`
	Swap    []string       `key:"swap" most:"2" uses:"landmarks" help:"Two landmarks that change places"`
	Set     *document.Node `key:"set" style:"changes" help:"Keys of the level that change as it begins, and stay changed"`
}

// changeKeys are the keys of a Phase that act only as it begins.
var changeKeys = []string{"memory", "noise", "remove", "restore", "move", "swap", "set"}

// memoryKeys are the keys that a phase's `memory` sets.
var memoryKeys = []string{"agent.mona.max_mediators", "agent.classic.max_mediators"}

// Restarts reports whether the phase begins with a new trial.
func (p *Phase) Restarts() bool { return p.NewTrial || p.Rest || p.Anywhere || len(p.Starts) > 0 }

// VariantOf is the kind of one of the phase's trials, counted from 0.
func (p *Phase) VariantOf(offer *world.Offer, trial int) world.Variant {
	if p.Variant == "modular" && len(offer.Variants) > 1 {
		return world.Variant(1 + trial%(len(offer.Variants)-1))
	}
	variant, _ := offer.VariantNamed(p.Variant)
	return variant
}

func (l *Level) buildPhases() error {
	for i := range l.Phases {
		phase := &l.Phases[i]
		if phase.Name == "" {
			phase.Name = "phase " + strconv.Itoa(i+1)
		}
		if err := l.drawSession(i, phase); err != nil {
			return err
		}
		if err := l.checkPhase(i, phase); err != nil {
			return err
		}
	}
	if err := unique("phase", l.Phases, func(phase Phase) string { return phase.Name }); err != nil {
		return err
	}
	// A group skips phases by name, so it waits until they have theirs.
	return l.joinGroup()
}

func (l *Level) checkPhase(index int, phase *Phase) error {
	key := func(name string) string { return itemKey("phase", index, name) }
	switch {
	case (phase.Trials > 0) == (phase.Ticks > 0):
		return world.Faultf(key("trials"), "a phase lasts some trials or some ticks: give one of the two")
	case phase.Rest && (phase.Ticks == 0 || phase.Teacher != NoTeacher):
		return world.Faultf(key("rest"), "a rest lasts some ticks, and has no trials and no teacher")
	case phase.Hurry && phase.Ticks == 0:
		return world.Faultf(key("hurry"), "only a session, or a phase of some ticks, can be hurried")
	case phase.Session == nil && (phase.Shuffle || len(phase.Interval) > 0):
		return world.Faultf(key("trial"), `interval and shuffle are for a session, as in trial = [{ times = 10, stimuli = "tone", shock = 1 }]`)
	case phase.Variant != "whole" && len(l.World.Offer().Variants) == 0:
		return world.Faultf(key("lesson"), "only rooms have ends and middle trials")
	case phase.Pass > phase.Trials && phase.Ticks == 0:
		return world.Faultf(key("pass"), "the phase has only %d trials", phase.Trials)
	case phase.Par > 0 && (index == 0 || slices.IndexFunc(l.Phases, Phase.isTest) != index || index != len(l.Phases)-1):
		return world.Faultf(key("par"), "par is for the last phase, which comes after the lessons and is the only one with a pass")
	case phase.Par > 0 && (!phase.Freeze || phase.Trials == 0 || phase.Trials > LongestCourseTest):
		return world.Faultf(key("par"), "a course's test has freeze = true, and from 1 to %d trials", LongestCourseTest)
	case phase.Jitter > phase.Delay:
		return world.Faultf(key("jitter"), "a click cannot come before its move: give at most the delay, which is %d", phase.Delay)
	case len(phase.Swap) == 1:
		return world.Faultf(key("swap"), "want the names of two landmarks")
	case phase.Move != nil && phase.Move.Kind != document.Table:
		return world.Faultf(key("move"), "want landmarks and places, as in { tree = [30, 40] }")
	case phase.Set != nil && phase.Set.Kind != document.Table:
		return world.Faultf(key("set"), "want keys and values, as in { world.noise = 0.02 }")
	}
	var moved []string
	if phase.Move != nil {
		for _, field := range phase.Move.Fields {
			moved = append(moved, field.Key)
		}
	}
	for i, names := range [...][]string{phase.Remove, phase.Restore, phase.Swap, moved} {
		for _, name := range names {
			if l.Landmark(name) < 0 {
				return world.Unknown(key([...]string{"remove", "restore", "swap", "move"}[i]), "landmark", name, l.landmarkNames())
			}
		}
	}
	return nil
}

// Landmark is the index of the landmark of that name, or -1.
func (l *Level) Landmark(name string) int {
	return slices.IndexFunc(l.Landmarks, func(landmark world.Landmark) bool { return landmark.Name == name })
}

func (l *Level) landmarkNames() []string {
	names := make([]string, len(l.Landmarks))
	for i := range l.Landmarks {
		names[i] = l.Landmarks[i].Name
	}
	return names
}

// Changes lists what a phase, counted from 0, changes in the level as it now is.
func (l *Level) Changes(index int) []Setting {
	phase := &l.Phases[index]
	var changes []Setting
	change := func(phaseKey, key, value string) {
		node, _ := l.tree.Find(document.SplitKey(itemKey("phase", index, phaseKey)))
		setting := settingAt(key, value, node)
		setting.swap = phaseKey == "swap"
		changes = append(changes, setting)
	}
	landmarkKey := func(name, key string) string { return l.LandmarkKey(l.Landmark(name), key) }
	if phase.Memory != nil {
		for _, key := range memoryKeys {
			change("memory", key, strconv.Itoa(*phase.Memory))
		}
	}
	if phase.Noise != nil {
		change("noise", "world.noise", fmt.Sprint(*phase.Noise))
	}
	for _, name := range phase.Remove {
		change("remove", landmarkKey(name, "removed"), "true")
	}
	for _, name := range phase.Restore {
		change("restore", landmarkKey(name, "removed"), "false")
	}
	for i, name := range phase.Swap {
		change("swap", landmarkKey(name, "at"), l.Landmarks[l.Landmark(phase.Swap[1-i])].At.String())
	}
	if phase.Move != nil {
		for _, field := range phase.Move.Fields {
			changes = append(changes, settingAt(landmarkKey(field.Key, "at"), field.Value.String(), field.Value))
		}
	}
	return append(changes, Settings(phase.Set)...)
}

// checkPhases makes each phase's changes in turn, so that a mistake in one is
// found now and not an hour into a run.
func (l *Level) checkPhases() error {
	level := l
	for i := range l.Phases {
		changes := level.Changes(i)
		for _, change := range changes {
			if table := document.SplitKey(change.Key)[0]; table == "phase" || change.Key == "world.kind" {
				return &Error{l.Source.Name, change.line, change.String() + ": a phase cannot change the phases or the kind of world"}
			}
			if len(l.Groups) > 0 && choosesGroup(change) {
				return &Error{l.Source.Name, change.line, change.String() + ": a phase cannot change the groups"}
			}
		}
		var err error
		if level, err = level.With(changes...); err != nil {
			return err
		}
		if err := level.checkCourse(i); err != nil {
			return level.locate(err)
		}
	}
	return nil
}

// checkCourse checks a phase against the world as it is during that phase.
func (l *Level) checkCourse(index int) error {
	phase := &l.Phases[index]
	if err := l.settleAll(itemKey("phase", index, "route"), slices.Clone(phase.Route)); err != nil {
		return err
	}
	if err := l.settleAll(itemKey("phase", index, "starts"), slices.Clone(phase.Starts)); err != nil {
		return err
	}
	if l.Endless() && phase.Trials > 0 && phase.Teacher == NoTeacher {
		return world.Faultf(itemKey("phase", index, "trials"), "no trial ends here: give ticks instead, a landmark with goal = true, or world.time_limit")
	}
	return l.checkSession(index)
}
