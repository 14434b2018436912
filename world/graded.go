package world

// Graded is a Sight of which some senses are strengths, where 0 is absent and 1 is usual.
// Look gives only whether each is there.
type Graded interface {
	Sight
	// Strengths lists their places among the Symbols.
	Strengths() []int
	// Bands lists those of them by which she hears pitch.
	Bands() []int
	// Weigh turns them into strengths, in what Look gave.
	Weigh(body *Body, symbols []float64)
}
