package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// takeTurn waits until no other command or window is between looking at a file and
// replacing it. They in turn wait until end is called.
func takeTurn(path string) (end func()) {
	// A marker that stays for this long was left by a writer who was killed.
	const longestTurn = 5 * time.Second
	marker := filepath.Join(filepath.Dir(path), ".vivarium-turn")
	// Any other error also fails the write, which reports it.
	for began := time.Now(); errors.Is(os.Mkdir(marker, 0o777), fs.ErrExist) && time.Since(began) < longestTurn; {
		time.Sleep(time.Millisecond)
	}
	return func() { _ = os.Remove(marker) }
}

// stat is nil for a file that is missing.
func stat(path string) fs.FileInfo {
	info, _ := os.Stat(path)
	return info
}

// Replace is WriteFile for a file that others may write too. Unless what is there is
// what the writer expects, that is kept beside it, and earlier says where.
func Replace(path string, data []byte, expected func() bool) (earlier string, err error) {
	file, err := Create(path)
	if err != nil {
		return "", err
	}
	file.rival = &rival{expected, func(kept string) { earlier = kept }}
	err = file.fillWith(data)
	return earlier, err
}

// rival is how a writer treats what it finds in its file's place.
type rival struct {
	// expected reports whether that may go, and kept is told where it went if not.
	expected func() bool
	kept     func(path string)
}

// setAside clears a path, whose symlinks have been followed, of what is not expected there.
func (r *rival) setAside(final string) error {
	if now := stat(final); now == nil || now.Size() == 0 || r.expected() {
		return nil
	}
	extension := filepath.Ext(final)
	stem := strings.TrimSuffix(final, extension) + "-earlier"
	spare := stem + extension
	for number := 2; stat(spare) != nil; number++ {
		spare = fmt.Sprintf("%s-%d%s", stem, number, extension)
	}
	if err := os.Rename(final, spare); err != nil {
		return err
	}
	r.kept(spare)
	return nil
}
