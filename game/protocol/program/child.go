package program

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"vivarium/game/protocol/lines"
	"vivarium/game/sim"
)

// flushAdvice names the usual reason why a program seems to hang.
const flushAdvice = "It must flush its output after each line."

// longWait is how long a program is silent before that advice is given.
const longWait = 5 * time.Second

// child is a process of the operating system, which answers a line with a line.
type child struct {
	in      io.WriteCloser
	out     *bufio.Reader
	outFile *os.File
	command *Command
	stop    context.CancelCauseFunc
	life    context.Context
	// exited is closed once state and complaint are final.
	exited    chan struct{}
	state     *os.ProcessState
	complaint tail
	answers   int
}

var errSilent = errors.New("it is silent")

func startChild(alive context.Context, command *Command, post sim.Post) (*child, error) {
	c := &child{command: command, complaint: tail{onward: command.stderr}, exited: make(chan struct{})}
	c.life, c.stop = context.WithCancelCause(alive)
	cmd := exec.Command(command.words[0], command.words[1:]...)
	cmd.Env = append(os.Environ(), "PYTHONUNBUFFERED=1",
		"VIVARIUM_SEED="+strconv.FormatUint(post.Seed, 10), "VIVARIUM_RESPONSES="+strconv.Itoa(len(post.Responses)))
	// What the child has started may hold its stderr open after it has gone.
	cmd.Stderr, cmd.WaitDelay = &c.complaint, 200*time.Millisecond
	// A StdoutPipe would be closed on the child's exit, with its last answer unread.
	out, theirs, err := os.Pipe()
	if err != nil {
		return nil, cannotStart(command.words[0], err)
	}
	defer theirs.Close()
	var killAll func()
	cmd.Stdout = theirs
	if c.in, err = cmd.StdinPipe(); err == nil {
		killAll, err = startFamily(cmd)
	}
	if err != nil {
		return nil, errors.Join(cannotStart(command.words[0], err), out.Close())
	}
	c.outFile, c.out = out, bufio.NewReaderSize(out, lines.MaxBytes)
	spare := context.AfterFunc(c.life, func() { _ = cmd.Process.Kill() })
	go func() {
		_ = cmd.Wait() // The state tells how it ended.
		spare()
		killAll()
		// One of them that has left the family may hold its stdout open too.
		_ = out.SetReadDeadline(time.Now().Add(longGrace))
		c.state = cmd.ProcessState
		close(c.exited)
	}()
	return c, nil
}

func cannotStart(name string, err error) error {
	if info, statErr := os.Stat(name); statErr == nil && !info.IsDir() {
		return fmt.Errorf(`cannot start: %w. If it is a script, say what runs it, as in "python3 agent.py"`, err)
	}
	return fmt.Errorf("cannot start: %w", err)
}

// exchange sends a line, and returns the answer, which is valid until the next.
func (c *child) exchange(line []byte) ([]byte, error) {
	if extra, _ := c.out.Peek(c.out.Buffered()); len(bytes.TrimSpace(extra)) > 0 {
		return nil, fmt.Errorf("wrote %s after its answer. It must write one line for each that it reads. %s", quoted(extra), printAdvice)
	}
	if patience := c.command.patience; patience > 0 {
		defer time.AfterFunc(patience, func() { c.stop(errSilent) }).Stop()
	}
	if c.answers == 0 {
		defer time.AfterFunc(longWait, c.command.noteSilence).Stop()
	}
	// If the child has gone, what it last wrote says more than the broken pipe.
	_, _ = c.in.Write(append(line, '\n'))
	for {
		answer, err := c.out.ReadSlice('\n')
		answer = bytes.TrimSpace(answer)
		switch {
		case errors.Is(err, bufio.ErrBufferFull):
			return nil, fmt.Errorf("answered %s, which is past the limit of %d bytes a line", quoted(answer), lines.MaxBytes)
		case err != nil:
			return nil, c.autopsy(answer)
		case len(answer) > 0:
			c.answers++
			return answer, nil
		}
	}
}

// autopsy says why the child's output has ended, after part of a line or none.
func (c *child) autopsy(partial []byte) error {
	cause := "closed its output"
	select {
	case <-c.exited:
		cause = c.ending()
	case <-time.After(shortGrace):
		c.stop(nil)
		<-c.exited
	}
	cause = fmt.Sprintf("%s before it answered line %d.", cause, c.answers+1)
	if errors.Is(context.Cause(c.life), errSilent) {
		cause = fmt.Sprintf("did not answer line %d within %v, and was stopped. %s If it is only slow, give it more --patience.", c.answers+1, c.command.patience, flushAdvice)
	}
	if len(partial) > 0 {
		cause += fmt.Sprintf(" It wrote %s with no newline.", quoted(partial))
	}
	return c.withLastWords(cause)
}

// ending says how a child that has exited came to.
func (c *child) ending() string {
	if c.life.Err() != nil {
		return "was stopped"
	}
	return fmt.Sprintf("ended (%v)", c.state)
}

func (c *child) withLastWords(cause string) error {
	if last := c.complaint.lastLine(); last != "" {
		cause += " It last said: " + last
	}
	return errors.New(cause)
}

// finish ends the child's input, and waits until it has exited or been killed. Its
// error says that it did not exit well.
func (c *child) finish() error {
	_ = c.in.Close()
	// It may print a summary, which must not fill the pipe.
	go func() { _, _ = io.Copy(io.Discard, c.out) }()
	<-c.exited
	defer c.stop(nil)
	_ = c.outFile.Close()
	if c.state.Success() {
		return nil
	}
	cause := c.ending() + " after its last answer, so it may not have saved its work."
	if c.life.Err() != nil && c.command.interrupted.Err() == nil {
		cause += fmt.Sprintf(" It had %v to exit. If it is only slow, give it more --patience.", c.command.Grace)
	}
	return c.withLastWords(cause)
}

// tail passes on what is written to it, and keeps the end.
type tail struct {
	onward io.Writer
	text   []byte
}

func (t *tail) Write(data []byte) (int, error) {
	const kept = 4096
	t.text = append(t.text, data...)
	t.text = t.text[max(len(t.text)-kept, 0):]
	// A window may have no terminal, which is no fault of the child's.
	_, _ = t.onward.Write(data)
	return len(data), nil
}

func (t *tail) lastLine() string {
	text := bytes.TrimSpace(t.text)
	return printable(text[bytes.LastIndexAny(text, "\r\n")+1:])
}

func quoted(text []byte) string { return "`" + printable(bytes.TrimSpace(text)) + "`" }

// printable shortens what a child wrote to one line of plain text.
func printable(text []byte) string {
	const longest = 200
	short := fmt.Sprintf("%.*s", longest, text)
	if len(short) < len(text) {
		short += "…"
	}
	return strings.Map(func(r rune) rune { return max(r, ' ') }, short)
}
