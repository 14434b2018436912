package app

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"vivarium/game/platform/host"
	"vivarium/game/protocol/link"
	"vivarium/game/sim"
	"vivarium/game/ui/input"
)

func driveLink(t *testing.T, fragment string) *driver {
	return driveWith(t, Options{Files: host.Disk{Autosaves: t.TempDir()}, Runs: []*sim.Run{sim.New(must(link.Decode(fragment)).Level)}})
}

func TestTheLabsLinksOpenAndTheirChoicesAreInTheMenus(t *testing.T) {
	steps := regexp.MustCompile("`#(level=[^`]+)`|[Pp]ress `(O)`" + `|\*\*(\w+)\*\*\s+to\s+\*([^*]+)\*`)
	spaces := regexp.MustCompile(`\s+`)
	page := string(must(os.ReadFile("../../../docs/labs.md")))
	for _, title := range []string{"Habit, map or memory?", "Shaping and schedules", "Blocking and surprise"} {
		t.Run(title, func(t *testing.T) {
			_, lab, _ := strings.Cut(page, "\n## "+title)
			lab, _, _ = strings.Cut(lab, "\n## ")
			handout := spaces.ReplaceAllString(lab, " ")
			var d *driver
			choices := 0
			for _, step := range steps.FindAllStringSubmatch(handout, -1) {
				switch fragment, key, menu, option := step[1], step[2], step[3], step[4]; {
				case fragment != "":
					d = driveLink(t, fragment)
				case key != "":
					d.act(input.RunAnimals)
				default:
					d.click(menu, option)
					choices++
				}
				if d.shows("Stop") {
					d.click("Stop")
				}
			}
			want(t, "some choices were made", choices > 5, true)
		})
	}
}

func TestTheShapingLabsRecordFitsASmallWindow(t *testing.T) {
	d := driveLink(t, "level=tutorial-shaping")
	d.fit(windows[0])
	if !d.shows("Curve") {
		d.tap('B')
	}
	want(t, "the height of Measure", d.find("Measure").H, d.ui.Row())
}
