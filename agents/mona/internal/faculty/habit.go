package faculty

import (
	"cmp"
	"math"
	"slices"

	"vivarium/agents"
	"vivarium/agents/mona/internal/habit"
	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/plan"
	"vivarium/agents/mona/internal/stored"
)

const (
	// boutShare is how far a bout moves a record, and dependable the record from which habit may lead.
	boutShare, dependable = 0.4, 0.5
	// promising is the record from which it orders what she has never tried. Any lesson earns that, unless lessons keep being disputed.
	promising = 0.25
	// clearLead is by how much its record must be better than her map's for it to take over.
	clearLead = 0.1
	// moveShare is how far that record moves by one rewarded move, which habit foretold or did not.
	moveShare = 0.2
	// misleading is the share of her map's forecasts that may be wrong, and it still count as knowledge.
	misleading = 0.12
	// She judges her map by about so many tries, and begins as if it had been right in priorTries.
	judgedTries, priorTries = 100, 5
	// mostSnags is how often in a bout habit may take her in a circle, or earn a scolding, before her map takes over.
	mostSnags = 4
	// dawdling is how many times the usual steps a win may take.
	dawdling = 3
	// forbearance is how many times longer she will wait for something new than she has ever had to.
	forbearance = 4
)

// Habit lets her habits lead where her map is silent, or keeps misleading her. Otherwise they only
// order the moves that she has never tried. forming.go has how they are learned.
type Habit struct {
	*Baggage
	// mapRecord is how well her map of this place has lately done, from 0 to 1.
	mapRecord float64
	// forecasts is how often it has been wrong about a deed that it knew.
	forecasts forecasts
	// usual is about the steps of a win here, or 0 before the first.
	usual float64
	// proven says that habit won the last bout that it led here.
	proven bool

	// clicks has the ticks of the latest that praised her.
	clicks []int

	scene habit.Scene
	bout  bout
	// mapped is the motor that her map last chose, or -1 if it was silent.
	mapped int32

	// reliving says that the step being learned is an old one, and preferences is a buffer.
	reliving    bool
	preferences []float64
}

// Baggage is what she takes with her to another place.
type Baggage struct {
	*habit.Habits
	// record is how well habit has lately done, from 0 to 1.
	record float64
	// patience is how many steps running may be like others of this bout, and still be progress.
	patience int
	// lastLesson is the Way of the latest, or 0 if she has had none. disputed says that it was.
	lastLesson uint64
	disputed   bool
}

type forecasts struct{ Wrong, Made float64 }

func (f *forecasts) add(wrong float64) {
	const keep = 1 - 1.0/judgedTries
	*f = forecasts{float64(keep*f.Wrong) + wrong, float64(keep*f.Made) + 1}
}

func (f forecasts) wrong() float64 { return f.Wrong / (f.Made + priorTries) }

// NewHabit makes one that has no habits.
func NewHabit(shape agents.Shape, seed uint64) *Habit {
	return &Habit{Baggage: &Baggage{Habits: habit.New(shape, seed)}, mapRecord: 1, mapped: -1}
}

// Clone implements [Faculty].
func (f *Habit) Clone() Faculty {
	c, baggage := *f, *f.Baggage
	baggage.Habits, c.clicks = f.Habits.Clone(), slices.Clone(f.clicks)
	c.Baggage, c.scene.Senses, c.bout.met, c.preferences = &baggage, slices.Clone(f.scene.Senses), f.bout.met.Clone(), nil
	return &c
}

// HandOver ends the bout, and changes baggage with the faculty that she has in another place.
func (f *Habit) HandOver(m *model.Model, to *Habit) {
	f.settle(m, false)
	f.bout.begin(&model.Step{})
	f.Baggage, to.Baggage = to.Baggage, f.Baggage
}

// Arrive learns from a step, and keeps the account of a bout.
func (f *Habit) Arrive(m *model.Model, a *Arrival) {
	f.reliving = a.Relived
	if a.Relived || !m.Params.Habits {
		return
	}
	step, last := a.Step, int32(agents.Wait)
	if step.Follows() {
		last = a.From.Motor
		f.follow(m, a)
	}
	f.scene = habit.Scene{Senses: agents.AppendBounded(f.scene.Senses[:0], step.Senses), Last: last}
	f.Notice(f.scene)
	rewarded := step.Payoff > 0 && !step.First
	if rewarded || step.First {
		f.settle(m, rewarded && f.bout.wins(step))
	}
	if rewarded || !step.Follows() {
		f.bout.begin(step)
	}
	f.bout.Need = m.Now.Need
}

