package school

import (
	"fmt"
	"slices"
	"testing"

	"vivarium/game/sim"
	"vivarium/game/ui/app/keeping"
	"vivarium/levels"
	"vivarium/world/lists"
)

func sourceOf(group, name string, order int) levels.Source {
	const text = "name = %q\ngroup = %q\norder = %d\n[world]\nmap = 'S.G'\n[[phase]]\ntrials = 9\n[[phase]]\ntrials = 5\npass = 4\nfreeze = true\npar = 2\n"
	return levels.Source{Name: name + ".toml", Text: fmt.Sprintf(text, name, group, order)}
}

var abc = Courses([]levels.Source{sourceOf("Art", "a", 1), sourceOf("Art", "b", 2), sourceOf("Art", "c", 3)})[0]

func TestACourseIsTheLevelsOfAGroupThatHaveAPar(t *testing.T) {
	courses := Courses([]levels.Source{
		sourceOf("Art", "b", 2), sourceOf("Gym", "z", 1), {Text: "par"}, {Text: "group = 'Art'\nabout = 'no par'\n[world]\nmap = 'S.G'"},
		sourceOf("Art", "a", 1), sourceOf("Art", "b", 3),
	})
	names := lists.Map(courses[0], func(level *levels.Level) string { return level.Name })
	if len(courses) != 2 || !slices.Equal(names, []string{"a", "b"}) {
		t.Errorf("%d courses, the first of %v", len(courses), names)
	}
	if found, genuine := Find(append(courses, abc), abc[1]); len(found) != 3 || !genuine {
		t.Errorf("found a course of %d, not the longest", len(found))
	}
	if _, genuine := Find(courses, Courses([]levels.Source{sourceOf("Art", "a", 7)})[0][0]); genuine {
		t.Error("an edited level counts as the course's")
	}
}

func markIn(level string, lessons, stars int) sim.Mark {
	return sim.Mark{Course: "Art", Level: level, Lessons: lessons, Stars: stars}
}

func TestWhatIsNext(t *testing.T) {
	for _, test := range []struct {
		why   string
		marks []sim.Mark
		next  int
	}{
		{"new", nil, 0},
		{"passed one", []sim.Mark{markIn("a", 2, 3)}, 1},
		{"only looked into the last", []sim.Mark{markIn("a", 2, 3), markIn("c", 0, 0)}, 1},
		{"skipped to the last", []sim.Mark{markIn("a", 2, 3), markIn("c", 1, 0)}, 2},
		{"passed the last", []sim.Mark{markIn("a", 2, 3), markIn("c", 0, 3)}, 1},
		{"went back", []sim.Mark{markIn("b", 2, 3), markIn("a", 5, 1)}, 2},
		{"passed all", []sim.Mark{markIn("a", 1, 3), markIn("b", 9, 1), markIn("c", 0, 3)}, Finished},
	} {
		if got := abc.Next(sim.Schooling{Marks: test.marks}); got != test.next {
			t.Errorf("%s: %d is next, not %d", test.why, got, test.next)
		}
	}
}

func TestOfHerSelvesTheOneWhoWentFurthestGoesOnWithTheBestMarks(t *testing.T) {
	self := func(id, slot string, entries int, marks ...sim.Mark) Pupil {
		past := sim.Past{Identity: sim.Identity{ID: id}, School: sim.Schooling{Entries: entries, Marks: marks}}
		return Pupil{Creature: keeping.Creature{Past: past, Slot: slot}}
	}
	pupils := abc.Pupils([]Pupil{
		self("pip", "left behind", 1, markIn("a", 2, 3)),
		self("wren", "never at school", 0),
		self("pip", "further", 2, markIn("a", 9, 1), markIn("b", 1, 0)),
		self("pip", "older", 2, markIn("a", 9, 1), markIn("c", 4, 2)),
	})
	if len(pupils) != 1 || pupils[0].Slot != "further" || abc.total(pupils[0].School).Stars != 5 {
		t.Errorf("the pupils are %+v", pupils)
	}
}
