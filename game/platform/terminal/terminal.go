// Package terminal keeps the names in users' files from acting on a terminal.
package terminal

import (
	"fmt"
	"io"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Plain passes text on with its control codes spelled out, except for line feeds
// and tabs. It spells them as JSON does, so JSON keeps its meaning. Any goroutine
// may write to it.
func Plain(w io.Writer) io.Writer { return &plain{onward: w} }

type plain struct {
	mutex  sync.Mutex
	onward io.Writer
	// split is the start of a character whose end has yet to be written.
	split []byte
}

func (p *plain) Write(data []byte) (int, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	rest := data
	if len(p.split) > 0 {
		rest = append(p.split, data...)
	}
	text := make([]byte, 0, len(rest))
	for {
		count := countVisibleASCII(rest)
		text, rest = append(text, rest[:count]...), rest[count:]
		if !utf8.FullRune(rest) {
			break
		}
		character, size := utf8.DecodeRune(rest)
		text, rest = appendHarmless(text, character), rest[size:]
	}
	p.split = append([]byte(nil), rest...)
	if _, err := p.onward.Write(text); err != nil {
		return 0, err
	}
	return len(data), nil
}

// countVisibleASCII lets a protocol's long lines through at little cost.
func countVisibleASCII(text []byte) int {
	for i, code := range text {
		if code < ' ' || code > '~' {
			return i
		}
	}
	return len(text)
}

func appendHarmless(text []byte, character rune) []byte {
	if unicode.IsControl(character) && character != '\n' && character != '\t' {
		return fmt.Appendf(text, `\u%04x`, character)
	}
	return utf8.AppendRune(text, character)
}
