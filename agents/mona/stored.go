package mona

import (
	"vivarium/agents"
	"vivarium/agents/chance"
	"vivarium/agents/mona/places"
)

// The types here are the format of the state that users store, as of revision 2.
// Their keys never change, whatever becomes of the private types that they mirror.

type storedState struct {
	Shape    agents.Shape    `json:"shape"`
	Params   storedParams    `json:"params"`
	Stream   chance.Stream   `json:"stream"`
	Frozen   bool            `json:"frozen"`
	Tick     int             `json:"tick"`
	Network  storedNetwork   `json:"network,omitzero"`
	Contexts []storedContext `json:"contexts,omitempty"`
	History  []storedStep    `json:"history,omitempty"`
	Ignored  []bool          `json:"ignored,omitempty"`
	Atlas    *places.Stored  `json:"atlas,omitempty"`
	Now      storedPresent   `json:"now"`
	Priors   storedPriors    `json:"priors"`
	Inquiry  storedAgenda    `json:"inquiry"`
	Clicks   storedClicks    `json:"clicks"`
	Plan     storedPlan      `json:"plan"`
}

type storedParams struct {
	MaxMediators int     `json:"max_mediators"`
	MaxLevel     int     `json:"max_level"`
	History      int     `json:"history"`
	Attenuation  float64 `json:"attenuation"`
	Forgetting   float64 `json:"forgetting"`
	Curiosity    float64 `json:"curiosity"`
	Obedience    float64 `json:"obedience"`
	// PruneParasites is read from revisions 1 and 2, and means nothing now.
	PruneParasites bool `json:"prune_parasites,omitzero"`
}

type storedNetwork struct {
	Receptors     []storedReceptor   `json:"receptors,omitempty"`
	Mediators     []storedMediator   `json:"mediators,omitempty"`
	Sites         []storedSite       `json:"sites,omitempty"`
	FreeReceptors []receptorRef      `json:"free_receptors,omitempty"`
	FreeMediators []mediatorRef      `json:"free_mediators,omitempty"`
	LastID        int                `json:"last_id"`
	Hand          int                `json:"hand"`
	Names         []storedInnateName `json:"names,omitempty"`
	Culls         []storedCull       `json:"culls,omitempty"`
}

type storedReceptor struct {
	ID     int         `json:"id,omitzero"`
	Senses []float64   `json:"senses,omitempty"`
	Goal   bool        `json:"goal,omitzero"`
	Look   places.Look `json:"look,omitzero,string"`
	Key    uint64      `json:"key,omitzero,string"`
	WentOn float64     `json:"went_on,omitzero"`
	Ended  float64     `json:"ended,omitzero"`
	Entry  mediatorRef `json:"entry,omitzero"`
}

type storedMediator struct {
	ID     int             `json:"id,omitzero"`
	Born   int             `json:"born,omitzero"`
	Cause  storedCondition `json:"cause,omitzero"`
	Motor  int32           `json:"motor,omitzero"`
	Effect storedEvent     `json:"effect,omitzero"`
	Won    float64         `json:"won,omitzero"`
	// Borrowed is read from revision 2, and means nothing now.
	Borrowed int32       `json:"borrowed,omitzero"`
	FiredIn  int         `json:"fired_in,omitzero"`
	FiredAt  int         `json:"fired_at,omitzero"`
	Next     mediatorRef `json:"next,omitzero"`
	Payoff   float64     `json:"payoff,omitzero"`
	Need     int32       `json:"need,omitzero"`
	Hurts    bool        `json:"hurts,omitzero"`
	Praise   float64     `json:"praise,omitzero"`
}

type storedCondition struct {
	Receptor receptorRef `json:"receptor,omitzero"`
	Mediator mediatorRef `json:"mediator,omitzero"`
	Manner   manner      `json:"manner,omitzero"`
	Until    receptorRef `json:"until,omitzero"`
}

type storedEvent struct {
	Receptor receptorRef `json:"receptor,omitzero"`
	Motor    int32       `json:"motor,omitzero"`
	Mediator mediatorRef `json:"mediator,omitzero"`
}

