package faculty

import (
	"slices"

	"vivarium/agents"
	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/plan"
	"vivarium/agents/mona/internal/stored"
	"vivarium/agents/portable"
)

const (
	// lags is how many responses back a click may be meant for.
	lags = 8
	// watching is how many responses before a click the trainer is taken to have
	// watched, so that her silence about them means something.
	watching = 24
	// loudest bounds a click, in presses of the key.
	loudest = 10
	// lagDoubt is the squared error that makes a lag e times less likely, and errorKeep lets
	// her remember about a thousand errors.
	lagDoubt, errorKeep = 6, 0.999
	// praiseMemory is how many clicks a mean remembers.
	praiseMemory = 16
	// noticed is the approval that is worth acting on.
	noticed = 0.15
	// wariness is how many more clicks it takes to convince her for each unit of squared
	// error in her guesses, of which she counts priorGuesses as right.
	wariness, priorGuesses = 8, 50
	// A deed that is always punished keeps one part of its motive in 1 + shaming. One that is
	// praised half the time is as good as any.
	shaming, boldness = 4, 2
	// moodKeep lets her remember about ten responses' clicks, and scolded is the mood below
	// which a trainer who only scolds is displeased.
	moodKeep, scolded = 0.9, -2
	// endingShare is how far one trial's end moves what she thinks of ending there.
	endingShare = 0.25
)

// Praise lets a trainer's clicks steer her, and make a goal of a trial's end. For each lag
// she keeps the mean click that came so long after each deed. The lag whose means best
// foretell the clicks is the trainer's reaction time, and gets the credit.
type Praise struct {
	earned model.Table[earned]
	// recent is a ring of her last deeds, and count is how many there have been.
	recent [watching + lags]model.Deed
	count  int
	// heard is count at the last click, and mood a fading sum of the clicks.
	heard int
	mood  float64
	// praises says that some click has been a reward.
	praises bool
	// errors is each lag's fading sum of squared errors, over so many guesses, and
	// credit is its share of a click.
	errors  [lags]float64
	guesses float64
	credit  [lags]float64
}

// earned is the clicks that have followed one deed.
type earned struct {
	Means    [lags]float64
	Counts   [lags]uint8
	Approval float64
}

// NewPraise makes one that has heard no click.
func NewPraise() *Praise { return &Praise{earned: model.Table[earned]{Lifetime: model.WithReceptor}} }

// Clone implements [Faculty].
func (f *Praise) Clone() Faculty {
	c := *f
	c.earned = f.earned.Clone()
	return &c
}

// Credit is the share of the latest click that each of her last responses had, the latest first.
func (f *Praise) Credit() []float64 { return f.credit[:min(lags, f.heard)] }

// Hear notes her last deed, and credits any click that came after it.
func (f *Praise) Hear(m *model.Model, heard *Click) {
	if now := &m.Now; now.Response != agents.Wait || now.Over && m.Tick > 0 {
		done := model.Deed{Receptor: now.Receptor, Motor: int32(now.Response)}
		if now.Response == agents.Wait {
			done = model.Deed{} // A trial's last tick takes time, but no move.
		}
		f.recent[f.count%len(f.recent)], f.count, f.mood = done, f.count+1, float64(moodKeep*f.mood)
	}
	if heard.Size == 0 || m.Frozen {
		return
	}
	first, click := f.count, min(max(heard.Size, -loudest), loudest)
	if f.heard > 0 {
		first = max(f.heard+1, f.count-watching+1)
	}
	for count := first; count < f.count; count++ {
		f.learn(m, count, 0)
	}
	f.learn(m, f.count, click)
	f.shareCredit()
	for count := max(min(first, f.count)-lags, 0); count < f.count; count++ {
		if done := f.recent[count%len(f.recent)]; done.Receptor != model.Nowhere {
			f.approve(f.earned.At(done, m.Site(done)))
		}
	}
	f.heard, f.mood, f.praises = f.count, f.mood+click, f.praises || click > 0
	heard.Credit = f.Credit()
	m.Version.Structure++
}

// learn takes in the click, or the silence, that followed so many deeds.
func (f *Praise) learn(m *model.Model, count int, click float64) {
	for lag := range lags {
		miss := click
		if done := f.recent[max(count-1-lag, 0)%len(f.recent)]; lag < count && done.Receptor != model.Nowhere {
			e := f.earned.At(done, m.Site(done))
			miss -= e.Means[lag]
			e.Counts[lag] = min(e.Counts[lag]+1, praiseMemory)
			e.Means[lag] = model.Toward(e.Means[lag], click, 1/float64(e.Counts[lag]))
		}
		f.errors[lag] = float64(f.errors[lag]*errorKeep) + float64(miss*miss)
	}
	f.guesses = float64(f.guesses*errorKeep) + 1
}

