package levels

// LongestCourseTest is the most trials in a test that has a par. The player watches them all.
const LongestCourseTest = 10

// TopMark is the most stars that a level of a course gives.
const TopMark = 3

func (p Phase) isTest() bool { return p.Pass > 0 }

// CourseTest is the phase that has a par, or nil if the level is part of no course.
func (l *Level) CourseTest() *Phase {
	if last := len(l.Phases) - 1; last >= 0 && l.Phases[last].Par > 0 {
		return &l.Phases[last]
	}
	return nil
}

// Stars is the mark for passing a course's test after so many lessons.
func (p *Phase) Stars(lessons int) int {
	switch {
	case lessons <= p.Par:
		return TopMark
	case lessons <= 2*p.Par:
		return TopMark - 1
	}
	return 1
}
