package teacher

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"vivarium/game/sim"
	"vivarium/game/ui/widget"
)

const usualRepeats, mostRepeats = 5, 100_000

// RepeatLesson leads her, or both of a pair, through the last lesson again, quickly.
func (t *Teacher) RepeatLesson() {
	// However many there are, they take about this many seconds.
	const seconds, leastSpeed = 2.5, 15
	taught := slices.DeleteFunc(slices.Clone(t.seats()), func(s *seat) bool { return !t.pupilOf(s).Lessons.CanRepeat() })
	if len(taught) == 0 {
		// The run says why not.
		taught = t.seats()
	}
	if !t.Do(sim.Repeat(taught[0].pupil, t.times)) {
		return
	}
	moves := 0
	for i, s := range taught {
		// Those who share a world have one lesson, which has begun again for both.
		if i > 0 && !t.offer().Together {
			t.Notices.Report(t.Run.Continue(sim.Repeat(s.pupil, t.times)))
		}
		moves = max(moves, len(t.pupilOf(s).Lessons.Last.Moves))
	}
	t.LetGo()
	t.Pacer.Interlude(max(float64(t.times*(moves+1))/seconds, leastSpeed), func() bool {
		return !slices.ContainsFunc(t.Run.Creatures(), func(c *sim.Creature) bool { return c.Lessons.Repeats > 0 })
	})
}

func (t *Teacher) setRepeats(text string) {
	times, err := strconv.Atoi(strings.Trim(text, "× "))
	if err != nil || times < 1 || times > mostRepeats {
		t.Notices.Report(errors.New("a lesson can be repeated from 1 to " + widget.Count(mostRepeats) + " times"))
		return
	}
	t.times = times
}
