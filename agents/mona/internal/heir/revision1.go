package heir

import (
	"vivarium/agents"
	"vivarium/agents/chance"
	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/stored"
)

// The types here are the format of the state that revision 1 stored. Its network had
// two kinds of mediator, and a stage for each step along a long one.

type oldState struct {
	Shape         agents.Shape        `json:"shape"`
	Params        stored.Params       `json:"params"`
	Stream        chance.Stream       `json:"stream"`
	Frozen        bool                `json:"frozen"`
	Tick          int                 `json:"tick"`
	LastID        int                 `json:"last_id"`
	Receptors     []oldReceptor       `json:"receptors,omitempty"`
	Motors        []oldMotor          `json:"motors,omitempty"`
	Mediators     []oldMediator       `json:"mediators,omitempty"`
	Bridges       []oldBridge         `json:"bridges,omitempty"`
	FreeReceptors []model.ReceptorRef `json:"free_receptors,omitempty"`
	FreeMediators []model.MediatorRef `json:"free_mediators,omitempty"`
	Needs         []oldNeed           `json:"needs"`
	Names         []stored.InnateName `json:"names,omitempty"`
	Culls         []stored.Cull       `json:"culls,omitempty"`
	History       []oldStep           `json:"history,omitempty"`
	Trial         oldTrial            `json:"trial"`
	Temper        oldTemper           `json:"temper"`
	Clicks        oldClicks           `json:"clicks"`
	Choice        oldDecision         `json:"choice"`
}

type oldEvent struct {
	Receptor model.ReceptorRef `json:"receptor,omitzero"`
	Mediator model.MediatorRef `json:"mediator,omitzero"`
}

type oldBridge struct {
	ID     int               `json:"id"`
	Born   int               `json:"born"`
	Causes [3]oldEvent       `json:"causes"`
	Effect model.MediatorRef `json:"effect"`
	Wagers oldWagers         `json:"wagers"`
	Span   int               `json:"span"`
}

type oldWagers struct {
	Won     float64 `json:"won,omitzero"`
	Missed  float64 `json:"missed,omitzero"`
	Failed  float64 `json:"failed,omitzero"`
	Run     int32   `json:"run,omitzero"`
	Record  int32   `json:"record,omitzero"`
	Streak  uint8   `json:"streak,omitzero"`
	Refused bool    `json:"refused,omitzero"`
	Broken  bool    `json:"broken,omitzero"`
	RetryAt int     `json:"retry_at,omitzero"`
}

type oldNeed struct {
	Level float64   `json:"level"`
	Worth []float64 `json:"worth"`
}

type oldTemper struct {
	Luck          float64 `json:"luck"`
	Slippery      bool    `json:"slippery"`
	Superstitious bool    `json:"superstitious"`
	Varied        bool    `json:"varied"`
	GoalsGo       bool    `json:"goals_go"`
	Scale         float64 `json:"scale"`
	Toll          float64 `json:"toll"`
	Tolled        bool    `json:"tolled"`
	Longest       int     `json:"longest,omitzero"`
	Excused       oldStep `json:"excused,omitzero"`
	Hushed        bool    `json:"hushed"`
	LapsedAt      int     `json:"lapsed_at"`
	RetryAt       int     `json:"retry_at"`
	BusyUntil     int     `json:"busy_until"`
	Failures      int     `json:"failures"`
	Patience      int     `json:"patience"`
	Successes     int     `json:"successes"`
}

type oldOption struct {
	Motor   int               `json:"motor"`
	Motive  float64           `json:"motive"`
	Reason  int               `json:"reason"`
	Through model.MediatorRef `json:"through"`
	Taught  bool              `json:"taught"`
}

type oldDecision struct {
	Need   int32     `json:"need"`
	Best   oldOption `json:"best"`
	Second oldOption `json:"second"`
}

type oldStep struct {
	From   model.ReceptorRef `json:"from"`
	Stage  model.ReceptorRef `json:"stage,omitzero"`
	Motor  int32             `json:"motor"`
	To     model.ReceptorRef `json:"to"`
	First  bool              `json:"first,omitzero"`
	Fatal  bool              `json:"fatal,omitzero"`
	Taught bool              `json:"taught,omitzero"`
	Meant  bool              `json:"meant,omitzero"`
	Aside  bool              `json:"aside,omitzero"`
}

