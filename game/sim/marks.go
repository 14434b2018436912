package sim

import (
	"errors"
	"slices"

	"vivarium/levels"
)

// Mark is how a creature stands in one level of a course.
type Mark struct {
	// Course is the level's group, and Level its name.
	Course string `json:"course"`
	Level  string `json:"level"`
	// Lessons counts all that she has had there. Stars is her best mark, or 0 until she passes.
	Lessons int `json:"lessons,omitzero"`
	Stars   int `json:"stars,omitzero"`
}

func (m Mark) sameLevel(other Mark) bool { return m.Course == other.Course && m.Level == other.Level }

// Schooling is her progress through courses. It goes with her brain, and copies of her share its list.
type Schooling struct {
	// Entries counts the times that she has come into their levels, so a later self has more.
	Entries int `json:"entries"`
	// Marks has the level that she entered latest last.
	Marks []Mark `json:"marks"`
}

const mostMarks = 1000

// In is her mark in a level, which is blank if she has never been there.
func (s Schooling) In(level *levels.Level) Mark {
	mark := Mark{Course: level.Group, Level: level.Name}
	if i := slices.IndexFunc(s.Marks, mark.sameLevel); i >= 0 {
		return s.Marks[i]
	}
	return mark
}

// with makes a mark her latest.
func (s Schooling) with(mark Mark) Schooling {
	others := slices.DeleteFunc(slices.Clone(s.Marks), mark.sameLevel)
	s.Marks = append(others[max(len(others)+1-mostMarks, 0):], mark)
	return s
}

// Succeeding gives her the entries of another self of hers, and any better marks that that one has earned.
func (s Schooling) Succeeding(other Schooling) Schooling {
	s.Entries, s.Marks = max(s.Entries, other.Entries), slices.Clone(s.Marks)
	for _, theirs := range other.Marks {
		if i := slices.IndexFunc(s.Marks, theirs.sameLevel); i >= 0 {
			s.Marks[i].Stars = max(s.Marks[i].Stars, theirs.Stars)
		} else if theirs.Stars > 0 && len(s.Marks) < mostMarks {
			s.Marks = slices.Insert(s.Marks, 0, theirs)
		}
	}
	return s
}

func (s Schooling) check() error {
	// This leaves room to count on where an int has 32 bits.
	const most = 1 << 30
	unsound := func(m Mark) bool { return min(m.Lessons, m.Stars) < 0 || m.Lessons > most || m.Stars > levels.TopMark }
	if s.Entries < 0 || s.Entries > most || len(s.Marks) > mostMarks || slices.ContainsFunc(s.Marks, unsound) {
		return errors.New("her marks are out of range")
	}
	return nil
}
