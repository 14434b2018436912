package mona

import "vivarium/agents/mona/internal/faculty"

// Rule is one of the few that she follows beyond counting wagers and following
// motive. Each can be switched off, to see which tasks need it.
type Rule uint8

// The rules.
const (
	// Doubt has her try again what may be a matter of chance.
	Doubt Rule = iota
	// Reach keeps her from chasing what is new where only luck can take her.
	Reach
	// Appetite has her hope, where rewards never end, that something new brings more.
	Appetite
	// Frustration has her try again, and look for places, while trials end in nothing.
	Frustration
	// Restlessness has her try what she has left longest, when nothing else offers.
	Restlessness
	// Persistence has her expect a result to hold for the rest of the trial.
	Persistence
	// Caution makes an exception of being spared pain.
	Caution
	// Contexts are the bridges.
	Contexts
	// Change lets the world have changed, so that older wagers no longer count.
	Change
	// Return has her see, ever more rarely, whether a change has been undone.
	Return
	// Attention drops the senses that are noise.
	Attention
	// Places tells apart the places that look alike.
	Places
	// Obedience favours the response of the latest lesson.
	Obedience
	// Trust ends her curiosity once a teacher has led her to a goal.
	Trust
	// Slips passes over a move that a teacher takes straight back.
	Slips
	// Praise lets a trainer's clicks steer her, and make a goal of a trial's end.
	Praise
	// Thrift makes exploring pay its way, once she can win.
	Thrift
	// Likeness carries a lesson over to places that look the same.
	Likeness
	// Habits carry what she has learned over to layouts that she has never met.
	Habits
	// Rules is their number.
	Rules
)

func (r Rule) String() string {
	return [Rules]string{
		"doubt", "reach", "appetite", "frustration", "restlessness", "persistence", "caution", "contexts", "change",
		"return", "attention", "places", "obedience", "trust", "slips", "praise", "thrift", "likeness", "habits",
	}[r]
}

// Without switches a rule off. That is for experiments, and is not saved.
func (m *Mona) Without(rule Rule) *Mona {
	leaveOut := [Rules]func(*faculty.Set) *faculty.Set{
		Doubt: faculty.Without[faculty.Doubt], Appetite: faculty.Without[*faculty.Appetite],
		Frustration: faculty.Without[*faculty.Frustration], Restlessness: faculty.Without[faculty.Restlessness],
		Persistence: faculty.Without[*faculty.Persistence],
		Return:      faculty.Without[*faculty.Return], Obedience: faculty.Without[faculty.Obedience],
		Trust: faculty.Without[*faculty.Trust], Praise: faculty.Without[*faculty.Praise],
		Thrift: faculty.Without[*faculty.Thrift], Likeness: faculty.Without[*faculty.Likeness],
	}
	switches := [Rules]*bool{
		Habits: &m.model.Params.Habits,
		Reach:  &m.planner.Reaches, Attention: &m.perception.Attends, Places: &m.perception.Locates,
		Contexts: &m.inducer.Accounts.Contexts, Change: &m.inducer.Accounts.Change, Slips: &m.inducer.Accounts.Slips,
	}
	if persistence, has := faculty.Find[*faculty.Persistence](m.faculties); has {
		switches[Caution] = &persistence.Cautious
	}
	if leaveOut[rule] != nil {
		m.faculties = leaveOut[rule](m.faculties)
	} else if switches[rule] != nil {
		*switches[rule] = false
	}
	return m
}