// shareCredit favours the lags with the least error, and of equals the shortest.
func (f *Praise) shareCredit() {
	least, sum := slices.Min(f.errors[:]), 0.0
	for lag, e := range f.errors {
		f.credit[lag] = portable.Exp((least-e)/lagDoubt) / float64((1+lag)*(1+lag))
		sum += f.credit[lag]
	}
	for lag := range f.credit {
		f.credit[lag] /= sum
	}
}

// approve finds what a trainer thinks of a deed. The worse she foretells the
// clicks, the more of them it takes.
func (f *Praise) approve(e *earned) {
	const noClicks = 1e-9
	noise := float64(wariness*slices.Min(f.errors[:])) / (f.guesses + priorGuesses)
	e.Approval = 0
	for lag, share := range f.credit {
		e.Approval += float64(share*e.Means[lag]) * float64(e.Counts[lag]) / (float64(e.Counts[lag]) + noise + noClicks)
	}
}

// Expect takes motive from a deed that has been punished.
func (f *Praise) Expect(p *plan.Prospect) {
	if f.heard == 0 {
		return
	}
	if approval := f.earned.Get(p.Deed, p.Site).Approval; approval < -noticed {
		p.Heed *= 1 / (1 - float64(shaming*approval))
	}
}

// Sway raises the motive of a deed that has earned praise. It does so once a
// bout, or praise could keep her going round in a circle.
func (f *Praise) Sway(c *Choice) {
	m := c.Outlook.Model
	for motor := 0; motor < len(c.Motives) && f.heard > 0; motor++ {
		done := model.Deed{Receptor: m.Now.Receptor, Motor: int32(motor)}
		if approval := f.earned.Get(done, m.Site(done)).Approval; approval > noticed && m.Site(done).TriedAt <= m.Now.Bout {
			c.Motives[motor] = max(c.Motives[motor], slices.Max(c.Flowed)*min(boldness*approval, 1), plan.Fainter) * (1 + approval)
			c.Terms[motor] = plan.Praised
		}
	}
}

// Review takes a trial's end with no reward for a goal if the trainer was pleased just
// before it. The clicks for her last steps may never come.
func (f *Praise) Review(m *model.Model, e *Ending) {
	d := m.Mediator(m.Now.Via)
	if f.heard == 0 || f.count-f.heard >= watching || m.Now.Via == model.None || d.Payoff != 0 {
		return
	}
	// From a trainer who only scolds, silence is the best that there is.
	e.Pleased = f.mood > 0 || !f.praises && f.mood > scolded
	pleased := 0.0
	if e.Pleased {
		pleased = 1
	}
	d.Praise = model.Toward(d.Praise, pleased, endingShare)
	m.Version.Structure++
}

// Store writes its keys.
func (f *Praise) Store(m *model.Model, into *stored.State) {
	c := &into.Clicks
	*c = stored.Clicks{Count: f.count, Heard: f.heard, Mood: f.mood, Praises: f.praises, Errors: f.errors, Guesses: f.guesses, Credit: f.credit}
	for i, done := range f.recent {
		c.Recent[i] = model.StoreDeed(done)
	}
	for at, site := range m.Sites(into) {
		if e := f.earned.Get(at, m.Site(at)); e != (earned{}) {
			c.Praise = append(c.Praise, stored.Praise(e))
			site.Praise = int32(len(c.Praise))
		}
	}
}

// Load reads its keys.
func (f *Praise) Load(m *model.Model, from *stored.State) bool {
	c := &from.Clicks
	f.count, f.heard, f.mood, f.praises, f.errors, f.guesses, f.credit = c.Count, c.Heard, c.Mood, c.Praises, c.Errors, c.Guesses, c.Credit
	for i, done := range c.Recent {
		f.recent[i] = model.LoadDeed(done)
	}
	for at, site := range m.Sites(from) {
		if !stored.Within(len(c.Praise)+1, site.Praise) {
			return false
		}
		if site.Praise > 0 {
			f.earned.Set(at, m.Site(at), earned(c.Praise[site.Praise-1]))
		}
	}
	return stored.Every(f.recent[:], m.IsDeed) && stored.Ticks(f.count) && stored.Within(f.count+1, f.heard) &&
		stored.Amounts(f.mood) && stored.Weights(f.guesses) && stored.Weights(f.errors[:]...) && stored.Shares(f.credit[:]...) &&
		stored.Every(c.Praise, func(p *stored.Praise) bool { return stored.Amounts(p.Means[:]...) && stored.Amounts(p.Approval) })
}
