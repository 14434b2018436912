package sim

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
)

// Replay simulates the run again from its start, and returns an error unless
// that ends in the same state. Up to [Run.Resumed] it can only check that the
// recorded responses lead through the world to the same place. The progress
// function may be nil.
func (r *Run) Replay(ctx context.Context, progress func(done float64)) error {
	r.Finish()
	history := line{commands: r.line.commands, responses: r.line.responses, end: r.line.end, eras: r.line.eras}
	again := &Run{now: newState(r.start, firstRules(history.eras)), start: r.start, line: history}
	if resumed := r.line.resumed; resumed != nil {
		if err := again.playBackTo(ctx, resumed); err != nil {
			return err
		}
	}
	for again.Tick() < r.End() {
		if err := ctx.Err(); err != nil {
			return err
		}
		again.catchUp(len(history.commands))
		creatures, first := again.now.creatures, again.now.Responses
		again.step()
		for i, c := range creatures {
			if response, recorded := again.line.responses.at(first + i); recorded && response != c.response() {
				return fmt.Errorf("the replay disagrees: at tick %d %s's response is not the recorded one", again.Tick()-1, c.Name)
			}
		}
		if progress != nil {
			progress(float64(again.Tick()) / float64(r.End()))
		}
	}
	again.catchUp(len(r.line.commands))
	got, err := again.Hash()
	want, wantErr := r.final().hash()
	if err = errors.Join(err, wantErr); err == nil && got != want {
		return fmt.Errorf("the replay disagrees: it ends in state %s, but the file holds %s", got, want)
	}
	return err
}

func (r *Run) playBackTo(ctx context.Context, resumed *state) error {
	for whole := true; whole && r.Tick() < resumed.Tick && ctx.Err() == nil; {
		r.catchUp(resumed.Commands)
		whole = r.line.playBack(r.now, asRecorded)
	}
	r.catchUp(resumed.Commands)
	same := func(a, b *Creature) bool {
		return reflect.DeepEqual(storeBody(&a.Body, true), storeBody(&b.Body, true)) && a.Score == b.Score
	}
	if r.Tick() == resumed.Tick && !slices.EqualFunc(r.now.creatures, resumed.creatures, same) {
		return errors.New("the replay disagrees: the recorded responses do not lead to where the file says")
	}
	r.now = resumed.clone()
	return ctx.Err()
}
