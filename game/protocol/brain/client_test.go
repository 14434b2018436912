package brain_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"vivarium/game/cmd/cli"
	"vivarium/game/internal/testenv"
)

// TestMain puts the vivarium command on the PATH.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"vivarium": func() { os.Exit(cli.Main(os.Args[1:])) }})
}

func TestThePythonClientInTheDocsWorks(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", "protocols.md"))
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(page), "\n## A learner in your world\n")
	_, client, _ := strings.Cut(section, "```python\n")
	client, _, _ = strings.Cut(client, "```")
	out, err := exec.Command(testenv.Program(t, "python3"), "-c", client).CombinedOutput()
	if err != nil || strings.TrimSpace(string(out)) != "10 of 10" {
		t.Errorf("got %v and:\n%s", err, out)
	}
}

func TestTheCommandsOptions(t *testing.T) {
	for args, want := range map[string]string{
		"ASN --responses 2 --set noise=0":            `{"response":[0,0]}`,
		"q --responses 1 --set agent.q.replay=false": `{"response":0}`,
		"asn --responses 2 --set noise=loud":         "--set noise = loud: want a number",
		"asn --responses 0":                          "want a whole number from 1 to 1024",
		"moan --responses 2":                         `unknown learner "moan"`,
	} {
		command := exec.Command("vivarium", strings.Fields("brain "+args)...)
		command.Stdin = strings.NewReader(`{"senses": [1]}`)
		out, err := command.CombinedOutput()
		if !strings.Contains(string(out), want) || (err == nil) != strings.HasPrefix(want, "{") {
			t.Errorf("brain %s: got %v and %q, want %q", args, err, out, want)
		}
	}
}
