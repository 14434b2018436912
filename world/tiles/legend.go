package tiles

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"vivarium/world"
	"vivarium/world/lists"
)

// Entry is one line of a legend.
type Entry struct {
	Symbol  string `key:"-"`
	Kind    Kind   `key:"kind" required:"true" help:"What the tile is"`
	Name    string `key:"name" gives:"facts" blank:"its kind" help:"What conditions and explanations call it"`
	Scatter int    `key:"scatter" limits:"0,4096" blank:"none" help:"Each trial lays so many more of it on the floor, at random"`
	Floor   string `key:"floor" uses:"floors" blank:"plain" help:"The symbol of the special floor that it stands on"`
	// Each case of When is names of keys, switches, signs' faces and apparatus joined by "+".
	When      []string `key:"when" most:"64" style:"condition" uses:"facts" blank:"always" help:"The cases in which it works. Any one will do"`
	Shows     []string `key:"shows" most:"64" help:"Its faces, with commas between. Repeat one to make it likelier"`
	Reward    *float64 `key:"reward" limits:"-1000,1000" blank:"as usual" help:"What it pays, each time"`
	Toward    string   `key:"toward" oneof:"north,south,east,west" help:"The way that it points"`
	Slip      float64  `key:"slip" default:"0.5" limits:"0,1" help:"The chance of a slip"`
	Odourless bool     `key:"odourless" help:"Hides it from an ASN"`
	Chance    *float64 `key:"chance" limits:"0,1" blank:"1" help:"That a goal pays, or that a shock comes on a tick"`

	On       string        `key:"on" uses:"facts" blank:"any lever" help:"What it counts as a press"`
	Schedule string        `key:"schedule" style:"schedule" help:"Which presses earn a pellet"`
	After    []int         `key:"after" most:"2" limits:"1,1e9" blank:"1" help:"The ticks that it waits. With two numbers, each wait is drawn between them"`
	Lasts    int           `key:"lasts" limits:"1,1e9" blank:"while it may" help:"The ticks for which it then holds. A gesture stops a tone sooner"`
	Wants    []string      `key:"wants" most:"64" uses:"items" help:"The items that it wants"`
	Count    int           `key:"count" limits:"1,64" blank:"all" help:"How many of them fill it"`
	Renews   bool          `key:"renews" help:"It comes back once a nest has taken it"`
	Wins     bool          `key:"wins" help:"With no goal, she wins when every block is on such a plate"`
	Loaded   bool          `key:"loaded" help:"A block begins on it"`
	Start    bool          `key:"start" help:"It is also a start"`
	Patrol   []world.Point `key:"patrol" most:"16" help:"Places that it visits and returns from"`
	Chase    *int          `key:"chase" limits:"0,64" blank:"5; on patrol 0" help:"It makes for a creature within so many moves"`
	Every    int           `key:"every" limits:"1,1e6" blank:"2" help:"It moves once in so many ticks"`

	Brightness float64 `key:"brightness" limits:"0.01,2" blank:"1" help:"How bright it is"`
	Loudness   float64 `key:"loudness" limits:"0.01,2" blank:"1" help:"How loud it is"`
	Pitch      int     `key:"pitch" limits:"250,8000" blank:"none" help:"Its pitch in hertz. Tones with near pitches sound alike"`
	Everywhere bool    `key:"everywhere" help:"It reaches her wherever she is, and needs no tile"`
	Force      int     `key:"force" limits:"1,64" blank:"1" help:"The tiles that it blows her"`
}

// BuiltIn is the legend that every map has.
var BuiltIn = []Entry{
	{Symbol: "#", Kind: Wall}, {Symbol: ".", Kind: Floor}, {Symbol: " ", Kind: Floor},
	{Symbol: "S", Kind: Start}, {Symbol: "G", Kind: Goal}, {Symbol: "X", Kind: Trap},
	{Symbol: "s", Kind: Start}, {Symbol: "g", Kind: Goal}, {Symbol: "x", Kind: Trap},
}