func (f *Habit) follow(m *model.Model, a *Arrival) {
	b, hurt := &f.bout, a.Step.Payoff < m.Priors.Toll && m.Priors.Tolled
	alike := b.step(a.From.Motor, a.Step, m.Now.Taught, f.patience)
	if m.Frozen || m.Now.Gap {
		return
	}
	f.patience = min(max(f.patience, forbearance*alike), mostPatience)
	b.Hurt = b.Hurt || hurt
	if m.Priors.Best > 0 && f.mapped < 0 {
		b.Silences++
	}
	f.learn(m, a, hurt)
}

// Echoes only notes whether her map foretold a step.
func (f *Habit) Echoes(m *model.Model, t *model.Transition) bool {
	if f.reliving || m.Frozen {
		return false
	}
	f.bout.News += 1 - t.Expected
	if t.Among.Wagers > 0 {
		f.forecasts.add(1 - t.Expected)
	}
	return false
}

func (f *Habit) misled() bool { return f.forecasts.wrong() > misleading }

// settle scores her map and her habits by a lesson, or whichever led her by a bout of her own.
func (f *Habit) settle(m *model.Model, won bool) {
	b := &f.bout
	if m.Frozen || b.Steps == 0 {
		return
	}
	score := number(!b.Hurt) * (1 - float64(b.Wasted)/float64(b.Steps)) * f.briskness(won)
	relieved := b.Snags > mostSnags
	led := 2*b.Led > b.Steps || relieved
	if relieved {
		// Her map took over, so only the part that habit led is to its credit.
		score *= float64(b.Led) / float64(b.Steps)
	}
	// A first win in a new place proves habit, and elsewhere only one that it was trusted to lead.
	trusted := f.record > dependable || m.Priors.Best == 0
	switch {
	case b.Taught:
		f.settleLesson()
	case led:
		f.rate(score, boutShare)
		// A map that knew a way and foretold her steps wins its turn back, and so does any when habit fails.
		served := 2*b.Silences <= b.Steps && !f.misled()
		f.mapRecord = model.Toward(f.mapRecord, number(served || !won), boutShare)
	default:
		f.mapRecord = model.Toward(f.mapRecord, score, boutShare)
	}
	if proven := (led && trusted || f.proven) && score > dependable && f.record > dependable; proven != f.proven {
		f.proven = proven
		m.Version.Meaning++
	}
}

// briskness is 1 unless a win has taken far longer than those before it here, which it then joins.
func (f *Habit) briskness(won bool) float64 {
	if !won {
		return 0
	}
	steps := float64(f.bout.Steps)
	f.usual = cmp.Or(f.usual, steps)
	briskness := min(dawdling*f.usual/steps, 1)
	f.usual = model.Toward(f.usual, min(steps, dawdling*f.usual), moveShare)
	return briskness
}

// rate moves habit's record by something that she did herself. That cannot silence what a teacher has
// made promising, or it would have no way to earn its record back.
func (f *Habit) rate(score, share float64) {
	least := min(f.record, promising) * number(f.lastLesson != 0)
	f.record = max(model.Toward(f.record, score, share), least)
}

// settleLesson asks more of habit than to go straight on. A lesson that brought her map no news,
// or only repeated the last, says nothing of how habit does on new ground.
func (f *Habit) settleLesson() {
	b := &f.bout
	f.mapRecord = model.Toward(f.mapRecord, number(!b.MapErred), boutShare)
	foretold := number(!b.Disputed) * max(1-float64(b.Misses)/float64(max(b.Turns, 1)), 0)
	if b.Disputed || b.Way != f.lastLesson && b.News > misleading*float64(b.Steps) {
		f.record = model.Toward(f.record, foretold, boutShare)
	}
	f.lastLesson = b.Way
	// A lesson that goes against habit is for her map to repeat.
	if foretold < promising {
		f.record = min(f.record, dependable)
	}
	// One dispute may be a choice between two moves that are as good.
	if !b.Disputed || !f.disputed {
		f.record = max(f.record, promising)
	}
	f.disputed = b.Disputed
}

// Colour ends her curiosity where habit has proved itself, as a lesson would.
func (f *Habit) Colour(o *plan.Outlook) {
	if f.proven && o.Params.Habits && o.Hope > 0 {
		o.Hope = plan.Faint * o.Scale
	}
}

// leads reports whether habit is to choose among all her motors.
func (f *Habit) leads(silent bool) bool {
	// Only a teacher's word sets habit above a map that is often wrong, but wins all the same.
	wanting := silent || f.misled() && f.lastLesson != 0
	better := f.record > max(promising, f.mapRecord+clearLead)
	return f.bout.Snags <= mostSnags && (better || f.record > dependable && wanting)
}

