package game_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func readFromTop(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("../" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// inArchitecture finds every match in the page, which must have one.
func inArchitecture(t *testing.T, pattern string) [][]string {
	t.Helper()
	matches := regexp.MustCompile(pattern).FindAllStringSubmatch(readFromTop(t, "docs/architecture.md"), -1)
	if len(matches) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	return matches
}

func TestTheArchitectureDrawsTheLayers(t *testing.T) {
	var drawn [][]string
	folders := ""
	for _, row := range inArchitecture(t, `(?m)^│.*?│(.*?)(…?) *│`) {
		// An ellipsis carries a layer on to the next row.
		folders += row[1]
		if row[2] == "" {
			drawn, folders = append(drawn, strings.Fields(folders)), ""
		}
	}
	if !slices.EqualFunc(drawn, layers, slices.Equal) {
		t.Errorf("docs/architecture.md draws\n%v\nbut the layers are\n%v", drawn, layers)
	}
}

func TestTheArchitectureNamesRealFilesAndFunctions(t *testing.T) {
	for _, path := range inArchitecture(t, "[` ](?:\\./)?((?:game|agents|world|levels|sprites|\\.ci)/[\\w/.]+)") {
		if _, err := os.Stat("../" + path[1]); err != nil {
			t.Error(err)
		}
	}
	for _, step := range inArchitecture(t, "\\| `(\\S+\\.go)` \\| `(\\w+)` \\|") {
		if !regexp.MustCompile(`(?m)^func (\(.*?\) )?` + step[2] + `\(`).MatchString(readFromTop(t, step[1])) {
			t.Errorf("%s has no function %s", step[1], step[2])
		}
	}
}
