package sim

import (
	"encoding/json"

	"vivarium/agents/chance"
	"vivarium/levels"
)

// The types here, with Command, Self, Sitting and StoredBrain, are the format of a saved run, which
// docs/formats.md describes. Their keys never change, whatever becomes of the
// types that a run has in memory. Keys that Save streams are omitted when empty.

type storedRun struct {
	envelope
	Seed      uint64           `json:"seed"`
	Level     levels.Source    `json:"level"`
	Learners  []storedRevision `json:"learners"`
	Rules     storedRules      `json:"rules"`
	Eras      []storedEra      `json:"eras,omitempty"`
	Prompt    *storedPrompt    `json:"prompt,omitempty"`
	Commands  []Command        `json:"commands,omitempty"`
	Gap       storedGap        `json:"gap,omitzero"`
	Blocks    [][]byte         `json:"blocks,omitempty"`
	Responses []byte           `json:"responses,omitempty"`
	Resumed   *storedState     `json:"resumed,omitempty"`
	Final     *storedState     `json:"final,omitempty"`
	Trails    []storedTrail    `json:"trails,omitempty"`
}

type storedRevision struct {
	Name     string `json:"name"`
	Revision int    `json:"revision"`
}

type storedRules struct {
	Tick  int `json:"tick"`
	World int `json:"world"`
}

type storedEra struct {
	Rules    storedRules `json:"rules"`
	Ticks    int         `json:"ticks"`
	Commands int         `json:"commands"`
}

type storedGap struct {
	At     int `json:"at"`
	Length int `json:"length"`
}

type storedPrompt struct {
	Step     int             `json:"step"`
	Times    int             `json:"times"`
	Passages []storedPassage `json:"passages,omitempty"`
}

type storedPassage struct {
	Step     int  `json:"step"`
	Times    int  `json:"times,omitzero"`
	Tick     int  `json:"tick"`
	Commands int  `json:"commands"`
	Lasting  bool `json:"lasting,omitzero"`
}

type storedState struct {
	storedProgress
	Level     levels.Source    `json:"level"`
	Changes   []levels.Setting `json:"changes"`
	Creatures []storedCreature `json:"creatures,omitempty"`
}

type storedProgress struct {
	Tick        int  `json:"tick"`
	Phase       int  `json:"phase"`
	PhaseTicks  int  `json:"phase_ticks"`
	PhaseTrials int  `json:"phase_trials"`
	Tampered    bool `json:"tampered"`
	Commands    int  `json:"commands"`
	Responses   int  `json:"responses"`

	Sitting Sitting `json:"school,omitzero"`
}

type storedCreature struct {
	Name          string         `json:"name"`
	Body          storedBody     `json:"body"`
	Frozen        bool           `json:"frozen"`
	Driven        bool           `json:"driven,omitzero"`
	Guest         *Guest         `json:"program,omitempty"`
	Venue         uint64         `json:"venue,omitzero"`
	Self          Self           `json:"self,omitzero"`
	Trial         storedTrial    `json:"trial"`
	Next          storedNext     `json:"next"`
	Score         storedScore    `json:"score"`
	AssistedTicks int            `json:"assisted_ticks"`
	Phases        []storedScore  `json:"phases"`
	Last          storedFinished `json:"last"`
	Lessons       storedLessons  `json:"lessons"`
	Dice          chance.Stream  `json:"dice"`
	Noise         chance.Stream  `json:"noise"`
	Account       storedAccount  `json:"account,omitzero"`
	Brain         *StoredBrain   `json:"brain,omitempty"`
	// Older runs have curves, which their responses give again.
	Curve     json.RawMessage `json:"curve,omitempty"`
	Payoffs   json.RawMessage `json:"payoffs,omitempty"`
	Unplotted json.RawMessage `json:"unplotted,omitempty"`
}

// storedAccount is what only measures read. It follows from the rest of a run and
// changes nothing in it, so the hash leaves it out.
type storedAccount struct {
	Reached     string  `json:"reached,omitempty"`
	Reward      float64 `json:"reward,omitzero"`
	LastEnding  string  `json:"last_ending,omitempty"`
	LastReached string  `json:"last_reached,omitempty"`
	LastReward  float64 `json:"last_reward,omitzero"`
}

type storedPoint struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// storedBody leaves the zeros off the ends of its lists, as does storedWorld.
type storedBody struct {
	At      storedPoint `json:"at"`
	Step    float64     `json:"step"`
	Bumps   int         `json:"bumps"`
	Needs   []float64   `json:"needs,omitempty"`
	Wanted  int         `json:"wanted"`
	Reward  []float64   `json:"reward,omitempty"`
	Outcome uint8       `json:"outcome"`
	Facing  uint8       `json:"facing,omitzero"`
	Holding int         `json:"holding,omitzero"`
	Calling int         `json:"calling,omitzero"`
	// World is held by the first of those who share it.
	World *storedWorld `json:"world,omitempty"`
	// Version 1 had these in place of World.
	Facts   uint64 `json:"facts,omitzero"`
	Variant uint8  `json:"lesson,omitzero"`
}

type storedWorld struct {
	Variant uint8  `json:"variant"`
	Facts   []int  `json:"facts,omitempty"`
	Counts  []int  `json:"counts,omitempty"`
	Map     int    `json:"map,omitzero"`
	Draw    uint64 `json:"draw,omitzero"`
}

type storedTrial struct {
	Ticks     int  `json:"ticks"`
	Assisted  int  `json:"assisted"`
	Leg       int  `json:"leg"`
	CutShort  bool `json:"cut_short,omitzero"`
	Concluded bool `json:"concluded,omitzero"`
}

type storedNext struct {
	Override *uint8     `json:"override"`
	Moved    bool       `json:"moved"`
	Sensed   bool       `json:"sensed,omitzero"`
	Placed   bool       `json:"placed"`
	Clicks   [8]float64 `json:"clicks"`
}

type storedScore struct {
	Trials    int `json:"trials"`
	Successes int `json:"successes"`
	Ticks     int `json:"ticks"`
	LastTicks int `json:"last_ticks"`
	Taught    int `json:"taught"`
}

type storedFinished struct {
	Success  bool        `json:"success"`
	Ticks    int         `json:"ticks"`
	Assisted int         `json:"assisted"`
	Variant  uint8       `json:"lesson"`
	Phase    int         `json:"phase"`
	End      int         `json:"end"`
	At       storedPoint `json:"at"`
}

type storedLessons struct {
	Turns   int          `json:"ends"`
	Taking  storedLesson `json:"taking"`
	Last    storedLesson `json:"last"`
	Repeats int          `json:"repeats"`
	Arrived bool         `json:"arrived,omitzero"`
}

type storedLesson struct {
	Start   storedBody     `json:"start,omitzero"`
	Moves   []byte         `json:"moves,omitempty"`
	ByHand  int            `json:"by_hand"`
	Luck    chance.Stream  `json:"luck,omitzero"`
	Signals []storedSignal `json:"signals,omitempty"`
}

type storedSignal struct {
	After int         `json:"after"`
	At    storedPoint `json:"at"`
}
