package app

import (
	"path/filepath"
	"strings"

	"vivarium/game/platform/store"
)

func isBrainName(name string) bool { return strings.EqualFold(filepath.Ext(name), ".brain") }

func (c *card) isBrain() bool { return isBrainName(c.file) }

func (p *picker) shelveBrains(names []string) {
	p.brains = nil
	for _, name := range names {
		if c := (&card{title: name, file: name, about: "A saved brain, for the selected creature of the open level, or to keep as your own."}); c.isBrain() && p.canDelete(c) {
			p.brains = append(p.brains, c)
		}
	}
}

// giveBrain goes back to the open level, if there is one, and loads a brain there. Otherwise she is kept.
func (p *picker) giveBrain(c *card) {
	a := p.app
	if data, err := store.ReadOpened(a.folder.Open(c.file)); a.notices.Report(err) {
		if a.play != nil {
			a.show(a.play)
		}
		a.OpenFile(c.file, data)
	}
}
