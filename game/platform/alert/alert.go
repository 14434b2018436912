//go:build !js

// Package alert shows an error to someone who started the program from a
// desktop, and so has no console to read it in.
package alert

const title = "Vivarium"

// needed is settled at the start, as Windows reuses the handles of a console
// that has closed.
var needed = outputIsUnread()

// Needed reports whether nobody would read what the program prints. It is false
// for a console, a pipe or a chosen file, so that no script waits on a dialog.
func Needed() bool { return needed }

// Show puts an error, unless it is nil, in a dialog if one is Needed. It waits
// until that is dismissed.
func Show(err error) {
	if err != nil && needed {
		showDialog(err.Error())
	}
}
