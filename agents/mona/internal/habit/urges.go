package habit

import (
	"slices"

	"vivarium/agents/coding"
	"vivarium/agents/portable"
)

// Counts cannot tell her what comes first: that the nest matters only once the twig is out of sight.
// So each value of a single sense also urges each motor, and she expects a motor in proportion to the sum
// of its urges. That is a mixture, in which a strong urge drowns the weak ones, and an example that it
// explains costs them nothing. She fits it by expectation and maximisation. Her last move has no urge, or it
// would explain every straight run, and leave only the turns to what she was making for.

const (
	// An urge is 1 until examples outweigh urgePrior.
	urgePrior = 0.025
	// urgeSay is how far her preference rises when a motor's urges double.
	urgeSay = 1.6
	// For each new example she goes over them all mostSweeps times, or less within mostWork, but at least once.
	mostSweeps = 4
)

// urgeRowsOf has the row of each unit that urges in a scene. A new one has the urges that it had in an earlier matrix, if any.
func (h *Habits) urgeRowsOf(scene Scene, earlier *coding.Matrix) []int32 {
	rows := make([]int32, 0, len(h.cues))
	for _, c := range h.cues {
		if c.senses[1] != coding.Nothing || c.senses[0] == LastMove {
			continue
		}
		unit, known := c.unit(scene), len(h.urges.Units)
		row := h.urges.Meet(unit)
		rows = append(rows, row)
		if int(row) < known {
			continue
		}
		urges := h.urges.Row(row)
		for motor := range urges {
			urges[motor] = 1
		}
		if before := earlier.Find(unit.Key()); before >= 0 {
			copy(urges, earlier.Row(before))
		}
	}
	return rows
}

// addUrges adds their say in a scene to some preferences.
func (h *Habits) addUrges(scene Scene, preferences []float64) {
	sums := make([]float64, len(preferences))
	for _, c := range h.cues {
		if row := h.urges.Find(c.unit(scene).Key()); row >= 0 {
			portable.AddScaled(sums, h.urges.Row(row), 1)
		}
	}
	for motor, urge := range sums {
		preferences[motor] += sayOf(urge)
	}
}

func sum(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total
}

func sayOf(urge float64) float64 { return float64(urgeSay * log2(1+urge)) }

// urgeLead is by how much a unit alone would urge a motor over the next.
func (h *Habits) urgeLead(unit coding.Unit, motor int32) float64 {
	row := h.urges.Find(unit.Key())
	if row < 0 {
		return 0
	}
	urges := h.urges.Row(row)
	return sayOf(urges[motor]) - sayOf(slices.Max(slices.Concat([]float64{0}, urges[:motor], urges[motor+1:])))
}

// weighUrges raises each urge by the examples that it has helped to explain, and lowers it by the chances that it had.
func (h *Habits) weighUrges() {
	motors := h.shape.Responses
	explained, chances := make([]float64, len(h.urges.Units)*motors), make([]float64, len(h.urges.Units))
	totals := make([]float64, len(h.urges.Units))
	for range min(mostSweeps, 1+mostWork/(1+len(h.examples)*len(h.cues))) {
		clear(explained)
		clear(chances)
		for row := range totals {
			totals[row] = sum(h.urges.Row(int32(row)))
		}
		for i := range h.examples {
			e := &h.examples[i]
			own, total := 1.0, float64(motors)
			for _, row := range e.urged {
				own += h.urges.Row(row)[e.motor]
				total += totals[row]
			}
			share, chance := max(e.weight, 0)/own, max(e.weight, 0)/total
			for _, row := range e.urged {
				explained[int(row)*motors+int(e.motor)] += share
				chances[row] += chance
			}
		}
		for row, chance := range chances {
			urges := h.urges.Row(int32(row))
			for motor, urge := range urges {
				urges[motor] = (float64(urge*explained[row*motors+motor]) + urgePrior) / (chance + urgePrior)
			}
		}
	}
}
