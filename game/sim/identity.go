package sim

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Identity is what makes a creature the player's own. It goes with her brain.
type Identity struct {
	// ID stays through any change of name. It is fit for a file.
	ID   string `json:"id,omitempty"`
	Name string `json:"name,omitempty"`
	// Colour is one of Colours.
	Colour string `json:"colour,omitempty"`
}

// Colours names those of the palette's series, in its order.
var Colours = []string{"blue", "pink", "green", "gold", "violet", "sky", "brown", "grey"}

// LongestName is the most characters in the name that a player gives her.
const LongestName = 24

var idForm = regexp.MustCompile(`^[a-z0-9-]{1,64}$`)

// Check says what is wrong with an identity.
func (i Identity) Check() error {
	switch {
	case strings.TrimSpace(i.Name) == "" || utf8.RuneCountInString(i.Name) > LongestName || strings.ContainsFunc(i.Name, unicode.IsControl):
		return fmt.Errorf("a name is one line of 1 to %d characters", LongestName)
	case !slices.Contains(Colours, i.Colour):
		return fmt.Errorf("a colour is one of %s", strings.Join(Colours, ", "))
	case !idForm.MatchString(i.ID):
		return errors.New("an id is up to 64 small letters, digits and hyphens")
	}
	return nil
}

// Self is who a creature is and where she has been. A wipe or another brain replaces it.
// It is part of the format of a saved run.
type Self struct {
	// Identity is zero until the player names her.
	Identity
	// Visited is the other levels that she has been in, the latest last. Copies of her share it.
	Visited []Visit `json:"visited,omitempty"`
	// Adapts says that her brain takes on any senses and moves, where another's would be wiped.
	Adapts bool `json:"adapts,omitzero"`
	// Came and Renamed count the run's commands before the one that brought her or first
	// named her, and before the last that named her.
	Came    int `json:"came,omitzero"`
	Renamed int `json:"renamed,omitzero"`
	// From is what her Arrive said of where she was kept.
	From   string    `json:"from,omitempty"`
	School Schooling `json:"school,omitzero"`
}

// Title is what people call her: the player's name for her, or else the level's.
func (c *Creature) Title() string { return cmp.Or(c.Self.Name, c.Name) }

func (s *state) prepareNaming(c *Creature, identity Identity) (act func(), err error) {
	if err := cmp.Or(c.CheckBrain(), identity.Check()); err != nil {
		return nil, err
	}
	return func() {
		if c.Self.ID == "" {
			c.Self.Came = s.Commands
		}
		c.Self.Identity, c.Self.Renamed = s.unique(c, identity), s.Commands
	}, nil
}

// unique gives a second copy of a creature in one run an ID of her own.
func (s *state) unique(her *Creature, identity Identity) Identity {
	if identity.ID != "" && slices.ContainsFunc(s.creatures, func(c *Creature) bool { return c != her && c.Self.ID == identity.ID }) {
		stem, _, _ := strings.Cut(identity.ID, "-")
		identity.ID = fmt.Sprintf("%.40s-%d", stem, s.Commands)
	}
	return identity
}

// Named returns copies of the creatures whom the player has named, as they are at
// End. Each has learned all of her trial so far.
func (r *Run) Named() (named []*Creature) {
	r.Finish()
	final := r.final()
	for _, c := range final.creatures {
		if c.Self.ID != "" {
			named = append(named, final.leaving(c))
		}
	}
	return named
}