type storedSite struct {
	First      mediatorRef `json:"first,omitzero"`
	Tries      int32       `json:"tries,omitzero"`
	TriedAt    int         `json:"tried_at,omitzero"`
	Run        storedRun   `json:"run,omitzero"`
	Surprise   float32     `json:"surprise,omitzero"`
	Surprised  float32     `json:"surprised,omitzero"`
	Queued     bool        `json:"queued,omitzero"`
	Former     mediatorRef `json:"former,omitzero"`
	RetryIn    int32       `json:"retry_in,omitzero"`
	RetryAfter int32       `json:"retry_after,omitzero"`
	Praise     int32       `json:"praise,omitzero"`
}

type storedRun struct {
	Effect  receptorRef   `json:"effect,omitzero"`
	Length  uint8         `json:"length,omitzero"`
	Idle    uint8         `json:"idle,omitzero"`
	Lasts   bool          `json:"lasts,omitzero"`
	Sure    bool          `json:"sure,omitzero"`
	Needs   holding       `json:"needs,omitzero"`
	Retries storedRetries `json:"retries,omitzero"`
}

type storedRetries struct {
	Differed float32 `json:"differed,omitzero"`
	Expected float32 `json:"expected,omitzero"`
}

type storedInnateName struct {
	ID   int    `json:"id"`
	Name string `json:"name"`
}

type storedCull struct {
	ID    int `json:"id"`
	Level int `json:"level"`
	Tick  int `json:"tick"`
}

type storedContext struct {
	Condition storedCondition `json:"condition"`
	FiredAt   int             `json:"fired_at"`
}

// storedStep leaves out Senses that are its receptor's.
type storedStep struct {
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
	Receptor receptorRef     `json:"receptor,omitzero"`
	Via      mediatorRef     `json:"via,omitzero"`
}

type storedPresent struct {
	Receptor receptorRef `json:"receptor"`
	Via      mediatorRef `json:"via"`
	Holding  holding     `json:"holding"`
	Payoff   float64     `json:"payoff"`
	Response int         `json:"response"`
	Taught   bool        `json:"taught"`
	Need     int32       `json:"need"`
	Trial    int         `json:"trial"`
	Over     bool        `json:"over"`
	Bout     int         `json:"bout"`
	Bouts    int         `json:"bouts"`
	Led      int         `json:"led"`
	Stranded bool        `json:"stranded"`
	Strayed  int         `json:"strayed"`
	Gap      bool        `json:"gap"`
}

type storedPriors struct {
	Best       float64       `json:"best"`
	Toll       float64       `json:"toll"`
	Tolled     bool          `json:"tolled"`
	Plenty     float64       `json:"plenty"`
	Chancy     [2]float64    `json:"chancy"`
	EstimateAt int           `json:"estimate_at"`
	Explained  float64       `json:"explained"`
	Retries    storedRetries `json:"retries"`
	Letdowns   float64       `json:"letdowns"`
	Trust      bool          `json:"trust"`
}

type storedAgenda struct {
	Puzzles  []storedDeed `json:"puzzles,omitempty"`
	Novel    bool         `json:"novel"`
	Conflict bool         `json:"conflict"`
	AttendAt int          `json:"attend_at"`
	LocateAt int          `json:"locate_at"`
	Premises int          `json:"premises"`
	Pause    bool         `json:"pause"`
	Credit   int          `json:"credit"`
}

type storedDeed struct {
	Receptor receptorRef `json:"receptor,omitzero"`
	Motor    int32       `json:"motor,omitzero"`
}

type storedClicks struct {
	Praise  []storedPraise `json:"praise,omitempty"`
	Recent  [32]storedDeed `json:"recent"`
	Count   int            `json:"count"`
	Heard   int            `json:"heard"`
	Mood    float64        `json:"mood"`
	Praises bool           `json:"praises"`
	Errors  [8]float64     `json:"errors"`
	Guesses float64        `json:"guesses"`
	Credit  [8]float64     `json:"credit"`
}

type storedPraise struct {
	Means    [8]float64 `json:"means"`
	Counts   [8]uint8   `json:"counts"`
	Approval float64    `json:"approval"`
}

type storedPlan struct {
	Situations []storedSituation `json:"situations,omitempty"`
	Motives    []float64         `json:"motives,omitempty"`
	Expanded   int               `json:"expanded"`
	Outdated   bool              `json:"outdated"`
	Drift      int               `json:"drift"`
	Until      int               `json:"until"`
	Bout       int               `json:"bout"`
	Credit     int               `json:"credit"`
	Choice     int32             `json:"choice"`
}

type storedSituation struct {
	Receptor receptorRef `json:"receptor,omitzero"`
	Holding  holding     `json:"holding,omitzero"`
}
