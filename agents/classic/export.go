package classic

import (
	"encoding/json"
	"io"

	"vivarium/agents"
	"vivarium/agents/anatomy"
)

// Inspect lists her mediators. It implements [agents.Inspector].
func (n *Network) Inspect() (json.RawMessage, error) { return anatomy.Inspect(n.Mediators()) }

// ExportExtension implements [agents.Exporter].
func (*Network) ExportExtension() string { return ".dot" }

// Export writes her network as Graphviz DOT, in the shapes of the paper's figures.
func (n *Network) Export(w io.Writer, words agents.Words) error { return anatomy.WriteDOT(n, w, words) }
