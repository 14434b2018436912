package teacher

import (
	"slices"

	"vivarium/world"
)

// A tick of a paused lesson runs once every teacher has a move for it, so that
// each creature is taught what she would be if the keys came together in play.

// runReadyTaps runs a tick for each press made while paused.
func (t *Teacher) runReadyTaps() {
	for slices.ContainsFunc(t.seats(), (*seat).ready) && !t.Waiting() {
		if late := slices.IndexFunc(t.seats(), t.keepsWaiting); late >= 0 {
			t.await(t.seats()[late])
			return
		}
		if !slices.ContainsFunc(t.seats(), t.canMove) {
			t.leaveGoal()
		} else if t.Override() {
			t.Tick()
		}
	}
	t.await(nil)
}

func (t *Teacher) canMove(s *seat) bool { return !t.pupilOf(s).Ending() }

// keepsWaiting reports whether the coming tick lacks a teacher's move.
func (t *Teacher) keepsWaiting(s *seat) bool {
	if len(s.taps) > 0 {
		return !s.ready()
	}
	return t.canMove(s) && s.idle()
}

// await says whose move the tick waits for, or nobody's.
func (t *Teacher) await(s *seat) {
	text := ""
	if s != nil && s.idle() {
		text = "The tick waits for a move for " + t.pupilOf(s).Name + ". A wait or a call goes on until her next key."
	}
	if text == t.awaiting {
		return
	}
	t.Notices.Dismiss(t.awaiting)
	t.awaiting = text
	if text != "" {
		t.Notices.Say(text)
	}
}

// stand lets a wait or a call go on, as a held key would, while the other of a pair steps through the lesson.
func (t *Teacher) stand(s *seat, move world.Move) {
	s.standing = nil
	if t.Paired() && t.Pacer.Paused() && (move == world.Wait || slices.Contains(t.offer().Calls, move)) {
		s.standing = &move
	}
}
