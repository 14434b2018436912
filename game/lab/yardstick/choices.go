package yardstick

import (
	"vivarium/agents"
	"vivarium/agents/chance"
)

// panel is the part that small problems share: dice, and senses that are set by
// each step.
type panel struct {
	dice  *chance.Stream
	shown []int
}

func (p *panel) show(values ...int) { p.shown = append(p.shown[:0], values...) }

func (p *panel) look(senses []float64) {
	for i, value := range p.shown {
		senses[i] = float64(value)
	}
}

// verdict ends a trial that pays 1 for the right answer.
func verdict(right bool) outcome { return outcome{reward: number(right), over: true, won: right} }

type arm struct{ chance, pays float64 }

// bandit is one choice among arms, of which the first is best. She wins by
// choosing it, whether it pays or not.
type bandit struct {
	panel
	arms []arm
	// offset is the choice that pulls the first arm.
	offset int
}

func (b *bandit) shape() agents.Shape { return agents.Shape{Senses: 1, Responses: len(b.arms)} }
func (b *bandit) begin()              { b.show(0) }
func (b *bandit) best() int           { return b.offset }

func (b *bandit) step(choice int) outcome {
	pulled := b.arms[(choice+len(b.arms)-b.offset)%len(b.arms)]
	b.show(1 + choice)
	return outcome{reward: pulled.pays * number(b.dice.Float64() < pulled.chance), over: true, won: choice == b.offset}
}

const features = 10

// card shows ten random features, of which one names the door.
type card struct {
	panel
	telling int
}

func (c *card) shape() agents.Shape { return agents.Shape{Senses: features, Responses: 2} }
func (c *card) best() int           { return c.shown[c.telling] }

func (c *card) begin() {
	c.show()
	for range features {
		c.shown = append(c.shown, c.dice.IntN(2))
	}
}

func (c *card) step(choice int) outcome {
	result := verdict(choice == c.best())
	for i := range c.shown {
		c.shown[i] = 2 + int(result.reward)
	}
	return result
}

// alternation is a T-maze that pays for the arm that she did not take last time.
type alternation struct {
	panel
	taken int
}

func (a *alternation) shape() agents.Shape { return agents.Shape{Senses: 1, Responses: 2} }
func (a *alternation) begin()              { a.show(0) }
func (a *alternation) best() int           { return 1 - a.taken }

func (a *alternation) step(choice int) outcome {
	if inStem := a.shown[0] == 0; inStem {
		a.show(1)
		return outcome{}
	}
	result := verdict(choice == a.best())
	a.taken = choice
	a.show(2 + choice)
	return result
}

// The first sense of a recall.
const (
	atCue = iota + 1
	atDistractor
	atQuestion
	atEnd
)

// recall shows cues and then distractors, whatever she does, and then asks for
// the answer that the cues gave.
type recall struct {
	panel
	answers int
	deal    func(dice *chance.Stream) (scenes [][2]int, answer int)
	scenes  [][2]int
	answer  int
}

// sample deals one of three cues, and one to six distractors of four kinds.
func sample(dice *chance.Stream) (scenes [][2]int, answer int) {
	answer = dice.IntN(3)
	scenes = [][2]int{{atCue, answer}}
	for range between(dice, 1, 6) {
		scenes = append(scenes, [2]int{atDistractor, dice.IntN(4)})
	}
	return scenes, answer
}

// exclusiveOr deals two cues, of which neither says anything alone.
func exclusiveOr(dice *chance.Stream) (scenes [][2]int, answer int) {
	first, second := dice.IntN(2), dice.IntN(2)
	return [][2]int{{atCue, first}, {atCue, 2 + second}}, first ^ second
}

func (r *recall) shape() agents.Shape { return agents.Shape{Senses: 2, Responses: r.answers} }
func (r *recall) best() int           { return r.answer }

func (r *recall) begin() {
	r.scenes, r.answer = r.deal(r.dice)
	r.scenes = append(r.scenes, [2]int{atQuestion, 0})
	r.show(r.scenes[0][:]...)
}

func (r *recall) step(choice int) outcome {
	if r.scenes = r.scenes[1:]; len(r.scenes) > 0 {
		r.show(r.scenes[0][:]...)
		return outcome{}
	}
	result := verdict(choice == r.answer)
	r.show(atEnd, int(result.reward))
	return result
}

// tiger hides behind one of two doors. Listening costs 1, and misleads 15% of
// the time.
type tiger struct {
	panel
	side int
}

func (t *tiger) shape() agents.Shape { return agents.Shape{Senses: 1, Responses: 3} }
func (t *tiger) best() int           { return 1 - t.side }

func (t *tiger) begin() {
	t.side = t.dice.IntN(2)
	t.show(0)
}

func (t *tiger) step(choice int) outcome {
	switch choice {
	case t.side:
		t.show(3)
		return outcome{reward: -100, over: true}
	case t.best():
		t.show(4)
		return outcome{reward: 10, over: true, won: true}
	}
	heard := t.side
	if t.dice.Float64() < 0.15 {
		heard = 1 - heard
	}
	t.show(1 + heard)
	return outcome{reward: -1}
}

// lever lights a lamp after so many presses running, and she may then eat.
type lever struct {
	panel
	presses, pressed int
}

const (
	press = iota
	eat
)

func (l *lever) shape() agents.Shape { return agents.Shape{Senses: 1, Responses: 3} }

func (l *lever) begin() {
	l.pressed = 0
	l.show(0)
}

func (l *lever) best() int {
	if l.pressed >= l.presses {
		return eat
	}
	return press
}

func (l *lever) step(choice int) outcome {
	switch {
	case choice == press:
		l.pressed++
	case choice == l.best():
		l.show(2)
		return verdict(true)
	default:
		l.pressed = 0
	}
	l.show(int(number(l.pressed >= l.presses)))
	return outcome{}
}

// doors is a hall in which one door is open, and stays so for the trial.
type doors struct {
	dice    *chance.Stream
	open    int
	through bool
}

func (*doors) shape() agents.Shape { return agents.Shape{Senses: 1, Responses: 6} }

func (d *doors) begin() { d.open, d.through = d.dice.IntN(d.shape().Responses), false }

func (d *doors) look(senses []float64) { senses[0] = number(d.through) }

func (d *doors) best() int { return d.open }

func (d *doors) step(choice int) outcome {
	d.through = choice == d.open
	return outcome{reward: number(d.through), over: d.through, won: d.through}
}
