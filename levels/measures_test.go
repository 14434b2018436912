package levels_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"vivarium/levels"
)

func TestTheManualHasEveryMeasure(t *testing.T) {
	table := "| Measure | Value |\n|---|---|\n"
	for _, form := range levels.MeasureForms() {
		table += fmt.Sprintf("| `%s` | %s |\n", form, form.Help())
	}
	pages, _ := filepath.Glob("../docs/*.md")
	if !slices.ContainsFunc(pages, func(page string) bool { return strings.Contains(read(t, page), table+"\n") }) {
		t.Errorf("the manual should have this table:\n%s", table)
	}
}
