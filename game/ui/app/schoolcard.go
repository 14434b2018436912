package app

import (
	"fmt"
	"slices"
	"strings"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/app/school"
	"vivarium/game/ui/input"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/levels"
	"vivarium/sprites"
	"vivarium/world/lists"
)

// selves lists the creatures as they were last shelved.
func (p *picker) selves() []school.Pupil {
	return lists.Map(p.creatures, func(c *card) school.Pupil { return school.Pupil{Creature: *c.kept} })
}

// describeSchool has the school's card offer what comes next, with a picture of that level.
func (p *picker) describeSchool() {
	a, c, course := p.app, p.school, school.BuiltIn()[0]
	pupils, next := course.Pupils(p.selves()), 0
	c.portrait, c.button = nil, nil
	switch {
	case p.carried != nil:
		her := school.PupilOf(p.carried.brain, p.carried.slot)
		next = max(course.Next(her.School), 0)
		c.title, c.about = "Take "+her.Name+" to school", fmt.Sprintf("Level %d: %s.", next+1, course[next].Name)
		c.choose = func() { a.attend(course, next, her) }
	case len(pupils) == 0:
		c.title, c.about = "Start school", fmt.Sprintf("Raise a mouse of your own, in %d short levels that each end in a test.", len(course))
		c.choose = func() { a.startCourse(course) }
		// The first level is a bare room.
		next = min(2, len(course)-1)
	default:
		next = max(course.Next(pupils[0].School), 0)
		c.title, c.about = course.Invitation(pupils[0])
		c.choose = func() { a.goOnWith(course) }
		c.portrait = new(view.Portrait(pupils[0].Learner, pupils[0].Identity))
		c.button = &widget.Button{Label: school.MapLabel, Icon: school.MapIcon, Do: func() { a.showMap(course) }}
		c.button.Tip = input.Chord{Key: variantsKey}.Tip("Her marks, the other levels and other pupils")
	}
	if cover := p.named[course[next].Source.Name]; cover != p.schoolCover {
		p.schoolCover, c.open, c.thumbnail = cover, cover.open, nil
	}
}

// isSchoolRun reports whether the card is an autosave of one of the school's levels.
func (c *card) isSchoolRun() bool {
	return slices.ContainsFunc(school.BuiltIn()[0], func(level *levels.Level) bool { return strings.HasPrefix(c.slot, level.Source.Name+"-") })
}

// drawPupil puts the card's portrait in the middle of its picture, and its button in a corner.
func (c placedCard) drawPupil(ui *widget.UI) {
	picture := c.picture()
	if c.portrait != nil {
		ui.Circle(picture.Centre(), picture.H*0.36, sprites.Panel.Fade(0.92))
		ui.Sprite(*c.portrait, picture.Centre(), picture.H*0.66)
	}
	if c.button != nil {
		b := *c.button
		b.Bare = picture.W < 2*ui.Width(b)
		ui.Button(scene.R(picture.Right()-ui.Width(b)-3, picture.Bottom()-ui.Row()-3, ui.Width(b), ui.Row()), b)
	}
}
