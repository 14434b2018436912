package store

import (
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
)

// Output is a file that a command was asked to write. It never replaces a level,
// and it replaces a saved run, a brain or a web page only with one of its kind.
//
// What another writer puts in its place after the Output is made is kept beside it,
// and the log says so. So make an Output before reading the file or starting the work.
type Output struct {
	Path string
	kind kind
	// found is the file as it was when the Output was made, or nil.
	found fs.FileInfo
}

func newOutput(path string, holds kind) Output {
	found := stat(path)
	// Windows learns which file it is only when it is first compared.
	os.SameFile(found, found)
	return Output{path, holds, found}
}

// Run is the output for a saved run.
func Run(path string) Output { return newOutput(path, savedRun) }

// Brain is the output for a brain.
func Brain(path string) Output { return newOutput(path, brain) }

// Report is the output for the page that reproduces a paper.
func Report(path string) Output { return newOutput(path, report) }

// Result is the output for a table, a picture or a graph.
func Result(path string) Output { return newOutput(path, other) }

// Create begins to write the output, or refuses what is in its place.
func (o Output) Create() (*File, error) {
	if err := o.checkPlace(); err != nil {
		return nil, err
	}
	file, err := Create(o.Path)
	if err != nil {
		return nil, err
	}
	file.rival = &rival{o.isAsFound, func(kept string) {
		log.Printf("%s: something else wrote this file meanwhile, and that is kept as %s", o.Path, kept)
	}}
	return file, nil
}

func (o Output) isAsFound() bool {
	now := stat(o.Path)
	return os.SameFile(now, o.found) && now.Size() == o.found.Size() && now.ModTime().Equal(o.found.ModTime())
}

func (o Output) checkPlace() error {
	switch old := kindAt(o.Path); {
	case old == o.kind, old == nothing:
	case old != picture && old != frame && old != other:
		return fmt.Errorf("%s: this file is %s, so it is not replaced: choose another name", o.Path, old)
	case o.kind == frame:
		return fmt.Errorf("%s: this file is not marked as a frame of Vivarium's, so it is not replaced: choose another name or folder", o.Path)
	}
	return nil
}

// Taken reports whether there is a file with something in it that the output would replace.
func (o Output) Taken() bool { return kindAt(o.Path) != nothing }

// Write writes the output, whole or not at all.
func (o Output) Write(write func(io.Writer) error) error {
	file, err := o.Create()
	if err != nil {
		return err
	}
	return file.Fill(write)
}

// Check says, before any work is done, whether all of a command's outputs can be
// written. It passes over those with no path.
func Check(outputs ...Output) error {
	for i, output := range outputs {
		if output.Path == "" {
			continue
		}
		file, err := output.Create()
		if err != nil {
			return err
		}
		file.Discard()
		if slices.ContainsFunc(outputs[:i], func(earlier Output) bool { return sameFile(earlier.Path, output.Path) }) {
			return fmt.Errorf("%s: two outputs name the same file: give each its own", output.Path)
		}
	}
	return nil
}

// Spare refuses an output that is one of the files which its command reads. The
// exception is a saved run or a brain, which may be carried on in its own file.
func Spare(inputs []string, outputs ...Output) error {
	for _, output := range outputs {
		isRead := func(input string) bool { return sameFile(input, output.Path) }
		if _, err := os.Stat(output.Path); err != nil || !slices.ContainsFunc(inputs, isRead) {
			continue
		}
		if output.kind != savedRun && output.kind != brain || kindAt(output.Path) != output.kind {
			return fmt.Errorf("%s: the command reads this file, so it is not replaced: choose another name", output.Path)
		}
	}
	return nil
}

// sameFile sees through symlinks and spellings, also of a file that is yet to be
// made. A device such as /dev/null can take any number of outputs.
func sameFile(a, b string) bool {
	if info := stat(a); info != nil {
		return info.Mode().IsRegular() && os.SameFile(info, stat(b))
	}
	folderA, nameA := filepath.Split(a)
	folderB, nameB := filepath.Split(b)
	return nameA == nameB && os.SameFile(stat(folderA+"."), stat(folderB+"."))
}
