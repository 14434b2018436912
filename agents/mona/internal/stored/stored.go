// Package stored is the format of the state that users store, as of revision 2, and the
// tests by which a part refuses a damaged one. Its keys never change, whatever becomes of
// the parts. Each part reads and writes its own.
package stored

import (
	"vivarium/agents"
	"vivarium/agents/chance"
	"vivarium/agents/mona/internal/habit"
	"vivarium/agents/mona/internal/places"
)

// State is all of her.
type State struct {
	Shape    agents.Shape   `json:"shape"`
	Params   Params         `json:"params"`
	Stream   chance.Stream  `json:"stream"`
	Frozen   bool           `json:"frozen"`
	Tick     int            `json:"tick"`
	Network  Network        `json:"network,omitzero"`
	Contexts []Context      `json:"contexts,omitempty"`
	History  []Step         `json:"history,omitempty"`
	Ignored  []bool         `json:"ignored,omitempty"`
	Atlas    *places.Stored `json:"atlas,omitempty"`
	Now      Present        `json:"now"`
	Priors   Priors         `json:"priors"`
	Inquiry  Agenda         `json:"inquiry"`
	Clicks   Clicks         `json:"clicks"`
	Plan     Plan           `json:"plan"`
	Thrift   Thrift         `json:"thrift"`
	Likeness Likeness       `json:"likeness,omitzero"`
	// Revision 3 lacks these. Elsewhere has her maps of other places, each with no habits and no Elsewhere.
	Habit     *Habit  `json:"habit,omitempty"`
	Place     uint64  `json:"place,omitzero,string"`
	Elsewhere []State `json:"elsewhere,omitempty"`
}

// Habit is her habits, how they and her map have fared, and how the present bout has gone.
type Habit struct {
	Habits     *habit.Stored `json:"habits"`
	Record     float64       `json:"record"`
	Patience   int           `json:"patience"`
	MapRecord  float64       `json:"map_record"`
	Proven     bool          `json:"proven"`
	LastLesson uint64        `json:"last_lesson,string"`
	Disputed   bool          `json:"disputed"`
	Forecasts  Forecasts     `json:"forecasts"`
	Usual      float64       `json:"usual"`
	Clicks     []int         `json:"clicks,omitempty"`
	Senses     []float64     `json:"senses,omitempty"`
	Last       int32         `json:"last"`
	Mapped     int32         `json:"mapped"`
	Bout       Bout          `json:"bout"`
	Met        []uint64      `json:"met,omitempty"`
}

// Forecasts is how many her map has made, and got wrong.
type Forecasts struct {
	Wrong float64 `json:"wrong"`
	Made  float64 `json:"made"`
}

// Bout is habit's account of one.
type Bout struct {
	Look     places.Look `json:"look,string"`
	Need     int32       `json:"need"`
	Senses   uint64      `json:"senses,string"`
	Stretch  uint64      `json:"stretch,string"`
	Steps    int         `json:"steps"`
	Stale    int         `json:"stale"`
	Vague    int         `json:"vague"`
	Wasted   int         `json:"wasted"`
	Led      int         `json:"led"`
	Snags    int         `json:"snags"`
	Silences int         `json:"silences"`
	News     float64     `json:"news"`
	Way      uint64      `json:"way,string"`
	Hurt     bool        `json:"hurt"`
	Taught   bool        `json:"taught"`
	Misses   int         `json:"misses"`
	Turns    int         `json:"turns"`
	Disputed bool        `json:"disputed"`
	MapErred bool        `json:"map_erred"`
	Wanted   int         `json:"wanted"`
	Aside    bool        `json:"aside"`
	Resumes  bool        `json:"resumes"`
}

// Likeness is what teachers have kept doing at each look. Revision 2 lacks it.
type Likeness struct {
	Customs []Custom `json:"customs,omitempty"`
	Repeats int      `json:"repeats"`
}

// Custom is a motor that so many lessons have chosen at a look.
type Custom struct {
	Look    places.Look `json:"look,string"`
	Motor   int32       `json:"motor"`
	Lessons int         `json:"lessons"`
}

// Thrift is what exploring has cost her. Revision 2 lacks it.
type Thrift struct {
	Way        int        `json:"way"`
	Own        bool       `json:"own"`
	Taken      []Move     `json:"taken,omitempty"`
	Best       []Move     `json:"best,omitempty"`
	Gained     float64    `json:"gained"`
	Most       float64    `json:"most"`
	Shortfalls [3]float64 `json:"shortfalls"`
	Spent      float64    `json:"spent"`
	Strayed    bool       `json:"strayed"`
}

// Move is a motor that fired at a look.
type Move struct {
	Look  places.Look `json:"look,string"`
	Motor int32       `json:"motor"`
}

