package terminal

import (
	"slices"
	"strings"
	"testing"
)

func TestControlCodesAreSpelledOutHoweverTheTextIsSplit(t *testing.T) {
	const text, want = "Zoë\t鼠\x1b[2J\r\a\x7f\u009b1m\x9b\n", "Zoë\t鼠" + `\u001b[2J\u000d\u0007\u007f\u009b1m` + "\ufffd\n"
	for size := 1; size <= len(text); size++ {
		var got strings.Builder
		w := Plain(&got)
		for piece := range slices.Chunk([]byte(text), size) {
			if count, err := w.Write(piece); count != len(piece) || err != nil {
				t.Fatalf("wrote %d of %d bytes: %v", count, len(piece), err)
			}
		}
		if got.String() != want {
			t.Errorf("in pieces of %d: got %q, want %q", size, got.String(), want)
		}
	}
}
