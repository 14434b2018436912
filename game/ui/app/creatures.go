package app

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"vivarium/game/sim"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/app/tutor"
)

var petNames = []string{"Pip", "Hazel", "Clover", "Maple", "Juno", "Tansy", "Wren", "Fern"}

// shelveCreatures looks again at those that are kept.
func (p *picker) shelveCreatures() {
	var known []*keeping.Creature
	for _, c := range p.creatures {
		known = append(known, c.kept)
	}
	creatures, err := keeping.Creatures(p.app.folder.Files, known)
	p.app.notices.Report(err)
	p.creatures = nil
	namesakes := map[string]int{}
	for _, kept := range creatures {
		c := &card{kept: kept, title: kept.Name, about: "Kept on " + kept.Written.Format("2 January at 15:04") + ".\n" + travelsOf(&kept.Past)}
		namesakes[kept.Name]++
		if kept.Name == "" {
			c.title, c.about = kept.Slot, "This creature cannot be read."
		} else if namesakes[kept.Name] > 1 {
			c.title += fmt.Sprintf(" (%d)", namesakes[kept.Name])
		}
		p.creatures = append(p.creatures, c)
	}
}

// travelsOf says where she has been, the latest first.
func travelsOf(past *sim.Past) string {
	var names []string
	for _, visit := range slices.Backward(past.Places) {
		names = append(names, visit.Name)
	}
	if len(names) == 0 {
		return "She comes from a brain file."
	}
	return "Has been in: " + strings.Join(names, " · ")
}

// newIdentity has a name that no kept creature has.
func (p *picker) newIdentity(colour int) sim.Identity {
	p.shelveCreatures()
	for i := 0; ; i++ {
		name := petNames[i%len(petNames)]
		if round := i / len(petNames); round > 0 {
			name += " " + strconv.Itoa(round+1)
		}
		if !slices.ContainsFunc(p.creatures, func(c *card) bool { return c.kept.Name == name }) {
			return sim.Identity{ID: strings.ToLower(rand.Text()[:12]), Name: name, Colour: sim.Colours[colour%len(sim.Colours)]}
		}
	}
}

// toEnd pauses where the run has come to, since a command in its past would leave a branch.
func (s *session) toEnd() {
	s.teacher.RunTapsIfPaused()
	if s.run.Tick() < s.run.End() {
		s.notices.Say("The run has gone on to its last tick, so that nothing learned is left behind.")
	}
	s.Seek(s.run.End())
}

// seatFor is the creature whose place a newcomer takes: her own earlier self, or else for
// choice one who has her learner, is nobody's own, and is selected.
func (s *session) seatFor(newcomer *sim.StoredBrain) (seat int) {
	best := -1
	for i, c := range s.run.Creatures() {
		merit := 0
		for _, holds := range []bool{c.Guest == nil, c.Self.ID == newcomer.ID, c.Learner == newcomer.Learner, c.Self.ID == "", i == s.selected.Index()} {
			merit *= 2
			if holds {
				merit++
			}
		}
		if merit > best {
			seat, best = i, merit
		}
	}
	return seat
}

// welcome puts a creature in another's place, says what that changes, and reports whether it could.
func (s *session) welcome(seat int, newcomer *sim.StoredBrain, from string, taught bool) bool {
	// Whoever makes way may be the player's own.
	s.keeper.AutosaveNow()
	before, level := *s.run.Creatures()[seat], s.run.Level()
	// A tutorial's prompts go by its phases.
	taught = taught || len(level.Prompts) > 0
	lessons := s.run.LessonsAhead()
	if !s.teacher.Do(sim.Arrive(seat, newcomer, from, taught)) {
		return false
	}
	s.teacher.Select(seat)
	s.tutor.Did(tutor.DidAlong)
	her := s.run.Creatures()[seat]
	news := []string{fmt.Sprintf("%s has come to “%s”.", her.Title(), level.Name)}
	say := func(holds bool, sentence string) {
		if holds {
			news = append(news, sentence)
		}
	}
	say(newcomer.Knows(level), "She has been here before.")
	say(before.Learner != her.Learner, fmt.Sprintf("Her learner, %s, takes the place of the level's %s.", her.Agent.Kind.Title, before.Agent.Kind.Title))
	say(before.Learner != her.Learner && her.Agent.Count > 1, "The rest of that crowd begin anew with it.")
	say(before.Self.ID != "" && before.Self.ID != her.Self.ID, before.Title()+" makes way, and is kept in Levels.")
	say(before.Self.ID == "" && before.Trials+before.AssistedTicks > 0, "Undo brings back the one who was here.")
	brought := s.run.Level().Tricks().Beyond(level.Tricks())
	say(brought != "", "She brings her tricks, so this level now has "+brought+".")
	say(len(her.Responses) > len(newcomer.Responses), "Some of the moves here are new to her.")
	say(her.HasIdleMoves(), "She must find out that some of her old moves do nothing here.")
	say(lessons && !taught, "Its scripted lessons and phases are left out, so she is on her own.")
	say(lessons && taught, "The level's teacher will give her its lessons.")
	say(s.run.Frozen(her), "She learns nothing in this phase.")
	say(s.run.Verdict() == sim.Forfeit, "She may try the puzzle, but only a newborn can win it.")
	s.notices.Announce(strings.Join(news, " "))
	return true
}

// loadBrain gives a file's brain to the selected creature. If it does not fit her, its own creature comes instead.
func (s *session) loadBrain(name string, data []byte) {
	brain, err := sim.ReadBrain(name, data)
	if !s.notices.Report(err) {
		return
	}
	s.keeper.AutosaveNow()
	seat := s.selected.Index()
	title := s.selected.Creature().Title()
	if s.run.Do(sim.LoadBrain(seat, brain)) != nil {
		s.welcome(seat, brain, "", false)
	} else if brain.Name == "" {
		s.notices.Say(title + " now has the brain from " + name)
	} else {
		s.notices.Say(brain.Name + " has come from " + name)
	}
}

// followKept gives the run's creatures the names and colours that they have been given in the
// picker, or says that one has gone on elsewhere.
func (s *session) followKept() {
	for i, c := range s.run.Creatures() {
		if c.Self.ID == "" || s.untouched() {
			continue
		}
		s.app.jobs.Wait()
		s.app.picker.shelveCreatures()
		cards, slot := s.app.picker.creatures, keeping.SlotOf(s.run, c)
		same := slices.IndexFunc(cards, func(other *card) bool { return other.kept.Slot == slot })
		latest := slices.IndexFunc(cards, func(other *card) bool { return other.kept.ID == c.Self.ID })
		switch {
		case same < 0 && latest >= 0:
			s.notices.Say(fmt.Sprintf("This is %s as she was here, and what she learns now is kept apart. Levels has her as she has become.", c.Title()))
		case same >= 0 && cards[same].kept.Identity != c.Self.Identity && s.run.Tick() == s.run.End() && !s.run.CanRedo():
			s.teacher.Do(sim.Name(i, cards[same].kept.Identity))
		}
	}
}
