// Command dist builds what is handed to people who have no Go. Run it in a clone:
//
//	go run ./game/cmd/dist site       # the browser build, in site/
//	go run ./game/cmd/dist archives   # a program for each platform, in dist/
package main

import (
	"fmt"
	"os"
	"os/exec"

	"github.com/alecthomas/kong"
)

func main() {
	var commands struct {
		Site     siteCommand     `cmd:"" help:"Build a folder that any web host can serve."`
		Archives archivesCommand `cmd:"" help:"Build an archive for each platform."`
	}
	command := kong.Parse(&commands, kong.Name("dist"))
	command.FatalIfErrorf(command.Run())
}

// platform is what a program is built for, by Go's names.
type platform struct{ system, architecture string }

func (p platform) String() string { return p.system + "/" + p.architecture }

// goTool is a go command that builds for the platform.
func (p platform) goTool(args ...string) *exec.Cmd {
	tool := exec.Command("go", args...)
	tool.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.system, "GOARCH="+p.architecture)
	tool.Stderr = os.Stderr
	return tool
}

// compile builds one of the module's programs.
func compile(program string, target platform) ([]byte, error) {
	folder, err := os.MkdirTemp("", "vivarium")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	output := folder + "/program"
	if err := target.goTool("build", "-trimpath", "-ldflags=-s -w", "-o", output, program).Run(); err != nil {
		return nil, fmt.Errorf("building for %s: %w", target, err)
	}
	return os.ReadFile(output)
}
