// Package program runs a program of the user's as a creature's learner. It speaks
// the other side of the protocol that package brain serves.
package program

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"vivarium/game/platform/terminal"
	"vivarium/game/sim"
)

// Command is a command line that can be started any number of times.
type Command struct {
	// Grace is how long a process has to save its work and exit, or 0 for no limit.
	// It is set before any starts.
	Grace time.Duration
	// interrupted ends when processes are no longer to be waited for.
	interrupted context.Context
	words       []string
	patience    time.Duration
	// The processes write to stderr, and what is said of them goes to notes.
	stderr, notes io.Writer
	endedBadly    atomic.Bool

	noted   sync.Once
	mutex   sync.Mutex
	running map[*process]bool
}

// New reads a command line. A process that takes longer than the patience over an
// answer fails, unless that is 0. Several may write to stderr at once.
func New(interrupted context.Context, line string, patience time.Duration, stderr io.Writer) (*Command, error) {
	words, err := split(line)
	if err != nil {
		return nil, fmt.Errorf("--program %s: %w", line, err)
	}
	if len(words) == 0 || words[0] == "" {
		return nil, errors.New(`--program needs a command, such as "python3 agent.py"`)
	}
	for i, word := range words {
		// The shell leaves a ~ alone within the quotes of the whole command.
		if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(word, "~/") {
			words[i] = filepath.Join(home, word[1:])
		}
	}
	return &Command{
		Grace: longGrace, interrupted: interrupted, words: words, patience: patience,
		stderr: stderr, notes: terminal.Plain(stderr), running: map[*process]bool{},
	}, nil
}

// Words is the executable and its arguments, and is only to be read.
func (c *Command) Words() []string { return c.words }

var scripts = []string{".py", ".pyz", ".js", ".mjs", ".ts", ".rb", ".pl", ".lua", ".jl", ".r", ".sh", ".ps1", ".php", ".go", ".jar", ".java"}

// Name is that of the script or the Python module, or else of the executable. It
// has no folder and no other argument, as saved runs hold it.
func (c *Command) Name() string {
	name := strings.TrimSuffix(filepath.Base(c.words[0]), ".exe")
	for i, word := range c.words {
		isScript := !strings.HasPrefix(word, "-") && slices.Contains(scripts, strings.ToLower(filepath.Ext(word)))
		if isScript || i == 2 && c.words[1] == "-m" && strings.HasPrefix(name, "py") {
			name = filepath.Base(word)
			break
		}
	}
	return fmt.Sprintf("%.*s", sim.MaxGuestName, strings.ToValidUTF8(name, "?"))
}

// Start implements sim.Program.
func (c *Command) Start(post sim.Post, refit bool) sim.Process {
	if refit {
		fmt.Fprintln(c.notes, "vivarium:", c.Name(), sim.RefitNews)
	}
	p := newProcess(c, post)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.running[p] = true
	go func() {
		p.run()
		c.mutex.Lock()
		defer c.mutex.Unlock()
		delete(c.running, p)
	}()
	return p
}

func (c *Command) noteSilence() {
	c.noted.Do(func() { fmt.Fprintf(c.notes, "vivarium: waiting for %s's first answer. %s\n", c.Name(), flushAdvice) })
}

// noteBadEnd tells at once of a failure that no run is left to hear of.
func (c *Command) noteBadEnd(post sim.Post, cause error) {
	c.endedBadly.Store(true)
	fmt.Fprintf(c.notes, "seed %d: %v\n", post.Seed, &failure{c.words, cause})
}

// Close closes every process, and waits for them. It reports whether all that were
// ever closed then exited by themselves, with no error.
func (c *Command) Close() (well bool) {
	c.each((*process).Close)
	return !c.endedBadly.Load()
}

// Kill is Close with no time given to finish.
func (c *Command) Kill() {
	c.each(func(p *process) {
		p.kill()
		p.Close()
	})
}

func (c *Command) each(end func(*process)) {
	var all sync.WaitGroup
	c.mutex.Lock()
	for p := range c.running {
		all.Go(func() { end(p) })
	}
	c.mutex.Unlock()
	all.Wait()
}

// failure is what a process did wrong.
type failure struct {
	command []string
	cause   error
}

func (f *failure) Error() string {
	return fmt.Sprintf("the program “%.200s” %v", strings.Join(f.command, " "), f.cause)
}

func (f *failure) Unwrap() error { return f.cause }

// Failed reports whether an error is a program's doing.
func Failed(err error) bool {
	_, is := errors.AsType[*failure](err)
	return is
}