// Tile is a legend's entry, made ready to run.
type Tile struct {
	Entry
	Rune rune
	// Heading is the only move that enters or leaves a one-way door.
	Heading world.Move
	// Faces is Shows, or a nest's Wants, without its repeats.
	Faces []string

	// A tile begins with its part's traits, reward, events and hand.
	part   *Part
	traits trait
	reward float64
	events world.Events
	hand   *hand
	// side is what local senses give for it from the next tile, and heard how she senses it from anywhere.
	side  int
	heard heard
	// guise is what Sight gives for it.
	guise int
	// load is a thing that begins on it.
	load *Tile
	// floor is the special floor under it, if any, and floorIndex that of its entry.
	floor      *Tile
	floorIndex int
	// echoes says that it is a sign which shows what an earlier one does.
	echoes bool
	// slips says that Slip holds here, in place of the world's.
	slips bool
	onMap bool
	// copies counts the cells that it is in.
	copies int
	// fact is that of a key, switch or crumb, or of a sign's first face, and
	// carried is its bit if moves can change it.
	fact    int
	carried uint64
	when    []clause
	// heldOn is the fact that the player holds it on, and the next that she holds it off.
	heldOn int
	// count is the first of its counts, if its part gives it any, and blast that of the ticks for which it will yet sound.
	count, blast int
	schedule     schedule
	// called is its Title.
	called string
}

// clause is one case of a When. All of its terms must be true.
type clause []term

type term struct {
	fact  int
	holds bool
}

func (c clause) met(facts world.Facts) bool {
	for _, t := range c {
		if facts.Has(t.fact) != t.holds {
			return false
		}
	}
	return true
}

// Open reports whether it works, by its When or by the player's hand.
func (t *Tile) Open(facts world.Facts) bool { return t.unlessHeld(facts, t.met(facts)) }

func (t *Tile) met(facts world.Facts) bool {
	for _, c := range t.when {
		if c.met(facts) {
			return true
		}
	}
	return len(t.when) == 0
}

// inPlay reports whether it can act on her or be sensed.
func (t *Tile) inPlay() bool { return t.onMap || t.Everywhere }

// Used reports whether a key is taken, a switch on or a crumb eaten.
func (t *Tile) Used(facts world.Facts) bool { return t.fact >= 0 && facts.Has(t.fact) }

// Face is the index in Faces of what a sign shows.
func (t *Tile) Face(facts world.Facts) int { return max(t.faceFrom(t.fact, facts), 0) }

// faceFrom is the first of its Faces that holds, given the fact of the first, or -1.
func (t *Tile) faceFrom(first int, facts world.Facts) int {
	for face := range t.Faces {
		if facts.Has(first + face) {
			return face
		}
	}
	return -1
}

// Title is what people call the tile.
func (t *Tile) Title() string {
	if t.Name != "" {
		return t.Name
	} else if title := t.Kind.Part().title; title != "" {
		return strings.ReplaceAll(title, "%s", t.Symbol)
	}
	return "the " + string(t.Kind)
}

// locate points a fault at a key of this tile's entry.
func (t *Tile) locate(fault *world.Fault) *world.Fault {
	fault.Key = append([]string{"world", "legend", t.Symbol}, fault.Key...)
	return fault
}

func newTile(entry Entry) (*Tile, error) {
	part := entry.Kind.Part()
	t := &Tile{Entry: entry, part: part, traits: part.traits, reward: part.reward, events: part.events, hand: part.hand, side: part.side(), slips: part.Takes("slip"), fact: -1}
	t.called = t.Title()
	var size int
	t.Rune, size = utf8.DecodeRuneInString(entry.Symbol)
	t.guise = t.usualGuise()
	if t.Reward != nil {
		t.reward = *t.Reward
	}
	t.Heading = world.Move(max(slices.Index(world.CompassOutputs, t.Toward), 0))
	for _, face := range slices.Concat(t.Shows, t.Wants) {
		if !slices.Contains(t.Faces, face) {
			t.Faces = append(t.Faces, face)
		}
	}
	if size == 0 || size != len(entry.Symbol) || !unicode.IsGraphic(t.Rune) {
		return t, t.locate(&world.Fault{Cause: fmt.Sprintf("a map symbol is one character, not %q", entry.Symbol)})
	}
	if fault := part.checkKeys(entry); fault != nil {
		return t, t.locate(fault)
	}
	if t.Loaded {
		t.load = loadedBlock()
	}
	if t.Start {
		t.traits |= start
	}
	var known bool
	if t.schedule, known = parseSchedule(t.Schedule); !known {
		return t, t.locate(world.Faultf("schedule", `want "FR 5", "VR 5", "FI 20" or "VI 20", with any whole number from 1, or "never"`))
	}
	return t, nil
}

