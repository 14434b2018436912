// Package portegys reruns Portegys' paper on context learning in Mona.
package portegys

import "vivarium/game/papers"

// Paper lists the paper's experiments.
func Paper() papers.Paper {
	return papers.Paper{
		Name:     "mona",
		Title:    "An Application of Context-Learning in a Goal-Seeking Neural Network",
		Citation: "Thomas E. Portegys, Illinois State University",
		Summary: "Mona is a network that plans: motive flows back from a goal through mediators, neurons that each expect one event to " +
			"lead to another. The paper has her learn a maze in which the door that opened in the first room must be taken again in " +
			"the last, with look-alike rooms between.",
		Sections: []papers.Section{
			{Name: "figure-4", Title: "Figure 4: the maze", Run: maze,
				Says: "One door, drawn afresh for each trial, leads out of Start. The same door leads from room B to the goal."},
		},
	}
}

func maze(page *papers.Page) error {
	level, err := page.Level("context-maze")
	if err != nil {
		return err
	}
	return page.LevelClaims(level, 0)
}
