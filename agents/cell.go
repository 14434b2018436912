package agents

import "strings"

// TextCell stops a spreadsheet from running a name in a CSV file as a formula.
func TextCell(text string) string {
	if text != "" && strings.ContainsAny(text[:1], "=+-@\t\r") {
		return "'" + text
	}
	return text
}
