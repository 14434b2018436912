// Package store reads and writes users' files. A file is written under a
// temporary name and then renamed, so a full disk or a kill leaves the old one.
package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"vivarium/levels"
)

// maxPackedSize is the most that is read of a saved run or a brain.
const maxPackedSize = 512 << 20

// Read reads a level, a maze, a saved run or a brain. It stops just past the
// size limit, which is enough for the readers to refuse the file.
func Read(path string) ([]byte, error) {
	data, err := ReadOpened(os.Open(path))
	return data, plainly(path, "read", err)
}

// ReadOpened is Read for the results of an Open. It closes the file.
func ReadOpened(file io.ReadCloser, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, levels.MaxFileSize+1))
	if err == nil && isPacked(data) {
		var rest []byte
		rest, err = io.ReadAll(io.LimitReader(file, maxPackedSize))
		data = append(data, rest...)
	}
	return data, err
}

// plainly words an error round the user's path, not a temporary one.
func plainly(path, verb string, err error) error {
	if err == nil {
		return nil
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("%s: cannot %s the file: %w", path, verb, err)
}

// File is a file being written, which takes its name on Commit.
type File struct {
	file *os.File
	// path is as the user gave it. final is the file to replace, or "" for a
	// device or pipe, which is written directly.
	path, final string
	// rival is nil if the file replaces whatever is there.
	rival *rival
}

// Create begins to replace a file. It fails now if the path cannot be written.
func Create(path string) (*File, error) {
	final, mode := path, fs.FileMode(0o666)
	if info, err := os.Stat(path); err == nil {
		// Opening refuses a folder, and a file that is meant to be read-only.
		old, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return nil, plainly(path, "write", err)
		}
		if !info.Mode().IsRegular() {
			return &File{file: old, path: path}, nil
		}
		mode = info.Mode().Perm()
		if final, err = filepath.EvalSymlinks(path); errors.Join(err, old.Close()) != nil {
			return nil, fmt.Errorf("%s: cannot follow the path", path)
		}
	}
	temporary := filepath.Join(filepath.Dir(final), ".vivarium-"+rand.Text()+".tmp")
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, plainly(path, "write", err)
	}
	return &File{file: file, path: path, final: final}, nil
}

func (f *File) Write(data []byte) (int, error) {
	count, err := f.file.Write(data)
	return count, plainly(f.path, "write", err)
}

// Commit gives the file its name.
func (f *File) Commit() error {
	defer f.Discard()
	if f.final == "" {
		return plainly(f.path, "write", f.file.Close())
	}
	err := f.file.Sync()
	if err == nil {
		err = f.file.Close()
	}
	if err == nil {
		err = f.takeName()
	}
	return plainly(f.path, "write", err)
}

func (f *File) takeName() error {
	if f.rival != nil {
		defer takeTurn(f.final)()
		if err := f.rival.setAside(f.final); err != nil {
			return err
		}
	}
	return os.Rename(f.file.Name(), f.final)
}

// Discard drops what was written. After Commit it does nothing, so it can be deferred.
func (f *File) Discard() {
	_ = f.file.Close()
	if f.final != "" {
		_ = os.Remove(f.file.Name())
	}
}

// Fill writes the file's whole content and commits it.
func (f *File) Fill(write func(io.Writer) error) error {
	defer f.Discard()
	if err := write(f); err != nil {
		return err
	}
	return f.Commit()
}

// WriteFile replaces any file, whole or not at all.
func WriteFile(path string, data []byte) error {
	file, err := Create(path)
	if err != nil {
		return err
	}
	return file.fillWith(data)
}

func (f *File) fillWith(data []byte) error {
	return f.Fill(func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}
