package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"testing/fstest"
	"time"
)

type archivesCommand struct {
	Folder string `arg:"" default:"dist" help:"Where to put them."`
}

func (a *archivesCommand) Run() error {
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, architecture := range []string{"amd64", "arm64"} {
			packed, err := archive(platform{system, architecture})
			if err == nil {
				err = writeFiles(a.Folder, []file{packed})
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// archive holds a folder with the program, its notices and its companions.
func archive(target platform) (file, error) {
	files, err := companions(os.DirFS("."))
	if err != nil {
		return file{}, err
	}
	legal, err := notices("vivarium", target)
	if err != nil {
		return file{}, err
	}
	program, err := compile("vivarium", target)
	if err != nil {
		return file{}, err
	}
	programName, extension, pack := "vivarium", ".tar.gz", packTar
	if target.system == "windows" {
		programName, extension, pack = "vivarium.exe", ".zip", packZip
	}
	name, now := "vivarium-"+target.system+"-"+target.architecture, time.Now()
	contents := fstest.MapFS{path.Join(name, programName): {Data: program, Mode: 0o755, ModTime: now}}
	for _, f := range append(files, legal) {
		contents[path.Join(name, f.name)] = &fstest.MapFile{Data: f.data, Mode: 0o644, ModTime: now}
		for folder := path.Dir(path.Join(name, f.name)); folder != "."; folder = path.Dir(folder) {
			contents[folder] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: now}
		}
	}
	var packed bytes.Buffer
	err = pack(&packed, contents)
	return file{name + extension, packed.Bytes()}, err
}

func packTar(w io.Writer, files fs.FS) error {
	packer := gzip.NewWriter(w)
	writer := tar.NewWriter(packer)
	return errors.Join(writer.AddFS(files), writer.Close(), packer.Close())
}

func packZip(w io.Writer, files fs.FS) error {
	writer := zip.NewWriter(w)
	return errors.Join(writer.AddFS(files), writer.Close())
}
