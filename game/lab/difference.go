package lab

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"vivarium/world/lists"
)

// Difference is a mean less its baseline's, over the same seeds.
type Difference struct {
	Baseline Spread `json:"baseline"`
	Unit     string `json:"unit"`
	// Mean is nil if it is a percentage of nothing.
	Mean *float64 `json:"mean"`
	// Interval is its 95% confidence interval. It is nil if there is one seed, or
	// if it is a percentage of a baseline that could be 0.
	Interval *Interval `json:"interval"`
}

// Interval is a range of values.
type Interval struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

func (d *Difference) String() string {
	switch {
	case d.Mean == nil:
		return "no size, as the baseline is 0"
	case d.Interval == nil:
		return fmt.Sprintf("%s %s (too few runs for a confidence interval)", Round(*d.Mean), d.Unit)
	}
	return fmt.Sprintf("%s %s (95%% confidence interval %s to %s)", Round(*d.Mean), d.Unit, Round(d.Interval.Low), Round(d.Interval.High))
}

// JudgeDifference sets the values of some seeds against a baseline's for the same
// seeds. The claim holds if the whole confidence interval is within the bounds.
// A relative difference is a percentage of the size of the baseline's mean.
func JudgeDifference(says, unit string, bounds Bounds, values, baseline []float64, relative bool) Finding {
	finding := Finding{Says: says, Unit: unit, Bounds: bounds, Spread: SpreadOf(values), Values: values}
	gaps := make([]float64, len(values))
	for i := range gaps {
		if gaps[i] = values[i] - baseline[i]; math.IsNaN(gaps[i]) {
			finding.Unmeasured++
		}
	}
	if finding.Unmeasured > 0 {
		return finding
	}
	d := &Difference{Baseline: SpreadOf(baseline), Unit: unit}
	if unit == "%" {
		d.Unit = "points"
	}
	// A plain difference is a ratio to a scale that is 1 in every run.
	scale := make([]float64, len(gaps))
	for i := range scale {
		scale[i] = 1
		if relative {
			d.Unit, scale[i] = "% of the baseline", math.Copysign(0.01, d.Baseline.Mean)*baseline[i]
		}
	}
	if size := stat.Mean(scale, nil); size != 0 {
		d.Mean, d.Interval = new(stat.Mean(gaps, nil)/size), ratioInterval(gaps, scale)
	}
	finding.Difference, finding.Holds = d, d.Interval != nil && bounds.enclose(*d.Interval)
	return finding
}

// ratioInterval is Fieller's 95% interval for the ratio of two paired means, or nil
// if it has no ends. Where the lower is constant it is Student's paired interval.
func ratioInterval(upper, lower []float64) *Interval {
	n := float64(len(upper))
	if n < 2 {
		return nil
	}
	t := distuv.StudentsT{Sigma: 1, Nu: n - 1}.Quantile(0.975)
	size, reach := stat.Mean(lower, nil), t*t/n
	ratio := stat.Mean(upper, nil) / size
	// Solving for the distance from the ratio keeps an interval of no width exact.
	residuals := lists.Make(len(upper), func(i int) float64 { return upper[i] - float64(ratio*lower[i]) })
	a := size*size - reach*stat.Variance(lower, nil)
	if a <= 0 {
		return nil
	}
	b, c := reach*stat.Covariance(residuals, lower, nil), reach*stat.Variance(residuals, nil)
	root := math.Sqrt(b*b + a*c)
	return &Interval{ratio + (-b-root)/a, ratio + (-b+root)/a}
}

// enclose asks that a bound of 0 be passed and not only met, or two groups that
// are just alike would show that each does better than the other.
func (b Bounds) enclose(interval Interval) bool {
	onlyMet := b.AtMost == nil && *b.AtLeast == 0 && interval.Low == 0 || b.AtLeast == nil && *b.AtMost == 0 && interval.High == 0
	return b.contain(interval.Low) && b.contain(interval.High) && !onlyMet
}