// Params is her parameters.
type Params struct {
	MaxMediators int     `json:"max_mediators"`
	MaxLevel     int     `json:"max_level"`
	History      int     `json:"history"`
	Attenuation  float64 `json:"attenuation"`
	Forgetting   float64 `json:"forgetting"`
	Curiosity    float64 `json:"curiosity"`
	Obedience    float64 `json:"obedience"`
	// NoHabits is the opposite of the parameter, so that a Mona of revision 3 forms habits.
	NoHabits bool `json:"no_habits,omitzero"`
	// PruneParasites is read from revisions 1 and 2, and means nothing now.
	PruneParasites bool `json:"prune_parasites,omitzero"`
}

// Network is her neurons. The first receptor and the first mediator stand for none.
type Network struct {
	Receptors     []Receptor   `json:"receptors,omitempty"`
	Mediators     []Mediator   `json:"mediators,omitempty"`
	Sites         []Site       `json:"sites,omitempty"`
	FreeReceptors []int32      `json:"free_receptors,omitempty"`
	FreeMediators []int32      `json:"free_mediators,omitempty"`
	LastID        int          `json:"last_id"`
	Hand          int          `json:"hand"`
	Names         []InnateName `json:"names,omitempty"`
	Culls         []Cull       `json:"culls,omitempty"`
}

// Receptor is one receptor, or an empty place.
type Receptor struct {
	ID     int         `json:"id,omitzero"`
	Senses []float64   `json:"senses,omitempty"`
	Goal   bool        `json:"goal,omitzero"`
	Look   places.Look `json:"look,omitzero,string"`
	Key    uint64      `json:"key,omitzero,string"`
	WentOn float64     `json:"went_on,omitzero"`
	Ended  float64     `json:"ended,omitzero"`
	Entry  int32       `json:"entry,omitzero"`
}

// Mediator is one mediator, or an empty place.
type Mediator struct {
	ID     int       `json:"id,omitzero"`
	Born   int       `json:"born,omitzero"`
	Cause  Condition `json:"cause,omitzero"`
	Motor  int32     `json:"motor,omitzero"`
	Effect Event     `json:"effect,omitzero"`
	Won    float64   `json:"won,omitzero"`
	// Borrowed is read from revision 2, and means nothing now.
	Borrowed int32   `json:"borrowed,omitzero"`
	FiredIn  int     `json:"fired_in,omitzero"`
	FiredAt  int     `json:"fired_at,omitzero"`
	Next     int32   `json:"next,omitzero"`
	Payoff   float64 `json:"payoff,omitzero"`
	Need     int32   `json:"need,omitzero"`
	Hurts    bool    `json:"hurts,omitzero"`
	Praise   float64 `json:"praise,omitzero"`
}

// Condition is the cause of a mediator.
type Condition struct {
	Receptor int32 `json:"receptor,omitzero"`
	Mediator int32 `json:"mediator,omitzero"`
	Manner   uint8 `json:"manner,omitzero"`
	Until    int32 `json:"until,omitzero"`
}

// Event is the effect of a mediator.
type Event struct {
	Receptor int32 `json:"receptor,omitzero"`
	Motor    int32 `json:"motor,omitzero"`
	Mediator int32 `json:"mediator,omitzero"`
}

// Site is what she knows of one deed. Each receptor has the teacher's, and then one for each motor.
type Site struct {
	First      int32   `json:"first,omitzero"`
	Tries      int32   `json:"tries,omitzero"`
	TriedAt    int     `json:"tried_at,omitzero"`
	Run        Run     `json:"run,omitzero"`
	Surprise   float32 `json:"surprise,omitzero"`
	Surprised  float32 `json:"surprised,omitzero"`
	Queued     bool    `json:"queued,omitzero"`
	Former     int32   `json:"former,omitzero"`
	RetryIn    int32   `json:"retry_in,omitzero"`
	RetryAfter int32   `json:"retry_after,omitzero"`
	Praise     int32   `json:"praise,omitzero"`
}

// Run is the latest results of a deed.
type Run struct {
	Effect  int32   `json:"effect,omitzero"`
	Length  uint8   `json:"length,omitzero"`
	Lasts   bool    `json:"lasts,omitzero"`
	Sure    bool    `json:"sure,omitzero"`
	Needs   uint32  `json:"needs,omitzero"`
	Retries Retries `json:"retries,omitzero"`
	// Idle is only in brains of revision 2, and means nothing now.
	Idle uint8 `json:"idle,omitzero"`
}

// Retries is how second tries have gone.
type Retries struct {
	Differed float32 `json:"differed,omitzero"`
	Expected float32 `json:"expected,omitzero"`
}

// InnateName is the name of a mediator of a starting network.
type InnateName struct {
	ID   int    `json:"id"`
	Name string `json:"name"`
}

// Cull is the loss of a mediator.
type Cull struct {
	ID    int `json:"id"`
	Level int `json:"level"`
	Tick  int `json:"tick"`
}

