package mona

import (
	"encoding/json"
	"io"

	"vivarium/agents"
	"vivarium/agents/anatomy"
)

// Inspect lists her mediators. It implements [agents.Inspector].
func (m *Mona) Inspect() (json.RawMessage, error) { return anatomy.Inspect(m.Mediators()) }

// ExportExtension implements [agents.Exporter].
func (*Mona) ExportExtension() string { return ".dot" }

// Export writes her network as Graphviz DOT, in the shapes of the paper's figures.
func (m *Mona) Export(w io.Writer, words agents.Words) error { return anatomy.WriteDOT(m, w, words) }
