package recurrent

import (
	"slices"

	"vivarium/agents"
	"vivarium/agents/portable"
)

const (
	// longestEpisode cuts a long trial into pieces, which bounds a tick's work.
	longestEpisode = 256
	// keptEpisodes is how many of the latest are rehearsed.
	keptEpisodes = 32
	// recallShare weighs auto-association against choosing well.
	recallShare = 0.1
)

// episode is a trial, or a piece of one. Once remembered it never changes.
type episode struct {
	Context  layer
	Previous int
	Steps    []step
}

type step struct {
	Fingerprint uint64
	Response    int
	Taught      bool
	Reward      float64
}

// remember keeps an episode that has something to teach, and rehearses it
// after some older ones.
func (s *state) remember(latest episode) {
	if !slices.ContainsFunc(latest.Steps, func(taken step) bool { return taken.Taught || taken.Reward != 0 }) {
		return
	}
	if len(s.Memory) >= keptEpisodes {
		s.Memory = slices.Delete(s.Memory, 0, 1)
	}
	s.Memory = append(s.Memory, latest)
	for range s.Params.Rehearsals {
		s.rehearse(&s.Memory[s.Stream.IntN(len(s.Memory))])
	}
	s.rehearse(&latest)
}

// rehearse is back-propagation over one episode, from its last step to its first.
func (s *state) rehearse(e *episode) {
	w, rate := &s.Weights, s.Params.Rate
	states, previous := make([]layer, len(e.Steps)+1), make([]int, len(e.Steps)+1)
	states[0], previous[0] = e.Context, e.Previous
	for t, taken := range e.Steps {
		input := code(taken.Fingerprint)
		states[t+1], previous[t+1] = w.hidden(&input, &states[t], previous[t]), taken.Response
	}
	var blame layer
	odds, outcome := make([]float64, 0, len(w.Output)), 0.0
	for t, taken := range slices.Backward(e.Steps) {
		input, context, hidden := code(taken.Fingerprint), &states[t], &states[t+1]
		outcome = taken.Reward + float64(s.Params.Discount*outcome)
		if taken.Response != agents.Wait {
			w.correctChoice(hidden, &blame, w.appendOdds(odds, hidden), taken, outcome, rate)
		}
		for i := range w.Recall {
			want := [2]*layer{&input, context}[i/width][i%width]
			w.Recall[i].correct(hidden, &blame, recallShare*clip(want-w.Recall[i].sum(hidden)), rate)
		}
		var earlier layer
		for i := range blame {
			miss := clip(blame[i] * slope(hidden[i]))
			w.Context[i].correct(context, &earlier, miss, rate)
			portable.AddScaled(w.Input[i][:], input[:], rate*miss)
			if previous[t] != agents.Wait {
				w.Echo[previous[t]][i] += float64(rate * miss)
			}
		}
		blame = earlier
		if !s.Params.ThroughTime {
			blame = layer{}
		}
	}
}

// correctChoice makes a taught or rewarded response likelier, and a punished
// one less likely until it is rare.
func (w *weights) correctChoice(hidden, blame *layer, odds []float64, taken step, outcome, rate float64) {
	worth := clip(outcome)
	if taken.Taught {
		worth = 1
	} else if worth < 0 {
		worth *= odds[taken.Response]
	}
	odds[taken.Response]--
	for i, excess := range odds {
		w.Output[i].correct(hidden, blame, -worth*excess, rate)
	}
}

func clip(x float64) float64 { return min(max(x, -1), 1) }
