// Package importing shows a map from another tool as it was read, beside what was
// assumed of it, and lets the player say otherwise.
package importing

import (
	"errors"
	"maps"
	"slices"

	"vivarium/game/sim"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/levels"
	"vivarium/levels/mazefile"
)

// Review is the choices for one map, and what they come to.
type Review struct {
	seed uint64
	// first is the choices that the review began with.
	first mazefile.Choices
	result

	// listed has every subject that has been in doubt, so that no row leaves from under the pointer.
	listed  map[mazefile.Subject]bool
	listAll bool
	// placing is the end that the next click on the map moves, or nil.
	placing *mazefile.Subject
	// missed says why the last such click did not.
	missed string

	view   view.World
	scroll widget.Scroll
}

// result has a run, or else a failure.
type result struct {
	source  levels.Source
	run     *sim.Run
	failure string
	// warning is what spoils the run's trials, if anything.
	warning string
}

// New reviews a source that has an Import.
func New(source levels.Source, seed uint64) *Review {
	r := &Review{seed: seed, first: source.Import.Choices, listed: map[mazefile.Subject]bool{}}
	r.source = source
	r.show(r.try(r.first))
	r.listAll = len(r.listed) == 0
	return r
}

// Run is the map as it is now read, or nil if it does not open so.
func (r *Review) Run() *sim.Run { return r.run }

// Changed reports whether the player has made other choices.
func (r *Review) Changed() bool { return !maps.Equal(r.first, r.source.Import.Choices) }

// StopPlacing reports whether a click on the map was awaited.
func (r *Review) StopPlacing() bool {
	was := r.placing != nil
	r.placing, r.missed = nil, ""
	return was
}

func (r *Review) try(choices mazefile.Choices) result {
	source, err := r.source.Reimported(choices)
	var level *levels.Level
	if err == nil {
		level, err = levels.Parse(source, r.seed)
	}
	if mistake, is := errors.AsType[*levels.Error](err); is {
		return result{source: source, failure: mistake.Cause}
	} else if err != nil {
		return result{source: source, failure: err.Error()}
	}
	return result{source: source, run: sim.New(level), warning: level.Survey().Warning}
}

func (r *Review) show(next result) {
	r.result = next
	r.StopPlacing()
	for _, a := range r.source.Import.Assumed {
		if _, chosen := r.source.Import.Choices[a.Subject]; chosen || a.Basis != mazefile.Settled {
			r.listed[a.Subject] = true
		}
	}
}

// rows are the assumptions on show.
func (r *Review) rows() []mazefile.Assumption {
	return slices.DeleteFunc(slices.Clone(r.source.Import.Assumed), func(a mazefile.Assumption) bool {
		return !r.listAll && !r.listed[a.Subject] && !a.IsPlace()
	})
}

func (r *Review) choose(subject mazefile.Subject, option mazefile.Option) {
	choices := mazefile.Choices{}
	maps.Copy(choices, r.source.Import.Choices)
	choices[subject] = option
	next := r.try(choices)
	if subject.IsPlace() && next.run == nil && r.run != nil {
		r.missed = "That tile will not do. "
		return
	}
	// Places that were chosen mean nothing on another map, and may now be wall.
	reshapes := slices.Contains([]mazefile.Topic{mazefile.Puzzle, mazefile.Heading, mazefile.Footer, mazefile.Grid}, subject.Topic)
	if !subject.IsPlace() && (reshapes || next.run == nil) {
		maps.DeleteFunc(choices, func(other mazefile.Subject, _ mazefile.Option) bool { return other.IsPlace() })
		next = r.try(choices)
	}
	r.show(next)
}
