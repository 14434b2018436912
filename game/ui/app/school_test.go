package app

import (
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"vivarium/game/sim"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/app/school"
	"vivarium/game/ui/input"
	"vivarium/world"
)

// corridor is a level of a course that one lesson passes, and that an untaught mouse fails.
func corridor(order int) string {
	return fmt.Sprintf(`name = "Corridor %d"
group = "Corridors"
order = %[1]d
[world]
senses = "place + sight"
time_limit = 30
map = 'S.......G'
[[phase]]
say = "Lead her east."
trials = 50
[[phase]]
trials = 5
pass = 4
par = 3
freeze = true
set = { world.time_limit = 10 }
`, order)
}

// atCourse opens the first of two corridors, which are in the folder.
func atCourse(t *testing.T) *driver {
	t.Helper()
	d := drive(t)
	writeFile(t, "one.toml", corridor(1))
	writeFile(t, "two.toml", corridor(2))
	d.OpenFile("one.toml", []byte(corridor(1)))
	return d
}

// giveLessons leads her by the keys, as the guide would.
func (d *driver) giveLessons(lessons int) {
	keys := map[world.Move]input.Key{world.North: input.Up, world.South: input.Down, world.East: input.Right, world.West: input.Left}
	for range lessons {
		if d.her().Ending() {
			d.act(input.Step)
		}
		for !d.her().Ending() {
			move, _ := d.her().World().NewGuide().Lead(&d.her().Body, world.Aim{}, 0)
			d.tap(keys[move])
		}
	}
}

// sitTest returns how long the player had to watch.
func (d *driver) sitTest() (watched time.Duration) {
	d.t.Helper()
	d.act(input.TestHer)
	d.until("the test is over", func() bool {
		watched += frameTime
		return d.dialog != nil
	})
	return watched
}

func (d *driver) wantStanding(level string, lessons, stars int) {
	d.t.Helper()
	mark := d.Run().Standing().Mark
	want(d.t, "her mark", mark, sim.Mark{Course: mark.Course, Level: level, Lessons: lessons, Stars: stars})
}

func (d *driver) keptSelves() int {
	d.Autosave()
	d.jobs.Wait()
	return len(must(keeping.Creatures(d.folder.Files, nil)))
}

func TestTwoPressesOfEnterStartSchool(t *testing.T) {
	d, course := drive(t), school.BuiltIn()[0]
	d.tap(input.Enter)
	d.Frame()
	for _, letter := range "Ada" {
		d.Handle(input.Event{Kind: input.Typed, Char: letter})
	}
	d.tap(input.Enter)
	d.wantStanding(course[0].Name, 0, 0)
	if watched := d.sitTest(); watched > 15*time.Second || watched < 5*time.Second {
		t.Errorf("a test that she fails takes %v", watched)
	}
	d.find("Not yet")
	d.tap(input.Enter)
	d.giveLessons(1)
	d.find("1 lesson")
	must(0, d.Close())

	next := d.again()
	next.Frame()
	want(t, "the card that Enter opens", next.picker.chosen.title, "Ada goes on with level 1")
	next.tap(input.Enter)
	next.wantStanding(course[0].Name, 1, 0)
	want(t, "the run that she goes on in", hashOf(next.Run()), hashOf(d.Run()))

	next.click(school.MapLabel, "New pupil", "Green", "Start level 1")
	next.wantStanding(course[0].Name, 0, 0)
	want(t, "the second pupil", next.her().Title()+", "+next.her().Self.Colour, "Pip, green")
	next.click(school.MapLabel, "Ada", course[2].Name)
	want(t, "who skipped ahead", next.her().Title()+" in "+next.Run().Level().Name, "Ada in "+course[2].Name)
	want(t, "creatures", next.keptSelves(), 2)

	next.act(input.Picker)
	for _, c := range slices.Clone(next.picker.creatures) {
		(&deletion{picker: next.picker, cards: []*card{c}}).delete()
	}
	next.find("Start school")
}

func TestACourseInTheFolderGoesFromLevelToLevelAndEndsInHerMarks(t *testing.T) {
	d := atCourse(t)
	d.giveLessons(4)
	d.sitTest()
	d.wantStanding("Corridor 1", 4, 2)
	d.find("Film a GIF")
	writeFile(t, "two.toml", corridor(2)+"# Saved meanwhile.\n")
	d.click("Next level")
	d.click(school.TestLabel, "Skip")
	d.wait(time.Second)
	d.wantStanding("Corridor 2", 0, 3)
	d.tap(input.Enter)
	d.find("Pip has passed them all")
	want(t, "creatures", d.keptSelves(), 1)

	d.click("Corridor 1")
	d.giveLessons(3)
	d.sitTest()
	d.wantStanding("Corridor 1", 7, 2)
	want(t, "her marks", len(d.her().Self.School.Marks), 2)
	want(t, "creatures after a replay", d.keptSelves(), 1)
}

