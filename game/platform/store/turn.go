package store

import (
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// TakeTurn waits until no other command or window is between looking at a file and
// replacing it. They in turn wait until end is called.
func TakeTurn(path string) (end func()) {
	// A marker that stays for this long was left by a writer who was killed.
	const longestTurn = 5 * time.Second
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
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

// keepRival sets aside what another writer has put in the output's place, which
// is at a final path once links are followed.
func (o Output) keepRival(final string) error {
	now := stat(final)
	if now == nil || now.Size() == 0 || os.SameFile(now, o.found) && now.Size() == o.found.Size() && now.ModTime().Equal(o.found.ModTime()) {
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
	log.Printf("%s: something else wrote this file meanwhile, and that is kept as %s", o.Path, spare)
	return nil
}
