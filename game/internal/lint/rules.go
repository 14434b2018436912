//go:build ruleguard

// Package lint holds the project's own rules, which golangci-lint reads.
package lint

import "github.com/quasilyte/go-ruleguard/dsl"

// oneStepALine lets an if set only what it tests.
func oneStepALine(m dsl.Matcher) {
	m.Match(
		`if $x = $_; $test { $*_ }`, `if $x = $_; $test { $*_ } else { $*_ }`,
		`if $x := $_; $test { $*_ }`, `if $x := $_; $test { $*_ } else { $*_ }`,
	).Where(!m["test"].Contains(`$x`)).Report(`the if does not test $x: set it on a line of its own`)

	m.Match(`if $x, $y = $_, $_; $test { $*_ }`, `if $x, $y = $_, $_; $test { $*_ } else { $*_ }`).
		Where(!m["test"].Contains(`$x`) || !m["test"].Contains(`$y`)).
		Report(`the if does not test both $x and $y: set them on a line of their own`)

	m.Match(`if $step; $_ { $*_ }`, `if $step; $_ { $*_ } else { $*_ }`).
		Where(!m["step"].Node.Is(`AssignStmt`)).
		Report(`$step is a step of its own: give it a line`)
}
