package school

import (
	"cmp"
	"regexp"
	"slices"
	"sync"

	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world/lists"
)

// Course is the levels of one group that have a par, in their order. It has at least one.
type Course []*levels.Level

// mentionsPar spares the reading of levels that cannot be in a course.
var mentionsPar = regexp.MustCompile(`\bpar\b`)

// Courses finds those among some levels. One that cannot be read is left out.
func Courses(sources []levels.Source) (courses []Course) {
	for _, source := range sources {
		if !mentionsPar.MatchString(source.Text) {
			continue
		}
		level, err := levels.Parse(source, 1)
		if err != nil || level.CourseTest() == nil {
			continue
		}
		at := slices.IndexFunc(courses, func(c Course) bool { return c[0].Group == level.Group })
		if at < 0 {
			courses = append(courses, Course{level})
		} else if courses[at].Index(level) < 0 {
			courses[at] = append(courses[at], level)
		}
	}
	for _, course := range courses {
		slices.SortStableFunc(course, func(a, b *levels.Level) int { return cmp.Compare(a.Order, b.Order) })
	}
	return courses
}

// BuiltIn is the courses among the built-in levels.
var BuiltIn = sync.OnceValue(func() []Course {
	return Courses(lists.Map(levels.BuiltinNames(), func(name string) levels.Source {
		source, _ := levels.Builtin(name)
		return source
	}))
})

// Find is the longest of some courses that has a level, or else that level alone. Marks go by name,
// so the first course with that name owns it, and a level with another text than its own is not genuine.
func Find(courses []Course, level *levels.Level) (found Course, genuine bool) {
	for _, course := range courses {
		switch at := course.Index(level); {
		case at < 0:
		case course[at].Source.Text != level.Source.Text && found == nil:
			return course, false
		case course[at].Source.Text == level.Source.Text && len(course) > len(found):
			found = course
		}
	}
	if found == nil {
		return Course{level}, true
	}
	return found, true
}

// Name is that of its group.
func (c Course) Name() string { return cmp.Or(c[0].Group, "Course") }

// Index is a level's place in the course, or -1. Levels are known as their marks are.
func (c Course) Index(level *levels.Level) int {
	return slices.IndexFunc(c, func(own *levels.Level) bool { return own.Group == level.Group && own.Name == level.Name })
}

// Finished stands for the level after the last that she had to pass.
const Finished = -1

// from is the first level that she has yet to pass, looking from an index and then from the start.
func (c Course) from(index int, her sim.Schooling) int {
	for i := range c {
		if at := (index + i) % len(c); her.In(c[at]).Stars == 0 {
			return at
		}
	}
	return Finished
}

// Next is the level that she goes on with. One that she has only looked into does not hold her.
func (c Course) Next(her sim.Schooling) int {
	for _, mark := range slices.Backward(her.Marks) {
		at := slices.IndexFunc(c, func(level *levels.Level) bool { return her.In(level) == mark })
		if at >= 0 && mark.Lessons+mark.Stars > 0 {
			return c.from(at, her)
		}
	}
	return 0
}

// total adds up her marks.
func (c Course) total(her sim.Schooling) (sum sim.Mark) {
	for _, level := range c {
		sum.Stars += her.In(level).Stars
		sum.Lessons += her.In(level).Lessons
	}
	return sum
}
