package teacher

import (
	"time"

	"vivarium/game/kinds"
	"vivarium/game/sim"
	"vivarium/game/ui/canvas"
	"vivarium/game/ui/input"
	"vivarium/world"
)

func (t *Teacher) offer() *world.Offer { return t.Run.Level().World.Offer() }

func (t *Teacher) controls() kinds.Controls { return kinds.Of(t.Run.Level()).Controls }

func (t *Teacher) steering(s *seat) steering { return steering{t.offer(), t.controls(), s.keys} }

// seatWith is the seat for which a key makes a move in this world, or nil.
func (t *Teacher) seatWith(key input.Key) *seat {
	for _, s := range t.seats() {
		if _, ok := s.keys.Move(key, t.offer()); ok {
			return s
		}
	}
	return nil
}

// Press takes a key, and reports whether it is an override or works apparatus in this world.
func (t *Teacher) Press(key input.Key) bool {
	s := t.seatWith(key)
	if s == nil {
		return t.workByKey(key)
	}
	s.press(key, t.steering(s))
	t.heedHand()
	return true
}

// Lift takes the release of any key.
func (t *Teacher) Lift(key input.Key) {
	for _, s := range t.seated {
		s.lift(key)
	}
	if t.Pacer.Paused() {
		t.runReadyTaps()
	}
}

// Choose takes a click on an exit, which is the only way to doors that have no key.
func (t *Teacher) Choose(exit canvas.Exit) {
	if t.Selected.Creature().Ending() && t.Pacer.Paused() {
		t.leaveGoal()
	}
	if exit.From != t.Selected.Creature().Body.At {
		t.Notices.Say(t.controls().Elsewhere)
		return
	}
	t.selectedSeat().tap(exit.Move)
	t.heedHand()
}

// heedHand slows the run to a teacher's pace, or if it is paused runs the move.
func (t *Teacher) heedHand() {
	t.Pacer.SlowTo(t.controls().Pace)
	if t.Pacer.Paused() {
		t.runReadyTaps()
	}
}

// Advance lets time pass for the hands.
func (t *Teacher) Advance(elapsed time.Duration) {
	for _, s := range t.seated {
		s.open -= elapsed
	}
}

// RunWhilePaused runs the ticks that a paused player's teaching calls for.
func (t *Teacher) RunWhilePaused() {
	t.runReadyTaps()
	t.leaveGoalIfRested()
}

// RunTapsIfPaused runs what was pressed before some other act.
func (t *Teacher) RunTapsIfPaused() {
	if t.Pacer.Paused() {
		t.Advance(together)
		t.runReadyTaps()
	}
}

// Override gives the hands' moves for the next tick, and reports whether there
// were any. One Undo takes back both of a pair's.
func (t *Teacher) Override() (given bool) {
	t.await(nil)
	for _, s := range t.seats() {
		if !t.Pacer.Paused() {
			s.standing = nil
		}
		switch {
		// This is asked on every tick, so the usual answer must cost nothing.
		case s.idle() || t.pupilOf(s).Ending():
		case given:
			t.override(s, t.Run.Continue)
		default:
			given = t.override(s, t.Run.Do)
		}
	}
	return given
}

func (t *Teacher) override(s *seat, give func(sim.Command) error) bool {
	move, ok := s.take(t.steering(s))
	if !ok || !t.Notices.Report(give(sim.Override(s.pupil, move))) {
		s.drop()
		return false
	}
	t.stand(s, move)
	return true
}
