// Package classic is Mona as Portegys published her, in "An Application of
// Context-Learning in a Goal-Seeking Neural Network", and nothing more. Section
// and figure numbers are the paper's.
//
// Make one with [New]. Each tick, give [Network.Propose] her senses and reward, and
// report what she then did to [Network.Executed]. A teacher only overrides.
//
// To read her beside the paper, take the files in this order:
//
//	neuron.go      receptors, motors and the one kind of mediator (section 1.1)
//	network.go     one tick (Figure 1)
//	wager.go       wagers, and the enablement that follows from them (section 3, Figure 6)
//	motive.go      motive flows back from goals, past what is not enabled (Figures 2 and 3)
//	hypothesis.go  new mediators, from the firing history (section 3)
//	cull.go        her memory (sections 2 and 4)
//	params.go      the numbers and the readings that the paper leaves open
//
// The other files store her, show her, and let an experimenter alter her.
// docs/classic.md measures each reading.
package classic
