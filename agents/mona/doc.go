// Package mona is the goal-seeking network of Portegys, "An Application of
// Context-Learning in a Goal-Seeking Neural Network".
//
// Make one with [New]. Each tick, give [Mona.Propose] her senses and reward, and
// report what she then did to [Mona.Executed].
//
// To read her beside the paper, take the files in this order:
//
//	network.go    receptors, motors and the one kind of mediator
//	wager.go      one step: wagers are settled, and enablements follow
//	context.go    the conditions on which bridges wager
//	motive.go     what each motor is worth, given her needs
//	plan.go       motive flows back from goals, and the strongest motor fires
//
// The rest goes beyond it:
//
//	doubt.go      what is worth trying again, with priors.go, persistence.go and change.go
//	evidence.go   the one test, which weighs clues.go and makes bridge.go's bridges
//	attention.go  the same test chooses her senses
//	stages.go     places that look alike, as package places finds them
//	lesson.go     a teacher's overrides, and click.go a trainer's clicks
//
// docs/mona.md gives the principles in words.
package mona
