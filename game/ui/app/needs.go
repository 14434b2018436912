package app

import (
	"regexp"
	"slices"

	"vivarium/game/sim"
	"vivarium/game/ui/input"
	"vivarium/levels"
)

// needs is what a run has called for beyond the first screen. Nothing leaves it, so that no button comes and goes.
type needs struct {
	buttons [len(input.Bindings)]bool
	// brain says that the level is about her brain or a curve.
	brain bool
	// level and prompt are those whose words were last read.
	level  *levels.Level
	prompt *levels.Prompt
}

// brainWords send the player to the brain panel.
var brainWords = regexp.MustCompile(`\b(panel|tab|cumulative record|her network|mediators?)\b`)

// noteNeeds brings them up to date with the run, and with what the player is being told.
func (s *session) noteNeeds() {
	n, level, her, prompt := &s.needs, s.run.Level(), s.selected.Creature(), s.tutor.Prompt()
	if level != n.level || prompt != n.prompt {
		n.level, n.prompt = level, prompt
		words := s.situation().Stories()
		if prompt != nil {
			words = append(words, s.tutor.Text(prompt))
		} else {
			words = append(words, s.situation().UsualAdvice())
		}
		n.read(words)
		// A level that runs by itself is there to be watched.
		watched := !level.Paused && s.run.Verdict() == sim.NoPuzzle
		n.brain = n.brain || len(level.Prompts) == 0 && (watched || slices.Contains(level.Shows, levels.MarkBridges))
	}
	note := func(needed bool, actions ...input.Action) {
		for _, action := range actions {
			n.buttons[action] = n.buttons[action] || needed
		}
	}
	note(s.run.CanRedo(), input.Redo)
	note(len(s.app.options.Runs) > 1, input.PreviousLevel, input.NextLevel)
	note(len(s.run.Creatures()) > 1, input.NextCreature)
	note(s.teacher.Paired(), input.TwoTeachers)
	note(s.timeline.Marking(), input.Mark)
	// A tutorial brings in each of these when it is ready to, and a course has no use for them.
	if prompt == nil && s.stay == nil {
		note(her.Lessons.Last.ByHand > 0 || her.Ending() && her.Lessons.CanRepeat(), input.RepeatLesson)
		note(s.run.Phase() != nil, input.NextPhase)
	}
}

func (n *needs) read(words []string) {
	for _, text := range words {
		n.brain = n.brain || brainWords.MatchString(text)
		for _, action := range input.Named(text) {
			n.buttons[action] = true
		}
	}
}