// Sway does a trick that is asked for. Otherwise it lets habit choose among them all, or among the untried ones that her map likes best.
func (f *Habit) Sway(c *Choice) {
	m := c.Outlook.Model
	f.mapped = -1
	if m.Now.Over || !c.Acts && m.Now.Receptor != model.Nowhere || !m.Params.Habits {
		return
	}
	if trick, asked := f.Signalled(f.scene); asked {
		c.Forced, c.Terms[trick.Motor] = int(trick.Motor), plan.Habitual
		f.bout.Wanted, f.bout.Resumes = c.Forced, false
		return
	}
	if f.record < promising {
		return
	}
	most := slices.Max(c.Motives)
	best := slices.Index(c.Motives, most)
	if c.Terms[best] == plan.Praised {
		return
	}
	silent := m.Priors.Best == 0 || most <= plan.Faint*c.Outlook.Scale
	if !silent {
		f.mapped = int32(best)
	}
	leads := f.leads(silent && c.Forced < 0)
	open := func(motor int) bool {
		return leads || c.Forced < 0 && c.Motives[motor] == most && m.Site(model.Deed{Receptor: m.Now.Receptor, Motor: int32(motor)}).First == model.None
	}
	if !open(best) {
		return
	}
	motor, wanted := f.choose(m.Shape.Responses, open)
	if motor < 0 {
		return
	}
	c.Forced, c.Terms[motor] = motor, plan.Habitual
	b := &f.bout
	b.Wanted, b.Aside = wanted, wanted != motor
	b.Led++
	if b.barred(wanted, f.patience) {
		b.Snags++
	}
}

// choose is her favourite of the open motors, or -1 if she has none, and the one that she wanted. She shuns what
// she fears, and what takes her round in a circle. After a step aside, she goes on as she had wanted to.
func (f *Habit) choose(motors int, open func(motor int) bool) (chosen, wanted int) {
	f.preferences = slices.Grow(f.preferences[:0], motors)[:motors]
	preferences := f.preferences
	f.Prefer(f.scene, preferences)
	if f.bout.Resumes {
		preferences[f.bout.Wanted] = slices.Max(preferences) + 1
	}
	wanted = slices.Index(preferences, slices.Max(preferences))
	for motor := range preferences {
		if !open(motor) {
			preferences[motor] = math.Inf(-1)
		}
	}
	f.Shun(f.scene, preferences)
	safest := habit.Favourite(preferences)
	for motor := range preferences {
		if f.bout.barred(motor, f.patience) {
			preferences[motor] = math.Inf(-1)
		}
	}
	chosen = habit.Favourite(preferences)
	// To go round again is better than to be hurt.
	if chosen >= 0 && f.Dreads(f.scene, int32(chosen)) {
		return safest, wanted
	}
	return chosen, wanted
}

// Startled reports whether some senses ask for a trick.
func (f *Habit) Startled(senses []float64) bool {
	_, asked := f.Signalled(habit.Scene{Senses: senses})
	return asked
}

// Moment is her present scene, and the motor that habit last wanted. Aside says that she has
// stepped aside from that, and resumes that she is taking it up again.
func (f *Habit) Moment() (scene habit.Scene, wanted int32, aside, resumes bool) {
	return f.scene, int32(f.bout.Wanted), f.bout.Aside, f.bout.Resumes
}

// Store writes its keys.
func (f *Habit) Store(_ *model.Model, into *stored.State) {
	into.Habit = &stored.Habit{
		Habits: f.Habits.Store(), Record: f.record, Patience: f.patience, MapRecord: f.mapRecord, Proven: f.proven, LastLesson: f.lastLesson, Disputed: f.disputed,
		Forecasts: stored.Forecasts(f.forecasts), Usual: f.usual, Clicks: f.clicks,
		Senses: f.scene.Senses, Last: f.scene.Last, Mapped: f.mapped, Bout: stored.Bout(f.bout.account), Met: f.bout.met.Keys(),
	}
}

// Load reads its keys. Before revision 4 she had none.
func (f *Habit) Load(m *model.Model, from *stored.State) bool {
	s := from.Habit
	if s == nil || s.Habits == nil {
		return s == nil
	}
	habits, err := s.Habits.Load(m.Shape)
	*f = Habit{
		Baggage: &Baggage{habits, s.Record, s.Patience, s.LastLesson, s.Disputed}, mapRecord: s.MapRecord, forecasts: forecasts(s.Forecasts),
		proven: s.Proven, usual: s.Usual, clicks: s.Clicks, scene: habit.Scene{Senses: s.Senses, Last: s.Last}, bout: bout{account: account(s.Bout)}, mapped: s.Mapped,
	}
	for _, key := range s.Met {
		f.bout.met.Number(key)
	}
	b := &f.bout
	return err == nil && stored.Shares(f.record, f.mapRecord) && stored.Within(mostPatience+1, f.patience) && stored.Weights(f.usual, b.News, s.Forecasts.Wrong, s.Forecasts.Made) &&
		stored.Within(m.Shape.Responses, b.Wanted) && stored.Ticks(b.Steps, b.Stale) && stored.Ticks(f.clicks...) && stored.Within(b.Steps+1, b.Wasted, b.Misses)
}

func number(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}