type oldTrial struct {
	Number     int                 `json:"number"`
	Start      int                 `json:"start"`
	Bout       int                 `json:"bout"`
	Spell      int                 `json:"spell"`
	Steps      int                 `json:"steps"`
	Unreviewed int                 `json:"unreviewed"`
	Opening    int                 `json:"opening"`
	Receptor   model.ReceptorRef   `json:"receptor"`
	Stage      model.ReceptorRef   `json:"stage"`
	Anchored   bool                `json:"anchored"`
	Payoff     float64             `json:"payoff"`
	Response   int                 `json:"response"`
	Taught     bool                `json:"taught"`
	Aimless    int                 `json:"aimless"`
	Consumed   bool                `json:"consumed"`
	Rewarded   bool                `json:"rewarded"`
	Served     int32               `json:"served"`
	Losers     []model.MediatorRef `json:"losers,omitempty"`
}

type oldReceptor struct {
	ID       int               `json:"id,omitzero"`
	Senses   []float64         `json:"senses,omitempty"`
	Goal     bool              `json:"goal,omitzero"`
	Plain    model.ReceptorRef `json:"plain,omitzero"`
	After    model.MediatorRef `json:"after,omitzero"`
	FiredAt  int               `json:"fired_at,omitzero"`
	Ends     bool              `json:"ends,omitzero"`
	GoesOn   bool              `json:"goes_on,omitzero"`
	Paid     bool              `json:"paid,omitzero"`
	Gone     bool              `json:"gone,omitzero"`
	Renews   bool              `json:"renews,omitzero"`
	Wanted   bool              `json:"wanted,omitzero"`
	Opens    bool              `json:"opens,omitzero"`
	Alike    bool              `json:"alike,omitzero"`
	Perilous bool              `json:"perilous,omitzero"`
	Retries  uint8             `json:"retries,omitzero"`
	Hushed   bool              `json:"hushed,omitzero"`
	Led      int               `json:"led,omitzero"`
	Misled   int               `json:"misled,omitzero"`
}

type oldMotor struct {
	TriedAt int   `json:"at,omitzero"`
	Praise  int32 `json:"praise,omitzero"`
	Tries   uint8 `json:"tries,omitzero"`
	Again   uint8 `json:"again,omitzero"`
	Fatal   bool  `json:"fatal,omitzero"`
	Doubt   bool  `json:"doubt,omitzero"`
}

type oldMediator struct {
	ID       int               `json:"id,omitzero"`
	Born     int               `json:"born,omitzero"`
	Cause    model.ReceptorRef `json:"cause,omitzero"`
	Motor    int32             `json:"motor,omitzero"`
	Effect   model.ReceptorRef `json:"effect,omitzero"`
	Then     model.ReceptorRef `json:"then,omitzero"`
	Base     oldWagers         `json:"base,omitzero"`
	Pain     float64           `json:"pain,omitzero"`
	FiredAt  int               `json:"fired_at,omitzero"`
	LostAt   int               `json:"lost_at,omitzero"`
	Losses   int32             `json:"losses,omitzero"`
	Patience int32             `json:"patience,omitzero"`
	Puzzles  int32             `json:"puzzles,omitzero"`
	Need     int32             `json:"need,omitzero"`
	TaughtAt int               `json:"taught_at,omitzero"`
	Shown    uint8             `json:"shown,omitzero"`
	ShownAt  int               `json:"shown_at,omitzero"`
	Paid     bool              `json:"paid,omitzero"`
}

type oldClicks struct {
	Praise  []oldPraise     `json:"praise,omitempty"`
	Recent  [29]stored.Deed `json:"recent"`
	Count   int             `json:"count"`
	Heard   int             `json:"heard"`
	Pleased bool            `json:"pleased"`
	Praises bool            `json:"praises"`
	Errors  [5]float64      `json:"errors"`
	Credit  [5]float64      `json:"credit"`
}

type oldPraise struct {
	Deed     stored.Deed `json:"deed"`
	Means    [5]float64  `json:"means"`
	Counts   [5]uint8    `json:"counts"`
	Approval float64     `json:"approval"`
}
