// Package portegys reruns Portegys' paper on context learning in Mona.
package portegys

import "vivarium/game/lab/papers"

// Paper lists the paper's experiments.
func Paper() papers.Paper {
	return papers.Paper{
		Name:     "mona",
		Title:    "An Application of Context-Learning in a Goal-Seeking Neural Network",
		Citation: "Thomas E. Portegys, Illinois State University",
		Summary: "Mona is a network that plans: motive flows back from a goal through mediators, neurons that each expect one event to " +
			"lead to another. The paper has her learn a maze in which the door that opened in the first room must be taken again in " +
			"the last, with look-alike rooms between. “She” here is the learner classic, which is the paper's algorithm and nothing more. " +
			"“Our Mona” is the learner mona, which came after and works otherwise. A claim that begins “Unlike the paper's” is a " +
			"finding of the paper that does not emerge.",
		Sections: []papers.Section{
			{Name: "figures-2-3", Title: "Figures 2 and 3: the mouse-hole", Run: mouseHole,
				Says: "A mouse wants her own hole, and no other. “Hole Ready” is not enabled, so motive bypasses the move into a hole and " +
					"flows to “Go Room”. When that has fired, a wager from “Room Ready” enables “Hole Ready”, and she goes in."},
			{Name: "figure-4", Title: "Figure 4: the maze", Run: maze,
				Says: "One door, drawn afresh for each trial, leads out of Start, and the same door leads from room B to the goal. Mona is " +
					"led through the ends and the middle in turn for 150 trials, never through the whole maze. She then runs free for " +
					"100 trials while her memory is cut from 150 mediators to 100, and the next 100 are her test."},
			{Name: "figures-5-6", Title: "Figures 5 and 6: the bridge", Run: bridge,
				Says: "In the network that she has learned, a bridge joins the mediator for a door at Start to the one for that door at B. " +
					"When the first fires, the bridge's wager raises the second's enablement, which stays raised while she crosses the middle."},
			{Name: "figure-7", Title: "Figure 7: Mona's score", Run: figure7,
				Says: "Over ten mazes of each size, the length of the middle hardly matters. In the paper, more doors lower her score."},
			{Name: "figure-8", Title: "Figure 8: Q-learning", Run: qLearning,
				Says: "With each middle room given a mark of its own, Q-learning gets to the last door and guesses, so it scores one in " +
					"the number of doors. Without the marks it does much worse."},
			{Name: "recurrent", Title: "Recurrent networks", Run: recurrent,
				Says: "Neither an Elman network nor an auto-associative one learned more than short two-door mazes."},
			{Name: "random", Title: "A random learner", Run: random,
				Says: "The paper has no such baseline. It shows how much of any score is luck."},
			{Name: "controls", Title: "Two controls: no hierarchy, and a short history", Run: controls,
				Says: "The paper credits the hierarchy, and a firing history that spans the maze. If that is right, and the maze leaks no " +
					"hint, Mona without either must still reach room B, and fall to chance there."},
			{Name: "parasites", Title: "Parasites", Run: parasites,
				Says: "A parasite grows strong under the guidance of a more reliable mediator, until it forces a wrong choice. That diminishes " +
					"it, and a new cycle begins. Mediators out of context, many of them parasites, caused most of the paper's errors."},
			{Name: "readings", Title: "The readings that the paper leaves open", Run: compareReadings,
				Says: "The paper gives one equation and few numbers. Each row takes one of our readings of it the other way."},
			{Name: "appendix-a", Title: "Appendix A: a training trial", Run: appendix,
				Says: "The paper lists the room and the response at each of the nine cycles of one taught trial."},
		},
	}
}