func TestInAPlaylistSheComesBackWithWhatSheLearnedLater(t *testing.T) {
	d := drive(t, corridor(1), corridor(2))
	d.giveLessons(1)
	first := d.Run()
	d.act(input.NextLevel, input.PreviousLevel)
	want(t, "the run after a look at the next level", d.Run(), first)
	d.act(input.NextLevel)
	d.giveLessons(2)
	later := d.Run().StartLevel()
	d.act(input.PreviousLevel)
	d.wantStanding("Corridor 1", 1, 0)
	want(t, "her lessons in the later level", d.her().Self.School.In(later).Lessons, 2)
	want(t, "creatures", d.keptSelves(), 1)
}

func TestATestAndANewBeginningCanBeUndoneButNotHerEnrolment(t *testing.T) {
	d := atCourse(t)
	d.giveLessons(3)
	d.sitTest()
	d.act(input.Undo)
	d.wantStanding("Corridor 1", 3, 0)
	d.act(input.Redo, input.StartOver)
	d.wantStanding("Corridor 1", 0, 3)
	want(t, "creatures", d.keptSelves(), 1)
	d.act(input.Undo)
	d.wantStanding("Corridor 1", 3, 3)
	for range 40 {
		d.act(input.Undo)
	}
	d.wantStanding("Corridor 1", 0, 0)
	want(t, "her name", d.her().Title(), "Pip")
}

func TestAfterAChangeOnlyANewBeginningEarnsAMark(t *testing.T) {
	d := atCourse(t)
	d.giveLessons(3)
	d.play.teacher.Do(sim.Edit(corridor(1), corridor(1)+"# Edited.\n"))
	d.sitTest()
	d.find("No mark")
	d.wantStanding("Corridor 1", 3, 0)
	d.click(school.AgainLabel)
	d.giveLessons(3)
	d.sitTest()
	d.wantStanding("Corridor 1", 3, 3)
	want(t, "creatures", d.keptSelves(), 1)

	d.OpenFile("mine.toml", []byte(corridor(2)+"# Edited.\n"))
	d.wantNotice("earns no mark")
	want(t, "a pupil in an edited copy", d.Run().Schooling(), false)
}

func TestHerBrainFileHoldsHerProgress(t *testing.T) {
	d := atCourse(t)
	d.giveLessons(2)
	d.act(input.TakeAlong)
	d.click("Export")
	file := must(os.ReadFile("pip.brain"))

	elsewhere := drive(t)
	elsewhere.drop("pip.brain", file)
	elsewhere.find("Take Pip to school")
	elsewhere.OpenFile("one.toml", []byte(corridor(1)))
	elsewhere.wantStanding("Corridor 1", 2, 0)
	want(t, "the verdict", elsewhere.Run().Verdict(), sim.Undecided)
}

func TestTwoWindowsLoseNoMark(t *testing.T) {
	d := atCourse(t)
	d.giveLessons(2)
	d.keptSelves()
	other := d.again()
	other.OpenFile("one.toml", []byte(corridor(1)))
	other.giveLessons(1)
	other.sitTest()
	other.keptSelves()
	d.giveLessons(1)
	d.click(school.MapLabel)
	d.find("Pip goes on with level 2")
}

func TestStartingOverWhileBuildingACoursesLevelKeepsTheWayBackAndTheRecording(t *testing.T) {
	d := atCourse(t)
	d.giveLessons(1)
	left := d.Run()
	d.play.teacher.Do(sim.Wipe(0))
	d.act(input.Record, input.Editor, input.StartOver)
	d.wantNotice("Undo brings back the run")
	want(t, "recording", d.play.studio.Recording(), true)
	d.act(input.Editor, input.Undo)
	want(t, "back in the run that was left", d.Run() == left, true)
}

func TestAnEditedCopyOfASchoolLevelInTheFolderEarnsNoMark(t *testing.T) {
	d, copied := drive(t), school.BuiltIn()[0][0].Source.Text+"# Edited.\n"
	writeFile(t, "easy.toml", copied)
	d.OpenFile("easy.toml", []byte(copied))
	d.wantNotice("earns no mark")
	want(t, "a pupil in it", d.Run().Schooling(), false)
}
