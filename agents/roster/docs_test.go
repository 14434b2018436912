package roster

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheDocsGiveEachParametersDefault(t *testing.T) {
	for name, page := range map[string]string{"asn": "asn.md", "classic": "classic.md", "rat": "rat.md", "mona": "mona.md", "q": "results.md", "elman": "results.md"} {
		text, err := os.ReadFile(filepath.Join("..", "..", "docs", page))
		if err != nil {
			t.Fatal(err)
		}
		kind, _ := Find(name)
		for _, param := range kind.Params {
			if row := fmt.Sprintf("| `%s` | %s |", param.Name, param.Format(param.Default)); !strings.Contains(string(text), row) {
				t.Errorf("%s lacks the row %s", page, row)
			}
		}
	}
}
