package yardstick

import (
	"fmt"
	"strings"
)

// course is the trials that a learner has. They come in the order of the fields,
// and she learns in all of them.
type course struct {
	lessons, shaping, practice int
	// corrections are further lessons.
	corrections, test int
	// limit is the most moves in a trial, and testLimit another for the test.
	limit, testLimit int
	// memory is the most mediators that a learner keeps in the test.
	memory int
	// modular has the first lessons show the ends and the middle of the rooms in turn.
	modular bool
	// The rest are keys of a level.
	abrupt        bool
	mistakes      float64
	delay, jitter int
}

// scene is the world from one trial on, counted from 0, as lines of a phase.
type scene struct {
	from int
	// set changes the world, and route is for whoever teaches in it.
	set, route string
}

// key is a line of a level, or none for a zero.
func key[T comparable](name string, value T) string {
	var zero T
	if value == zero {
		return ""
	}
	return fmt.Sprintf("%s = %#v\n", name, value)
}

// timeLimit leaves room for a trial's last tick, which takes no move.
func timeLimit(name string, moves int) string {
	if moves == 0 {
		return ""
	}
	return key(name, moves+1)
}

// level writes the course, in a world with some keys. Each scene begins a phase.
func (c course) level(worldKeys string, scenes ...scene) string {
	var text strings.Builder
	text.WriteString("[world]\n" + timeLimit("time_limit", c.limit) + key("abrupt", c.abrupt) + worldKeys)
	lesson := ""
	if c.modular {
		lesson = "modular"
	}
	trial, route := 0, ""
	for _, stage := range []struct {
		name, teacher, keys string
		trials              int
	}{
		{"lessons", "guide", key("lesson", lesson) + key("mistakes", c.mistakes), c.lessons},
		{"shaping", "clicker", key("delay", c.delay) + key("jitter", c.jitter), c.shaping},
		{"practice", "", "", c.practice},
		{"corrections", "guide", "", c.corrections},
		{"test", "", key("memory", c.memory) + timeLimit("set.world.time_limit", c.testLimit), c.test},
	} {
		for name, end := stage.name, trial+stage.trials; trial < end; name = fmt.Sprint(stage.name, " after trial ", trial) {
			keys, until := stage.keys, end
			if len(scenes) > 0 && scenes[0].from == trial {
				keys, route, scenes = keys+scenes[0].set, scenes[0].route, scenes[1:]
			}
			if len(scenes) > 0 {
				until = min(end, scenes[0].from)
			}
			if stage.teacher != "" {
				keys = key("teacher", stage.teacher) + route + keys
			}
			text.WriteString("\n[[phase]]\n" + key("name", name) + key("trials", until-trial) + keys)
			trial = until
		}
	}
	return text.String()
}
