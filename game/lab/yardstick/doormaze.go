package yardstick

import (
	"fmt"
	"strconv"
	"strings"

	"vivarium/agents/chance"
	"vivarium/world/lists"
)

// doorCourse is a family of courses in the maze of the Mona paper.
type doorCourse struct {
	doors, length, lessons, practice span
	// changed draws another path when the practice is over.
	changed bool
	// striped gives every other middle room a second look.
	striped bool
	// course has what is not drawn.
	course course
}

func (d doorCourse) draw(dice *chance.Stream) instance {
	doors, length, c := d.doors.draw(dice), d.length.draw(dice), d.course
	c.lessons, c.practice, c.test = d.lessons.draw(dice), d.practice.draw(dice), 100
	path := drawPath(dice, doors, length)
	keys := fmt.Sprintf("kind = \"rooms\"\ndoors = %d\npath = %s\n", doors, path)
	if d.striped {
		keys += "looks = 2\n"
	}
	var scenes []scene
	if d.changed {
		other := path
		for other == path {
			other = drawPath(dice, doors, length)
		}
		scenes = append(scenes, scene{from: c.lessons + c.practice, set: "set.world.path = " + other + "\n"})
	}
	return instance{text: c.level(keys, scenes...), score: wins}
}

// changedPath has lessons and a long habit, and then so many lessons of another path.
func changedPath(corrections int) doorCourse {
	return doorCourse{
		doors: span{3, 5}, length: span{4, 8}, lessons: span{10, 30}, practice: span{150, 210},
		changed: true, course: course{corrections: corrections},
	}
}

// drawPath lists the door out of room A and out of each middle room, from 1.
func drawPath(dice *chance.Stream, doors, length int) string {
	path := lists.Make(length+1, func(int) string { return strconv.Itoa(between(dice, 1, doors)) })
	return "[" + strings.Join(path, ", ") + "]"
}