// Context is a condition that bridges use.
type Context struct {
	Condition Condition `json:"condition"`
	FiredAt   int       `json:"fired_at"`
}

// Step leaves out Senses that are its receptor's.
type Step struct {
	Senses   []float64       `json:"senses,omitempty"`
	At       places.Position `json:"at,omitzero,string"`
	Seemed   places.Position `json:"seemed,omitzero,string"`
	Payoff   float64         `json:"payoff,omitzero"`
	Need     int32           `json:"need,omitzero"`
	First    bool            `json:"first,omitzero"`
	Moved    bool            `json:"moved,omitzero"`
	Echo     bool            `json:"echo,omitzero"`
	Ends     bool            `json:"ends,omitzero"`
	Motor    int32           `json:"motor,omitzero"`
	Taught   bool            `json:"taught,omitzero"`
	Receptor int32           `json:"receptor,omitzero"`
	Via      int32           `json:"via,omitzero"`
}

// Present is where she is in her trial.
type Present struct {
	Receptor int32   `json:"receptor"`
	Via      int32   `json:"via"`
	Holding  uint32  `json:"holding"`
	Payoff   float64 `json:"payoff"`
	Response int     `json:"response"`
	Taught   bool    `json:"taught"`
	Need     int32   `json:"need"`
	Trial    int     `json:"trial"`
	Over     bool    `json:"over"`
	Bout     int     `json:"bout"`
	Bouts    int     `json:"bouts"`
	Led      int     `json:"led"`
	Stranded bool    `json:"stranded"`
	Strayed  int     `json:"strayed"`
	Detoured bool    `json:"detoured,omitzero"`
	Gap      bool    `json:"gap"`
}

// Priors is what she believes of her world as a whole.
type Priors struct {
	Best       float64    `json:"best"`
	Toll       float64    `json:"toll"`
	Tolled     bool       `json:"tolled"`
	Plenty     float64    `json:"plenty"`
	Chancy     [2]float64 `json:"chancy"`
	EstimateAt int        `json:"estimate_at"`
	Explained  float64    `json:"explained"`
	Retries    Retries    `json:"retries"`
	Letdowns   float64    `json:"letdowns"`
	Trust      bool       `json:"trust"`
}

// Agenda is what she has yet to think over.
type Agenda struct {
	Puzzles  []Deed        `json:"puzzles,omitempty"`
	Novel    bool          `json:"novel"`
	Conflict bool          `json:"conflict"`
	AttendAt int           `json:"attend_at"`
	LocateAt int           `json:"locate_at"`
	Premises int           `json:"premises"`
	Survey   Survey        `json:"survey,omitzero"`
	Signs    []places.Look `json:"signs,omitempty"`
	Pause    bool          `json:"pause"`
	Credit   int           `json:"credit"`
}

// Survey is one that is under way, of so many steps. She has drawn some of them, and taken
// more since. Revision 2 lacks it.
type Survey struct {
	Steps int `json:"steps"`
	Drawn int `json:"drawn"`
	Since int `json:"since"`
}

// Deed is a receptor and a motor.
type Deed struct {
	Receptor int32 `json:"receptor,omitzero"`
	Motor    int32 `json:"motor,omitzero"`
}

// Clicks is what she has learned from a trainer.
type Clicks struct {
	Praise  []Praise   `json:"praise,omitempty"`
	Recent  [32]Deed   `json:"recent"`
	Count   int        `json:"count"`
	Heard   int        `json:"heard"`
	Mood    float64    `json:"mood"`
	Praises bool       `json:"praises"`
	Errors  [8]float64 `json:"errors"`
	Guesses float64    `json:"guesses"`
	Credit  [8]float64 `json:"credit"`
}

// Praise is the clicks that one deed has earned.
type Praise struct {
	Means    [8]float64 `json:"means"`
	Counts   [8]uint8   `json:"counts"`
	Approval float64    `json:"approval"`
}

// Plan is the motive that has flowed back, and her latest choice.
type Plan struct {
	Situations []Situation `json:"situations,omitempty"`
	Motives    []float64   `json:"motives,omitempty"`
	Expanded   int         `json:"expanded"`
	Outdated   bool        `json:"outdated"`
	Drift      int         `json:"drift"`
	Until      int         `json:"until"`
	Bout       int         `json:"bout"`
	Credit     int         `json:"credit"`
	Choice     int32       `json:"choice"`
	// Term is the faculty that swayed the choice, and Altered says that she has been since.
	Term    uint8 `json:"term,omitzero"`
	Altered bool  `json:"altered,omitzero"`
}

// Situation is a receptor, with the contexts that hold there.
type Situation struct {
	Receptor int32  `json:"receptor,omitzero"`
	Holding  uint32 `json:"holding,omitzero"`
}
