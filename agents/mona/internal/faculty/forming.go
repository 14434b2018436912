package faculty

import (
	"math"
	"slices"

	"vivarium/agents"
	"vivarium/agents/mona/internal/habit"
	"vivarium/agents/mona/internal/model"
	"vivarium/world/lists"
)

// Habits form from lessons, clicks, pain and her own successes, all read from her history.

// A move of her own keeps the share fading of its weight for each later one before a reward. One
// that weighs no more than faded, or has no greater share of a click, teaches her nothing.
const fading, faded = 0.7, 0.1

// futile is the weight against a move by which habit has closed a circle.
const futile = 0.5

// sceneAt is that of a step of her history.
func sceneAt(history []model.Step, t int) habit.Scene {
	scene := habit.Scene{Senses: history[t].Senses, Last: agents.Wait}
	if t > 0 && history[t].Follows() {
		scene.Last = history[t-1].Motor
	}
	return scene
}

// moveAt has the motor agents.Wait at a step from which no move led on.
func moveAt(history []model.Step, t int) habit.Move {
	if t+1 == len(history) || !history[t+1].Follows() {
		return habit.Move{Scene: sceneAt(history, t), Motor: agents.Wait}
	}
	return habit.Move{Scene: sceneAt(history, t), Motor: history[t].Motor}
}

// harmless lists her latest moves before a step that neither hurt nor ended a trial.
func harmless(m *model.Model, before int) (moves []habit.Move) {
	const recalled = 64
	for t := max(before-recalled, 0); t < before; t++ {
		if next := &m.History[t+1]; next.Follows() && next.Payoff >= m.Priors.Toll && (t+1 == before || m.History[t+2].Follows()) {
			moves = append(moves, moveAt(m.History, t))
		}
	}
	return moves
}

// learn takes in the move that has led to a step, which is not yet in her history.
func (f *Habit) learn(m *model.Model, a *Arrival, hurt bool) {
	if len(m.History) == 0 {
		return
	}
	scene, motor := sceneAt(m.History, len(m.History)-1), a.From.Motor
	f.Try(scene, motor)
	switch {
	case hurt:
		f.Hurt(habit.Move{Scene: scene, Motor: motor}, harmless(m, len(m.History)-1))
	case m.Now.Taught:
		f.passOverSlip(m.History)
		f.compare(scene, motor)
		f.Learn(scene, motor, habit.Led, 1)
	case f.bout.wins(a.Step):
		// Where her map serves, a few rewards that habit foretells are no reason to stop exploring.
		if m.Priors.Best == 0 || f.misled() && f.mapRecord < dependable {
			f.judge(m, a.From, scene)
		}
		f.learnWay(m.History)
	case f.bout.Led > 0 && f.bout.Wanted == int(motor) && f.bout.Stale == f.patience+1:
		f.Learn(scene, motor, habit.Won, -futile)
	}
}

// passOverSlip forgets a teacher's step if she came straight back from it, and has now made another move.
func (f *Habit) passOverSlip(history []model.Step) {
	t := len(history) - 3
	if t < 0 {
		return
	}
	slip, away, back := &history[t], &history[t+1], &history[t+2]
	returned := away.Follows() && back.Follows() && slices.Equal(slip.Senses, back.Senses) && !slices.Equal(slip.Senses, away.Senses)
	if returned && slip.Taught && away.Taught && slip.Motor != back.Motor {
		f.Retract(sceneAt(history, t), slip.Motor)
	}
}

// compare notes whether her habits, and her map, foretold a teacher's move.
func (f *Habit) compare(scene habit.Scene, motor int32) {
	b := &f.bout
	b.MapErred = b.MapErred || f.mapped >= 0 && f.mapped != motor
	if motor != scene.Last {
		b.Turns++
	}
	if b.Disputed {
		return
	}
	foretold, disputed := f.Foretells(scene, motor)
	b.Disputed = disputed
	if !foretold {
		b.Misses++
	}
}

// judge scores habit by a move that has earned something, if her map has no more than a try of it.
func (f *Habit) judge(m *model.Model, done model.Deed, scene habit.Scene) {
	if m.Site(done).Tries <= 1 && !f.Empty() {
		foretold, _ := f.Foretells(scene, done.Motor)
		f.rate(number(foretold), moveShare)
	}
}

// learnWay takes her own way to a reward for a lesson, without its loops, and fainter further back.
func (f *Habit) learnWay(history []model.Step) {
	first := max(len(history)-min(f.bout.Steps, longestLoop), 0)
	for t, weight := len(history)-1, 1.0; t >= first && weight > faded && !history[t].Taught; t, weight = t-1, weight*fading {
		f.Learn(sceneAt(history, t), history[t].Motor, habit.Won, weight)
		t = first + slices.IndexFunc(history[first:], func(h model.Step) bool { return h.Look == history[t].Look })
	}
}

// Hear gives each of her last moves its share of a click, unless that is for a trick.
func (f *Habit) Hear(m *model.Model, click *Click) {
	if len(click.Credit) == 0 || !m.Params.Habits || m.Now.Gap {
		return
	}
	if click.Size < 0 && f.bout.Led > 0 {
		f.bout.Snags++
	}
	if f.isForTrick(m, click.Size) {
		return
	}
	history, last := m.History, len(m.History)-1
	latest := last
	if m.Now.Response == agents.Wait && !m.Now.Over {
		latest-- // She has been made to wait, which is no move.
	}
	for lag, share := range click.Credit[:min(len(click.Credit), max(latest+1, 0))] {
		t, weight := latest-lag, float64(share*min(max(click.Size, -1), 1))
		done := history[t].Deed()
		if t == last {
			done.Motor = int32(m.Now.Response)
		}
		if math.Abs(weight) <= faded || done.Motor == agents.Wait || t < last && !history[t+1].Follows() {
			continue
		}
		if weight > dependable {
			f.judge(m, done, sceneAt(history, t))
		}
		f.Learn(sceneAt(history, t), done.Motor, habit.Clicked, weight)
	}
}

// isForTrick has her weigh her tricks by a click, and the last few before it.
func (f *Habit) isForTrick(m *model.Model, size float64) bool {
	const mostClicks, mostMoves = 8, 200
	if len(m.History) == 0 {
		return false
	}
	if size > 0 {
		f.clicks = append(f.clicks[max(len(f.clicks)+1-mostClicks, 0):], m.Tick)
	}
	span := min(len(m.History), mostMoves)
	f.clicks = slices.DeleteFunc(f.clicks, func(tick int) bool { return tick > m.Tick || m.Tick-tick >= span })
	if len(f.clicks) > 0 {
		span = min(span, m.Tick-f.clicks[0]+1+habit.Lateness)
	}
	training := habit.Training{
		Moves:  lists.Make(span, func(t int) habit.Move { return moveAt(m.History, len(m.History)-span+t) }),
		Clicks: lists.Map(f.clicks, func(tick int) int { return span - 1 - (m.Tick - tick) }),
	}
	training.Moves[span-1].Motor = int32(m.Now.Response)
	if size < 0 {
		f.Scolded(training)
	}
	return size > 0 && f.Praised(training)
}

// Review takes a dead end for a pain.
func (f *Habit) Review(m *model.Model, e *Ending) {
	last := len(m.History) - 1
	if m.Params.Habits && last > 0 && m.History[last].Follows() && m.Now.Payoff == m.Priors.Toll && !e.Pleased {
		f.Hurt(moveAt(m.History, last-1), harmless(m, last-1))
	}
}
