package store

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
)

// Output is a file that a command was asked to write. It never replaces a level,
// and it replaces a saved run, a brain or a web page only with one of its kind.
type Output struct {
	Path string
	kind kind
}

// Run is the output for a saved run.
func Run(path string) Output { return Output{path, savedRun} }

// Brain is the output for a brain.
func Brain(path string) Output { return Output{path, brain} }

// Report is the output for the page that reproduces a paper.
func Report(path string) Output { return Output{path, report} }

// Result is the output for a table, a picture or a graph.
func Result(path string) Output { return Output{path, other} }

// Create begins to write the output, or refuses what is in its place.
func (o Output) Create() (*File, error) {
	if old := kindAt(o.Path); old != o.kind && old != picture && old != other {
		return nil, fmt.Errorf("%s: this file is %s, so it is not replaced: choose another name", o.Path, old)
	}
	return Create(o.Path)
}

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
		for _, earlier := range outputs[:i] {
			if sameFile(earlier.Path, output.Path) {
				return fmt.Errorf("%s: two outputs name the same file: give each its own", output.Path)
			}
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
		if output.kind == other || kindAt(output.Path) != output.kind {
			return fmt.Errorf("%s: the command reads this file, so it is not replaced: choose another name", output.Path)
		}
	}
	return nil
}

// sameFile sees through links and spellings, also of a file that is yet to be
// made. A device such as /dev/null can take any number of outputs.
func sameFile(a, b string) bool {
	stat := func(path string) os.FileInfo {
		info, _ := os.Stat(path)
		return info
	}
	if info := stat(a); info != nil {
		return info.Mode().IsRegular() && os.SameFile(info, stat(b))
	}
	folderA, nameA := filepath.Split(a)
	folderB, nameB := filepath.Split(b)
	return nameA == nameB && os.SameFile(stat(folderA+"."), stat(folderB+"."))
}
