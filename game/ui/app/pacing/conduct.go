package pacing

// Conduct gives a pacer that is playing a speed of its own, until over says so and it
// pauses. It may be called again with another. A rush that is flat out goes on as it is.
func (p *Pacer) Conduct(speed float64, over func() bool) {
	if !p.paused && (p.rush == nil || p.rush.speed < FlatOut) {
		p.rush = &rush{speed: speed, over: over}
	}
}
