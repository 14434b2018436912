package asn

// creditClick treats a click as a change in payoff that the last few moves
// share, since a person's clicks come late.
func (s *state) creditClick(click float64) {
	s.Credited = min(s.Params.ClickWindow, s.Count-1)
	for age := range s.Credited {
		m := s.move(age + 1)
		sums := s.sumsAt(m)
		for j, fired := range m.Outputs {
			if fired && !s.sated(sums, j, click) {
				s.reinforce(m, j, click*s.Params.ClickSize*s.share(age))
			}
		}
	}
}

// share is the part of a click that goes to the move so many before the last.
func (s *state) share(age int) float64 { return 1 - float64(age)/float64(s.Credited) }

// sated is whether an output already does as a click asks. Payoff falls as
// much as it rises, but clicks need not balance, and would drown the noise
// that the network searches with.
func (s *state) sated(sums []float64, j int, click float64) bool {
	if click > 0 {
		return s.lead(sums, j) > s.Params.LessonStrength
	}
	return sums[j] < -s.Params.LessonStrength/2
}

// AppendCredit tells which moves shared the latest click.
func (n *Network) AppendCredit(shares []float64) []float64 {
	for age := range n.state.Credited {
		shares = append(shares, n.state.share(age))
	}
	return shares
}
