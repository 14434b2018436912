package film

import "slices"

// highlights shows the start of each chapter and the last trial move by move,
// with a time-lapse in between.
func highlights(found synopsis, natural float64, brief bool) []shot {
	mostChapters, watchSeconds, lapseSeconds, finaleSeconds := 5, 7.0, 4.0, 6.0
	if brief {
		mostChapters, watchSeconds, lapseSeconds, finaleSeconds = 1, 4, 2, 4
	}
	finale := found.last.from
	if found.last.ticks() == 0 || found.to-found.last.to > int(finaleSeconds*natural) {
		finale = max(found.to-int(finaleSeconds/2*natural), found.from)
	}
	slices.Sort(found.chapters)
	starts := slices.DeleteFunc(slices.Compact(found.chapters), func(tick int) bool { return tick >= finale })
	starts = starts[:min(len(starts), mostChapters)]
	var shots []shot
	for i, start := range starts {
		end, shares := finale, float64(len(starts))
		if i+1 < len(starts) {
			end = starts[i+1]
		}
		watched := min(start+int(natural*max(watchSeconds/(shares+1), watchSeconds/3)), end)
		shots = append(shots, shot{span: span{start, watched}, speed: natural}, found.lapse(span{watched, end}, lapseSeconds/shares, natural))
	}
	return append(shots, shot{span: span{finale, found.to}, speed: max(float64(found.to-finale)/finaleSeconds, natural)})
}

// lapse hurries through a stretch. It shows the ends of trials where it can,
// since whole paths tell how she is doing and moments along them only flicker.
func (s *synopsis) lapse(stretch span, seconds, natural float64) shot {
	lapse := shot{span: stretch, speed: max(float64(stretch.ticks())/seconds, natural)}
	first, _ := slices.BinarySearch(s.arrivals, stretch.from+1)
	end, _ := slices.BinarySearch(s.arrivals, stretch.to+1)
	if lapse.speed == natural || end == first {
		return lapse
	}
	count := min(end-first, int(seconds*100/stopDelay)+1)
	for i := range count {
		// Most is learned early, so the early trials get more of the stops.
		share := float64(i) / float64(count)
		lapse.stops = append(lapse.stops, s.arrivals[first+i+int(share*share*float64(end-first-count))])
	}
	return lapse
}

// compare plays two takes side by side, and hurries the longer once the shorter is over.
func (s *Script) compare(found synopsis, natural float64) {
	const seconds = 8
	before, after := found.first, found.last
	if before == after {
		// With no two trials to compare, the start and the end stand in for them.
		ticks := min(found.ticks()/2, int(seconds*natural))
		before, after = span{found.from, found.from + ticks}, span{found.to - ticks, found.to}
		if latest := found.chapters[len(found.chapters)-1]; latest > before.to {
			after = span{latest, min(latest+ticks, found.to)}
		}
	}
	short, long := min(before.ticks(), after.ticks()), max(before.ticks(), after.ticks())
	s.pair = []span{before, after}
	s.shots = []shot{
		{span: span{before.from, before.from + short}, speed: max(float64(short)/seconds, natural)},
		{span: span{before.from + short, before.from + long}, speed: max(2*float64(long-short)/seconds, natural)},
	}
}

// linger slows down for one tick, if that is shown move by move, so that the glow
// of a lesson can be seen to spread.
func (s *Script) linger(tick int, natural float64) {
	const seconds = 1.5
	i := slices.IndexFunc(s.shots, func(sh shot) bool { return sh.from < tick && tick <= sh.to })
	if i < 0 || s.shots[i].stops != nil || s.shots[i].speed > natural {
		return
	}
	whole := s.shots[i]
	s.shots = slices.Replace(s.shots, i, i+1,
		shot{span: span{whole.from, tick - 1}, speed: whole.speed},
		shot{span: span{tick - 1, tick}, speed: 1 / seconds},
		shot{span: span{tick, whole.to}, speed: whole.speed})
}
