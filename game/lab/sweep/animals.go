package sweep

import (
	"fmt"
	"slices"

	"vivarium/game/lab/chart"
	"vivarium/world/lists"
)

// individual is one animal's part in the means of a series.
type individual struct {
	chart.Animal
	means means
	// first is her first place on the X axis.
	first int
}

// addOwn keeps a value as an animal's, if there is room for her. Along an axis
// each place has animals of its own.
func (s *series) addOwn(who chart.Animal, place int, one mean, alongAxis bool) {
	index := slices.IndexFunc(s.animals, func(her *individual) bool { return her.Animal == who })
	if index < 0 {
		rivals := lists.Count(s.animals, func(her *individual) bool { return !alongAxis || her.first == place })
		if rivals == mostAnimals {
			return
		}
		index, s.animals = len(s.animals), append(s.animals, &individual{Animal: who, first: place})
	}
	s.animals[index].means.add(place, one)
}

func (s *series) each(points func(means) []chart.Point) []chart.Line {
	return lists.Map(s.animals, func(her *individual) chart.Line { return chart.Line{Animal: her.Animal, Points: points(her.means)} })
}

func (p *Plot) animalsNote() string {
	mark := "dot"
	if p.isCurve() || p.alongKey() {
		mark = "thin line"
	}
	if !slices.ContainsFunc(p.series, func(s *series) bool { return len(s.animals) >= mostAnimals }) {
		return fmt.Sprintf("Each %s is one animal.", mark)
	}
	return fmt.Sprintf("Each %s is one animal, for up to %d behind a mean.", mark, mostAnimals)
}

func (p *Plot) rowsWord() string {
	if p.sweep.PerTrial || p.sweep.By == ByTrial {
		return "trials"
	}
	return "rows"
}
