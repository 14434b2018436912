package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	_ "embed"
	"errors"
	"fmt"
	"html/template"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"vivarium/sprites"
)

//go:embed page/index.html
var indexPage string

//go:embed page/vivarium.js
var loaderScript []byte

//go:embed page/files.js
var filesScript []byte

//go:embed page/video.js
var videoScript []byte

// programName avoids .gz, which some hosts would have the browser unpack first.
const programName = "vivarium.wasm.gzip"

const webProgram = "vivarium/game/cmd/web"

var browserPlatform = platform{"js", "wasm"}

type siteCommand struct {
	Folder string `arg:"" default:"site" help:"Where to put it."`
}

// file is a file of a site or an archive.
type file struct {
	name string
	data []byte
}

func (s *siteCommand) Run() error {
	files, err := siteFiles()
	if err != nil {
		return err
	}
	return writeSite(s.Folder, files)
}

// writeSite replaces the files of an earlier build of the site, and no others.
func writeSite(folder string, files []file) error {
	page, _ := os.ReadFile(filepath.Join(folder, "index.html"))
	ours := bytes.Contains(page, []byte(`data-program="`+programName))
	for _, f := range files {
		path := filepath.Join(folder, f.name)
		if _, err := os.Lstat(path); err == nil && !ours {
			return fmt.Errorf("%s is not from Vivarium's site, so it is not replaced: choose another folder", path)
		}
	}
	return writeFiles(folder, files)
}

func writeFiles(folder string, files []file) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	for _, f := range files {
		path := filepath.Join(folder, f.name)
		if err := os.WriteFile(path, f.data, 0o666); err != nil {
			return err
		}
		fmt.Printf("%s  %.2f MB\n", path, float64(len(f.data))/1e6)
	}
	return nil
}

func siteFiles() ([]file, error) {
	program, err := compile(webProgram, browserPlatform)
	if err != nil {
		return nil, err
	}
	legal, err := notices(webProgram, browserPlatform)
	if err != nil {
		return nil, err
	}
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	runtime, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(goRoot)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	var packed, page, icon bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(program)
	err = errors.Join(err, packer.Close(), png.Encode(&icon, sprites.Sprite{Kind: sprites.Cheese}.Render(192)))
	// The digest in the address keeps a browser from running an older build from its cache.
	digest := sha256.Sum256(slices.Concat(program, loaderScript, filesScript, videoScript))
	err = errors.Join(err, template.Must(template.New("").Parse(indexPage)).Execute(&page, struct {
		Program string
		Build   string
		Size    int
		Notices string
	}{programName, fmt.Sprintf("%x", digest[:6]), packed.Len(), legal.name}))
	return []file{
		{"index.html", page.Bytes()}, {"vivarium.js", loaderScript}, {"files.js", filesScript}, {"video.js", videoScript},
		{"wasm_exec.js", runtime}, {"icon.png", icon.Bytes()}, {programName, packed.Bytes()}, legal,
	}, err
}
