package anatomy

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"vivarium/agents"
)

// inspected is one mediator as the brain protocol gives it.
type inspected struct {
	ID         int         `json:"id"`
	Level      int         `json:"level"`
	Name       string      `json:"name,omitempty"`
	Base       float64     `json:"base_enablement"`
	Enablement float64     `json:"enablement"`
	Wagering   bool        `json:"wagering"`
	Receptors  [][]float64 `json:"receptors,omitempty"`
	Responses  []int       `json:"responses,omitempty"`
	Causes     []int       `json:"causes,omitempty"`
	Signs      [][]float64 `json:"signs,omitempty"`
	Effect     int         `json:"effect,omitempty"`
}

// Inspect lists some mediators, as an [agents.Inspector] does.
func Inspect(all []Mediator) (json.RawMessage, error) {
	senses := func(receptors []Receptor) (all [][]float64) {
		for _, r := range receptors {
			all = append(all, r.Senses)
		}
		return all
	}
	mediators := make([]inspected, 0, len(all))
	for _, d := range all {
		mediators = append(mediators, inspected{
			d.ID, d.Level, d.Innate, d.Base, d.Enablement, d.Wagering,
			senses(d.Receptors), d.Responses, d.Causes, senses(d.Signs), d.Effect,
		})
	}
	return json.Marshal(struct {
		Mediators []inspected `json:"mediators"`
	}{mediators})
}

// WriteDOT writes a network for Graphviz, in the shapes of the paper's figures.
func WriteDOT(m Network, w io.Writer, words agents.Words) error {
	g := graph{Writer: bufio.NewWriter(w), words: words, drawn: map[int]bool{}}
	fmt.Fprintln(g, "digraph mona {\n  rankdir=BT;")
	for i := range m.Motors() {
		fmt.Fprintf(g, "  motor%d [shape=invtriangle, label=%s];\n", i, quote(words.Response(i)))
	}
	for _, d := range m.Mediators() {
		label := fmt.Sprintf("%s\nlevel %d, won %s of its wagers", m.Name(d, words), d.Level, Percent(d.Base))
		fmt.Fprintf(g, "  n%d [shape=ellipse, label=%s];\n", d.ID, quote(label))
		g.events(d)
	}
	fmt.Fprintln(g, "}")
	return g.Flush()
}

type graph struct {
	*bufio.Writer
	words agents.Words
	drawn map[int]bool
}

func (g graph) events(d Mediator) {
	for _, r := range append(d.Signs, d.Receptors...) {
		if !g.drawn[r.ID] {
			g.drawn[r.ID] = true
			fmt.Fprintf(g, "  n%d [shape=triangle, label=%s];\n", r.ID, quote(r.Name(g.words)))
		}
	}
	causes, effect, head := d.Causes, d.Effect, "normal"
	for _, sign := range d.Signs {
		causes = append(causes, sign.ID)
	}
	if d.Level == 0 {
		causes, effect = []int{d.Receptors[0].ID}, d.Receptors[len(d.Responses)].ID
	}
	if d.Inhibits {
		head = "tee"
	}
	for _, cause := range causes {
		fmt.Fprintf(g, "  n%d -> n%d [label=cause];\n", cause, d.ID)
	}
	for i, response := range d.Responses {
		fmt.Fprintf(g, "  motor%d -> n%d [style=dashed, arrowhead=none, label=%d];\n", response, d.ID, i+1)
	}
	fmt.Fprintf(g, "  n%d -> n%d [label=effect, arrowhead=%s];\n", d.ID, effect, head)
}

// quote makes a DOT string in which a level's words are only text.
func quote(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;", "\n", `\n`, "\r", "", "\x00", "").Replace(text) + `"`
}
