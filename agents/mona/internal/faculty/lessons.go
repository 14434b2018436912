package faculty

import (
	"slices"

	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/plan"
	"vivarium/agents/mona/internal/stored"
)

// Obedience favours the response of the latest lesson.
type Obedience struct{}

// Clone implements [Faculty].
func (f Obedience) Clone() Faculty { return f }

// Expect leaves a motor all its motive if the latest lesson here chose it, or there was
// none, and otherwise less.
func (Obedience) Expect(p *plan.Prospect) {
	m := p.Outlook.Model
	lessons := m.Site(model.LessonsAt(p.Deed.Receptor))
	if lessons.First == model.None {
		return
	}
	// A lesson does not count if its motor has since come to do something else.
	if lesson := m.LatestLesson(p.Deed, p.Holding); lesson != model.None && m.Mediator(lesson).FiredAt > m.Mediator(p.Site.Former).FiredAt {
		return
	}
	if p.Holding&model.Astray != 0 && m.Bridged(lessons) && m.Lesson(p.Deed) != model.None {
		return
	}
	p.Heed *= 1 / (1 + m.Params.Obedience)
}

// Trust ends her curiosity once a teacher has led her to a goal, by a way that is still open.
type Trust struct {
	Trusts bool
	// stranded says that in a bout a lesson has left her with no way to a goal, and strayed
	// counts the steps that she has since taken to untaught places.
	stranded      bool
	bout, strayed int
	// detoured says that she strayed on the way to her last reward.
	detoured bool
}

// Clone implements [Faculty].
func (f *Trust) Clone() Faculty { return new(*f) }

func (f *Trust) follow(m *model.Model) {
	if f.bout != m.Now.Bouts {
		f.bout, f.stranded, f.strayed = m.Now.Bouts, f.detoured, 0
	}
}

// Arrive trusts a teacher who has led her most of the way to a reward. If she had to find a
// way of her own, there may be a better one. That must happen twice running, as once may be a slip.
func (f *Trust) Arrive(m *model.Model, a *Arrival) {
	if a.Relived {
		return
	}
	f.follow(m)
	if f.stranded && a.Step.Follows() && m.Site(model.LessonsAt(a.From.Receptor)).First == model.None {
		f.strayed++
	}
	if a.Step.Payoff > 0 && !a.Step.First && !m.Frozen {
		again := f.detoured && f.strayed > 0
		f.detoured = f.Trusts && f.strayed > 0 && !again
		f.Trusts = f.Trusts && !again || 2*m.Now.Led > m.Tick-m.Now.Bout
	}
}

// Review trusts a trainer who has given her the only goal that she has.
func (f *Trust) Review(m *model.Model, e *Ending) {
	f.Trusts = f.Trusts || e.Pleased && m.Priors.Best == 0
}

// Colour makes her hope faint.
func (f *Trust) Colour(o *plan.Outlook) {
	if f.Trusts && o.Hope > 0 {
		o.Hope = plan.Faint * o.Scale
	}
}

// Sway only notes when she is stranded.
func (f *Trust) Sway(c *Choice) {
	m := c.Outlook.Model
	f.follow(m)
	if c.Acts && c.Forced < 0 && slices.Max(c.Flowed) <= plan.Faint*c.Outlook.Scale && m.Site(model.LessonsAt(m.Now.Receptor)).First != model.None {
		f.stranded = true
	}
}

// Store writes its keys.
func (f *Trust) Store(m *model.Model, into *stored.State) {
	now := *f
	now.follow(m)
	into.Priors.Trust, into.Now.Stranded, into.Now.Strayed = now.Trusts, now.stranded, now.strayed
	into.Now.Detoured = now.detoured
}

// Load reads its keys.
func (f *Trust) Load(m *model.Model, from *stored.State) bool {
	*f = Trust{from.Priors.Trust, from.Now.Stranded, m.Now.Bouts, from.Now.Strayed, from.Now.Detoured}
	return true
}
