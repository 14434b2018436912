package yardstick

import (
	"context"

	"vivarium/agents"
	"vivarium/agents/mona"
)

// Needing is a task that Mona fails without one of her rules.
func Needing(rule mona.Rule) Task {
	return Find([mona.Rules]string{
		mona.Doubt: "arms-rare", mona.Restlessness: "wall-moved", mona.Persistence: "knocks", mona.Contexts: "xor",
		mona.Reach: "local-misread", mona.Appetite: "pastures", mona.Frustration: "sign-alone", mona.Caution: "shuttle",
		mona.Change: "wall-removed", mona.Return: "wall-removed", mona.Attention: "flicker-alone", mona.Places: "local-11",
		mona.Obedience: "lesson-errand", mona.Trust: "lesson-plain", mona.Slips: "lesson-slips", mona.Praise: "clicks-five",
		mona.Thrift: "two-blocks", mona.Likeness: "longer-hall-3", mona.Habits: "habit-trail",
	}[rule])[0]
}

// Ablate scores Mona with and without a rule, on the task that needs it.
func Ablate(ctx context.Context, rule mona.Rule, seeds []uint64) (with, without Result, err error) {
	if with, err = Measure(ctx, Needing(rule), mona.Kind.New, seeds); err != nil {
		return with, without, err
	}
	without, err = Measure(ctx, Needing(rule), monaWithout(rule), seeds)
	return with, without, err
}

func monaWithout(rule mona.Rule) NewLearner {
	return func(shape agents.Shape, seed uint64) agents.Learner { return mona.New(shape, seed).Without(rule) }
}
