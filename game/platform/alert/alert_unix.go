//go:build unix

package alert

import (
	"fmt"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
)

func outputIsUnread() bool { return isUnread(os.Stdout) && isUnread(os.Stderr) }

// isUnread knows where desktops send a program's output: to systemd's journal,
// to the X session's log, or nowhere.
func isUnread(stream *os.File) bool {
	info, err := stream.Stat()
	if err != nil {
		return false
	}
	is := func(path string) bool {
		other, err := os.Stat(path)
		return err == nil && os.SameFile(info, other)
	}
	stat := info.Sys().(*syscall.Stat_t)
	return os.Getenv("JOURNAL_STREAM") == fmt.Sprintf("%d:%d", stat.Dev, stat.Ino) ||
		is(filepath.Join(os.Getenv("HOME"), ".xsession-errors")) ||
		is(os.DevNull) && !hasTerminal()
}

// hasTerminal tells a script that discards the output from a desktop that does.
func hasTerminal() bool {
	terminal, err := os.Open("/dev/tty")
	if err == nil {
		_ = terminal.Close()
	}
	return err == nil
}

// showDialog runs another program, since the error may be that this one can open no window.
func showDialog(text string) {
	// A space keeps a file's name that starts with a dash from reading as an option.
	dialogs := [][]string{
		{"zenity", "--error", "--title=" + title, "--no-markup", "--text=" + text},
		{"kdialog", "--title", title, "--error", "<p style='white-space: pre-wrap'>" + html.EscapeString(text) + "</p>"},
		{"xmessage", "-title", title, "-center", "-geometry", "600x160", "-default", "okay",
			"-xrm", "*message.wrap: word", "-xrm", "*international: true", " " + text},
	}
	if runtime.GOOS == "darwin" {
		dialogs = [][]string{{"osascript", "-e", "on run argv", "-e", "display alert (item 1 of argv) message (item 2 of argv) as critical", "-e", "end run", title, text}}
	}
	for _, dialog := range dialogs {
		if program := exec.Command(dialog[0], dialog[1:]...); program.Start() == nil {
			_ = program.Wait()
			return
		}
	}
}
