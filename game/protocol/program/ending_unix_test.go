//go:build unix

package program

import (
	"strings"
	"testing"
	"time"

	"vivarium/game/sim"
)

func TestAProgramThatIsKilledWhileItSavesIsReported(t *testing.T) {
	for saving, want := range map[string]string{
		"true":          "",
		"kill -9 $$":    "ended (signal: killed) after its last answer",
		"exec sleep 60": "was stopped after its last answer, so it may not have saved its work. It had 100ms to exit.",
	} {
		var said strings.Builder
		command, err := New(t.Context(), "sh -c 'read line; "+saving+"'", 0, &said)
		if err != nil {
			t.Fatal(err)
		}
		if strings.Contains(saving, "sleep") {
			command.Grace = 100 * time.Millisecond
		}
		command.Start(sim.Post{}, false)
		if well := command.Close(); well != (want == "") || !strings.Contains(said.String(), want) {
			t.Errorf("%s: it ended well: %t, and the user is told %q", saving, well, said.String())
		}
	}
}
