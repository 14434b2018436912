package qlearning

import (
	"vivarium/agents"
	"vivarium/agents/chance"
	"vivarium/agents/schema"
)

// The types here are the format of the state that users store. Their keys never
// change, whatever becomes of the private types that they mirror. Revision 2
// added "revision", "over" and "sarsa". The keys of traces and planning are left out unless she uses them.

type storedState struct {
	Revision int           `json:"revision,omitempty"`
	Shape    agents.Shape  `json:"shape"`
	Params   storedParams  `json:"params"`
	Frozen   bool          `json:"frozen"`
	Stream   chance.Stream `json:"stream"`
	Table    []storedRow   `json:"table,omitempty"`
	Trail    []storedStep  `json:"trail,omitempty"`
	Here     int           `json:"here"`
	Proposed int           `json:"proposed"`
	Explored bool          `json:"explored"`
	Taught   bool          `json:"taught,omitempty"`
	Executed int           `json:"executed"`
	Over     bool          `json:"over,omitempty"`
	Search   int64         `json:"search"`
	Tried    []int         `json:"tried,omitempty"`
	Steps    int64         `json:"steps,omitempty"`
}

type storedParams struct {
	Rate          float64 `json:"rate"`
	Discount      float64 `json:"discount"`
	Optimism      float64 `json:"optimism"`
	Exploration   float64 `json:"exploration"`
	Patience      float64 `json:"patience"`
	Replay        bool    `json:"replay"`
	MaxSituations int     `json:"max_situations"`
	Sarsa         bool    `json:"sarsa,omitempty"`
	Trace         float64 `json:"trace,omitempty"`
	Planning      int     `json:"planning,omitempty"`
	Bonus         float64 `json:"bonus,omitempty"`
}

type storedRow struct {
	Fingerprint uint64          `json:"fingerprint,string"`
	Senses      []float64       `json:"senses,omitempty"`
	Values      []float64       `json:"values"`
	Visits      int64           `json:"visits"`
	Search      int64           `json:"search"`
	Laps        int64           `json:"laps"`
	Switched    int64           `json:"switched,omitempty"`
	Persisted   bool            `json:"persisted,omitempty"`
	Outcomes    []storedOutcome `json:"outcomes,omitempty"`
}

type storedOutcome struct {
	To     int     `json:"to"`
	Reward float64 `json:"reward"`
	At     int64   `json:"at"`
}

type storedStep struct {
	From     int     `json:"from"`
	Response int     `json:"response"`
	Reward   float64 `json:"reward"`
	To       int     `json:"to"`
	Taught   bool    `json:"taught,omitempty"`
}

func storeState(from state) storedState {
	return storedState{
		Revision: revision, Shape: from.Shape, Params: storedParams(from.Params), Frozen: from.Frozen, Stream: from.Stream,
		Table: schema.Convert(from.Table, storeRow), Trail: schema.Convert(from.Trail, storeStep), Here: from.Here,
		Proposed: from.Proposed, Explored: from.Explored, Taught: from.Taught, Executed: from.Executed, Over: from.Over,
		Search: from.Search, Tried: from.Tried, Steps: from.Steps,
	}
}

func loadState(from storedState) state {
	return state{
		Shape: from.Shape, Params: params(from.Params), Frozen: from.Frozen, Stream: from.Stream,
		Table: schema.Convert(from.Table, loadRow), Trail: schema.Convert(from.Trail, loadStep), Here: from.Here,
		Proposed: from.Proposed, Explored: from.Explored, Taught: from.Taught, Executed: from.Executed, Over: from.Over,
		Search: from.Search, Tried: from.Tried, Steps: from.Steps,
	}
}

func storeRow(from row) storedRow {
	outcomes := schema.Convert(from.Outcomes, func(o outcome) storedOutcome { return storedOutcome(o) })
	return storedRow{from.Fingerprint, from.Senses, from.Values, from.Visits, from.Search, from.Laps, from.Switched, from.Persisted, outcomes}
}

func loadRow(from storedRow) row {
	outcomes := schema.Convert(from.Outcomes, func(o storedOutcome) outcome { return outcome(o) })
	return row{from.Fingerprint, from.Senses, from.Values, from.Visits, from.Search, from.Laps, from.Switched, from.Persisted, outcomes}
}

func storeStep(from step) storedStep { return storedStep(from) }

func loadStep(from storedStep) step { return step(from) }
