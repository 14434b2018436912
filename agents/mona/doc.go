// Package mona is the goal-seeking neural network of Thomas Portegys' "An
// Application of Context-Learning in a Goal-Seeking Neural Network".
//
// Make one with [New]. Each tick, pass what she senses to [Mona.Propose], carry
// out her response or a teacher's, and tell [Mona.Executed] which. To see inside
// her, use [Mona.Why], [Mona.Plan], [Mona.Relevant] and [Mona.Mediators].
//
// The source follows the paper:
//
//   - Section 1.1, the network: receptor.go, mediator.go, bridge.go, need.go.
//   - Figures 2 and 3, motive and wagers: motive.go, wager.go, choice.go.
//   - Section 3, learning: enablement.go is the equation; history.go, review.go,
//     contrast.go and account.go make mediators from the firing history.
//   - Section 4, parasites and the memory limit: cull.go.
//
// What the paper leaves open is in curiosity.go, lesson.go, click.go and temper.go.
package mona
