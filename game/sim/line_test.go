package sim

import (
	"testing"

	"vivarium/agents"
)

// heavy is a brain of which each copy holds so many bytes.
type heavy struct {
	agents.Learner
	held []byte
}

func (h heavy) Clone() agents.Learner { return heavy{h.Learner.Clone(), make([]byte, len(h.held))} }

func TestCheckpointsAreAsManyAsTheirBrainsLeaveRoomFor(t *testing.T) {
	for _, c := range []struct{ megabytes, least, most int }{{0, 12, 12}, {30, 3, 5}, {70, 2, 2}} {
		run, err := Open("a.txt", []byte("S..G"), 1)
		if err != nil {
			t.Fatal(err)
		}
		her := run.now.creatures[0]
		her.Brain = heavy{her.Brain, make([]byte, c.megabytes<<20)}
		for range 12 * firstSpacing {
			run.Step()
		}
		if kept := len(run.line.checkpoints); kept < c.least || kept > c.most {
			t.Errorf("a brain of %d MB has %d checkpoints", c.megabytes, kept)
		}
	}
}