// FactName is the word for a key, switch or piece of apparatus in a When.
func (e Entry) FactName() string {
	if e.Name == "" {
		return string(e.Kind)
	}
	return e.Name
}

// MaxCarried is the most keys and switches in a map, as each doubles the guide's
// search. They are a state's first facts, with the crumbs if those are few. Signs' faces follow.
const MaxCarried = 12

type factName string

// facts gives names their numbers.
type facts struct {
	names   []string
	carried int
	// firstSignal is the fact of never, which the other signals follow.
	firstSignal int
	// later finds the facts from there on, which may be thousands.
	later map[factName]int
	// gestures has their facts, and answers the facts that a blast is answered.
	gestures, answers []int
}

// clone is for facts that have no later ones yet.
func (f *facts) clone() *facts {
	names := append(make([]string, 0, 2*leastSignal), f.names...)
	return &facts{names: names, carried: f.carried, later: map[factName]int{}}
}

// number is -1 for a name that has none.
func (f *facts) number(name string) int {
	if name == "" {
		return -1
	}
	return slices.Index(f.names, name)
}

// carry gives a tile a fact that moves can change. Keys of one name share one.
func (f *facts) carry(t *Tile, name string) error {
	if t.fact = f.number(name); t.fact < 0 {
		if f.carried == MaxCarried {
			return t.locate(world.Faultf("kind", "more than the limit of %d keys and switches", MaxCarried))
		}
		f.names[f.carried], t.fact = name, f.carried
		f.carried++
	}
	t.carried = 1 << t.fact
	return nil
}

// show gives a sign its faces. One that differs from an earlier one by its floor shares them.
func (f *facts) show(sign *Tile, earlier []*Tile) error {
	if len(sign.Shows) == 0 {
		return nil
	}
	if first, found := lists.Find(earlier, func(t *Tile) bool { return t.Floor != sign.Floor && slices.Equal(t.Shows, sign.Shows) }); found {
		sign.fact, sign.echoes = first.fact, true
		return nil
	}
	sign.fact = len(f.names)
	for _, face := range sign.Faces {
		if f.number(face) >= 0 {
			return sign.locate(world.Faultf("shows", "%q is already the name of a key, switch or face", face))
		}
		f.names = append(f.names, face)
	}
	return nil
}

func (f *facts) parseWhen(t *Tile) error {
	for _, text := range t.When {
		var c clause
		for word := range strings.SplitSeq(text, "+") {
			name, negated := strings.CutPrefix(strings.TrimSpace(word), "not ")
			fact := f.number(strings.TrimSpace(name))
			if fact < 0 && name == "always" {
				fact, negated = f.firstSignal, !negated
			} else if fact < 0 {
				return t.locate(world.Unknown("when", "key, switch, face or apparatus", name, f.known()))
			}
			c = append(c, term{fact, !negated})
		}
		f.asAnswered(c)
		t.when = append(t.when, c)
	}
	return nil
}

// compileLegend returns the built-in tiles, the wall first, then the level's.
func compileLegend(legend []Entry) ([]*Tile, *facts, error) {
	var tiles []*Tile
	f := &facts{names: make([]string, MaxCarried), later: map[factName]int{}}
	for _, entry := range slices.Concat(BuiltIn, legend) {
		t, err := newTile(entry)
		if err == nil && t.is(named) {
			err = f.carry(t, t.FactName())
		}
		if err != nil {
			return nil, nil, err
		}
		tiles = append(tiles, t)
	}
	for i, t := range tiles {
		if err := f.show(t, tiles[:i]); err != nil {
			return nil, nil, err
		}
		if fault := t.findFloor(tiles); fault != nil {
			return nil, nil, t.locate(fault)
		}
	}
	return tiles, f, nil
}
