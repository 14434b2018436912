// Package teacher turns the player's keys and clicks into commands that teach a creature.
package teacher

import (
	"errors"
	"slices"

	"vivarium/game/sim"
	"vivarium/game/ui/app/pacing"
	"vivarium/game/ui/app/tutor"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/world"
)

// Options is what a Teacher works with.
type Options struct {
	Run      *sim.Run
	Selected *view.Selection
	Pacer    *pacing.Pacer
	Tutor    *tutor.Tutor
	Notices  *widget.Notices
	// Tick runs one tick, and reports it to [Teacher.Ticked]. That is at once,
	// unless the run is then Waiting for a program.
	Tick    func()
	Waiting func() bool
}

// Teacher is the player's hand on the selected creature.
type Teacher struct {
	Options

	// seated is read through seats.
	seated []*seat
	// pieces is the apparatus with keys in the world piecesOf.
	pieces   []world.Apparatus
	piecesOf world.World
	// times is how often Repeat my lesson does.
	times      int
	timesField widget.Field
	// variant is the kind of trial that the player teaches.
	variant world.Variant
	// arrival is the tick at which a trial that the player taught was decided.
	arrival int
	// awaiting is the notice that says whose move a paused tick waits for.
	awaiting string
}

// New returns a teacher with no key held.
func New(o Options) *Teacher {
	t := &Teacher{Options: o, times: usualRepeats}
	t.sitAlone()
	return t
}

// Do gives a command, and reports whether it was taken.
func (t *Teacher) Do(command sim.Command) bool {
	return t.Notices.Report(t.Run.Do(command))
}

// Halt stops the ticks and the hand before a jump in time.
func (t *Teacher) Halt() {
	t.Pacer.Pause()
	t.Pacer.Land()
	t.LetGo()
}

// AwaitHand pauses, unless the player is already steering.
func (t *Teacher) AwaitHand() {
	if !slices.ContainsFunc(t.seated, func(s *seat) bool { return len(s.held) > 0 }) {
		t.Pacer.Pause()
	}
}

// unmoved is a learner that may make nothing of clicks.
type unmoved interface{ IgnoresClicks() bool }

// Click rewards her, or punishes her if its size is negative.
func (t *Teacher) Click(size float64) {
	her := t.Selected.Creature()
	if brain, can := her.Brain.(unmoved); can && brain.IgnoresClicks() {
		t.Notices.Say(her.Agent.Kind.Title + " learns nothing from Reward or Punish. Lead her instead.")
		return
	}
	if !t.Do(sim.Click(t.Selected.Index(), size)) {
		return
	}
	t.Tutor.Did(tutor.DidClick)
	if t.Pacer.Paused() {
		word := "Reward"
		if size < 0 {
			word = "Punishment"
		}
		t.Notices.Say(word + " given. She feels it on her next tick.")
	}
}

// Carry gives one step of a drag, and reports whether it was taken. One Undo
// takes back all the steps from the first.
func (t *Teacher) Carry(step sim.Command, first bool) bool {
	give, deeds := t.Run.Continue, []tutor.Deed(nil)
	if first {
		give, deeds = t.Run.Do, append(t.deedsOnCuttingShort(tutor.DidDrag), tutor.DidDrag)
		if step.Op == sim.OpDrag {
			deeds = append(deeds, tutor.DidCarry)
		}
	}
	// Over a wall the thing simply stays where it last could stand.
	err := give(step)
	if errors.Is(err, sim.ErrUnaided) {
		t.Notices.Report(err)
	} else if err == nil {
		t.Pacer.Land()
		t.Tutor.Did(deeds...)
	}
	return err == nil
}
