// Package mona is our descendant of Portegys' goal-seeking network: a model-based learner
// that counts what leads to what, and plans in that. Package classic is the paper's own.
//
// Make one with [New]. Each tick, give [Mona.Propose] her senses and reward, and
// report what she then did to [Mona.Executed].
//
// This package is her wiring, her parameters and her views. learn.go, reflect.go and decide.go
// are the three stages of a tick. Her parts are under internal, and each owns its state:
//
//	perceive  attention and the atlas: senses in, a receptor out
//	model     receptors, steps, lessons, bridges and culling, with a version that rises on change
//	induce    the one test: from a deed's tries to a tree of contexts
//	plan      motive over a graph of situations. It knows no faculty by name
//	faculty   curiosity, doubt, thrift, change, lessons, likeness, clicks, and when habit leads
//	habit     her habits: a matrix from senses to motors, which goes with her from place to place
//	stored    the format of her state, and heir its migration from revision 1
//
// docs/mona.md gives the principles in words.
package mona
