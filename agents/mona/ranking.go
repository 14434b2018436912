package mona

import "slices"

// Strongest lists up to n mediators that have won the most wagers of late, net of
// losses, with bridges first. It takes time in step with her memory.
func (m *Mona) Strongest(n int) []Mediator {
	var bridges, others podium
	for i := range m.s.Bridges {
		bridges.offer(i, &m.s.Bridges[i].Wagers, n)
	}
	for i := range m.s.Mediators {
		if d := &m.s.Mediators[i]; m.counted(d) {
			others.offer(i, &d.Base, n-len(bridges))
		}
	}
	var list []Mediator
	for _, b := range bridges {
		list = append(list, m.viewBridge(&m.s.Bridges[b.index]))
	}
	for _, d := range others {
		list = append(list, m.viewMediator(mediatorRef(d.index)))
	}
	return list
}

type placing struct {
	index int
	score float64
}

// podium holds the best records so far, best first.
type podium []placing

func (p *podium) offer(index int, w *wagers, room int) {
	entry, at := placing{index, w.Won * w.enablement()}, len(*p)
	for at > 0 && (*p)[at-1].score < entry.score {
		at--
	}
	if at < room {
		*p = slices.Insert((*p)[:min(len(*p), room-1)], at, entry)
	}
}
