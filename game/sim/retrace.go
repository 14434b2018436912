package sim

// retrace gives the final state of a version 1 run what that format left out:
// the trails, and how trials ended, such as by being cut short. It walks the
// recorded moves through the world while the learners rest, which costs little.
func (l *line) retrace(final *state) {
	walk := &Run{now: l.checkpoints[0].clone(), line: *l}
	for walk.Tick() < final.Tick {
		walk.catchUp(final.Commands)
		if !walk.line.playBack(walk.now, resting) {
			return
		}
	}
	walk.catchUp(final.Commands)
	for i, walker := range walk.now.creatures[:min(len(walk.now.creatures), len(final.creatures))] {
		if c := final.creatures[i]; c.Body.At == walker.Body.At && c.Body.Outcome == walker.Body.Outcome {
			c.Trail, c.Body.CutShort = walker.Trail, walker.Body.CutShort
			c.Body.Reached, c.Trial.Reward, c.Last = walker.Body.Reached, walker.Trial.Reward, walker.Last
		}
	}
}
