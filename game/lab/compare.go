package lab

import (
	"context"
	"strconv"

	"vivarium/agents"
	"vivarium/levels"
)

// Comparison is a claim, and the same measure of other learners in its place.
type Comparison struct {
	Finding
	// Learner is the one of which the claim is made.
	Learner *agents.Kind
	Rivals  []Finding
}

// Compare measures each of a level's claims, and then each rival with its default
// parameters. It leaves out claims that bring in another learner themselves.
func Compare(ctx context.Context, level *levels.Level, rivals []*agents.Kind, seeds int, progress Progress) ([]Comparison, error) {
	var comparisons []Comparison
	for i := range level.Claims {
		claim, progress := &level.Claims[i], progress.Part(i, len(level.Claims))
		if claim.Learner != "" {
			continue
		}
		own, err := level.ForClaim(i)
		if err != nil {
			return nil, err
		}
		comparison := Comparison{Learner: learnerOf(own), Rivals: make([]Finding, len(rivals))}
		if comparison.Finding, err = check(ctx, claim, own, seeds, progress.Part(0, len(rivals)+1)); err != nil {
			return nil, err
		}
		for j, kind := range rivals {
			rival := own
			if rival.Level, err = own.Level.Varied("", plainLearner(kind)...); err != nil {
				return nil, err
			}
			if comparison.Rivals[j], err = check(ctx, claim, rival, seeds, progress.Part(j+1, len(rivals)+1)); err != nil {
				return nil, err
			}
		}
		comparisons = append(comparisons, comparison)
	}
	return comparisons, nil
}

func learnerOf(subject levels.Subject) *agents.Kind {
	entries, index := subject.Level.Agents, subject.Creature
	for index >= entries[0].Count {
		entries, index = entries[1:], index-entries[0].Count
	}
	return entries[0].Kind
}

// plainLearner gives every creature a learner with its default parameters.
func plainLearner(kind *agents.Kind) []levels.Setting {
	settings := []levels.Setting{levels.UseLearner(kind.Name)}
	for _, param := range kind.Params {
		settings = append(settings, levels.Setting{Key: "agent." + kind.Name + "." + param.Name, Value: strconv.FormatFloat(param.Default, 'g', -1, 64)})
	}
	return settings
}
