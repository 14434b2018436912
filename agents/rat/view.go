package rat

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"vivarium/agents"
)

// Nothing in this file but remember changes her, and all of it works before the first tick.

// Moment is what she expected on one tick, how much better things were than she had expected, and what she got.
type Moment struct{ Hope, Fear, Surprise, Reward float64 }

// Remembered is how many moments [Rat.Recent] has at most.
const Remembered = 240

func (r *Rat) remember(now Moment) {
	if len(r.recent) >= 2*Remembered {
		r.recent = slices.Delete(r.recent, 0, Remembered)
	}
	r.recent = append(r.recent, now)
}

// Recent is her latest moments, oldest first. They are only to be read.
func (r *Rat) Recent() []Moment { return r.recent[max(len(r.recent)-Remembered, 0):] }

// Latest is the last of them.
func (r *Rat) Latest() Moment {
	if len(r.recent) == 0 {
		return Moment{}
	}
	return r.recent[len(r.recent)-1]
}

// Prediction implements [agents.Predictor].
func (r *Rat) Prediction() (hope, fear float64) { return r.Latest().Hope, r.Latest().Fear }

// Froze reports whether fear, and no choice of hers, kept her still on her last tick.
func (r *Rat) Froze() bool { return r.froze }

// Demeanour implements [agents.Expressive]. She is curious when she makes an act that was unlikely, and
// torn when hers and one other had most of the chance, and about as much each.
func (r *Rat) Demeanour() agents.Demeanour {
	const unlikely, rivalling = 0.5, 0.4
	if len(r.recent) == 0 || r.over || r.froze || r.act == still {
		return agents.Decided
	}
	act := r.act - still
	own, rivals := r.chances[act], func(chance float64) bool { return chance >= rivalling }
	switch {
	case own < unlikely*slices.Max(r.chances):
		return agents.Curious
	case own >= rivalling && slices.ContainsFunc(slices.Concat(r.chances[:act], r.chances[act+1:]), rivals):
		return agents.Torn
	}
	return agents.Decided
}

// Graded reports whether she takes a sense as a strength.
func (r *Rat) Graded(sense int) bool { return r.senses[sense].graded }

// Chances has that of keeping still, and then of each response, as she last chose. They are only to be read.
func (r *Rat) Chances() []float64 { return r.chances }

// Sums is what some units give her predictors and her acts.
type Sums struct {
	Hope, Fear float64
	// Acts has her preference for keeping still, and then for each response.
	Acts []float64
}

func (r *Rat) sumsOf(active []activity) Sums {
	sums := make([]float64, len(r.sums))
	r.sum(active, sums)
	return Sums{sums[food], sums[pain], sums[still:]}
}

// Matrix has a row for each sense: what its units gave on her last tick. The unit of a pair gives half to each.
func (r *Rat) Matrix() []Sums {
	rows := make([][]activity, len(r.senses))
	for _, unit := range r.active {
		first, second := r.matrix.Units[unit.row][0].Sense, r.matrix.Units[unit.row][1].Sense
		if second >= 0 {
			unit.x /= 2
			rows[second] = append(rows[second], unit)
		}
		if first >= 0 {
			rows[first] = append(rows[first], unit)
		}
	}
	matrix := make([]Sums, len(rows))
	for sense, active := range rows {
		matrix[sense] = r.sumsOf(active)
	}
	return matrix
}

// Imagine is what she would make of other senses, if those that differ from her present ones had lasted some ticks.
func (r *Rat) Imagine(senses []float64, lasted int) Sums {
	imagined := slices.Clone(r.senses)
	for i := range imagined {
		imagined[i].feel(senses[i])
		if imagined[i].age == 0 {
			imagined[i].age = min(max(lasted, 0), 1<<oldest-1)
		}
	}
	e := exciter{Rat: r}
	e.exciteAll(imagined)
	return r.sumsOf(e.active)
}

// AppendCredit implements [agents.Crediter]. A click goes to her last acts as far as they are still eligible.
func (r *Rat) AppendCredit(shares []float64) []float64 {
	const noticed = 0.05
	for share := 1 - r.params.Trace; share >= noticed; share *= r.params.Trace {
		shares = append(shares, share)
	}
	return shares
}

// Inspect gives what she expects now, her surprise, the chance of each act and her number of units.
func (r *Rat) Inspect() (json.RawMessage, error) {
	now := r.Latest()
	return json.Marshal(struct {
		Hope     float64   `json:"hope"`
		Fear     float64   `json:"fear"`
		Surprise float64   `json:"surprise"`
		Still    float64   `json:"still"`
		Chances  []float64 `json:"chances"`
		Units    int       `json:"units"`
	}{now.Hope, now.Fear, now.Surprise, r.chances[0], r.chances[1:], len(r.matrix.Units)})
}

// telling is the sum from which a sense is worth naming as a reason.
const telling = 0.1

// Why says how likely her act was, and which sense did most for it. It implements [agents.Explainer].
func (r *Rat) Why(words agents.Words) string {
	now := r.Latest()
	switch {
	case len(r.recent) == 0:
		return "She has not chosen anything yet."
	case r.over:
		return "The trial is over, so there is nothing to choose."
	case r.froze:
		return fmt.Sprintf("She froze, as she fears pain (%.2f)%s.", now.Fear, r.because(words, func(s Sums) float64 { return s.Fear }))
	}
	act, name := r.act-still, "She kept still"
	if r.act != still {
		name = "She chose " + words.Response(r.act-firstResponse)
	}
	reason := r.because(words, func(s Sums) float64 { return s.Acts[act] })
	return fmt.Sprintf("%s, which had a chance of %.0f%%%s. Her hope is %.2f and her fear %.2f.", name, 100*r.chances[act], reason, math.Round(100*now.Hope)/100+0, math.Round(100*now.Fear)/100+0)
}

// because names the sense that gives most to one output, if any gives much.
func (r *Rat) because(words agents.Words, output func(Sums) float64) string {
	chief, most := -1, telling
	for sense, row := range r.Matrix() {
		if output(row) > most {
			chief, most = sense, output(row)
		}
	}
	if chief < 0 {
		return ""
	}
	return ", mostly because " + agents.Clause(words, chief, r.senses[chief].value*r.senses[chief].strength)
}
